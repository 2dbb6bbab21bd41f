"""A tall drawing seen through a window."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.theme import BODY, GOLD, Style
from game.ui.widgets.base import Key, Widget

_NOTCH = 90
_BAR = 12


class ScrollView(Widget):
    """`paint` draws from the top left of the rectangle it is given, and returns how tall that was."""

    sound: str | None = None
    scrolls = True

    def __init__(self, rect: FRect, paint: Callable[[Canvas, FRect], float], *, from_end: bool = False) -> None:
        super().__init__(rect)
        self._paint = paint
        self._from_end = from_end
        self._height = 0.0
        self._grabbed: tuple[float, float] | None = None
        self.offset = 0.0

    @property
    def page_width(self) -> float:
        return self.rect.width - 2 * _BAR

    @property
    def _overflow(self) -> float:
        return max(0.0, self._height - self.rect.height)

    def _move_to(self, offset: float) -> None:
        self.offset = pygame.math.clamp(offset, 0, self._overflow)

    def scroll(self, notches: float) -> None:
        self.scroll_by(-notches * _NOTCH)

    def scroll_by(self, distance: float) -> bool:
        """Whether it moved."""
        before = self.offset
        self._move_to(before + distance)
        return self.offset != before

    def bar_holds(self, at: Vector2) -> bool:
        return bool(self._overflow) and at.x > self.rect.right - 3 * _BAR

    def press(self, at: Vector2) -> None:
        self._grabbed = None if self.bar_holds(at) else (at.y, self.offset)
        self.drag(at)

    def drag(self, at: Vector2) -> None:
        if self._grabbed:
            self._move_to(self._grabbed[1] + self._grabbed[0] - at.y)
        else:
            self._move_to((at.y - self.rect.top) / self.rect.height * self._height - self.rect.height / 2)

    def key(self, key: Key, *, hovered: bool) -> bool:
        page = self.rect.height * 0.9
        moves = {pygame.K_UP: -_NOTCH, pygame.K_DOWN: _NOTCH, pygame.K_PAGEUP: -page, pygame.K_PAGEDOWN: page}
        return hovered and self.scroll_by(moves.get(key.code, 0))

    def draw(self, canvas: Canvas) -> None:
        page = FRect(self.rect.left, self.rect.top - self.offset, self.page_width, self.rect.height)
        with canvas.clipped(self.rect):
            self._height = self._paint(canvas, page)
        self._move_to(self._overflow if self._from_end else self.offset)
        self._from_end = False
        if self._overflow:
            track = FRect(self.rect.right - _BAR, self.rect.top, _BAR, self.rect.height)
            length = max(48.0, track.height**2 / self._height)
            top = track.top + (track.height - length) * self.offset / self._overflow
            canvas.box(track, "#00000090", radius=6)
            canvas.box(FRect(track.left, top, _BAR, length), GOLD, radius=6)


class LinesView(ScrollView):
    """Paragraphs of text, of which only those in sight are set."""

    def __init__(self, rect: FRect, lines: Sequence[str], style: Style = BODY, gap: float = 14) -> None:
        super().__init__(rect, self._paint_lines)
        self.lines = lines
        self.style = style
        self._gap = gap
        self._heights: dict[tuple[str, float], float] = {}

    def _paint_lines(self, canvas: Canvas, page: FRect) -> float:
        y = page.top
        for line in self.lines:
            height = self._heights.get((line, canvas.text_growth), 2 * self.style.size)  # a guess, until it is seen
            if self.rect.top - height < y < self.rect.bottom:
                height = canvas.paragraph(line, FRect(page.left, y, page.width, 4000), self.style)
                self._heights[line, canvas.text_growth] = height
            y += height + self._gap
        return y - self._gap - page.top
