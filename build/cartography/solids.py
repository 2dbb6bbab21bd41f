"""Small three-dimensional models, held as dense clouds of surface points. The axes are east, south and up."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from painter.maths import Array

Paint = Literal["wall", "roof", "trim", "wood", "cloth", "glow", "leaf", "blossom", "crag", "road", "dark", "pale"]
Spot = tuple[float, float, float]
Profile = Sequence[tuple[float, float]]
"""The radius at each height."""

ORIGIN: Spot = (0, 0, 0)
_POINTS_PER_PIXEL = 1.5


class Patch(NamedTuple):
    points: Array
    normals: Array
    paint: Paint
    tone: float


class Model:
    def __init__(self, pixels_per_unit: float, seed: int) -> None:
        self.patches: list[Patch] = []
        self.random = np.random.default_rng(seed)
        self._density = pixels_per_unit * _POINTS_PER_PIXEL
        self._origin: Array = np.zeros(3)
        self._axes: Array = np.eye(3)

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    @contextmanager
    def placed(self, at: Spot = ORIGIN, turn: float = 0, size: float = 1, tilt: float = 0) -> Iterator[None]:
        """What is added inside is tilted forwards, turned (both in degrees), scaled and moved."""
        before = self._origin, self._axes, self._density
        (cosine, sine), (level, lean) = ((math.cos(a), math.sin(a)) for a in map(math.radians, (turn, tilt)))
        turning = np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]])
        tilting = np.array([[1, 0, 0], [0, level, -lean], [0, lean, level]])
        self._origin = self._origin + np.array(at) @ self._axes
        self._axes, self._density = tilting @ turning @ self._axes * size, self._density * size
        yield
        self._origin, self._axes, self._density = before

    def quad(self, corners: Sequence[Spot] | Array, paint: Paint, tone: float = 1) -> None:
        a, b, c, d = np.array(corners, float)
        along = self._steps(max(math.dist(a, b), math.dist(d, c)))[:, None, None]
        across = self._steps(max(math.dist(a, d), math.dist(b, c)))[None, :, None]
        points = (a + (b - a) * along) * (1 - across) + (d + (c - d) * along) * across
        self._add(points, np.broadcast_to(np.cross(c - a, d - b), points.shape), paint, tone)

    def lathe(self, at: Spot, profile: Profile, paint: Paint, sides: int = 0, tone: float = 1) -> None:
        """A shape turned about the upright through `at`: round, or with flat sides."""
        for (low_radius, low), (high_radius, high) in pairwise(profile):
            if sides:
                for ends in pairwise(ring(sides + 1, 1, 180 / sides, 360 + 360 / sides)):
                    lower = [(x * low_radius, y * low_radius, low) for x, y in ends]
                    upper = [(x * high_radius, y * high_radius, high) for x, y in ends[::-1]]
                    self.quad(np.array(lower + upper) + at, paint, tone)
                continue
            around = self._steps(max(low_radius, high_radius) * math.tau)[:, None] * math.tau
            up = self._steps(math.hypot(high_radius - low_radius, high - low))[None]
            radius, east, south = low_radius + (high_radius - low_radius) * up, np.cos(around), np.sin(around)
            points = np.dstack(np.broadcast_arrays(east * radius, south * radius, low + (high - low) * up))
            rise = high - low
            normals = np.dstack(np.broadcast_arrays(east * rise, south * rise, low_radius - high_radius + up * 0))
            self._add(points + at, normals, paint, tone)

    def ball(self, at: Spot, radius: float, paint: Paint, tall: float = 1, tone: float = 1) -> None:
        count = int(15 * (radius * self._density) ** 2 * max(tall, 0.7)) + 8
        up, around = np.linspace(-1, 1, count), np.arange(count) * 2.399963  # the golden angle spreads them evenly
        sphere = np.stack([np.cos(around) * np.sqrt(1 - up**2), np.sin(around) * np.sqrt(1 - up**2), up], 1)
        self._add(sphere * (1, 1, tall) * radius + at, sphere / (1, 1, tall), paint, tone)

    def lean_normals(self, towards: Spot) -> None:
        """Lights the last patch more like the larger shape that it is part of."""
        self.patches[-1].normals[:] += (np.array(towards) @ self._axes).astype(np.float32)

    def limb(self, start: Spot, end: Spot, radii: tuple[float, float], paint: Paint, sides: int = 0) -> None:
        east, south, up = np.subtract(end, start)
        turn, tilt = math.atan2(-east, south), math.atan2(math.hypot(east, south), up)
        length = math.dist(start, end)
        with self.placed(start, math.degrees(turn), tilt=math.degrees(tilt)):
            self.lathe(ORIGIN, [(radii[0], 0), (radii[1], length), (0, length + radii[1] * 1.3)], paint, sides)

    def box(self, at: Spot, size: Spot, paint: Paint, top: Paint | None = None) -> None:
        """`at` is the middle of its base."""
        base = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * size / 2 + at
        lid = base + np.array([0, 0, size[2]])
        for side in range(4):
            self.quad([base[side - 1], base[side], lid[side], lid[side - 1]], paint)
        self.quad(lid, top or paint)

    def _steps(self, length: float) -> Array:
        return np.linspace(0, 1, int(length * self._density) + 2)

    def _add(self, points: Array, normals: Array, paint: Paint, tone: float) -> None:
        axes = self._axes.astype(np.float32)
        points, normals = (each.reshape(-1, 3).astype(np.float32) @ axes for each in (points, normals))
        self.patches.append(Patch(points + self._origin.astype(np.float32), normals, paint, tone))


def ring(count: int, radius: float, start: float = 0, sweep: float = 360) -> list[tuple[float, float]]:
    turns = (math.radians(start + index * sweep / count) for index in range(count))
    return [(math.cos(turn) * radius, math.sin(turn) * radius) for turn in turns]
