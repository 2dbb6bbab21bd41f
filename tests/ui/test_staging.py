"""Rewards, unlocks, a won run and a legend are made a show of."""

import pygame
import pytest

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.play.expedition import fights
from game.play.expedition.content import expedition_content
from game.play.match import Match, Seat, Setup
from game.play.profile.achievements import honours
from game.rules.actions import Play
from game.rules.legal import legal_actions
from game.ui.scenes.expedition.mending import MendingScene
from game.ui.scenes.expedition.tale import TaleScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.title import TitleScene
from game.ui.table.choreography.moments import ENTRANCE_SECONDS
from game.ui.widgets.card_cell import CardButton
from tests.play.expedition.runs import at_a, conceded, new_run, step
from tests.ui.test_expedition import enter


def reward_cards(driver, kind, deck):
    run = at_a(kind, deck)
    step(run)
    enter(driver, run)
    return [each for each in driver.scene.widgets if isinstance(each, CardButton)]


@pytest.mark.parametrize(("kind", "deck"), [("fight", "ember-1"), ("elite", "ember-4")])
def test_a_rewards_cards_turn_up_one_by_one(driver, kind, deck):
    driver.app.settings.speed = "normal"
    cards, counts = reward_cards(driver, kind, deck), set()
    for frame in range(45):
        counts.add(sum(card.is_face_up for card in cards))
        driver.tick(1, 1 / 30)
        if frame % 10 == 0:
            driver.draw()
    assert len(cards) > 1
    assert counts == set(range(len(cards) + 1))


@pytest.mark.parametrize(("speed", "calm"), [("instant", False), ("normal", True)])
def test_they_lie_face_up_for_a_player_who_wants_no_show(driver, speed, calm):
    driver.app.settings.speed, driver.app.settings.reduced_motion = speed, calm
    assert {card.is_face_up for card in reward_cards(driver, "fight", "ember-1")} == {True}


def test_each_kind_of_award_shows_its_own_picture(driver):
    driver.app.settings.reduced_motion = True
    driver.open(TitleScene(driver.app))
    prizes = {prize.kind: f"{prize.kind}/{prize.id}" for prize in honours().prizes}
    pictures, corners = [f"icon/{honours().achievements[0].icon}", *prizes.values()], set()
    for picture in pictures:
        driver.app.toasts.award("Won", "A note.", picture)
        driver.tick(1, 1.5)
        corners.add(pygame.image.tobytes(driver.draw().subsurface((40, 30, 60, 50)), "RGB"))
        driver.tick(1, 12)
    assert len(corners) == len(pictures)


def finished_run(*, won):
    run, content = new_run(), expedition_content()
    while not (run.is_at_the_end and run.task and run.task.kind == "fight"):
        step(run)
    fights.settle(run, conceded(fights.start_match(run, content), won=won), content)
    return run


def test_a_won_run_mends_the_veil_before_its_tale(driver):
    driver.app.settings.speed = "normal"
    enter(driver, finished_run(won=True))
    scene = driver.scene
    assert isinstance(scene, MendingScene)
    assert not scene.is_whole
    driver.tick(40, 0.1)
    driver.draw()
    assert scene.is_whole
    driver.click((900, 900))
    assert isinstance(driver.scene, TaleScene)


def test_a_run_lost_at_the_last_goes_straight_to_its_tale(driver):
    driver.app.settings.speed = "normal"
    enter(driver, finished_run(won=False))
    assert isinstance(driver.scene, TaleScene)


def test_what_a_legend_grants_waits_until_it_has_landed(driver):
    deck = starter_decks()[0]
    position = Position(p1=PlacedSide(hand=["Aella Boltmane"], units=["Cogling"]))
    setup = Setup((Seat("You", deck), Seat("CPU", deck, "easy")), 1, position=position, dealt=False)
    scene = driver.open(MatchScene(driver.app, Match(setup, built_in())))
    driver.settle()
    driver.app.settings.speed = "normal"
    units = scene.stage.board.sides[0].units
    scene.do(next(each for each in legal_actions(scene.match.state) if isinstance(each, Play)))
    driver.until(lambda: len(units) == 2)
    entered = scene.stage.clock
    driver.until(lambda: any(scene.stage.spoken_of))
    assert scene.stage.clock - entered >= ENTRANCE_SECONDS
