"""The map as an array of pixels: noise over it, and distances to the shapes drawn on it."""

import zlib
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from cartography.plan import Feature, Plan
from painter import tiles
from painter.maths import Array, distance, resize, soften

FORESHORTENING = 0.66
"""How much shorter the ground looks from north to south than from east to west."""
FAR = 999.0
_COARSE = 0.5  # pixels to a unit, for distances


class Grid:
    def __init__(self, plan: Plan, scale: float) -> None:
        self.scale = scale
        self.seed = zlib.crc32(plan.name.encode())
        self.size = (plan.columns * plan.cell, plan.rows * plan.cell)
        self.shape = (round(self.size[1] * scale), round(self.size[0] * scale))
        self.x: Array = np.arange(self.shape[1], dtype=np.float32)[None] / scale
        self.y: Array = np.arange(self.shape[0], dtype=np.float32)[:, None] / scale
        self._random = np.random.default_rng(self.seed)

    def full(self, value: float) -> Array:
        return np.full(self.shape, value, np.float32)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return min(max(int(y * self.scale), 0), self.shape[0] - 1), min(max(int(x * self.scale), 0), self.shape[1] - 1)

    def spread(self, tile: Array, period: float, tall: float = FORESHORTENING, sway: Array | float = 0) -> Array:
        """A repeating tile laid over the map from a fresh corner, pushed about by `sway` units."""
        right, down = self._random.random(2).tolist()
        return tiles.sample(tile, (self.x + sway) / period + right, (self.y - sway) / (period * tall) + down)

    def clouds(self, size: float, tall: float = FORESHORTENING, sway: Array | float = 0) -> Array:
        """Noise with unit deviation, and detail at every scale below `size`."""
        return self.spread(tiles.clouds(), size * 4, tall, sway)

    def swells(self, size: float, tall: float = FORESHORTENING) -> Array:
        """Smooth noise with no fine detail. It is made small and enlarged, which is quick."""
        right, down = self._random.random(2).tolist()
        x, y = self.x[:, ::4] / (size * 4) + right, self.y[::4] / (size * 4 * tall) + down
        return resize(soften(tiles.sample(tiles.clouds(), x, y), size * self.scale / 70), *self.shape)

    def blobs(self, size: float, tall: float = FORESHORTENING, sway: Array | float = 0) -> Array:
        return self.spread(tiles.blobs(), size * 40, tall, sway)

    def cells(self, size: float, tall: float = FORESHORTENING, sway: Array | float = 0) -> tuple[Array, Array]:
        """The distance to a cell's wall, and a plane tilted differently in each cell."""
        across, down = (self.x + sway) / (size * 20), (self.y - sway) / (size * 20 * tall) + self._random.random()
        walls, _, planes = tiles.cells()
        return tiles.sample(walls, across, down), tiles.sample(planes, across, down)

    def soften(self, field: Array, units: float) -> Array:
        return soften(field, units * self.scale)

    def slopes(self, height: Array) -> tuple[Array, Array]:
        """The rise for each unit eastwards and southwards."""
        south, east = np.gradient(height, 1 / self.scale)
        return east, south

    def inside(
        self, features: Sequence[Feature], holes: str | None = None, breadth: float = 0, rounding: float = 5
    ) -> Array:
        """How far each pixel is inside the features, or minus how far outside. Those of kind `holes` rub out."""
        if all(feature.kind == holes for feature in features):
            return self.full(-FAR)
        image = Image.new("1", (round(self.size[0] * _COARSE), round(self.size[1] * _COARSE)))
        pen = ImageDraw.Draw(image)
        for feature in features:
            points = [(x * _COARSE, y * _COARSE) for x, y in feature.points]
            ink, width = int(feature.kind != holes), (breadth or feature.breadth) * _COARSE
            if feature.closed:
                pen.polygon(points, ink)
            else:
                pen.line(points, ink, round(width))
                for point in points:
                    pen.circle(point, width / 2, ink)
        mask = np.asarray(image)
        signed = np.where(mask, distance(mask) - 0.5, 0.5 - distance(~mask)) / _COARSE
        return resize(soften(signed, rounding * _COARSE), *self.shape)
