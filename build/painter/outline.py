"""Turns a silhouette into a body with parts, grooves and volume."""

import io
import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from scipy import ndimage

from artkit.fields import Field
from artkit.icons import silhouette
from painter.canvas import Canvas, Window
from painter.library import drawings
from painter.maths import Array, distance, resize, soften, step
from painter.recipe import Figure

MARGIN = 6
GROOVE_FILL = 0.9


@lru_cache(maxsize=256)
def stencil(shape: str, size: int) -> Field:
    """One of the painter's own drawings, or else an icon, as a square mask."""
    if shape not in drawings():
        return silhouette(shape, size)
    path = f'<path transform="scale(5.12)" fill="#fff" fill-rule="evenodd" d="{drawings()[shape]}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">{path}</svg>'
    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))
    return np.asarray(pygame.surfarray.array_alpha(surface).T / 255, np.float32)


def inflate(inside: Array) -> Array:
    """The height in pixels of a balloon with this outline: Poisson's equation, relaxed from coarse to fine."""
    rows, columns = inside.shape
    pressure: Array = np.zeros((2, 2), np.float32)
    for stride, rounds in ((16, 120), (8, 50), (4, 30), (2, 16), (1, 5)):
        free = inside[stride // 2 :: stride, stride // 2 :: stride].astype(np.float32) / 4
        if min(free.shape) < 2:
            continue
        padded = np.pad(resize(pressure, *free.shape), 1, mode="edge")
        for _ in range(rounds):
            around = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
            padded[1:-1, 1:-1] = (around + stride**2) * free
        pressure = padded[1:-1, 1:-1]
    return np.asarray(np.sqrt(resize(pressure, rows, columns) * 2))


class Outline:
    """A figure placed on the canvas. `u` and `v` run from 0 to 100 across and down the unturned shape."""

    def __init__(self, canvas: Canvas, figure: Figure) -> None:
        self.unit = figure.size / 100 * canvas.height / 100
        cos, sin = math.cos(math.radians(figure.turn)), math.sin(math.radians(figure.turn))
        x, y = canvas.place(figure.at)
        half = int((self._radius(figure) + MARGIN) * self.unit)
        corner = int(y * canvas.height) - half, int(x * canvas.height) - half
        self.window: Window = canvas.overlap(*corner, np.empty((2 * half, 2 * half), bool))[0]
        across = (canvas.x[:, self.window[1]] - x) * canvas.height / self.unit
        down = (canvas.y[self.window[0]] - y) * canvas.height / self.unit
        self.u: Array = 50 + (across * cos + down * sin) * (-1 if figure.flip else 1)
        self.v: Array = 50 + down * cos - across * sin

        self.ink: Array = self._ink(figure)
        solid = self.ink > 0.5
        self.parts: Array = ndimage.label(solid)[0]
        away, nearest = ndimage.distance_transform_edt(~solid, return_indices=True)
        self.nearest_part: Array = self.parts[tuple(nearest)]
        # In hundredths of the shape, positive outside the ink.
        self.gap: Array = soften((away - distance(solid)) / self.unit, 0.9)
        self._close_gaps(figure)

    def _radius(self, figure: Figure) -> float:
        """How far the figure may reach from its centre, across or down the picture."""
        turn = math.radians(figure.turn)
        return 50 * (abs(math.cos(turn)) + abs(math.sin(turn)))

    def _ink(self, figure: Figure) -> Array:
        side = max(8, round(self.unit * 100))
        places = [self.v * side / 100 - 0.5, self.u * side / 100 - 0.5]
        return np.asarray(ndimage.map_coordinates(stencil(figure.shape, side), places, order=1))

    def _close_gaps(self, figure: Figure) -> None:
        welded = distance(self.gap < figure.weld) / self.unit > figure.weld
        self.body: Array = (self.ink > 0.5) | welded
        if figure.hollow:
            self.body = ndimage.binary_fill_holes(self.body)
        self.alpha: Array = np.maximum(self.ink, step(soften(self.body, 1.0), 0.3, 0.9))
        interior = step(soften(self.body, self.unit), 0.6, 0.9)
        self.hollow: Array = step(self.gap, GROOVE_FILL, GROOVE_FILL + 0.5) * interior
        self.groove: Array = step(self.gap, GROOVE_FILL - 1.0, GROOVE_FILL + 0.2) * step(self.gap, 3, 1.6) * interior

    def reach(self, u: float, v: float) -> Array:
        return np.asarray(np.sqrt((self.u - u) ** 2 + (self.v - v) ** 2))

    def part_at(self, u: float, v: float) -> Array:
        return np.asarray(self.nearest_part == self.nearest_part.flat[self.reach(u, v).argmin()])

    def coats(self) -> Iterator[tuple[str, Window, Array]]:
        """The materials that the shape brings with it, and where each goes. A silhouette has none."""
        return iter(())

    def sculpt(self, chisel: Array) -> tuple[Array, Array, Array]:
        """Height in pixels, further slopes down and across, and the share of light that reaches each place."""
        plates = self.body & (self.gap < GROOVE_FILL)
        cut = np.minimum(distance(plates), self.unit * 7) * 0.75
        rounded = inflate(plates) * 0.62
        swell = soften(inflate(self.body), self.unit * 0.5) * 0.62
        swell += inflate(self.body & ~plates) * 0.4
        height = swell + soften(rounded + (cut - rounded) * chisel, max(0.8, self.unit * 0.22))
        return height, np.zeros((2, 1, 1), np.float32), np.ones_like(height)
