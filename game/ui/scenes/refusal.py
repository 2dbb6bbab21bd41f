"""Saying why something could not be done with a file."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import FRect

from game.catalog.problems import CatalogError
from game.ui.draw.canvas import around
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import LinesView

T = TypeVar("T")

_NOT_IMPORTED = "Nothing Was Imported"


def attempt(app: Context, work: Callable[[], T], then: Callable[[T], object], refusal: str = _NOT_IMPORTED) -> None:
    """`work` runs on another thread. If it raises CatalogError, the problems are shown under the title `refusal`."""

    def caught() -> T | CatalogError:
        try:
            return work()
        except CatalogError as error:
            return error

    def deliver(result: T | CatalogError) -> None:
        if isinstance(result, CatalogError):
            app.scenes.push(RefusalScene(app, result.problems, refusal))
            app.audio.play("refuse")
        else:
            then(result)

    app.errands.send(caught, deliver)


class RefusalScene(PanelScene):
    def __init__(self, app: Context, problems: Sequence[str], title: str = _NOT_IMPORTED) -> None:
        super().__init__(app, title, 1100, 500)
        self.problems = problems
        self.widgets = [
            Button("Close", around((self.panel.centerx, self.panel.bottom - 80), 300, 70), self.back),
            LinesView(FRect(self.inside.left + 10, self.inside.top + 10, self.inside.width - 10, 220), problems),
        ]
