"""The download in a real window on a virtual X display, worked by a real pointer."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from pygame import Vector2

from freezing.unpacked import CheckError, Unpacked, tool
from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.play.match import Match, Seat, Setup
from game.rules.actions import Play
from game.storage.folder import DataFolder
from game.storage.learning import load_learning
from game.storage.matches import open_match, unfinished
from game.ui.draw.canvas import SCREEN
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.tutorial.lessons import offer_tutorial
from game.ui.selftest.robot import at_the_title

_PATIENCE_SECONDS = 90


class _Places(NamedTuple):
    """In design units."""

    skip: Vector2
    resume: Vector2
    card: Vector2
    row: Vector2


def seconds_to_title(download: Unpacked, home: Path) -> float:
    """From the start of the process on a first launch, until the title screen has been drawn."""
    started = time.monotonic()
    with _first_launch(download, home):
        return time.monotonic() - started


def drag_a_card(download: Unpacked) -> str:
    home = download.scratch / "mouse"
    folder = DataFolder(home)
    with patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none"):
        places = _save_a_match(home, rehearsal=download.scratch / "rehearsal")
    with _first_launch(download, home) as game:
        window = _xdotool("search", "--sync", "--onlyvisible", "--class", "aetherion").split()[-1]
        width = int(_xdotool("getwindowgeometry", "--shell", window).partition("WIDTH=")[2].split()[0])

        def move(to: Vector2) -> list[object]:
            x, y = to * width / SCREEN.width
            return ["mousemove", "--window", window, round(x), round(y), "sleep", 0.4]

        def dragged() -> bool:
            halfway = places.card.lerp(places.row, 0.5)
            _xdotool(*move(places.card), "mousedown", 1, *move(halfway), *move(places.row), "mouseup", 1, "sleep", 1)
            return _card_played(folder) is not None

        for button in (places.skip, places.resume):
            _xdotool(*move(button), "click", 1, "sleep", 1)
        _wait(game, dragged, "a card was played")
    return f"skipped the tutorial, pressed Continue and dragged {_card_played(folder)} into play"


def _save_a_match(home: Path, rehearsal: Path) -> _Places:
    """One with a single unit in hand. The game's own screens say where everything will be."""
    deck = starter_decks()[0]
    unit = next(card for card in deck.cards if card.type == "unit" and "On Play" not in card.text)
    position = Position(p1=PlacedSide(hand=[unit.name]))
    match = Match(Setup((Seat("You", deck), Seat("CPU", deck, "easy")), 1, position=position, dealt=False), built_in())
    with at_the_title(home) as robot:
        scene = robot.open(FreeMatchScene(robot.app, match))
        card = next(spot.rect for spot in scene.spots if spot.kind == "card").clip(SCREEN)
        robot.app.scenes.home()
        resume = robot.button("Continue").rect
    with at_the_title(rehearsal) as robot:
        offer_tutorial(robot.app)
        robot.reach(Dialog)
        skip = robot.button("Skip").rect
    return _Places(*(Vector2(rect.center) for rect in (skip, resume, card, scene.stage.zones.near.row)))


def _card_played(folder: DataFolder) -> str | None:
    """As the game itself has saved it."""
    for name in unfinished(folder):
        if (opened := open_match(folder, name)) and any(isinstance(move.action, Play) for move in opened.match.moves):
            return opened.match.state.players[0].units[0].card.name
    return None


@contextmanager
def _first_launch(download: Unpacked, home: Path) -> Iterator[subprocess.Popen[str]]:
    """The game notes its offer of the tutorial just after it has drawn the title screen."""
    folder = DataFolder(home)
    with download.start(home) as game:
        try:
            _wait(game, lambda: load_learning(folder).tutorial_offered, "the title screen was drawn")
            yield game
        finally:
            game.terminate()
    if logs := list(home.glob("logs/*")):
        raise CheckError(f"the game met an error:\n{logs[0].read_text(encoding='utf-8')}")


def _wait(game: subprocess.Popen[str], condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if game.poll() is not None:
            raise CheckError(f"the game closed before {what}:\n{game.communicate()[0]}")
        if time.monotonic() > deadline:
            raise CheckError(f"{_PATIENCE_SECONDS} seconds passed before {what}")
        time.sleep(0.02)


def _xdotool(*words: object) -> str:
    return subprocess.check_output([tool("xdotool"), *map(str, words)], text=True, timeout=_PATIENCE_SECONDS)
