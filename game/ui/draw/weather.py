"""What drifts through each realm's air."""

import math

from game.rules.cards import Realm
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.draw.particles import Particles, Spray

_PER_SECOND = 9
_SLOW = 100  # units a second
_SLOW_STEPS_PER_SECOND = 30
_AIR: dict[Realm, Spray] = {
    "ember": Spray("glow", "#ff7a1f", 18, 30, 5, drag=0, drift=(14, -60)),
    "frost": Spray("snow", "#bfe6ff", 18, 20, 6, drag=0, drift=(-26, 56)),
    "void": Spray("rune", "#8a3cc8", 22, 12, 5, drag=0, drift=(0, -18)),
    "storm": Spray("spark", "#c8c070", 22, 30, 3, drag=0, drift=(-240, 90)),
    "stone": Spray("glow", "#a08050", 14, 14, 6, drag=0, drift=(50, 6)),
    "shade": Spray("glow", "#2ca880", 26, 26, 5, drag=0),
    "wild": Spray("leaf", "#8cc04a", 20, 22, 6, drag=0, drift=(40, 44), glows=False),
    "tide": Spray("bubble", "#5ac0c8", 22, 12, 6, drag=0, drift=(0, -42)),
    "dawn": Spray("star", "#e0b878", 22, 10, 5, drag=0, drift=(8, 16)),
    "forge": Spray("spark", "#ffab40", 16, 50, 3, 30, drag=0, drift=(0, -80)),
    "veil": Spray("glow", "#8890e8", 18, 14, 6, drag=0, drift=(6, -14)),
}


class _Flock:
    """Half of the motes. Slow ones move a pixel or two at a time, so the two halves can take turns to move."""

    def __init__(self, number: int) -> None:
        self._particles = Particles(number)
        self._turn = 0.25 + number / 2
        self._due = number / 2
        self._owed = 0.0
        self._steps = 0

    def update(self, seconds: float, air: Spray, *, still: bool) -> None:
        self._due += 0 if still else seconds * _PER_SECOND / 2
        self._turn += seconds * _SLOW_STEPS_PER_SECOND
        self._owed += seconds
        if self._turn >= 1 or math.hypot(*air.drift) + air.speed > _SLOW:
            self._particles.emit(air, SCREEN.center, int(self._due), (SCREEN.width * 0.6, SCREEN.height * 0.55))
            self._particles.update(self._owed)
            self._due, self._turn, self._owed, self._steps = self._due % 1, self._turn % 1, 0, self._steps + 1

    def draw(self, canvas: Canvas) -> None:
        canvas.still((self, self._steps), lambda: self._particles.draw(canvas))


class Weather:
    def __init__(self, realm: Realm) -> None:
        self.realm = realm
        self._flocks = (_Flock(0), _Flock(1))

    def update(self, seconds: float, *, still: bool) -> None:
        for flock in self._flocks:
            flock.update(seconds, _AIR[self.realm], still=still)

    def draw(self, canvas: Canvas) -> None:
        for flock in self._flocks:
            flock.draw(canvas)
