"""The hero's token, and its walk along a course."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import Vector2

from game.play.campaign.atlas import Point
from game.rules.cards import Realm
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import TOKEN, hero_token

_UNITS_PER_SECOND = 380
_LONGEST_WALK_SECONDS = 2.4
_STRIDE = 62
_ZOOM = 0.4
_BESIDE = Vector2(-74, 18)  # where it stands at a place, clear of the marker
_STEPPING_ASIDE = 90
_HASTE = {"slow": 0.7, "normal": 1.0, "fast": 1.8}


class Walker:
    def __init__(self, realm: Realm, portrait: str, at: Point) -> None:
        self._realm = realm
        self._portrait = portrait
        self._steps = [Vector2(at)]  # one unit apart
        self._walked = 0.0

    @property
    def at(self) -> Vector2:
        return self._steps[int(self._walked)]

    @property
    def left(self) -> float:
        return len(self._steps) - 1 - self._walked

    def set_out(self, course: Sequence[Point]) -> None:
        self._steps, self._walked = [*spaced(course, 1), Vector2(course[-1])], 0

    def advance(self, seconds: float) -> None:
        pace = max(_UNITS_PER_SECOND, len(self._steps) / _LONGEST_WALK_SECONDS)
        self._walked = min(len(self._steps) - 1, self._walked + pace * seconds)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        resting = max(0.0, 1 - min(self._walked, self.left) / _STEPPING_ASIDE)
        feet = self.at + _BESIDE * resting
        hop = abs(math.sin(self._walked / _STRIDE * math.pi)) * 10 * (1 - resting) + math.sin(seconds * 2.4) * 2
        middle = feet - Vector2(0, TOKEN.height * _ZOOM / 2 + hop)
        canvas.draw("fx/glow", feet, (96, 36), tint="#000000")
        canvas.put(canvas.halo("hero/frame", (TOKEN.width * _ZOOM, TOKEN.height * _ZOOM), "#ffffff", 7), middle)
        canvas.put(hero_token(canvas, self._realm, _ZOOM, self._portrait), middle)


def walking_time(settings: Settings, seconds: float) -> float:
    at_once = settings.reduced_motion or settings.speed == "instant"
    return math.inf if at_once else seconds * _HASTE[settings.speed]


def spaced(points: Sequence[Point], gap: float) -> Iterator[Vector2]:
    """Points `gap` apart along a line, from its start."""
    ahead = 0.0
    for here, there in pairwise(points):
        length = math.dist(here, there)
        while ahead < length:
            yield Vector2(here).lerp(there, ahead / length)
            ahead += gap
        ahead -= length
