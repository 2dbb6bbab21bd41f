"""What a scene asks of a control."""

from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.draw.tips import draw_beside
from game.ui.draw.tips import tip as tip_picture
from game.ui.glossary import Term

_GLOW_PER_SECOND = 9


class Key(NamedTuple):
    code: int
    modifiers: int = 0
    repeated: bool = False  # held down

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & pygame.KMOD_SHIFT)

    @property
    def command(self) -> bool:
        """Ctrl, or Cmd on a Mac."""
        return bool(self.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META))

    @property
    def sideways(self) -> int:
        return {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(self.code, 0)


class Widget:
    sound: str | None = "click"
    key_sound: str | None = "slider"
    scrolls = False
    takes_focus = True  # if not, a click on it leaves the caret in its text field

    def __init__(self, rect: FRect, tip: Term | None = None) -> None:
        self.rect = rect
        self.tip = tip
        self.visible = True
        self.active = False  # was clicked last, so it gets what is typed
        self.glow = 0.0  # eases to 1 under the pointer
        self.held = False

    def stops(self) -> list[FRect]:
        return [self.rect]

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        self.glow = pygame.math.clamp(self.glow + seconds * _GLOW_PER_SECOND * (1 if hovered else -1), 0, 1)
        self.held = held

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_tip(self, canvas: Canvas) -> None:
        if self.tip:
            draw_beside(canvas, self.rect, None, [self.tip])

    def hover(self, at: Vector2) -> None:
        """The pointer is over it."""

    def press(self, at: Vector2) -> None:
        """The button went down on it."""

    def drag(self, at: Vector2) -> None:
        """The pointer moved while the button that went down on it is held."""

    def release(self, at: Vector2) -> bool:
        """Whether that did something."""
        return False

    def scroll(self, notches: float) -> None:
        """The wheel turned; up is positive."""

    def key(self, key: Key, *, hovered: bool) -> bool:
        """Whether it used the key."""
        return False

    def type(self, text: str) -> None:
        """Text was typed while it is active."""


class Explained(Widget):
    """Something in a bar that the scene draws. Its tip hangs below, and so leaves the rest of the bar in sight."""

    sound = None

    def draw(self, canvas: Canvas) -> None:
        """There is only the tip."""

    def draw_tip(self, canvas: Canvas) -> None:
        if self.tip:
            picture = tip_picture(canvas, self.tip)
            place = FRect((0, 0), canvas.size_of(picture)).move_to(midtop=self.rect.move(0, 8).midbottom)
            canvas.put(picture, place.clamp(canvas.bounds.inflate(-16, -16)).center)
