"""Drawn marks: lines, discs and forked bolts, as masks."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame

from painter.canvas import Canvas
from painter.maths import Array, soften
from painter.recipe import Point

OVERSAMPLE = 2


class Strokes:
    """A sheet the size of the canvas, in the canvas's units."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.scale = canvas.height * OVERSAMPLE
        self.sheet = pygame.Surface((canvas.width * OVERSAMPLE, self.scale), depth=32)

    def _pixel(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def line(self, start: Point, end: Point, width: float, strength: float = 1.0) -> None:
        ink = (int(strength * 255), 0, 0)
        pygame.draw.line(self.sheet, ink, self._pixel(start), self._pixel(end), max(1, round(width * self.scale)))

    def disc(self, centre: Point, radius: float, strength: float = 1.0) -> None:
        pygame.draw.circle(self.sheet, (int(strength * 255), 0, 0), self._pixel(centre), max(1, radius * self.scale))

    def polygon(self, corners: Sequence[Point], strength: float = 1.0) -> None:
        pygame.draw.polygon(self.sheet, (int(strength * 255), 0, 0), [self._pixel(corner) for corner in corners])

    def bolt(self, start: Point, end: Point, width: float, forks: int) -> None:
        """A jagged line that thins as it goes and forks `forks` levels deep."""
        rng = self.canvas.rng
        path = np.array([complex(*start), complex(*end)])
        for _ in range(5):
            middles = path[:-1] + np.diff(path) * (0.5 + 1j * rng.normal(0, 0.15, len(path) - 1))
            path = np.insert(path, range(1, len(path)), middles)
        for index, (here, there) in enumerate(pairwise(path)):
            thickness = width * (1 - 0.7 * index / len(path))
            self.line((here.real, here.imag), (there.real, there.imag), thickness)
            if forks and rng.random() < 0.11:
                tip = here + (path[-1] - path[0]) * rng.uniform(0.2, 0.4) * np.exp(1j * rng.uniform(-1, 1))
                self.bolt((here.real, here.imag), (tip.real, tip.imag), thickness * 0.5, forks - 1)

    def mask(self) -> Array:
        small = pygame.transform.smoothscale(self.sheet, (self.canvas.width, self.canvas.height))
        return np.ascontiguousarray(pygame.surfarray.array_red(small).T, np.float32) / 255

    def blaze(self, colour: Array, power: float = 1.0) -> None:
        """Add the marks to the canvas as white-hot light with a coloured halo."""
        core, height = self.mask() * power, self.canvas.height
        self.canvas.add(colour + 0.8, core * 1.4)
        self.canvas.add(colour, soften(core, height * 0.007) * 1.6 + soften(core, height * 0.035) * 2.2)
