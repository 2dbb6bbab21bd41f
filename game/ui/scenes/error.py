"""What the player sees after an error that nobody expected."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, HURT, NIGHT, SMALL, STRONG
from game.ui.widgets.buttons import Button, button_row

_LONGEST_CAUSE = 200


class ErrorScene(PanelScene):
    """It stands alone on the stack and draws nothing of the screen that failed."""

    overlay = False

    def __init__(self, app: Context, cause: str, log: Path | None, home: Callable[[], None]) -> None:
        super().__init__(app, "Something Went Wrong", 1240, 660)
        self.log = log
        self._cause = cause[:_LONGEST_CAUSE]
        self._home = home
        menu, copy, leave = button_row((self.panel.centerx, self.panel.bottom - 88), 330, 3)
        self._copy_button = Button("Copy Path", copy, self._copy)
        self._copy_button.enabled = log is not None
        self.widgets = [
            Button("Main Menu", menu, home, "green"),
            self._copy_button,
            Button("Quit", leave, app.scenes.clear),
        ]

    def back(self) -> None:
        self._home()

    def _copy(self) -> None:
        with suppress(pygame.error, UnicodeError):
            pygame.scrap.put_text(str(self.log))
            self._copy_button.label = "Copied"

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(NIGHT)
        super().draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        left, top, width = self.inside.left + 20, self.inside.top + 10, self.inside.width - 40
        text = "Aetherion met an error that it did not expect. Whatever had been saved is safe. "
        text += "If you report the error, please send this log:" if self.log else "No log could be written."
        canvas.paragraph(text, FRect(left, top, width, 100), BODY.sized(30), "center")
        if self.log:
            box = FRect(left, top + 112, width, 124)
            canvas.plate("panel/inset", box)
            canvas.put(canvas.wrapped(str(self.log), STRONG.coloured(GOLD), width - 48, "center", 100), box.center)
        canvas.paragraph(self._cause, FRect(left, top + 262, width, 80), SMALL.coloured(HURT), "center")
