"""An Expedition on the screen, by mouse."""

from datetime import date
from itertools import combinations
from unittest.mock import patch

import msgspec
import pygame
import pytest

from game.cpu.levels import choose
from game.play.expedition import fights, offers, seeds
from game.play.expedition.content import expedition_content
from game.play.expedition.route import deal_route
from game.play.expedition.run import Run, Task
from game.rules.actions import Concede
from game.rules.view import view_of
from game.storage.expeditions import EXPEDITION, RUN_FILE, RunSlot, has_run, load_results
from game.storage.history import list_matches
from game.ui.campaign_map.geometry import BETWEEN_BARS
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.expedition.belongings import Medallion
from game.ui.scenes.expedition.chart import lay_out
from game.ui.scenes.expedition.deck import AnvilScene, RemovalScene, UpgradeScene
from game.ui.scenes.expedition.fight import ChallengeScene
from game.ui.scenes.expedition.outset import OutsetScene
from game.ui.scenes.expedition.rewards import BundleScene, TreasureScene
from game.ui.scenes.expedition.tale import TaleScene
from game.ui.scenes.expedition.trek import TrekScene
from game.ui.scenes.expedition.wayside import CampScene, EventScene, StallScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.scenes.title import TitleScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.values import TextField
from tests.play.expedition.runs import at_a, conceded, new_run
from tests.ui.test_monkey import Monkey, go_home
from tests.ui.test_tutorial import places_put


def enter(driver, run=None):
    if run:
        RunSlot.begin(driver.app.folder, run).close()
    if not driver.app.scenes:
        driver.open(TitleScene(driver.app))
    driver.push_button("Expedition")
    driver.tick(2)
    return next((scene for scene in driver.app.scenes if isinstance(scene, TrekScene)), driver.scene)


def saved_run(folder):
    return msgspec.convert(msgspec.to_builtins(folder.load(RUN_FILE, EXPEDITION).run), Run)


def click(driver, widget):
    driver.click(widget.rect.center)


def to_the_table(driver):
    driver.until(lambda: isinstance(driver.scene, MulliganScene))
    click(driver, next(each for each in driver.scene.widgets if isinstance(each, Button)))
    driver.settle()


def play_a_move(driver):
    state = driver.scene.match.state
    driver.perform(choose(view_of(state, state.active), "normal"))
    if isinstance(driver.scene, MatchScene):
        driver.settle()


def act(driver):
    """One step on whatever screen is open. Opponents give in."""
    match scene := driver.scene:
        case TrekScene():
            click(driver, next(each for each in scene.chart.markers.values() if each.standing == "open"))
        case ChallengeScene():
            driver.push_button("Fight")
            to_the_table(driver)
        case MatchScene():
            scene.do(Concede(1 - scene.match.people[0]))
            driver.until(lambda: isinstance(driver.scene, EndingScene))
        case TreasureScene() | AnvilScene():
            click(driver, scene.cards[0])
            driver.push_button("Take" if isinstance(scene, TreasureScene) else "Upgrade")
        case UpgradeScene() | RemovalScene():
            click(driver, scene.cards[0])
        case EventScene() if scene.options:
            click(driver, scene.options[-1])
        case _:
            labels = {BundleScene: "Take", CampScene: "Upgrade", StallScene: "Move On", Dialog: "Remove"}
            driver.push_button(labels.get(type(scene), "Continue"))
    driver.tick()


