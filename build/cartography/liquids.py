"""Water, ice and lava. `depth` is the distance out from the shore."""

import numpy as np

from artkit.fields import rgb
from cartography.biomes import Climate
from cartography.grid import Grid
from painter.maths import Array, bell, mix, ramp, shift, step, tint

_LAVA = [rgb(code) for code in ("240a0a", "7a1408", "e8420c", "ff9420", "ffe98a")]


def water(grid: Grid, climate: Climate, depth: Array, sunlit: Array) -> Array:
    swell, foam = grid.clouds(110), climate.colour("foam")
    bed = grid.soften(depth, 6) + grid.swells(220) * 13
    colour = mix(climate.colour("shallows"), climate.colour("deeps"), 1 - np.exp(-np.maximum(bed, 0) / 46))
    webs, _ = grid.cells(24, 0.5, swell * 7 + grid.blobs(22) * 1.6)
    waves = grid.blobs(30, 0.2, swell * 5)
    colour = tint(1 + waves * 0.06 + swell * 0.05 + bell(webs, 0.12) * step(bed, 75, 5) * 0.26, colour)
    colour = mix(colour, foam, step(waves + swell * 0.4, 1.9, 2.7) * 0.3)
    lap = depth + swell * 2 + waves * 0.8
    surf = bell(lap, 3.4) * 0.8 + (bell(lap - 12, 1.5) * 0.45 + bell(lap - 26, 1.3) * 0.2) * step(swell, -0.8, 0.6)
    colour = mix(colour, foam, surf * climate.amount("surf"))
    if climate.has("weed"):
        mats = grid.clouds(70) + grid.blobs(6) * 0.25 - depth / 34
        colour = mix(colour, climate.colour("bloom") * 0.8, step(mats, 0.3, 0.45) * climate.amount("weed"))
    if climate.has("ice"):
        walls, tilt = grid.cells(62, 0.6, swell * 3)
        floes = step(walls - np.maximum(bed, 0) / 260, 0.03, 0.06) * climate.amount("ice")
        colour = mix(colour, rgb("58c4e0"), grid.soften(floes, 5) * 0.4)
        colour = mix(colour, rgb("4a8cc0"), shift(floes, 4 * grid.scale, 0))
        colour = mix(colour, mix(rgb("a4d4f0"), rgb("e4f4ff"), 0.5 + tilt * 0.6 + swell * 0.2), floes)
    return tint(0.58 + sunlit * 0.46, colour)


def lava(grid: Grid, depth: Array, heat: Array) -> Array:
    swirl = grid.swells(70)
    walls, _ = grid.cells(26, sway=swirl * 7)
    crust = step(grid.swells(130) * 0.6 + np.clip(depth, 0, 90) / 55, -0.1, 1.3)
    level = 0.74 + swirl * 0.08 + bell(depth, 5) * 0.2 + grid.blobs(18, 0.4, swirl * 12) * 0.04
    level -= step(walls, 0.3 - crust * 0.27, 0.6 - crust * 0.42) * crust * 0.7
    return ramp(np.where(depth > -1, level, heat * (0.9 + swirl * 0.08)), (0, 0.25, 0.5, 0.75, 1), _LAVA)
