"""A wheel sends an event a notch. A touchpad sends dozens for one flick, some of them sideways."""

import pygame

_QUIET_SECONDS = 0.15
_LEAST_FLICK = 0.5  # notches; less is a resting finger


def notches_of(event: pygame.Event) -> float:
    """Up is positive. A movement that is mostly sideways is none."""
    across, up = (float(event.dict.get(f"precise_{axis}", event.dict.get(axis, 0))) for axis in "xy")
    return up if abs(up) >= abs(across) else 0.0


class Flicks:
    """Groups events into flicks. One ends when the wheel rests or turns back."""

    def __init__(self) -> None:
        self._travelled = 0.0
        self._last_moved = 0.0

    def step(self, notches: float, now: float) -> int:
        """1 or -1 once in each flick, and 0 for the rest of it."""
        if now - self._last_moved > _QUIET_SECONDS or notches * self._travelled < 0:
            self._travelled = 0.0
        before, self._last_moved = self._travelled, now
        self._travelled += notches
        if abs(before) < _LEAST_FLICK <= abs(self._travelled):
            return 1 if notches > 0 else -1
        return 0
