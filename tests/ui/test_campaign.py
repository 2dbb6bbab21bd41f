"""The campaign through its screens, on the shipped maps."""

import random

import pygame
import pytest
from msgspec.structs import replace

from game.cpu.levels import choose
from game.play.campaign import rewards
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.puzzles.referee import next_move
from game.rules.actions import Concede
from game.rules.state import BALANCED_RULES, OFFICIAL_RULES
from game.rules.view import view_of
from game.storage.journeys import Slot, glimpse
from game.ui.scenes.campaign import encounter
from game.ui.scenes.campaign.briefing import BriefingScene
from game.ui.scenes.campaign.fight import FightScene
from game.ui.scenes.campaign.presence import BossEntranceScene, BossFallScene, speech
from game.ui.scenes.campaign.slots import SlotsScene
from game.ui.scenes.campaign.spoils import SpoilsScene
from game.ui.scenes.campaign.telling import StoryScene
from game.ui.scenes.campaign.travel import TravelScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.widgets.values import Choice


@pytest.fixture
def slots(driver):
    random.seed(3)
    return driver.open(SlotsScene(driver.app))


def read_on(driver):
    """Turns the story's pages, and gives their titles."""
    titles = []
    driver.tick()
    while isinstance(driver.scene, StoryScene):
        titles.append(driver.scene.page.title)
        driver.push_button("Continue")
        driver.tick()
    return titles


def resume(driver, **progress):
    journey = Journey.begin("stone", 11)
    vars(journey).update(progress)
    Slot.begin(driver.app.folder, 1, journey).close()
    driver.scene.shown()
    driver.push_button("Continue")
    read_on(driver)
    return driver.scene


def resume_beside(driver, map_id, kind, **progress):
    """With every duel of the map won. Gives the map's scene and its place of that kind."""
    travel = resume(driver, map_id=map_id, **progress)
    places = travel.land.places.values()
    travel.journey.cleared |= {travel.journey.key_of(place) for place in places if place.kind == "duel"}
    travel.shown()
    return travel, next(place for place in places if place.kind == kind)


def walk_to(driver, place):
    driver.push_button(place.name)
    driver.tick(2)


def saved(driver):
    return glimpse(driver.app.folder, 1).journey


def await_result(driver):
    scene = driver.scene
    scene.table.catch_up()
    scene.position_changed()
    driver.until(lambda: driver.scene is not scene)
    return driver.scene.won


def play_out(driver):
    """`normal` plays the player's side and `easy` the other, faster than the table could show it."""
    if isinstance(driver.scene, MulliganScene):
        driver.app.scenes.pop()
    match = driver.scene.match
    while match.state.winner is None:
        match.do(choose(view_of(match.state, match.state.active), "easy" if match.level_to_move else "normal"))
    return await_result(driver)


def take_first_card(driver, button="Take"):
    card = driver.scene.cards[0].card
    driver.push_button(card.name)
    driver.push_button(button)
    return card


def conquer(driver, travel):
    """Along the shortest way to the boss, trying each fight until it is won. Gives the story told after the last."""
    land = travel.land
    boss = next(place for place in land.places.values() if place.kind == "boss")
    for place in land.route(land.start.id, boss.id, lambda _: True):
        if place.kind in ("duel", "boss"):
            walk_to(driver, place)
            driver.push_button("Fight")
            while not play_out(driver):
                assert travel.journey.losses < 400
                driver.push_button("Try Again")
                driver.push_button("Fight")
            driver.push_button("Continue")
            titles = read_on(driver)
            take_first_card(driver)
    return titles


def test_a_campaign_from_start_to_ending(driver, slots):
    driver.push_button("New Journey")
    driver.click(driver.scene.picker.widgets[1].rect.center)
    driver.push_button("Set Out")
    assert len(read_on(driver)) > 1
    travel = driver.scene
    gates = {place.realm: place for place in travel.land.places.values() if place.kind == "gate"}
    walk_to(driver, gates["veil"])
    assert travel.land.id == "overworld"

    order = [*random.sample(SHARD_REALMS, len(SHARD_REALMS)), "veil"]
    for realm in order:
        walk_to(driver, gates[realm])
        assert travel.land.id == realm
        read_on(driver)
        titles = conquer(driver, travel)
        driver.push_button("World Map")

    assert titles[-1] == "The End"
    read_on(driver)
    driver.push_button("Back")
    journey = slots.glimpses[1].journey
    assert (journey.home, journey.finished, journey.conquered) == ("frost", True, order)
    assert journey.rules == BALANCED_RULES
    assert journey.collection.total() >= 30 + journey.wins >= 30 + 43
    assert len(driver.app.folder.names("history")) == journey.wins + journey.losses
    assert all("Achievement earned" in text or "Yours now" in text for text in driver.app.toasts.waiting)
    driver.draw()


