"""Paints the ground: soil, rock, roads and their light, then water and the gulf below."""

from dataclasses import dataclass

import numpy as np

from artkit.fields import rgb
from cartography.biomes import Climate
from cartography.bridges import lay_bridges
from cartography.grid import FORESHORTENING, Grid
from cartography.gulf import paint_gulf
from cartography.light import SUN, daylight, facing_sun
from cartography.liquids import lava, water
from cartography.plan import Plan
from cartography.relief import Sight, shape_land
from painter.maths import Array, bell, mix, step, tint


@dataclass(frozen=True)
class Ground:
    """As it shows on the map."""

    grid: Grid
    climate: Climate
    picture: Array
    level: Array
    """Where something can stand."""
    afloat: Array
    """Distance out from the shore; negative on land."""
    aloft: Array
    """Where only the gulf shows."""
    forest: Array
    road: Array


def paint_ground(plan: Plan, scale: float) -> Ground:
    grid = Grid(plan, scale)
    climate = Climate(plan, grid)
    relief = shape_land(plan, grid, climate)
    seen = Sight(relief.height, grid)
    east, south = (seen(each) for each in grid.slopes(relief.height))
    height, shore, brink = seen(relief.height), seen(relief.shore), seen(relief.brink)
    steep = np.hypot(east, south * FORESHORTENING)
    forest = grid.inside(plan.features("forest")) + grid.swells(110) * 14 * plan.zoom
    forest = np.minimum(forest, relief.road - 26 * plan.zoom)

    cover, bump = _soil(plan, grid, climate, shore, forest)
    cover, bump, paved = _roads(plan, grid, climate, relief.road, cover, bump)
    bare = step(steep + grid.clouds(24) * 0.14 - climate.amount("cling"), -0.12, 0.12)
    rock, crags = _rock(grid, climate, height)
    colour = mix(cover, tint(1 + np.clip(height, 0, 200) / (260 * plan.zoom), rock), bare)
    if climate.has("snowline"):
        snow = step(height * climate.amount("snowline") / plan.zoom / 100 + grid.clouds(40) * 0.16, 0.95, 1.05)
        colour = mix(colour, rgb("eef4ff"), snow * step(steep + crags * 0.25, 2.1, 1.5))
    bumps, crag_slopes = grid.slopes(bump), grid.slopes(crags)
    east, south = (
        slope + fine * (1 - bare) + rough * bare
        for slope, fine, rough in zip((east, south), bumps, crag_slopes, strict=True)
    )
    sunlit = seen(_sunlit(grid, relief.height)) * (0.86 + 0.14 * step(grid.swells(520), -1.2, 0.6))
    hollow = seen(relief.height - grid.soften(relief.height, 9))
    colour = tint(np.clip(1 + hollow * 0.04, 0.5, 1.25) + bell(brink, 4) * 0.5, colour)
    picture = colour * daylight(climate, facing_sun(east * 1.35, south * FORESHORTENING) * sunlit)

    wet = step(shore, 0.8, -0.8)
    if wet.any():
        picture = mix(picture, water(grid, climate, -shore / plan.zoom, sunlit), wet)
    if climate.has("molten"):
        embers = _embers(grid, climate) * (1 - bare) * (1 - paved) * step(forest, 0, -30)
        picture = _scorched(grid, climate, picture, colour, -shore / plan.zoom, np.maximum(seen(relief.heat), embers))
    solid, aloft = step(brink, -0.8, 0.8), grid.full(0)
    if solid.min() < 1:
        below, aloft = paint_gulf(plan, grid, climate, relief.brink)
        picture = mix(below, picture, solid)
    picture = lay_bridges(plan, grid, climate, picture, np.minimum(relief.shore - 20, relief.brink))
    picture = _softened_margins(grid, picture)
    level = (grid.soften(steep, 4) < 0.75) & (shore > 16 * plan.zoom) & (brink > 9) & (paved < 0.5)
    afloat = np.where(solid > 0.5, -shore, -1)
    return Ground(grid, climate, picture, level, afloat, aloft * (1 - solid) > 0.9, forest, relief.road)


def _softened_margins(grid: Grid, picture: Array) -> Array:
    """Few windows show the margins, and a little blur there leaves more of the file for the middle."""
    beyond = np.maximum(np.abs(grid.x - grid.size[0] / 2) - 960, np.abs(grid.y - grid.size[1] / 2) - 540)
    return mix(picture, grid.soften(picture, 1.3), step(beyond, 0, 70))


def _sunlit(grid: Grid, height: Array) -> Array:
    """Shadows fall due east."""
    lifted = height + grid.x * float(SUN[2] / -SUN[0]) * 0.8
    return grid.soften(step(np.maximum.accumulate(lifted, 1) - lifted, 7, 0), 1.5)


