"""The list of matches, watching one and reviewing one."""

import pygame
import pytest

from game.cpu.worker import Job
from game.rules import statuses
from game.rules.actions import END_TURN, Attack, Concede, Play
from game.storage.history import list_matches
from game.storage.matches import Keeper, unfinished
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.history.listing import ROWS, HistoryScene
from game.ui.scenes.history.replay import ReplayScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.table.board import Board
from tests.matches import staged
from tests.storage.keeping import finished, keep, picture, played


def read_history(driver):
    driver.app.folder.flush()
    driver.tick(2)
    driver.draw()


def open_history(driver, *matches):
    for match in matches:
        keep(driver.app.folder, match)
    scene = driver.open(HistoryScene(driver.app))
    read_history(driver)
    return scene


def missed_lethal():
    match = staged({"units": ["3/3", "2/2"]}, {"health": 5})
    for action in (Attack(match.state.players[0].units[0].uid, 1), END_TURN, Concede(0)):
        match.do(action)
    return match


def review(driver, match):
    open_history(driver, match)
    driver.push_button("Review")
    driver.until(lambda: driver.scene.reviewer.done)
    driver.draw()
    return driver.scene


def test_an_empty_history_offers_only_the_way_back(driver):
    scene = open_history(driver)
    assert [each.label for each in scene.widgets if each.visible and hasattr(each, "label")] == ["Back"]


@pytest.mark.parametrize("button", ["Watch", "Review"])
def test_a_match_from_other_rules_stays_listed_and_says_why(driver, monkeypatch, button):
    match = staged({"hand": ["1/1 On Play: Burn both heroes."]})
    for action in (Play(match.state.players[0].hand[0].uid), Concede(1)):
        match.do(action)
    history = open_history(driver, match)
    monkeypatch.setattr(statuses, "BURN_TURNS", 1)

    driver.push_button(button)
    assert "other rules" in driver.scene.text
    driver.push_button("Watch")
    driver.draw()
    driver.click(driver.scene.scrub_bar.rect.center)
    assert driver.scene.whole.moves == []
    driver.key(pygame.K_ESCAPE)
    read_history(driver)

    assert (len(history.matches), history.rates.overall.wins) == (1, 1)


def test_the_history_turns_its_pages_and_adds_up(driver):
    scene = open_history(driver, *(finished(seed, loser=seed % 2) for seed in range(ROWS + 1)))
    assert (scene.rates.overall.wins, scene.rates.by_level["Normal"].matches) == (4, 8)
    assert sum(tally.matches for tally in scene.rates.by_deck.values()) == 8
    driver.key(pygame.K_END)
    assert [getattr(each, "label", "") for each in scene.widgets].count("Watch") == 1
    driver.post(pygame.MOUSEWHEEL, y=1)
    assert scene.page == 0


def test_an_unfinished_match_is_continued_or_discarded(driver):
    match = staged()
    scene = open_history(driver, match)
    driver.push_button("Continue")
    assert picture(driver.scene.match) == picture(match)
    driver.app.scenes.return_to(scene)
    read_history(driver)

    driver.push_button("Discard")
    driver.push_button("Keep It")
    assert unfinished(driver.app.folder)
    driver.push_button("Discard")
    driver.push_button("Discard")
    read_history(driver)
    assert scene.matches == []


def test_a_match_in_another_window_is_not_touched(driver):
    elsewhere = Keeper.begin(driver.app.folder, played(1))
    scene = open_history(driver)
    for label in ("Continue", "Discard"):
        driver.push_button(label)
        assert driver.scene is scene
    assert "another window" in driver.app.toasts.waiting[0]
    elsewhere.close()


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_a_replay_plays_to_its_end_and_stops(driver, speed):
    driver.app.settings.speed = speed
    match = finished(3)
    open_history(driver, match)
    driver.push_button("Watch")
    scene = driver.scene
    driver.until(lambda: not scene.playing, seconds=0.1)
    driver.draw()
    assert scene.stage.board == Board.of(scene.whole.state)
    assert picture(scene.table.match) == picture(match)
    assert not scene.play_on_button.enabled


def test_a_replay_pauses_steps_and_scrubs(driver):
    match = finished(3)
    open_history(driver, match)
    driver.push_button("Watch")
    scene = driver.scene
    driver.key(pygame.K_SPACE)
    driver.tick(50, 0.1)
    assert scene.count == 0
    for label in ("Step", "Step", "Step", "Step back"):
        driver.push_button(label)
    assert scene.count == 2
    driver.push_button("Next turn")
    assert scene.count == next(start for start in match.turn_starts() if start > 2)

    track = scene.scrub_bar.track
    driver.drag(track.midleft, (track.left + track.width * 9 / len(match.moves), track.centery))
    driver.push_button("Other Side")
    driver.draw()

    assert (scene.count, scene.stage.viewer) == (9, 1)
    assert scene.stage.board == Board.of(scene.whole.state_after(9))


def test_the_review_shows_a_missed_lethal_and_plays_on_from_it(driver):
    match = missed_lethal()
    assert review(driver, match).chart.flags == [0]
    driver.push_button("Show Me")
    shown = driver.scene
    driver.draw()
    for _ in shown.mistake.better.actions:
        driver.push_button("Next step")
        driver.draw()
    driver.until(lambda: shown.stage.board.winner == 0)

    driver.push_button("Play On")

    assert isinstance(driver.scene, FreeMatchScene)
    assert picture(driver.scene.match) == picture(match.up_to(0))
    for action in shown.mistake.better.actions:
        driver.settle()
        driver.perform(action)
    results = {(each.summary.winner, each.counts) for each in list_matches(driver.app.folder)}
    assert results == {(1, True), (0, False)}


def test_the_chart_opens_the_replay_by_keyboard(driver):
    scene = review(driver, finished(3))
    for code in (pygame.K_TAB, pygame.K_TAB):
        driver.key(code)
    middle = scene.chart.pointed
    for code in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(code)
        driver.draw()
    assert isinstance(driver.scene, ReplayScene)
    assert (driver.scene.count, driver.scene.playing) == (middle + 2, False)


def test_two_people_each_get_a_review(driver):
    scene = review(driver, finished(3, levels=(None, None)))
    assert scene.chart.chances[-1] == 1
    driver.click(next(each for each in scene.widgets if hasattr(each, "options")).stops()[1].center)
    assert scene.chart.chances[-1] == 0


def test_a_review_waits_for_the_worker_and_outlives_its_failure(driver):
    jobs = []
    driver.app.worker.submit = lambda *_: jobs.append(Job(b"")) or jobs[-1]
    scene = driver.open(ReviewScene(driver.app, missed_lethal(), 0, print))
    driver.draw()
    assert not scene.reviewer.done
    jobs[0].settle("It broke")
    driver.draw()
    assert (scene.reviewer.done, scene.reviewer.failures) == (True, 1)