def test_a_whole_run_from_the_title_to_the_veil(driver):
    folder, outset = driver.app.folder, enter(driver)
    click(driver, outset.roster["wild"])
    click(driver, outset.tiers[2])
    click(driver, next(each for each in outset.widgets if isinstance(each, TextField)))
    driver.type("whole run")
    driver.push_button("Set Out")
    run = driver.scene.run
    assert (run.champion, run.tier, run.seed) == ("wild", 1, "WHOLERUN")
    while not isinstance(driver.scene, MatchScene):
        act(driver)
    while isinstance(driver.scene, MatchScene):
        play_a_move(driver)
    for _ in range(200):
        if isinstance(driver.scene, TaleScene):
            break
        act(driver)
        assert saved_run(folder) == run
    driver.draw()
    assert driver.scene.result.won
    assert len(list_matches(folder)) == sum(stop.kind in fights.COINS for stop in run.visited)
    result = driver.scene.result
    driver.push_button("One More Run")
    assert (driver.scene.tier, driver.scene.realm, driver.scene.seed) == (2, "wild", "")
    assert (has_run(folder), load_results(folder), folder.notices) == (False, [result], [])


def test_a_fight_resumes_at_the_same_move_and_a_defeat_can_be_reviewed(driver):
    enter(driver, at_a("fight", "ember-1"))
    act(driver)
    for _ in range(3):
        play_a_move(driver)
    events, path = driver.scene.match.events, driver.app.folder.root / RUN_FILE
    at_the_kill = path.read_bytes()
    driver.app.scenes.home()
    path.write_bytes(at_the_kill)
    driver.push_button("Continue Run")
    driver.tick(2)
    assert driver.scene.match.events == events
    driver.scene.concede()
    driver.until(lambda: isinstance(driver.scene, EndingScene))
    driver.push_button("Review")
    assert isinstance(driver.scene, ReviewScene)
    driver.app.scenes.home()
    enter(driver)
    assert isinstance(driver.scene, TaleScene)
    driver.push_button("Same Seed")
    assert driver.scene.seed == "TEST"
    assert [result.won for result in load_results(driver.app.folder)] == [False]


def test_a_fight_won_just_before_a_kill_is_rewarded_on_return(driver):
    folder, run = driver.app.folder, at_a("fight", "ember-1")
    slot, match = RunSlot.begin(folder, run), fights.start_match(run, expedition_content())
    slot.begin_fight("ember-1", match)
    before_the_end = (folder.root / RUN_FILE).read_bytes()
    slot.end_fight(conceded(match))
    slot.close()
    folder.flush()
    (folder.root / RUN_FILE).write_bytes(before_the_end)
    enter(driver)
    driver.until(lambda: isinstance(driver.scene, EndingScene))
    assert (saved_run(folder).task.kind, len(list_matches(folder))) == ("bundle", 1)


def test_buying_and_removing_at_a_trader(driver):
    run = at_a("trader")
    run.coins = 200
    run = enter(driver, run).run
    click(driver, driver.scene.wares[0])
    driver.push_button(f"Buy for {run.task.offers[0].price}")
    click(driver, driver.scene.wares[6])
    driver.push_button("Lost Penguin")
    assert driver.scene.text.endswith("It costs 25 coins.")
    driver.push_button("Remove")
    assert isinstance(driver.scene, StallScene)
    assert [offer.sold for offer in run.task.offers] == [True, *[False] * 5, True]
    assert saved_run(driver.app.folder) == run


def test_closing_a_stop_shows_the_map_and_keeps_what_is_due(driver):
    trek = enter(driver, at_a("camp"))
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is trek
    click(driver, trek.chart.markers[1, 0])
    assert isinstance(driver.scene, CampScene)
    assert trek.run.trail == [[0]]


def test_the_daily_run_and_giving_up(driver):
    assert isinstance(enter(driver), OutsetScene)
    days = {date.today()}
    driver.push_button("Daily Run")
    days.add(date.today())
    driver.push_button("Set Out")
    run = driver.scene.run
    assert (run.seed, run.champion) in {(seeds.daily_seed(day), seeds.daily_champion(day)) for day in days}
    driver.key(pygame.K_ESCAPE)
    driver.push_button("Give Up")
    driver.push_button("Give Up")
    driver.push_button("Main Menu")
    assert isinstance(driver.scene, TitleScene)
    assert [result.seed for result in load_results(driver.app.folder)] == [run.seed]


