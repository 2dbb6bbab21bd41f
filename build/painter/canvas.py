"""The picture being painted, with its palette and layout."""

import zlib
from dataclasses import dataclass

import numpy as np

from artkit.fields import Field, rgb
from painter import tiles
from painter.library import Picture, realms
from painter.maths import Array, tint
from painter.recipe import Point

Window = tuple[slice, slice]
EVERYWHERE: Window = (slice(None), slice(None))
SKY_DEPTH = 1000.0


@dataclass(frozen=True)
class Palette:
    night: Field
    sky: Field
    glow: Field
    light: Field
    zenith: Field
    blush: Field


class Canvas:
    """Lengths are in picture heights, from the top left corner, so drafts match full-size pictures."""

    def __init__(self, picture: Picture, width: int, height: int) -> None:
        scene, realm = picture.scene, realms()[picture.realm]
        self.scene = scene
        self.width, self.height, self.aspect = width, height, width / height
        self.rng = np.random.default_rng([zlib.crc32(picture.key.encode()), scene.seed])
        codes = [realm[name] for name in ("night", "sky", "glow", "light")]
        self.palette = Palette(*map(rgb, [*codes, scene.zenith, scene.sunset if scene.hour == "dusk" else scene.blush]))
        self.x: Array = (np.arange(width, dtype=np.float32)[None, :] + 0.5) / height
        self.y: Array = (np.arange(height, dtype=np.float32)[:, None] + 0.5) / height
        self.horizon = (scene.horizon or self.between(64, 76)) / 100
        side = 1 if self.between(0, 1) < 0.5 else -1
        self.sun = self.place(scene.sun or (50 + side * self.between(20, 32), self.between(22, 40)))
        self.light: Array = np.zeros((height, width, 3), np.float32)
        self.air: Array = self.light.copy()
        self.depth: Array = np.full((height, width), SKY_DEPTH, np.float32)
        self.water: Array = np.zeros((height, width), np.float32)

    def place(self, point: Point) -> Point:
        return point[0] / 100 * self.aspect, point[1] / 100

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def polar(self, centre: Point) -> tuple[Array, Array]:
        """Distance from a point, and the angle round it in turns."""
        across, down = self.x - centre[0], self.y - centre[1]
        return np.sqrt(across**2 + down**2), np.arctan2(across, -down) / (2 * np.pi)

    def noise(self, across: Array, down: Array, tile: Field | None = None) -> Array:
        """A fresh patch of noise, centred on 0 with a deviation of 1."""
        source = tiles.clouds() if tile is None else tile
        return tiles.sample(source, across + self.between(0, 1), down + self.between(0, 1))

    def add(self, colour: Array, level: Array, window: Window = EVERYWHERE) -> None:
        self.light[window] += tint(level, colour)

    def cover(self, colour: Array, alpha: Array, window: Window = EVERYWHERE) -> None:
        self.light[window] += tint(np.clip(alpha, 0, 1), colour - self.light[window])

    def darken(self, amount: Array, window: Window = EVERYWHERE) -> None:
        self.light[window] *= (1 - np.clip(amount, 0, 1))[..., None]

    def overlap(self, top: int, left: int, patch: Array) -> tuple[Window, Array]:
        """Where a patch lands, and the part of it that is inside the picture."""
        rows = slice(min(max(top, 0), self.height), min(max(top + patch.shape[0], 0), self.height))
        columns = slice(min(max(left, 0), self.width), min(max(left + patch.shape[1], 0), self.width))
        visible = patch[max(-top, 0) :, max(-left, 0) :][: rows.stop - rows.start, : columns.stop - columns.start]
        return (rows, columns), visible