def test_a_journey_can_begin_under_the_official_rules(driver, slots):
    driver.push_button("New Journey")
    driver.click(next(each for each in driver.scene.widgets if isinstance(each, Choice)).stops()[1].center)
    driver.draw()
    driver.push_button("Set Out")
    assert saved(driver).rules == OFFICIAL_RULES


def test_a_fight_left_for_the_menu_resumes_at_the_same_move(driver, slots):
    _, boss = resume_beside(driver, "shade", "boss")
    walk_to(driver, boss)
    driver.draw()
    driver.push_button("Fight")
    for _ in range(3):
        driver.settle()
        driver.perform(choose(view_of(driver.scene.match.state, driver.scene.stage.viewer), "normal"))
    driver.settle()
    events = driver.scene.match.events
    driver.key(pygame.K_ESCAPE)
    driver.draw()
    driver.push_button("Main Menu")
    assert slots.glimpses[1].mid_fight

    driver.push_button("Continue")
    driver.tick()

    assert isinstance(driver.scene, FightScene)
    assert driver.scene.match.events == events


def test_a_win_and_its_offer_are_saved_before_the_table_has_shown_it(driver, slots):
    _, boss = resume_beside(driver, "wild", "boss")
    walk_to(driver, boss)
    driver.push_button("Fight")
    driver.scene.do(Concede(1 - driver.scene.stage.viewer))
    driver.app.scenes.home()
    assert (saved(driver).shards, saved(driver).wins) == (["wild"], 1)

    driver.push_button("Continue")
    driver.draw()
    assert read_on(driver) == ["The Shard of Verdance"]
    driver.draw()
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, TravelScene)
    walk_to(driver, boss)
    assert isinstance(driver.scene, SpoilsScene)
    assert all(
        each.among.contains(other.rect.inflate(-1, -1)) for each in driver.scene.cards for other in driver.scene.cards
    )
    card = take_first_card(driver, "Take and Edit Deck")
    driver.click(next(cell for shown, cell in driver.scene.browser.showing() if shown is card).rect.center)
    assert saved(driver).deck[card.id] == 1
    assert driver.scene.new == [card]
    driver.draw()
    driver.push_button("Done")
    assert not saved(driver).new


def test_a_boss_enters_says_each_line_once_and_falls(driver, slots, monkeypatch):
    said = []
    monkeypatch.setattr(encounter, "speech", lambda line, hero: said.append(line) or speech(line, hero))
    travel, boss = resume_beside(driver, "wild", "boss")
    walk_to(driver, boss)
    driver.app.settings.speed = "fast"
    driver.push_button("Fight")
    driver.tick()
    assert isinstance(driver.scene, BossEntranceScene)
    driver.draw()
    driver.click((10, 10))
    scene = driver.scene
    scene.match.state.players[1 - scene.stage.viewer].hero.health = 5
    scene.table.catch_up()
    driver.until(lambda: said, seconds=0.1)
    driver.draw()
    driver.tick(20, 0.5)
    assert said == [travel.content.story.voices["wild"].wounded]

    scene.do(Concede(1 - scene.stage.viewer))
    driver.until(lambda: isinstance(driver.scene, BossFallScene), seconds=0.1)
    driver.tick(12, 0.1)
    driver.draw()
    driver.until(lambda: getattr(driver.scene, "won", False), seconds=0.1)


def test_a_short_deck_cannot_fight_until_it_is_mended(driver, slots):
    _, boss = resume_beside(driver, "ember", "boss")
    walk_to(driver, boss)
    driver.push_button("Edit Deck")
    driver.push_button("Clear")
    driver.push_button("Done")
    driver.push_button("Fight")
    assert isinstance(driver.scene, BriefingScene)
    driver.push_button("Edit Deck")
    driver.push_button("Complete")
    driver.push_button("Done")
    driver.push_button("Fight")
    assert isinstance(driver.scene, FightScene)


