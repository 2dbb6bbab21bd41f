"""Leaving a match, by choice or by an error, and coming back to it."""

import json

import pygame
import pytest

from game.catalog.decks import starter_decks
from game.rules import statuses
from game.rules.actions import END_TURN, Attack, Play
from game.storage.error_logs import ERROR_LOG
from game.storage.folder import DataFolder
from game.storage.formats import read
from game.storage.history import list_matches
from game.storage.learning import load_learning, record_lesson
from game.storage.matches import unfinished
from game.storage.records import match_from
from game.ui import launch
from game.ui.recovery import run_guarded
from game.ui.scenes.cover import CoverScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.error import ErrorScene
from game.ui.scenes.free_match import FreeMatchScene, can_continue
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.title import TitleScene
from tests.matches import staged
from tests.storage.keeping import full_disk, keep, picture, played


def begin(driver, **other):
    if not driver.app.scenes:
        driver.open(TitleScene(driver.app))
    match = driver.open(FreeMatchScene(driver.app, staged({"hand": ["2/2 Haste.", "1/1"]}, other))).match
    driver.settle()
    driver.perform(Play(match.state.players[0].hand[0].uid))
    return match


def leave(driver):
    driver.key(pygame.K_ESCAPE)
    driver.draw()
    driver.push_button("Main Menu")


def test_continue_returns_to_the_position_left_even_after_an_undo(driver):
    match = begin(driver)
    driver.perform(Play(match.state.players[0].hand[0].uid))
    driver.push_button("Undo")
    leave(driver)

    driver.push_button("Continue")

    assert len(driver.scene.match.moves) == 1
    assert picture(driver.scene.match) == picture(match)
    driver.settle()
    driver.perform(END_TURN)
    driver.settle()
    assert driver.scene.match.state.players[0].turns == 11


def test_a_continued_match_ends_in_the_history_and_leads_on(driver):
    begin(driver, health=2)
    leave(driver)
    driver.push_button("Continue")
    driver.settle()
    driver.perform(Attack(driver.scene.match.state.players[0].units[0].uid, 1))
    driver.until(lambda: isinstance(driver.scene, ResultScene))

    assert [each.summary.winner for each in list_matches(driver.app.folder)] == [0]
    assert not can_continue(driver.app)
    driver.push_button("Review")
    assert isinstance(driver.scene, ReviewScene)
    driver.key(pygame.K_ESCAPE)
    driver.push_button("New Match")
    assert isinstance(driver.scene, SetupScene)


def test_a_new_match_leaves_the_unfinished_one_and_says_so(driver):
    begin(driver)
    leave(driver)
    begin(driver)
    assert len(unfinished(driver.app.folder)) == 2
    assert "kept in History" in driver.app.toasts.waiting[0]


def test_two_people_continue_behind_the_cover(driver):
    keep(driver.app.folder, played(1, levels=(None, None)))
    driver.open(TitleScene(driver.app))
    driver.push_button("Continue")
    driver.tick(3)
    assert isinstance(driver.scene, CoverScene)


def test_leaving_a_match_that_cannot_be_saved_asks_first(driver):
    driver.app.folder.root.mkdir(exist_ok=True)
    (driver.app.folder.root / "saves").write_text("a file is in the way")
    begin(driver)
    leave(driver)
    assert isinstance(driver.scene, Dialog)
    assert "could not be saved" in driver.app.toasts.waiting[0]


def concede(driver):
    driver.scene.concede()
    driver.until(lambda: isinstance(driver.scene, ResultScene))


@pytest.mark.parametrize("way_out", ["Main Menu", "Rematch", "New Match", None])
def test_leaving_a_result_that_cannot_be_saved_asks_first(driver, way_out):
    begin(driver)
    with full_disk(driver.app.folder):
        concede(driver)
        driver.push_button(way_out) if way_out else driver.key(pygame.K_ESCAPE)
        assert "could not be saved" in driver.scene.text
        driver.push_button("Stay")
    driver.push_button("Main Menu")
    assert isinstance(driver.scene, TitleScene)
    assert [each.summary.winner for each in list_matches(driver.app.folder)] == [1]


