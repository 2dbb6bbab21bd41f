"""What shows where there is no land: clouds or stars, tears in the Veil, and the roots of the islands."""

import numpy as np

from artkit.fields import rgb
from cartography.biomes import Climate
from cartography.grid import Grid
from cartography.light import daylight
from cartography.plan import Plan
from painter import tiles
from painter.maths import Array, bell, mix, ramp, shift, step, tint

_LONGEST_ROOT = 190


def paint_gulf(plan: Plan, grid: Grid, climate: Climate, brink: Array) -> tuple[Array, Array]:
    """The picture, and where no rock hangs in it."""
    colours = [rgb(code) for code in climate.own["gulf"]]
    sky = _cloud_sea(plan, grid, colours) if climate.own["cloudy"] else _nebula(plan, grid, colours)
    sky = _torn(plan, grid, sky, colours)
    rock, drop = _roots(plan, grid, climate, brink)
    hanging = grid.soften(drop > 0, 0.6)
    sky = tint(1 - shift(grid.soften(brink > 0, 30), 110 * grid.scale, 50 * grid.scale) * 0.4, sky)
    rock = mix(rock, grid.soften(sky, 24) * 0.6 + colours[1] * 0.3, step(drop, 20, 230 * plan.zoom) * 0.8)
    return mix(sky, rock, hanging), 1 - hanging


def _swirled(plan: Plan, grid: Grid) -> tuple[Array, Array, Array]:
    """Each pixel's place, wound round every vortex, and how near it is to one."""
    x, y, near = grid.x + grid.full(0), grid.y / 0.62 + grid.full(0), grid.full(0)
    for vortex in plan.features("vortex"):
        middle_x, middle_y = vortex.middle[0], vortex.middle[1] / 0.62
        east, south = x - middle_x, y - middle_y
        reach = np.hypot(east, south) / vortex.breadth
        turn = 5 * np.exp(-reach * 1.3)
        x, y = (
            middle_x + east * np.cos(turn) - south * np.sin(turn),
            middle_y + east * np.sin(turn) + south * np.cos(turn),
        )
        near = np.maximum(near, np.exp(-reach * 1.6))
    return x, y, near


def _nebula(plan: Plan, grid: Grid, colours: list[Array]) -> Array:
    x, y, near = _swirled(plan, grid)
    gas = tiles.sample(tiles.clouds(), x / 1700, y / 1700)
    wisps = tiles.sample(tiles.ridges(), x / 1300 + gas * 0.02, y / 1300)
    sky = ramp(0.16 + gas * 0.1 + wisps**2 * 0.42 + near * 0.6, (0, 0.35, 0.7, 1), colours)
    stars = np.random.default_rng(grid.seed).random(grid.shape, np.float32)
    sparks = np.maximum(stars - 1 + 0.0009 / grid.scale**2, 0) * 1100 * grid.scale**2
    return np.asarray(sky + tint(grid.soften(sparks**4, 0.7) * 4 * grid.scale**2, colours[3]))


def _cloud_sea(plan: Plan, grid: Grid, colours: list[Array]) -> Array:
    x, y, near = _swirled(plan, grid)
    sway = tiles.sample(tiles.clouds(), x / 900, y / 900)
    billows = tiles.sample(tiles.clouds(), x / 2600, y / 2600) * 11
    for size in (210, 90, 38, 16):
        puffs = tiles.sample(tiles.cells()[1], (x + sway * 3) / (size * 20), (y - sway * 3) / (size * 20))
        billows -= puffs**2 * size * 0.24
    billows = grid.soften(billows, 1.8)
    east, south = grid.slopes(billows)
    light = np.tanh(east * 0.9 + south * 0.7) * 0.15 + (billows - billows.mean()) / 170
    return ramp(0.6 + light - near * 0.35, (0, 0.35, 0.7, 1), colours)


def _torn(plan: Plan, grid: Grid, sky: Array, colours: list[Array]) -> Array:
    if not (rifts := plan.features("rift")):
        return sky
    within = grid.inside(rifts, rounding=2) + grid.cells(40, 1)[1] * 7 + grid.clouds(50) * 3
    walls, _ = grid.cells(85, 0.8, grid.clouds(60) * 3)
    light = np.exp(np.minimum(within, 0) / 16) * 0.6 + bell(walls, 0.035) * np.exp(np.minimum(within, 0) / 60)
    sky = sky + tint(light, colours[3]) + tint(np.exp(np.minimum(within, 0) / 70) * 0.5, colours[2])
    return mix(sky, rgb("fff8f0"), step(within, -1, 3))


def _roots(plan: Plan, grid: Grid, climate: Climate, brink: Array) -> tuple[Array, Array]:
    """The rock under the land tapers as it falls. Gives its colour, and how far down each pixel of it is."""
    walls, facets = grid.cells(26 * plan.zoom, 1)
    spikes = step(brink, 0, 30 * plan.zoom) * (walls * 46 + facets * 14) * plan.zoom
    length = np.where(brink > 0, 20 * plan.zoom + np.maximum(brink, 0) ** 0.8 * 4.2 * plan.zoom**0.2 + spikes, 0)
    reach = (np.minimum(length, _LONGEST_ROOT * plan.zoom + spikes) * grid.scale).astype(np.int16)
    fall = np.zeros(grid.shape, np.int16)
    for down in range(int(reach.max()), 0, -1):
        np.copyto(fall[down:], down, where=reach[:-down] >= down)
    source = np.maximum(np.arange(grid.shape[0])[:, None] - fall, 0)
    turned = np.take_along_axis(grid.slopes(grid.soften(length, 1.2))[0], source, 0)
    drop, grit = fall.astype(np.float32) / grid.scale, grid.clouds(30, 1.6)
    joints, faces = grid.cells(16, 2.2, grit)
    beds = np.sin(drop * 0.3 + grit * 0.7) * 0.12 * climate.amount("strata")
    colour = mix(climate.colour("rock"), climate.colour("crag"), 0.5 + beds + faces * 0.3 + grit * 0.1)
    colour = tint((1 - step(joints, 0.12, 0) * 0.3) * (0.45 + step(drop, 3, 14) * 0.55), colour)
    colour = mix(colour, climate.colour("soil") * 0.6, step(drop + grit * 2, 6, 4))
    return colour * daylight(climate, np.clip(0.28 + np.tanh(turned * 0.45) * 0.45, 0, 1)), drop
