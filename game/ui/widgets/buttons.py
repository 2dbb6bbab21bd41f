"""Things to click."""

from collections.abc import Callable
from typing import Literal

from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas, Point, around
from game.ui.glossary import Term
from game.ui.layout import Row
from game.ui.theme import BUTTON, CAPTION, CREAM, DIM, GOLD, MUTED
from game.ui.widgets.base import Widget

Finish = Literal["gold", "green", "red", "blue"]


class Clickable(Widget):
    def __init__(self, rect: FRect, on_click: Callable[[], object], tip: Term | None = None) -> None:
        super().__init__(rect, tip)
        self.on_click = on_click
        self.enabled = True

    def release(self, at: Vector2) -> bool:
        if clicked := self.enabled and self.rect.collidepoint(at):
            self.on_click()
        return clicked


class Button(Clickable):
    def __init__(
        self, label: str, rect: FRect, on_click: Callable[[], object], finish: Finish = "gold", tip: Term | None = None
    ) -> None:
        super().__init__(rect, on_click, tip)
        self.label = label
        self.finish = finish

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, 2 if self.held and self.enabled else 0)
        plate = f"panel/button-{self.finish if self.enabled else 'grey'}"
        if self.enabled and self.glow:
            canvas.put(
                canvas.halo(plate, (rect.width - 8, rect.height - 6), GOLD, 12), rect.center, alpha=self.glow * 0.6
            )
        canvas.plate(plate, rect, tint=None if self.glow > 0.5 and not self.held else "#e2e2e2")
        style = BUTTON.sized(min(36.0, rect.height * 0.41)).coloured(CREAM if self.enabled else MUTED)
        canvas.text(self.label, rect.center, style, max_width=rect.width - rect.height * 0.7)


class IconButton(Clickable):
    """A round button with its name beneath. `dimmed` looks disabled but still answers, so that it can say why."""

    def __init__(
        self,
        icon: str,
        label: str,
        at: Point,
        on_click: Callable[[], object],
        size: float = 68,
        tip: Term | None = None,
    ) -> None:
        super().__init__(around(at, size, size), on_click, tip)
        self.icon = icon
        self.label = label
        self.dimmed = False

    def draw(self, canvas: Canvas) -> None:
        state = self.held, self.enabled, self.dimmed, self.glow
        canvas.still((self.icon, self.label, *self.rect, state), lambda: self._draw_afresh(canvas))

    def _draw_afresh(self, canvas: Canvas) -> None:
        at, size = Vector2(self.rect.center) + Vector2(0, 2 * self.held), self.rect.width
        lit = self.enabled and not self.dimmed
        if lit and self.glow:
            canvas.put(canvas.halo("panel/round", size, GOLD, 9), at, alpha=self.glow * 0.7)

        def paint(sheet: Canvas) -> None:
            sheet.draw("panel/round", sheet.bounds.center, size, tint=None if lit else "#8c8c94")
            sheet.draw(f"icon/{self.icon}", sheet.bounds.center, size * 0.56, alpha=1 if lit else 0.35)

        canvas.put(canvas.sheet(("round", self.icon, size, lit), size, paint), at)
        if self.label:
            canvas.text(self.label, (at.x, self.rect.bottom + 13), CAPTION.coloured(CREAM if lit else DIM))


class Painted(Clickable):
    """A button that its owner draws."""

    def __init__(
        self,
        rect: FRect,
        paint: Callable[[Canvas, "Painted"], None],
        on_click: Callable[[], object],
        tip: Term | None = None,
    ) -> None:
        super().__init__(rect, on_click, tip)
        self._paint = paint

    def draw(self, canvas: Canvas) -> None:
        self._paint(canvas, self)


def button_row(centre: Point, width: float, count: int, height: float = 72, gap: float = 24) -> list[FRect]:
    return Row.centred(centre, count, (width, height), gap)
