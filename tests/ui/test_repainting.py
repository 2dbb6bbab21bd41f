"""The real game, frame by frame: what the window shows equals the same moment drawn whole on a new surface."""

import ast
import random
from pathlib import Path

import pygame
import pytest

import game.ui
from game.ui.frame_bench import busy_match
from game.ui.scenes.match import MatchScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from game.ui.table.spots import table_spots
from game.ui.table.table import Table
from tests.matches import any_action, mixed, staged
from tests.ui.driver import Driver


@pytest.fixture
def driver(tmp_path, monkeypatch):
    """A small window that is not 16:9, with every animation on."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = Driver(tmp_path / "home", (1024, 610))
    driver.app.settings.speed = "fast"
    driver.open(TitleScene(driver.app))
    yield driver
    driver.app.close()


def checked_frame(driver, seconds):
    """Gives the share of the window that was painted or moved."""
    app, window = driver.app, driver.app.window
    changed = []
    window.presenter.present = lambda _frame, parts: changed.extend(parts)

    def everything(canvas):
        app.scenes.draw(canvas, fade=True)
        app.pointer.draw(canvas)
        app.toasts.draw(canvas)

    app.frame(seconds)
    window.canvas.pictures.wait()
    if not window.canvas.postponed:
        shown, expected = window.canvas.snapshot(), window.canvas.photograph(everything)
        same = pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(expected, "RGB")
        assert same, f"{type(driver.scene).__name__} differs from a full redraw"
    return sum(part.width * part.height for part in changed) / (1024 * 610)


def test_a_match_between_two_cpus(driver):
    scene = driver.open(MatchScene(driver.app, busy_match(1, ("ember", "wild"))))
    shares, realms, shook = [], set(), False
    for _ in range(420):
        shares.append(checked_frame(driver, 1 / 24))
        realms.add(scene.stage.scenery.realm)
        shook |= scene.stage.jolt.length() > 3
    assert shook
    assert len(realms) > 1
    assert sorted(shares)[len(shares) // 3] < 0.3


def test_what_is_kept_between_frames_follows_every_change_of_the_board(driver):
    chance, match = random.Random(4), mixed(4)
    driver.app.settings.speed = "instant"
    scene = driver.open(TableScene(driver.app, Table(match, driver.app.audio, driver.app.settings)))
    while match.state.winner is None and len(match.moves) < 30:
        scene.table.do(any_action(match.state, chance))
        checked_frame(driver, 0.1)
        assert [spot for spot in scene.spots if spot.kind != "log"] == table_spots(scene.stage)
    assert len(match.moves) > 20


def test_a_player_who_points_drags_and_aims(driver):
    chance = random.Random(3)
    own = {"hand": ["2/2 Haste.", "3/3 Guard.", "1/4"], "units": ["3/5", "1/6 Stealth."]}
    scene = driver.open(MatchScene(driver.app, staged(own, {"units": ["1/9", "2/2"]})))
    driver.app.settings.confirm_attack = False
    for _ in range(50):
        spots = [spot for spot in scene.spots if spot.kind in ("card", "figure")]
        chance.choice([driver.move, driver.press, driver.release, driver.click])(chance.choice(spots).rect.center)
        for seconds in (0.02, 0.05, 0.1, 0.2):
            checked_frame(driver, seconds)
    assert scene.match.moves


@pytest.mark.parametrize("label", ["Play", "Decks", "Collection", "Rules", "Settings", "Campaign"])
def test_menus_under_the_keyboard_and_the_wheel(driver, label):
    checked_frame(driver, 0.05)
    driver.push_button(label)
    driver.app.toasts.add("Something to say")
    for step in range(30):
        driver.key(pygame.K_TAB) if step % 3 else driver.scene.scrolled(-1)
        checked_frame(driver, 0.04)
    assert not isinstance(driver.scene, TitleScene)


def test_a_waiting_table_rests_until_the_pointer_moves(driver):
    driver.open(MatchScene(driver.app, staged({"units": ["3/5"]}, {"units": ["1/9"]})))
    for _ in range(80):
        driver.app.frame(0.1)
        driver.app.window.canvas.pictures.wait()
    assert driver.app.window.resting
    driver.move((5, 5))
    assert not driver.app.window.resting


def test_only_the_drawing_code_touches_a_canvases_surface():
    root = Path(game.ui.__file__).parent
    users = {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "surface" and isinstance(node.ctx, ast.Load)
        if ast.unparse(node.value).endswith(("canvas", "sheet")) and path.parent.name != "draw"
    }
    assert not users
