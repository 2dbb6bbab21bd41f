"""The controls of a replay."""

from collections.abc import Callable, Sequence
from typing import Literal

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.draw.canvas import Canvas, Point, around
from game.ui.glossary import Term
from game.ui.theme import AETHER, GOLD
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Clickable
from game.ui.widgets.values import Value

Glyph = Literal["play", "pause", "stop", "step", "skip"]
Shape = tuple[tuple[int, int], ...]

_GRID = 120  # glyphs are drawn this many pixels wide and scaled down, which smooths their edges
_SHAPES: dict[Glyph, tuple[Shape, ...]] = {
    "play": (((28, 8), (112, 60), (28, 112)),),
    "pause": (((22, 12), (50, 12), (50, 108), (22, 108)), ((70, 12), (98, 12), (98, 108), (70, 108))),
    "stop": (((18, 18), (102, 18), (102, 102), (18, 102)),),
    "step": (((20, 16), (40, 16), (40, 104), (20, 104)), ((52, 16), (116, 60), (52, 104))),
    "skip": (((10, 18), (64, 60), (10, 102)), ((64, 18), (118, 60), (64, 102))),
}
_MOST_MARKS = 60


class GlyphButton(Clickable):
    def __init__(
        self, glyph: Glyph, at: Point, size: float, on_click: Callable[[], object], tip: Term, *, mirrored: bool = False
    ) -> None:
        super().__init__(around(at, size, size), on_click, tip)
        self.glyph = glyph
        self.label = tip.title
        self._mirrored = mirrored

    def draw(self, canvas: Canvas) -> None:
        at, size = Vector2(self.rect.center) + Vector2(0, 2 * self.held), self.rect.width
        if self.enabled and self.glow:
            canvas.put(canvas.halo("panel/round", size, GOLD, 9), at, alpha=self.glow * 0.7)
        canvas.draw("panel/round", at, size, tint=None if self.enabled else "#8c8c94")
        glyph = canvas.sheet(("glyph", self.glyph, self._mirrored, size), size * 0.42, self._paint)
        canvas.put(glyph, at, alpha=1 if self.enabled else 0.35)

    def _paint(self, sheet: Canvas) -> None:
        large = Surface((_GRID, _GRID), pygame.SRCALPHA)
        large.fill(GOLD + "00")
        for shape in _SHAPES[self.glyph]:
            pygame.draw.polygon(large, GOLD, shape)
        large = pygame.transform.flip(large, self._mirrored, False)
        sheet.blend(pygame.transform.smoothscale(large, sheet.resolution))


class ScrubBar(Widget):
    """From 0 to `last`, with a tick at each of `marks`."""

    sound = None

    def __init__(self, rect: FRect, last: int, marks: Sequence[int], value: Value[int]) -> None:
        super().__init__(rect)
        self._last = max(1, last)
        self._marks = marks if len(marks) <= _MOST_MARKS else ()
        self._value = value
        self.track = around(rect.center, rect.width - 36, 14)

    def _x(self, count: int) -> float:
        return self.track.left + self.track.width * count / self._last

    def press(self, at: Vector2) -> None:
        self.drag(at)

    def drag(self, at: Vector2) -> None:
        count = round(pygame.math.clamp((at.x - self.track.left) / self.track.width, 0, 1) * self._last)
        if count != self._value.get():
            self._value.set(count)

    def key(self, key: Key, *, hovered: bool) -> bool:
        if hovered and key.sideways:
            self._value.set(self._value.get() + key.sideways)
        # Enter would click the middle of the bar, and so jump there.
        return hovered and (key.sideways != 0 or key.code in (pygame.K_RETURN, pygame.K_KP_ENTER))

    def draw(self, canvas: Canvas) -> None:
        track, x = self.track, self._x(self._value.get())
        canvas.plate("panel/pill", track.inflate(14, 6))
        with canvas.clipped(FRect(track.left, track.top, x - track.left, track.height)):
            canvas.box(track.inflate(0, -5), AETHER, radius=4)
        for mark in self._marks:
            canvas.box(around((self._x(mark), track.bottom + 9), 2, 7), GOLD + "b0")
        canvas.draw("panel/knob", (x, track.centery), 34, zoom=1 + self.glow * 0.1)