def test_what_a_full_disk_refused_is_saved_as_the_game_closes(driver):
    app = driver.app
    begin(driver)
    with full_disk(app.folder):
        concede(driver)
        driver.push_button("Main Menu")
        driver.push_button("Leave")
        record_lesson(app.folder, "aether")
        app.collection.shelf.add(starter_decks()[0])

    app.close()

    after = DataFolder(app.folder.root)
    assert [each.summary.winner for each in list_matches(after)] == [1]
    assert load_learning(after).lessons == ["aether"]
    assert len(after.names("decks")) == 1


def test_continue_says_why_a_match_from_other_rules_cannot_go_on_and_shows_the_rest(driver, monkeypatch):
    match = staged({"hand": ["1/1 On Play: Burn both heroes."]})
    for action in (END_TURN, END_TURN, Play(match.state.players[0].hand[0].uid)):
        match.do(action)
    keep(driver.app.folder, match)
    monkeypatch.setattr(statuses, "BURN_TURNS", 1)
    driver.open(TitleScene(driver.app))

    driver.push_button("Continue")
    assert "turn 11 now goes differently" in driver.scene.text
    driver.push_button("Watch")
    driver.key(pygame.K_END)
    driver.draw()
    driver.push_button("Play On")

    assert picture(driver.scene.match) == picture(match.up_to(2))
    assert len(unfinished(driver.app.folder)) == 2


def test_continue_with_only_a_ruined_save_says_so(driver):
    (driver.app.folder.root / "saves").mkdir(parents=True)
    (driver.app.folder.root / "saves/a.json").write_text("{")
    title = driver.open(TitleScene(driver.app))
    driver.push_button("Continue")
    driver.tick()
    assert driver.scene is title
    assert any("a.json is damaged" in each for each in driver.app.toasts.waiting)
    assert not can_continue(driver.app)


def fail(*_):
    raise RuntimeError("on purpose")


def run_until_the_error_screen(driver, monkeypatch):
    def run():
        driver.draw()
        assert isinstance(driver.scene, ErrorScene)
        raise KeyboardInterrupt

    monkeypatch.setattr(driver.app, "run", run)
    with pytest.raises(KeyboardInterrupt):
        run_guarded(driver.app, TitleScene)
    return read(driver.scene.log, ERROR_LOG)


@pytest.mark.parametrize("hook", ["draw", "update"])
def test_an_error_is_logged_with_the_replay_and_the_match_continues(driver, monkeypatch, hook):
    match = begin(driver)
    setattr(driver.scene, hook, fail)
    driver.scene.interrupted = fail

    log = run_until_the_error_screen(driver, monkeypatch)

    assert log.traceback[-1] == "RuntimeError: on purpose"
    assert picture(match_from(log.replay)) == picture(match)
    driver.push_button("Main Menu")
    driver.push_button("Continue")
    assert picture(driver.scene.match) == picture(match)


def test_a_log_that_the_data_folder_cannot_take_goes_elsewhere(driver, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    driver.app.folder.root.mkdir(exist_ok=True)
    (driver.app.folder.root / "logs").write_text("a file is in the way")
    driver.open(TitleScene(driver.app)).draw = fail
    assert run_until_the_error_screen(driver, monkeypatch).replay is None
    assert not driver.scene.log.is_relative_to(driver.app.folder.root)


def test_an_error_with_no_window_to_show_it_is_logged_and_reported(driver, monkeypatch, tmp_path, capsys):
    boxes = []
    monkeypatch.setenv("AETHERION_HOME", str(tmp_path))
    monkeypatch.setattr(launch, "App", fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, message, _kind: boxes.append(message))

    assert launch.launch() == 1

    (log,) = (tmp_path / "logs").iterdir()
    assert "on purpose" in json.loads(log.read_bytes())["data"]["traceback"][-1]
    assert str(log) in boxes[0]
    assert str(log) in capsys.readouterr().err
