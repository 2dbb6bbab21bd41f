"""Each realm's colours and plants, from biomes.toml, and their blend on a map of several regions."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from artkit.fields import rgb
from cartography.grid import Grid
from cartography.plan import Plan
from painter.maths import Array, resize

Biome = dict[str, Any]
_STRIDE = 4
_BORDER_UNITS = 13


@cache
def biome(name: str) -> Biome:
    tables = tomllib.loads(Path(__file__).with_name("biomes.toml").read_text(encoding="utf-8"))
    if name not in tables:
        raise ValueError(f'there is no biome "{name}"; the biomes are {", ".join(tables)}')
    return {**tables["plain"], **tables[name]}


class Climate:
    """A biome's values at every pixel. Under one biome they are plain constants, which broadcast."""

    def __init__(self, plan: Plan, grid: Grid) -> None:
        regions = plan.features("region")
        self.names = [region.name for region in regions] or [plan.biome]
        self.own = biome(plan.biome)
        self._grid = grid
        self._shares: Array | None = None
        if regions:
            x, y = (
                (axis + grid.clouds(220) * 24)[::_STRIDE, ::_STRIDE, None].astype(np.float32)
                for axis in (grid.x, grid.y)
            )
            seats = np.array([region.middle for region in regions], np.float32)
            gaps = np.hypot(x - seats[:, 0], y - seats[:, 1])
            weights = np.exp(-np.minimum((gaps - gaps.min(-1, keepdims=True)) / _BORDER_UNITS, 30))
            self._shares = weights / weights.sum(-1, keepdims=True)

    def colour(self, key: str) -> Array:
        return self._blend(np.array([rgb(biome(name)[key]) for name in self.names]))

    def amount(self, key: str) -> Array:
        return self._blend(np.array([biome(name)[key] for name in self.names], np.float32))

    def has(self, key: str) -> bool:
        return any(biome(name)[key] for name in self.names)

    def name_at(self, x: float, y: float) -> str:
        if self._shares is None:
            return self.names[0]
        row, column = self._grid.pixel(x, y)
        return self.names[int(self._shares[row // _STRIDE, column // _STRIDE].argmax())]

    def _blend(self, values: Array) -> Array:
        return np.asarray(values[0]) if self._shares is None else resize(self._shares @ values, *self._grid.shape)