def test_stops_stay_apart_and_on_the_screen():
    for leg in (leg for seed in range(25) for leg in deal_route(str(seed), expedition_content())):
        places = lay_out(leg).values()
        assert all(BETWEEN_BARS.inflate(-140, -160).collidepoint(place) for place in places), leg.realm
        assert min(one.distance_to(other) for one, other in combinations(places, 2)) > 130, leg.realm


@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_at_every_kind_of_stop(driver, seed):
    run, content = at_a("event", "the-travelling-smith") if seed else new_run(), expedition_content()
    due = [offers.wares(run, content), Task("camp"), Task("remove"), offers.bundles(run, content), Task("upgrade")]
    run.coins, run.tasks = 150, run.tasks + due[seed:]
    enter(driver, run)
    monkey = Monkey(driver, seed)
    for _ in range(4):
        monkey.play_a_while(40)
        go_home(driver)
        enter(driver)
    assert not any(driver.app.folder.root.glob("expedition/*damaged*"))


def test_an_event_says_what_comes_next_and_a_treasure_is_not_passed_up_for_a_small_deck(driver):
    enter(driver, at_a("event", "the-coffer-that-breathes"))
    driver.push_button("Reach In")
    assert driver.scene._outcome == "You lose 9 Health. Next, choose a treasure."
    driver.push_button("Continue")
    assert "deck" not in driver.widget("Take 10 Coins").tip.text


def test_a_treasures_tips_hide_neither_of_the_others(driver):
    enter(driver, at_a("event", "the-coffer-that-breathes"))
    driver.push_button("Reach In")
    driver.push_button("Continue")
    cards, canvas = driver.scene.cards, driver.app.window.canvas
    covered = places_put(canvas, lambda: cards[1].draw_tip(canvas))
    assert covered
    assert all(each.rect.collidelist(covered) == -1 for each in cards)


def test_a_card_gained_in_an_event_does_not_hide_the_outcome(driver):
    enter(driver, at_a("event", "the-thorn"))
    driver.push_button("Pull It Out")
    tiger, canvas = driver.widget("Grateful Tiger"), driver.app.window.canvas
    covered = places_put(canvas, lambda: tiger.draw_tip(canvas))
    assert covered
    assert driver.scene._page.collidelist(covered) == -1


def test_a_late_runs_treasures_do_not_hide_each_other(driver):
    run = at_a("event", "the-thorn")
    run.treasures = ["pocket-whetstone"] * 10
    enter(driver, run)
    places = [each.rect for each in driver.scene.widgets if isinstance(each, Medallion)]
    assert len(places) == 11
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_the_endings_points_cannot_be_taken_for_counts(driver):
    run = at_a("camp")
    run.outcome, run.tasks, run.coins = "lost", [], 65
    enter(driver, run)
    canvas = driver.app.window.canvas
    with patch.object(canvas, "text") as text:
        driver.scene.draw_content(canvas)
    assert {"Coins left", "+13", "Score"} <= {call.args[0] for call in text.call_args_list}


def test_everything_on_the_maps_bars_has_a_tooltip(driver):
    trek = enter(driver, at_a("camp", tier=3))
    driver.key(pygame.K_ESCAPE)
    places = [(960, 50), (1560, 86), *(driver.widget(label).rect.center for label in ("Deck", "Continue"))]
    tips = [trek.widget_at(at).tip for at in places]
    assert all(tips)
    assert expedition_content().tiers[2].text in tips[1].text


def test_a_review_names_the_opponent_as_history_does(driver):
    match = conceded(fights.start_match(at_a("fight", "ember-1"), expedition_content(), "Vesper"))
    scene, canvas = driver.open(ReviewScene(driver.app, match, match.people[0], print)), driver.app.window.canvas
    with patch.object(canvas, "text") as text:
        scene.draw_content(canvas)
    assert any("Expedition against Vesper" in call.args[0] for call in text.call_args_list)
