"""The real game in a real window, worked by the program."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from pygame import FRect, Vector2

from game.storage.folder import DataFolder
from game.ui.app import App
from game.ui.preloading import preload
from game.ui.scene import Scene
from game.ui.scenes.title import TitleScene
from game.ui.widgets.base import Widget
from game.ui.widgets.values import Choice
from game.ui.window import SMALLEST

S = TypeVar("S", bound=Scene)

_FRAME_SECONDS = 0.1
_PATIENCE_SECONDS = 120


class SelfTestError(Exception):
    pass


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise SelfTestError(complaint)


class Robot:
    def __init__(self, app: App) -> None:
        self.app = app
        self.drawn: set[type[Scene]] = set()

    @property
    def scene(self) -> Scene:
        require(self.app.scenes, "the window was closed")
        return self.app.scenes.top

    def frame(self) -> None:
        self.app.frame(_FRAME_SECONDS)
        self.drawn.add(type(self.scene))
        self.app.errands.deliver(wait=True)

    def open(self, scene: S) -> S:
        self.app.scenes.push(scene)
        self.frame()
        return scene

    def visit(self, *scenes: Scene) -> None:
        """Draws each and closes it again."""
        for scene in scenes:
            self.app.scenes.leave(self.open(scene))

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            require(time.monotonic() < deadline, f"{type(self.scene).__name__} never led to {what}")
            self.app.update(_FRAME_SECONDS)
            time.sleep(0.002)
        self.frame()

    def reach(self, kind: type[S]) -> S:
        self.until(lambda: isinstance(self.scene, kind), kind.__name__)
        return next(scene for scene in reversed(list(self.app.scenes)) if isinstance(scene, kind))

    def button(self, label: str) -> Widget:
        for widget in self.scene.widgets:
            if widget.visible and getattr(widget, "label", None) == label:
                return widget
        raise SelfTestError(f'{type(self.scene).__name__} has no button "{label}"')

    def place_of(self, label: str) -> FRect:
        """Of a button, or else of a choice's option."""
        is_button = any(each.visible and getattr(each, "label", None) == label for each in self.scene.widgets)
        return (None if is_button else _option(self.scene, label)) or self.button(label).rect

    def press(self, *labels: str) -> None:
        for label in labels:
            self.click(self.place_of(label))

    def click(self, place: FRect) -> None:
        scene, at = self.scene, Vector2(place.center)
        scene.pointer_moved(at)
        scene.pressed(at)
        scene.released(at)
        self.frame()


def _option(scene: Scene, label: str) -> FRect | None:
    """Where one of the scene's choices offers that option."""
    choices = (each for each in scene.widgets if each.visible and isinstance(each, Choice))
    places = (pair for each in choices for pair in zip(each.options.values(), each.stops(), strict=True))
    return next((place for name, place in places if name == label), None)


@contextmanager
def at_the_title(home: Path) -> Iterator[Robot]:
    """A launch of the game with its data in `home`, silent and with no waiting for animations."""
    folder = DataFolder(home)
    try:
        with closing(App(folder, SMALLEST)) as app:
            app.settings.speed, app.settings.master_volume = "instant", 0
            robot = Robot(app)
            preload(app.errands)
            robot.open(TitleScene(app))
            yield robot
    finally:
        folder.flush()
