"""Keeping the second half of a double click from acting on whatever the first half brought up."""

from typing import NamedTuple

from pygame import Vector2

DOUBLE_CLICK_SECONDS = 0.5  # the usual setting on Windows and macOS
_WOBBLE = 24  # design units that a hand drifts between two clicks


class _Press(NamedTuple):
    control: object
    at: Vector2
    meaning: object
    time: float


class DoubleClicks:
    """A quick second press counts only if it means what the first did, as on Next Page. Keys are judged alike."""

    def __init__(self) -> None:
        self._last: _Press | None = None

    def admits(self, control: object, at: Vector2, meaning: object, now: float, *, held: bool = False) -> bool:
        """`control` is the button or key. One that is `held` down never outlasts its meaning."""
        last = self._last
        if last and last.control == control and last.meaning != meaning:
            is_quick = now - last.time <= DOUBLE_CLICK_SECONDS and last.at.distance_to(at) <= _WOBBLE
            if held or is_quick:
                return False
        self._last = _Press(control, at, meaning, now)
        return True

    def forget(self) -> None:
        """Something else was done in between, so the next press is a first one."""
        self._last = None
