"""Sculpts and colours human features on the `visage` drawing, since icon faces are too coarse for portraits."""

import numpy as np

from artkit.fields import rgb
from painter.maths import Array, bell, mix, step

LIPS = rgb("f08890")
BLUSH = rgb("ffc8c0")
LASHES = rgb("382028")


def _blob(side: Array, v: Array, centre: tuple[float, float], width: float, height: float) -> Array:
    return np.asarray(bell(side - centre[0], width) * bell(v - centre[1], height))


def _mouth(side: Array, v: Array) -> tuple[Array, Array]:
    """The lips, and the line between them."""
    below = v - 68 + (side / 8) ** 2 * 0.5
    fullness = np.where(below > 0, 3.3, 2.5 - bell(side, 1.3) * 0.7) * (1 - (side / 8.2) ** 2)
    return step(fullness - np.abs(below), -0.2, 0.5), bell(below, 0.45) * step(side, 8.8, 7)


def sculpt(u: Array, v: Array) -> Array:
    side = np.abs(u - 50)
    lips, parting = _mouth(side, v)
    nose = bell(side, 2.9) * step(v, 38, 59) * step(v, 61.5, 57.5) * 4.2 + _blob(side, v, (3.4, 58.5), 1.9, 1.8) * 1.3
    bones = _blob(side, v, (14, 54), 8, 6) * 1.5 + _blob(side, v, (0, 77), 7, 4.5) * 2
    return np.asarray(nose + bones - _blob(side, v, (10, 43.5), 7, 4.5) * 2 + lips * 0.6 - parting * 0.5)


def make_up(albedo: Array, u: Array, v: Array) -> Array:
    side = np.abs(u - 50)
    lips, parting = _mouth(side, v)
    brows = step(np.abs(v - 36.3 - ((side - 14) / 7) ** 2 * 1.6), 1.1, 0.4) * step(np.abs(side - 12.5), 8.5, 6)
    lids = _blob(side, v + (side - 11) * 0.2, (12, 43), 7, 3.2)
    nostrils = _blob(side, v, (2.5, 60), 1.4, 0.7)
    jaw = step(v - 83 + (side / 16) ** 2 * 12, -0.6, 0.6) * step(v, 104, 80) * 0.7
    albedo = mix(albedo, albedo * BLUSH, _blob(side, v, (15, 57), 7, 6))
    albedo = mix(albedo, albedo * LIPS, lips)
    return mix(albedo, albedo * LASHES, brows * 0.9 + lids * 0.8 + parting + nostrils * 0.8 + jaw)
