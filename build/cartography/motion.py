"""The animated tiles that all maps share. Each is painted at a phase that loops from 0 to 1."""

from collections.abc import Callable
from functools import partial

import numpy as np

from artkit.fields import GAMMA, rgb
from painter import tiles
from painter.maths import Array, bell, mix, step, tint

FRAMES = 16
Effect = Callable[[Array, Array, float], Array]
"""From places between -1 and 1, eastwards and southwards, to premultiplied colour and alpha."""


def _inked(cover: Array, colour: str, core: str = "ffffff") -> Array:
    cover = np.clip(cover, 0, 1)
    ink = mix(rgb(colour), rgb(core), step(cover, 0.55, 1)) ** (1 / GAMMA)
    return np.dstack([tint(cover, ink), cover])


def _flowing(x: Array, y: Array, phase: float, right: float, down: float) -> Array:
    """Noise that drifts for ever: two copies take turns."""
    turns = (phase, (phase + 0.5) % 1)
    copies = (tiles.sample(tiles.blobs(), x - right * turn, y - down * turn) * np.sin(np.pi * turn) for turn in turns)
    return np.asarray(sum(copies), np.float32)


def ripple(x: Array, y: Array, phase: float) -> Array:
    crest = y - phase * 0.36 + 0.18 + np.cos(x * 9) * 0.035 + x * x * 0.12
    waves = bell(crest, 0.03) * bell(x, 0.55) + bell(crest + 0.2, 0.025) * bell(x - 0.2, 0.3) * 0.6
    return _inked(waves * np.sin(np.pi * phase) ** 2 * 0.6, "e0fcff")


def glint(x: Array, y: Array, phase: float) -> Array:
    size = max(float(np.sin(np.pi * phase)) ** 6, 0.01)
    rays = bell(x, 0.025) * bell(y, 0.24 * size) + bell(y, 0.025) * bell(x, 0.24 * size)
    return _inked((rays + bell(np.hypot(x, y), 0.12) * 0.4) * size, "e8f0ff")


def bubble(x: Array, y: Array, phase: float) -> Array:
    reach = np.hypot(x, y * 1.7)
    swell = bell(reach, 0.05 + phase * 0.2) * step(np.array(phase), 0.7, 0.5) * phase * 2.4
    burst = bell(reach - (phase - 0.3) * 0.55, 0.04) * max(0.0, min(phase * 4 - 2, 2.2 - phase * 2.2))
    return _inked(swell + burst, "ffb030", "fff4b0")


def flame(x: Array, y: Array, phase: float) -> Array:
    lick = _flowing(x / 9, y / 16, phase, 0, -0.12)
    body = bell(x + lick * 0.05 * step(y, 0.1, -0.5), 0.12) * step(y, 0.12, 0) * step(y + lick * 0.12, -0.62, 0)
    return _inked(body * 1.3 + bell(np.hypot(x, y * 1.5), 0.4) * 0.22, "ff6418", "ffe488")


def _spark(x: Array, y: Array, phase: float, colour: str) -> Array:
    turn = phase * 2 * np.pi
    reach = np.hypot(x - np.cos(turn) * 0.16, y - np.sin(turn * 2) * 0.07)
    return _inked((bell(reach, 0.06) + bell(reach, 0.24) * 0.4) * (0.65 + 0.35 * np.sin(turn)), colour)


def _plume(x: Array, y: Array, phase: float, colour: str, thickness: float) -> Array:
    rise = np.clip(-y, 0, 1)
    puffs = _flowing(x / 9, y / 9, phase, 0.015, -0.05)
    body = bell(x - rise**2 * 0.5 + puffs * 0.04 * rise, 0.04 + rise * 0.24) * step(y, 0.03, -0.05) * step(rise, 1, 0.3)
    return _inked(body * (0.8 + puffs * 0.2) * thickness, colour, colour)


def mist(x: Array, y: Array, phase: float) -> Array:
    drift = _flowing(x / 26, y / 7, phase, 0.012, 0)
    return _inked(step(np.hypot(x, y * 2.6), 1, 0.1) * (0.17 + drift * 0.055), "a0d8c8")


def vortex(x: Array, y: Array, phase: float) -> Array:
    reach = np.hypot(x, y * 1.15) + 1e-3
    arms = (0.5 + 0.5 * np.sin(np.arctan2(y, x) * 3 + np.log(reach) * 7 + phase * 2 * np.pi)) ** 3
    return _inked((arms * 0.75 + 0.15) * step(reach, 0.8, 0.1) + bell(reach, 0.16), "c8a0ff")


def lightning(x: Array, y: Array, phase: float) -> Array:
    strength = {0: 0.7, 1: 1.0, 2: 0.55, 3: 0.2}.get(round(phase * FRAMES), 0)
    path = x - tiles.sample(tiles.clouds(), y * 0.14, y * 0) * 0.13 - y * 0.2
    fork = bell(path - np.maximum(y + 0.1, 0) * 0.5, 0.008) * step(y, 0.6, 0.2)
    bolt = (bell(path, 0.014) + fork + bell(path, 0.13) * 0.3) * step(np.abs(y), 0.95, 0.55)
    return _inked(bolt * strength, "ffec90")


SMALL: dict[str, Effect] = {
    **{each.__name__: each for each in (ripple, glint, bubble, flame)},
    "wisp": partial(_spark, colour="50ffc8"),
    "firefly": partial(_spark, colour="e8ff70"),
    "mote": partial(_spark, colour="d060ff"),
}
LARGE: dict[str, Effect] = {
    **{each.__name__: each for each in (mist, vortex, lightning)},
    "smoke": partial(_plume, colour="584850", thickness=0.95),
    "steam": partial(_plume, colour="e8e0d8", thickness=0.6),
}
MILLISECONDS = {"lightning": 210, "mist": 220, "ripple": 170, "glint": 150, "wisp": 130, "firefly": 130, "mote": 130}


def frames(effect: Effect, side: int) -> list[Array]:
    y, x = (np.indices((side, side), np.float32) + 0.5) / side * 2 - 1
    return [effect(x, y, frame / FRAMES) for frame in range(FRAMES)]
