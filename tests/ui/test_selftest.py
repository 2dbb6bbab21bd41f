"""The self-test reaches every scene, and notices what is broken."""

import importlib
import pkgutil
import shutil

import pytest

import game.ui
from game.cli.main import main
from game.cpu.worker import Job
from game.folders import ASSETS
from game.ui import app
from game.ui.draw.pictures import baked_files
from game.ui.scene import Scene
from game.ui.selftest import checks, loading, playing
from game.ui.selftest.robot import SelfTestError, at_the_title, require
from game.ui.selftest.tour import tour
from tests.ui.driver import InlineWorker


@pytest.fixture(autouse=True)
def headless(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr(app, "Worker", InlineWorker)


def every_scene():
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(game.ui.__path__, "game.ui.")]
    classes = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {each for each in classes if issubclass(each, Scene)}


def test_the_tour_draws_every_scene(tmp_path):
    with at_the_title(tmp_path) as robot:
        tour(robot)
    reached = {base for kind in robot.drawn for base in kind.__mro__}
    missed = sorted(f"{kind.__module__}.{kind.__name__}" for kind in every_scene() - reached)
    assert not missed, "add these to game/ui/selftest/tour.py"


def test_a_match_is_resumed(tmp_path):
    assert "played on" in playing.save_and_resume(tmp_path)


def test_a_match_that_was_not_saved_fails(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.matches.Keeper.save", lambda _keeper: None)
    with pytest.raises(SelfTestError, match='no button "Continue"'):
        playing.save_and_resume(tmp_path)


def test_a_dead_worker_fails_though_the_table_would_carry_on(tmp_path, monkeypatch, capsys):
    def fail(*_):
        job = Job(b"")
        job.settle("it could not be started")
        return job

    monkeypatch.setattr(InlineWorker, "submit", fail)
    assert not checks.run({"match": playing.whole_match})
    assert "it could not be started" in capsys.readouterr().out


def test_a_damaged_picture_is_named(tmp_path, monkeypatch):
    damaged = tmp_path / "cut-short.png"
    damaged.write_bytes(baked_files()["app-icon"].read_bytes()[:100])
    monkeypatch.setitem(baked_files(), "app-icon-2", damaged)
    monkeypatch.setattr(loading, "baked_files", lambda: {"app-icon-2": damaged})
    with pytest.raises(SelfTestError, match=r"cut-short\.png"):
        loading.pictures(tmp_path / "home")


def test_sounds_are_decoded_even_with_no_audio_device(tmp_path, monkeypatch):
    take = next((ASSETS / "sound/effects").glob("*.ogg"))
    for kind in ("effects", "music"):
        (tmp_path / "sound" / kind).mkdir(parents=True)
        shutil.copy(take, tmp_path / "sound" / kind)
    monkeypatch.setattr(loading, "ASSETS", tmp_path)
    assert loading.sounds(tmp_path) == "1 effect, 1 track, no audio device"
    (tmp_path / "sound/effects/noise-1.ogg").write_text("not a sound")
    with pytest.raises(SelfTestError, match=r"noise-1\.ogg"):
        loading.sounds(tmp_path)


def test_the_command_runs_every_check_and_says_which_failed(monkeypatch, capsys):
    fonts = {"fonts": loading.fonts}
    monkeypatch.setattr(checks, "CHECKS", fonts)
    assert main(["selftest"]) == 0
    assert capsys.readouterr().out.endswith("Everything works.\n")

    monkeypatch.setattr(checks, "CHECKS", {"first": lambda _home: require(False, "it is broken")} | fonts)
    assert main(["selftest"]) == 1
    failure, success, summary = capsys.readouterr().out.splitlines()
    assert (failure.split(maxsplit=2), summary) == (["FAILED", "first", "it is broken"], "Failed: first.")
    assert success.startswith("ok")
