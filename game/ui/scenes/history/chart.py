"""The chance of winning, move by move."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.draw.canvas import Canvas, around
from game.ui.theme import AETHER, CREAM, GOLD, HOSTILE, NUMBER, SMALL, STRONG
from game.ui.widgets.base import Key, Widget

_FINE = 2  # the curve is drawn this much larger and scaled down, which smooths it
_LEAST_LABEL_GAP = 44


class ChanceChart(Widget):
    """Pointing reads off a position, and clicking opens it."""

    def __init__(
        self, rect: FRect, chances: Sequence[float], turns: dict[int, int], opened: Callable[[int], object]
    ) -> None:
        """`turns` gives the number of each of the player's turns by the move at which it begins."""
        super().__init__(rect)
        self.chances = tuple(chances)
        self.flags: list[int] = []  # moves to mark, numbered from 1
        self.pointed = 0
        self._turns = turns
        self._opened = opened
        self._pointer: Vector2 | None = None
        self._last = max(1, len(chances) - 1)

    def point(self, count: int) -> Vector2:
        rect = self.rect
        return Vector2(rect.left + rect.width * count / self._last, rect.bottom - rect.height * self.chances[count])

    def hover(self, at: Vector2) -> None:
        if at != self._pointer:  # a resting pointer leaves the choice to the arrow keys
            self._pointer = Vector2(at)
            self._point_at(round((at.x - self.rect.left) / self.rect.width * self._last))

    def key(self, key: Key, *, hovered: bool) -> bool:
        if used := hovered and key.sideways != 0:
            self._point_at(self.pointed + key.sideways)
        return used

    def _point_at(self, count: int) -> None:
        self.pointed = max(0, min(count, len(self.chances) - 1))

    def release(self, at: Vector2) -> bool:
        if clicked := self.rect.collidepoint(at):
            self._opened(self.pointed)
        return clicked

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.put(canvas.sheet(("chances", self.chances, rect.size), rect.size, self._paint), rect.topleft, "topleft")
        for share in (0, 0.5, 1):
            y = rect.bottom - rect.height * share
            canvas.box(FRect(rect.left, y - 1, rect.width, 2), CREAM + ("60" if share == 0.5 else "24"))
            canvas.text(f"{share:.0%}", (rect.left - 14, y), SMALL, "midright", max_width=64)
        canvas.text("Turn", (rect.left - 14, rect.bottom + 30), SMALL, "midright", max_width=64)
        labelled = -float("inf")
        for count, turn in self._turns.items():
            if (x := self.point(count).x) >= labelled + _LEAST_LABEL_GAP:
                labelled = x
                canvas.box(FRect(x - 1, rect.top, 2, rect.height + 10), CREAM + "1c")
                canvas.text(str(turn), (x + 4, rect.bottom + 30), NUMBER.sized(21))
        for number, count in enumerate(self.flags, 1):
            draw_flag(canvas, number, self.point(count))
        if self.glow:
            self._draw_reading(canvas)

    def _draw_reading(self, canvas: Canvas) -> None:
        at = self.point(self.pointed)
        canvas.box(FRect(at.x - 1, self.rect.top, 2, self.rect.height), GOLD)
        canvas.draw("panel/knob", at, 26)
        words = canvas.lettered(f"{self.chances[self.pointed]:.0%} · Watch from here", STRONG.sized(24))
        above = -54 if at.y > self.rect.centery else 54
        label = around((at.x, at.y + above), round(canvas.size_of(words).x) + 40, 50).clamp(self.rect)
        canvas.plate("panel/tooltip", label)
        canvas.put(words, label.center)

    def _paint(self, sheet: Canvas) -> None:
        width, height = (side * _FINE for side in sheet.resolution)
        stroke = sheet.px(4 * _FINE)
        points = [
            Vector2(width * count / self._last, stroke + (height - 2 * stroke) * (1 - chance))
            for count, chance in enumerate(self.chances)
        ]
        large = Surface((width, height), pygame.SRCALPHA)
        large.fill(CREAM + "00")
        for top, colour in ((0, AETHER), (height // 2, HOSTILE)):
            large.set_clip((0, top, width, height // 2))
            pygame.draw.polygon(large, colour + "70", [(0, height // 2), *points, (width, height // 2)])
        large.set_clip(None)
        for start, end in pairwise(points):
            across = (end - start).rotate(90).normalize() * stroke / 2
            pygame.draw.polygon(large, CREAM, [start + across, end + across, end - across, start - across])
            pygame.draw.circle(large, CREAM, end, stroke / 2)
        sheet.blend(pygame.transform.smoothscale(large, sheet.resolution))


def draw_flag(canvas: Canvas, number: int, at: Vector2) -> None:
    canvas.draw("panel/round", at, 50)
    canvas.text(str(number), at, NUMBER.coloured(GOLD))