def test_buying_from_a_trader(driver, slots):
    _, trader = resume_beside(driver, "ember", "trader", coins=20)
    walk_to(driver, trader)
    cheap, dear = driver.scene.cards[0].card, driver.scene.cards[-1].card
    driver.push_button(dear.name)
    assert "more coins" in driver.app.toasts.waiting[0]
    driver.push_button(cheap.name)
    driver.push_button("Buy")
    driver.draw()
    assert (saved(driver).coins, saved(driver).collection[cheap.id]) == (20 - rewards.PRICES[cheap.rarity], 2)


def test_a_shrines_vigour_reaches_the_next_fight(driver, slots):
    travel, shrine = resume_beside(driver, "veil", "shrine")
    walk_to(driver, shrine)
    driver.draw()
    driver.push_button("Ask for Vigour")
    walk_to(driver, shrine)
    assert driver.scene is travel
    walk_to(driver, travel.land.neighbours(shrine.id)[0])
    driver.push_button("Fight")
    assert driver.scene.match.start.players[driver.scene.stage.viewer].hero.health == 30 + rewards.SHRINE_HEALTH


def test_a_solved_puzzle_offers_cards(driver, slots):
    _, place = resume_beside(driver, "ember", "puzzle")
    walk_to(driver, place)
    driver.push_button("Try It")
    scene = driver.scene
    driver.settle()
    while driver.scene is scene:
        scene.do(next_move(scene.puzzle.goal, scene.match.state, not scene.match.moves).actions[0])
        driver.settle()
    assert isinstance(driver.scene, SpoilsScene)
    assert saved(driver).coins == rewards.COINS["puzzle"]


def test_the_keyboard_alone_reaches_the_first_fight(driver, slots):
    driver.key(pygame.K_RETURN)
    for _ in SHARD_REALMS:
        driver.key(pygame.K_TAB)
    for _ in range(12):
        if not isinstance(driver.scene, FightScene | MulliganScene):
            driver.key(pygame.K_RETURN)
            driver.tick(3)
    assert isinstance(driver.scene, FightScene | MulliganScene)


def test_a_slot_from_other_maps_and_cards_opens_and_loses_nothing(driver, slots):
    travel = resume(driver, map_id="../atlantis", at="quay", cleared={"atlantis/quay"}, offer=["lost-card"])
    assert (travel.land.id, travel.view.at.kind) == ("overworld", "start")
    travel.journey.collection["lost-card"] = travel.journey.deck["lost-card"] = 1
    driver.push_button("Edit Deck")
    driver.push_button("Clear")
    assert (saved(driver).deck, saved(driver).cleared) == ({"lost-card": 1}, {"atlantis/quay"})


def test_a_fight_at_a_place_that_is_gone_can_be_finished(driver, slots):
    travel, boss = resume_beside(driver, "ember", "boss")
    walk_to(driver, boss)
    driver.push_button("Fight")
    travel.slot.begin_fight("demolished", driver.scene.match)
    driver.app.scenes.home()
    driver.push_button("Continue")
    driver.tick()
    driver.scene.match.do(Concede(1 - driver.scene.stage.viewer))
    assert await_result(driver)
    assert "ember/demolished" in saved(driver).cleared


def test_a_place_with_a_missing_deck_says_so(driver, slots):
    travel, boss = resume_beside(driver, "ember", "boss")
    travel.view.walk_to(replace(boss, deck="ember-bos"))
    driver.tick(2)
    assert driver.scene is travel
    assert "ember.tmx" in driver.app.toasts.waiting[0]
    assert 'did you mean "ember-boss"' in driver.app.toasts.waiting[0]


def test_erasing_asks_first(driver, slots):
    resume(driver)
    driver.key(pygame.K_ESCAPE)
    for answer, kept in (("Keep", True), ("Erase", False)):
        driver.push_button("Erase")
        driver.push_button(answer)
        assert (glimpse(driver.app.folder, 1) is not None) == kept


def test_everything_on_the_maps_bars_has_a_tip(driver, slots):
    resume(driver, conquered=["frost"])
    read_on(driver)
    travel, tips = driver.scene, {}
    for place in [(65 + 50 * n, 38) for n in range(10)] + [(290, 82), (960, 50), (1500, 60), (1660, 60), (1836, 38)]:
        driver.move(place)
        tips[travel.hovered.tip.title] = travel.hovered.tip.text
    assert len(tips) == 15
    assert [title for title, text in tips.items() if text.startswith("You carry it.")] == ["Shard of Rimeholt"]
    assert all(widget.tip for widget in travel.widgets if widget not in travel.view.widgets)