def _soil(plan: Plan, grid: Grid, climate: Climate, shore: Array, forest: Array) -> tuple[Array, Array]:
    tufts, sway = grid.blobs(5, 0.8), grid.clouds(120)
    patches = grid.swells(330 * plan.zoom, 0.55) + tufts * 0.07 + sway * 0.2
    colour = mix(climate.colour("soil"), climate.colour("bloom"), step(patches, -1.5, 1.6))
    worn = step(grid.swells(190 * plan.zoom, 0.5) + tufts * 0.08 + sway * 0.2, 1.05, 1.3)
    colour = mix(colour, climate.colour("worn"), worn * 0.65)
    bump = tufts * 0.1 * climate.amount("tufts") * (1 - worn) - worn * 0.9 + sway * 0.5
    if climate.has("dunes"):
        bump += np.abs(grid.blobs(80, 0.22, sway * 9)) * -0.9 * climate.amount("dunes")
    if climate.has("cracks"):
        walls, plates = grid.cells(36 * plan.zoom, sway=sway * 5)
        broken = climate.amount("cracks") * step(patches, 0.5, -0.6)
        crack = step(walls, 0.1, 0.01) * broken
        colour, bump = tint(1 - crack * 0.45, colour), bump + plates * step(walls, 0, 0.15) * broken * 2 - crack
    if climate.has("flowers"):
        meadow = step(grid.swells(90), 0.5, 1.4) * climate.amount("flowers")
        colour = mix(colour, climate.colour("petal"), step(grid.blobs(4.5) * meadow, 1.0, 1.4))
    for index, field in enumerate(plan.features("field")):
        within = grid.inside([field], rounding=2) + tufts * 0.4
        rows = np.sin((grid.x * (0.5, -0.25, 0.1)[index % 3] + grid.y) * 0.8)
        crop = tint(0.9 + rows * 0.2, rgb(("e0bc58", "a088b4", "a8b454", "d8a060")[index % 4]))
        colour = mix(tint(1 - bell(within, 3) * 0.55, colour), crop, step(within, 2, 4))
        bump += bell(within, 3) * 2
    colour = mix(colour, climate.colour("sand"), step(shore + sway * 5 + tufts, 34 * plan.zoom, 22 * plan.zoom))
    return tint(1 - step(forest, -26, 14) * 0.42, colour), bump


def _roads(plan: Plan, grid: Grid, climate: Climate, road: Array, colour: Array, bump: Array) -> tuple[Array, ...]:
    yards = grid.inside(plan.features("paving"))
    yards = np.maximum(yards, grid.inside(plan.places, breadth=92 * plan.zoom))
    within = np.maximum(15 * plan.zoom**0.6 - road, yards) + grid.clouds(26) * 2.2
    paved = step(within, -2, 2)
    joints, stones = grid.cells(11, 0.75)
    cobbled = step(within + grid.clouds(60) * 5, 0, 7) * climate.amount("cobbles")
    surface = tint(1 + (stones * 0.2 - step(joints, 0.2, 0.03) * 0.42) * cobbled, climate.colour("road"))
    colour = mix(tint(1 - bell(within + 3, 5) * 0.25, colour), surface, paved * 0.92)
    return colour, bump * (1 - paved * 0.7) - paved + step(joints, 0, 0.4) * cobbled * 0.4, paved


def _rock(grid: Grid, climate: Climate, height: Array) -> tuple[Array, Array]:
    grit = grid.clouds(36, 1.3)
    walls, faces = grid.cells(22, 1.4, grit * 1.5)
    beds = np.sin(height * 0.33 + grit * 0.5) + np.sin(height * 0.13 + 1)
    tone = 0.5 + beds * 0.2 * climate.amount("strata") + grit * 0.12 + faces * 0.2
    return mix(climate.colour("rock"), climate.colour("crag"), tone), faces * step(walls, 0, 0.2) * 1.7 + grit * 0.4


def _embers(grid: Grid, climate: Climate) -> Array:
    walls, _ = grid.cells(52, sway=grid.clouds(50) * 4)
    return np.asarray(bell(walls, 0.06) * step(grid.swells(200), 0.3, 1.5) * climate.amount("embers") * 0.7)


def _scorched(grid: Grid, climate: Climate, picture: Array, colour: Array, depth: Array, heat: Array) -> Array:
    """Lava in place of water, and the light that it throws."""
    pools = step(depth, -0.8, 0.8) * step(climate.amount("molten"), 0.4, 0.6)
    fire = np.maximum(pools, heat)
    glow = grid.soften(fire, 14) * 3.6 + grid.soften(fire, 48) * 1.8
    picture = picture + tint(glow, colour * rgb("ff8418") * 2 + rgb("ff5008") * 0.03)
    return mix(picture, lava(grid, depth, heat), np.maximum(pools, step(heat, 0.1, 0.5)))
