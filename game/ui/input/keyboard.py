"""Keyboards in any script, and the input methods that compose text on them."""

from string import ascii_lowercase

import pygame
from pygame import FRect, Rect, Vector2

from game.ui.window import Window

_LATIN_AT = {
    **{pygame.KSCAN_A + index: ord(letter) for index, letter in enumerate(ascii_lowercase)},
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
}
_NOT_A_CHARACTER = 1 << 30  # SDL's mark on arrows, function keys and the like


def code_of(event: pygame.Event) -> int:
    """A key that bears no Latin letter, as on a Russian keyboard, stands for the one in its place on a US keyboard."""
    code: int = event.key
    if 0 < code < 128 or code & _NOT_A_CHARACTER:
        return code
    return _LATIN_AT.get(event.dict.get("scancode", 0), code)


class TextEntry:
    """The system's text input. While it is on, an input method takes the letter keys, so it is on only in a field."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._place: Rect | None = None
        pygame.key.stop_text_input()

    def follow(self, field: FRect | None) -> None:
        place = self._in_window(field) if field else None
        if place == self._place:
            return
        self._place = place
        pygame.key.stop_text_input()  # which also drops what was half composed in another field
        if place:
            pygame.key.set_text_input_rect(place)  # where the input method lists its candidates
            pygame.key.start_text_input()

    def _in_window(self, rect: FRect) -> Rect:
        origin = self._window.to_units((0, 0))
        units_a_point = self._window.to_units((1, 0)).x - origin.x
        return Rect((rect.topleft - origin) / units_a_point, Vector2(rect.size) / units_a_point)
