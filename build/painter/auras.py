"""Effects that pour off a figure. Each is painted just before the figure, from its coverage."""

from collections.abc import Callable

import numpy as np

from painter import tiles
from painter.canvas import Canvas
from painter.maths import Array, shift, soften, step, warp
from painter.recipe import Aura
from painter.strokes import Strokes


def _rising(canvas: Canvas, cover: Array, reach: float) -> Array:
    """The figure's shape, torn upward into tongues."""
    sway = canvas.noise(canvas.x * 0.3, canvas.y * 0.3, tiles.blobs())
    tongues = canvas.noise(canvas.x * 1.3 + sway * 0.012, canvas.y * 0.4)
    lift = (tongues + 1.2).clip(0) * reach * canvas.height
    return np.asarray(
        warp(soften(cover, canvas.height * 0.024), lift, sway * canvas.height * 0.008) * (1 + tongues * 0.15)
    )


def _flames(canvas: Canvas, cover: Array, glow: Array) -> None:
    heat = _rising(canvas, cover, 0.04)
    canvas.cover(glow**1.8 * 0.8, step(heat, 0.08, 0.3) * 0.85)
    canvas.add(glow, step(heat, 0.2, 0.75) * 0.6)
    canvas.add(canvas.palette.light, step(heat, 0.5, 1.1) * 0.35)


def _smoke(canvas: Canvas, cover: Array, glow: Array) -> None:
    smoke = _rising(canvas, cover, 0.055)
    canvas.cover(canvas.palette.night * 0.5, step(smoke, 0.02, 0.5) * 0.45)
    canvas.add(glow * 0.4, step(smoke, 0.05, 0.6) * step(smoke, 1, 0.4) * 0.8 + soften(cover, canvas.height * 0.012))


def _arcs(canvas: Canvas, cover: Array, glow: Array) -> None:
    inside = np.argwhere(cover > 0.5)[:, ::-1] / canvas.height
    centre, bolts = inside.mean(0), Strokes(canvas)
    for fraction in canvas.rng.random(7):
        start = inside[int(fraction * len(inside))]
        end = start + (start - centre) / (np.hypot(*(start - centre)) + 1e-3) * canvas.between(0.2, 0.36)
        bolts.bolt(tuple(start), tuple(end), 0.004, 1)
    bolts.blaze(glow, 0.8)


def _echo(canvas: Canvas, cover: Array, glow: Array) -> None:
    for offset, power in ((-0.17, 0.35), (-0.085, 0.6), (0.1, 0.35)):
        ghost = shift(cover, -abs(offset) * canvas.height * 0.2, offset * canvas.height)
        canvas.add(glow * power, ghost * (1.15 - soften(ghost, canvas.height * 0.012)))


def _speed(canvas: Canvas, cover: Array, glow: Array) -> None:
    """Streaks trailing to the left."""
    trail = sum(shift(cover, 0, -canvas.height * 0.04 * index) * (1 - index / 8) for index in range(8))
    streaks = step(canvas.noise(canvas.x * 0.14, canvas.y * 5), -0.3, 2)
    canvas.add(glow * 0.1 + 0.05, soften(np.asarray(trail), canvas.height * 0.014) * streaks)


def _shine(canvas: Canvas, cover: Array, glow: Array) -> None:
    rows, columns = np.nonzero(cover > 0.5)
    reach, angle = canvas.polar((float(columns.mean()) / canvas.height, float(rows.mean()) / canvas.height))
    rays = step(canvas.noise(angle, reach * 0.003, tiles.blobs()), -0.2, 2)
    canvas.add(
        glow,
        (rays * step(reach, 0.02, 0.2) * 0.4 + 0.1) * step(reach, 0.55, 0.05)
        + soften(cover, canvas.height * 0.02) * 0.6,
    )


AURAS: dict[Aura, Callable[[Canvas, Array, Array], None]] = {
    "flames": _flames,
    "smoke": _smoke,
    "arcs": _arcs,
    "echo": _echo,
    "speed": _speed,
    "shine": _shine,
}
