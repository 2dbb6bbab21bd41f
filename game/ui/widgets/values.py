"""Controls that show and change one value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import pygame
from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import Term
from game.ui.layout import Column, Row, inset
from game.ui.theme import AETHER, BODY, CREAM, DIM, GOLD, MUTED, NUMBER, STRONG
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Clickable

T = TypeVar("T")


@dataclass(frozen=True)
class Value(Generic[T]):
    get: Callable[[], T]
    set: Callable[[T], object]


def attribute(owner: object, name: str, changed: Callable[[], object] = lambda: None) -> Value[Any]:
    def set_value(value: object) -> None:
        setattr(owner, name, value)
        changed()

    return Value(lambda: getattr(owner, name), set_value)


class Toggle(Clickable):
    sound = "toggle"

    def __init__(self, label: str, rect: FRect, value: Value[bool], tip: Term | None = None) -> None:
        super().__init__(rect, lambda: value.set(not value.get()), tip)
        self.label = label
        self.value = value

    def draw(self, canvas: Canvas) -> None:
        box = around((self.rect.left + 24, self.rect.centery), 42, 42)
        canvas.plate("panel/tooltip", box)
        if self.value.get():
            canvas.draw("icon/check", box.center, 34)
        style = BODY.coloured(GOLD if self.glow > 0.5 else CREAM)
        canvas.text(self.label, (box.right + 14, box.centery), style, "midleft", max_width=self.rect.width - 62)


class Slider(Widget):
    """From 0 to 1."""

    sound = "slider"

    def __init__(self, rect: FRect, value: Value[float]) -> None:
        super().__init__(rect)
        self.value = value
        self._track = FRect(rect.left + 20, rect.centery - 8, rect.width - 120, 16)

    def _knob(self) -> FRect:
        return around((self._track.left + self._track.width * self.value.get(), self._track.centery), 40, 40)

    def _set(self, value: float) -> None:
        self.value.set(round(pygame.math.clamp(value, 0, 1), 2))

    def press(self, at: Vector2) -> None:
        self.drag(at)

    def drag(self, at: Vector2) -> None:
        self._set((at.x - self._track.left) / self._track.width)

    def release(self, at: Vector2) -> bool:
        return True

    def key(self, key: Key, *, hovered: bool) -> bool:
        if hovered and key.sideways:
            self._set(self.value.get() + key.sideways * 0.05)
        # Enter would click the middle of the track, and so jump there.
        return hovered and (key.sideways != 0 or key.code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE))

    def draw(self, canvas: Canvas) -> None:
        canvas.plate("panel/pill", self._track.inflate(8, 6))
        filled = FRect(self._track.topleft, (self._knob().centerx - self._track.left, 16)).inflate(0, -6)
        with canvas.clipped(filled):
            canvas.box(self._track.inflate(-4, -6), AETHER, radius=5)
        canvas.draw("panel/knob", self._knob().center, 40, zoom=1 + self.glow * 0.1)
        canvas.text(f"{self.value.get():.0%}", self.rect.midright, NUMBER.sized(24), "midright")


class Choice(Widget, Generic[T]):
    """A row of options, or an `upright` column, of which one is chosen."""

    sound = "toggle"

    def __init__(self, rect: FRect, options: Mapping[T, str], value: Value[T], *, upright: bool = False) -> None:
        super().__init__(rect)
        self._upright = upright
        self.options = options
        self.value = value

    def stops(self) -> list[FRect]:
        if self._upright:
            return Column.even(self.rect, len(self.options))
        return Row.even(inset(self.rect, 3), len(self.options), gap=6)

    def in_view(self, pointer: Vector2) -> T:
        """The option to explain: the one under the pointer, or else the chosen one."""
        cells = zip(self.options, self.stops(), strict=True)
        return next((option for option, cell in cells if cell.inflate(6, 0).collidepoint(pointer)), self.value.get())

    def release(self, at: Vector2) -> bool:
        for option, cell in zip(self.options, self.stops(), strict=True):
            if cell.inflate(6, 0).collidepoint(at):
                self.value.set(option)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        for (option, label), cell in zip(self.options.items(), self.stops(), strict=True):
            chosen = option == self.value.get()
            canvas.plate("panel/button-blue" if chosen else "panel/pill", cell if chosen else cell.inflate(-6, -10))
            style = STRONG._replace(size=26, outline=1.5) if chosen else BODY._replace(size=25, colour=MUTED)
            canvas.text(label, cell.center, style, max_width=cell.width - 30)


class TextField(Widget):
    """One line. Click it, or press Enter on it, and type."""

    def __init__(self, rect: FRect, value: Value[str], prompt: str, max_length: int = 40) -> None:
        super().__init__(rect)
        self.value = value
        self._prompt = prompt
        self._max_length = max_length
        self._clock = 0.0
        self.composing = ""  # what an input method has yet to commit

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self._clock += seconds
        if not self.active:
            self.composing = ""

    def type(self, text: str) -> None:
        self.composing = ""
        self.value.set((self.value.get() + "".join(filter(str.isprintable, text)))[: self._max_length])

    def key(self, key: Key, *, hovered: bool) -> bool:
        if not self.active:
            return False
        if key.code == pygame.K_BACKSPACE:
            self.value.set("" if key.command else self.value.get()[:-1])
        elif key.code == pygame.K_v and key.command:
            self.type(pygame.scrap.get_text()[: self._max_length])
        elif key.code in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
            self.active = False
            return False
        elif key.code in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.active = False
        elif key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.plate("panel/pill", self.rect)
        start, text = Vector2(self.rect.left + 24, self.rect.centery), self.value.get() + self.composing
        style = BODY if text else BODY.coloured(DIM)
        width = canvas.text(text or self._prompt, start, style, "midleft", max_width=self.rect.width - 52)
        if self.active and self._clock % 1 < 0.6:
            canvas.box(around((start.x + (width + 3 if text else -4), start.y), 2, self.rect.height * 0.55), GOLD)

    def draw_tip(self, canvas: Canvas) -> None:
        if not (self.active and self.value.get()):  # or it would cover what the typing finds
            super().draw_tip(canvas)
