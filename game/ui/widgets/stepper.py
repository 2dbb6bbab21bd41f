"""A whole number between a minus and a plus."""

from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import gem
from game.ui.glossary import Term
from game.ui.theme import GOLD, NUMBER
from game.ui.widgets.base import Widget
from game.ui.widgets.values import Value

_FIRST_REPEAT_SECONDS = 0.4
_REPEAT_SECONDS = 0.06
_LONG_HOLD_SECONDS = 2.5


class Stepper(Widget):
    """The number is shown on `kind`, a gem or a picture. A button repeats while held, and the wheel turns it too."""

    sound = "slider"

    def __init__(self, kind: str, rect: FRect, value: Value[int], limits: range, tip: Term | None = None) -> None:
        super().__init__(rect, tip)
        self.kind = kind
        self.value = value
        self.limits = limits
        self._way = 0  # of the button under the pointer
        self._held_for = 0.0
        self._next_repeat = 0.0
        self._wheeled = 0.0  # a touchpad reports parts of a notch

    def stops(self) -> list[FRect]:
        side = min(44.0, self.rect.height * 0.7)
        return [
            around((x, self.rect.centery), side, side) for x in (self.rect.left + side / 2, self.rect.right - side / 2)
        ]

    def _step(self, by: int) -> None:
        stepped = min(max(self.value.get() + by, self.limits[0]), self.limits[-1])
        if stepped != self.value.get():
            self.value.set(stepped)

    def hover(self, at: Vector2) -> None:
        minus, plus = self.stops()
        self._way = (at.x > plus.left - 6) - (at.x < minus.right + 6)

    def press(self, at: Vector2) -> None:
        self.hover(at)
        self._held_for, self._next_repeat = 0, _FIRST_REPEAT_SECONDS
        self._step(self._way)

    def release(self, at: Vector2) -> bool:
        return bool(self._way)

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self.scrolls = hovered
        self._held_for += seconds
        if held and self._held_for >= self._next_repeat:
            self._next_repeat = self._held_for + _REPEAT_SECONDS
            self._step(self._way * (10 if self._held_for > _LONG_HOLD_SECONDS else 1))

    def scroll(self, notches: float) -> None:
        self._wheeled += notches
        whole = int(self._wheeled)
        self._wheeled -= whole
        self._step(whole)

    def draw(self, canvas: Canvas) -> None:
        value = self.value.get()
        for way, icon, place in zip((-1, 1), ("minus", "plus"), self.stops(), strict=True):
            can, under = value + way in self.limits, way == self._way
            at = Vector2(place.center) + Vector2(0, 2 * (self.held and under))
            if can and under:
                canvas.put(canvas.halo("panel/round", place.width, GOLD, 7), at, alpha=self.glow * 0.7)
            canvas.draw("panel/round", at, place.width, tint=None if can else "#8c8c94")
            canvas.draw(f"icon/{icon}", at, place.width * 0.48, alpha=1 if can else 0.3)
        size = self.rect.height
        if "/" in self.kind:
            canvas.draw(self.kind, self.rect.center, size * 0.9, alpha=1 if value else 0.4)
            canvas.text(str(value), (self.rect.centerx, self.rect.centery + 6), NUMBER.sized(size / 2), max_width=size)
        else:
            canvas.put(gem(canvas, self.kind, value, size), self.rect.center)
