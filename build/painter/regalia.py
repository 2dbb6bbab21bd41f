"""The halos of Legendary and Mythic cards: a golden sunburst, and a prismatic one with flying shards."""

import cmath

import numpy as np

from artkit.fields import rgb
from painter import tiles
from painter.canvas import Canvas
from painter.maths import Array, bell, soften, step, tint
from painter.recipe import Point
from painter.strokes import Strokes
from painter.wonders import realm_lights

CENTRE = (0.5, 0.45)
RADIUS = 0.35
GOLD = rgb("ffc040")


def _on_wheel(turns: float, radius: float) -> Point:
    offset = cmath.rect(radius, turns * 2 * cmath.pi)
    return CENTRE[0] + offset.real, CENTRE[1] + offset.imag


def _wheel(canvas: Canvas, reach: Array, points: int) -> Array:
    """Two rings with runes between them and a crown of points outside."""
    marks = Strokes(canvas)
    for index in range(points):
        turns, length = index / points, 0.07 if index % 2 else 0.17
        marks.polygon(
            [_on_wheel(turns - 0.008, RADIUS), _on_wheel(turns, RADIUS + length), _on_wheel(turns + 0.008, RADIUS)]
        )
    for index in range(56):
        for _ in range(3):
            start, end = (
                _on_wheel((index + canvas.rng.integers(3) * 0.27) / 56, RADIUS - 0.012 - canvas.rng.integers(3) * 0.011)
                for _ in range(2)
            )
            marks.line(start, end, 0.0028)
    return np.asarray(np.maximum(marks.mask(), bell(reach - RADIUS, 0.005) + bell(reach - RADIUS + 0.046, 0.003)))


def paint_regalia(canvas: Canvas) -> None:
    mythic = canvas.scene.rank == "mythic"
    reach, angle = canvas.polar(CENTRE)
    colour = realm_lights(np.abs((angle * 3) % 2 - 1) * 0.8) * 0.7 + canvas.palette.glow * 0.3 if mythic else GOLD
    canvas.darken(step(reach, 0.2, 0.6) * 0.35 + 0.15)
    rays = step(canvas.noise(angle * 2, reach * 0.004, tiles.blobs()), -0.6, 2) * step(reach, 0.75, 0.25)
    rays *= step(reach, 0.12, 0.34) * step(canvas.y, 0.9, 0.55)
    wheel = _wheel(canvas, reach, int(canvas.rng.choice([12, 16, 24, 40])))
    canvas.light += tint(rays * (0.55 if mythic else 0.35) + soften(wheel, canvas.height * 0.014) * 0.9, colour)
    canvas.cover(tint(1.5 - step(reach, 0.33, 0.52), colour + 0.12), wheel * step(canvas.y, 0.9, 0.65))
    if mythic:
        shards = Strokes(canvas)
        for turns, radius, size in canvas.rng.random((34, 3)):
            radius, size = 0.4 + radius * 0.22, 0.008 + size * 0.022
            corners = ((0, -size), (size * 0.17, 0), (0, size * 1.5), (-size * 0.13, size * 0.3))
            shards.polygon([_on_wheel(turns + side, radius + out) for side, out in corners], canvas.between(0.4, 1))
        canvas.light += tint(shards.mask() * 1.3, colour + 0.25)
