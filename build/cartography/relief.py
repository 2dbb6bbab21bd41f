"""The shape of the land, and where each point of it shows when seen from the south."""

from dataclasses import dataclass

import numpy as np

from cartography.biomes import Climate
from cartography.grid import Grid
from cartography.plan import Feature, Plan
from painter import tiles
from painter.maths import Array, bell, step

_CLEARING = 74  # dry, level ground round each place
_LANDMARK_CLEARING = 64


@dataclass(frozen=True)
class Relief:
    """Seen from straight above. Distances are in units, and the roads lie at height 0."""

    height: Array
    shore: Array
    """Distance inland from water or lava."""
    brink: Array
    """Distance inland from a chasm."""
    road: Array
    """Distance from the middle of a road."""
    heat: Array
    """Molten rock on a volcano, from 0 to 1."""


def shape_land(plan: Plan, grid: Grid, climate: Climate) -> Relief:
    _, facets = grid.cells(34 * plan.zoom, sway=grid.clouds(40) * 2)
    ragged = (grid.swells(130 * plan.zoom) * 10 + facets * 5.5) * plan.zoom
    footing = grid.inside(plan.places, breadth=_CLEARING * 2 * plan.zoom)
    landmarks = [each for each in plan.features("landmark") if each.name != "ship"]
    footing = np.maximum(footing, grid.inside(landmarks, breadth=_LANDMARK_CLEARING * 2 * plan.zoom))
    shore, brink = (
        np.maximum(-grid.inside(plan.features(kind, "island"), "island", rounding=12), footing) + ragged
        for kind in ("water", "chasm")
    )
    shore = np.maximum(shore - 9 * plan.zoom, footing + ragged - 8)  # the banks take up some of the water's room
    road = 3 - grid.inside(plan.paths, breadth=6, rounding=2)
    free = np.minimum(road - 18, -footing + 10)
    dry = np.minimum(shore, brink)

    rolling = grid.swells(230 * plan.zoom) * 10 * plan.zoom * step(np.minimum(free, dry), 0, 90)
    uplands = np.maximum(
        _mountains(plan, grid, np.minimum(free, dry) * 1.4), _mesas(plan, grid, np.minimum(free, dry - 8))
    )
    heat = grid.full(0)
    for volcano in plan.features("volcano"):
        cone, molten = _volcano(volcano, grid)
        uplands, heat = np.maximum(uplands, cone * step(np.minimum(free, dry), -5, 50)), np.maximum(heat, molten)
    beach = climate.amount("beach") * step(grid.swells(260), -0.9, 0.2)
    bank = step(shore, 0, -5 - beach * 26) * 0.55 + step(shore + facets * 7, -5, -12 - beach * 22) * 0.45
    height = rolling + uplands - bank * climate.amount("bank") * plan.zoom * (1 - beach * 0.75)
    return Relief(height.astype(np.float32), shore + 11 + beach * 16, brink, road, heat)


def _mountains(plan: Plan, grid: Grid, room: Array) -> Array:
    ranges = plan.features("mountain")
    if not ranges:
        return grid.full(0)
    crests = grid.spread(tiles.ridges(), 1150 * plan.zoom, 1.15, grid.swells(90) * 4)
    crests = crests * 0.4 + grid.soften(crests, 4) * 0.6
    envelope = grid.full(0)
    for rise in {each.rise for each in ranges}:
        within = np.minimum(grid.inside([each for each in ranges if each.rise == rise]) + 30 * plan.zoom, room)
        envelope = np.maximum(envelope, step(grid.soften(within, 10), 0, 150 * plan.zoom) * rise)
    return np.asarray(envelope * (0.05 + crests * 1.1))


def _mesas(plan: Plan, grid: Grid, room: Array) -> Array:
    height = grid.full(0)
    if mesas := plan.features("mesa"):
        edges = [(grid.cells(30 * plan.zoom)[1] * 8 + grid.clouds(90) * 8) * plan.zoom for _ in range(2)]
        for rise in {each.rise for each in mesas}:
            within = np.minimum(grid.inside([each for each in mesas if each.rise == rise]), room - rise * 0.4)
            within = within / plan.zoom
            scree = step(within + edges[0] * 0.5, -26, 8) ** 2 * 0.2
            ledges = step(within + edges[0], 2, 9) * 0.42 + step(within + edges[1], 26, 33) * 0.38
            height = np.maximum(height, (scree + ledges) * rise)
    return height


def _volcano(volcano: Feature, grid: Grid) -> tuple[Array, Array]:
    (x, y), (across, down) = volcano.middle, np.ptp(np.array(volcano.points), axis=0) / 2
    east, south = (grid.x - x) / float(across), (grid.y - y) / float(down)
    reach = np.hypot(east, south) + grid.clouds(70) * 0.012
    around = np.arctan2(east, -south) / (2 * np.pi) + grid.clouds(50) * 0.004
    gullies = np.abs(tiles.sample(tiles.blobs(), around * 0.5, reach * 0.02)).clip(0, 1.5)
    flank = np.clip((1 - reach) / 0.8, 0, 1) ** 1.5
    cone = flank * (1 - step(reach, 0.2, 0.13) * 0.1) + (gullies - 0.7) * 0.075 * np.sqrt(flank) * step(reach, 0.1, 0.4)
    streams = bell(gullies, 0.16) * step(reach + tiles.sample(tiles.blobs(), around * 0.3, reach * 0) * 0.2, 0.8, 0.3)
    return cone * volcano.rise, np.maximum(step(reach, 0.18, 0.13), streams * 0.85)


class Sight:
    """Turns a field seen from above into the same field as it shows on the map, where height leans north."""

    def __init__(self, height: Array, grid: Grid) -> None:
        rows = np.arange(grid.shape[0], dtype=np.float32)
        skyline = np.minimum.accumulate((rows[:, None] - height * grid.scale)[::-1])[::-1]
        source = np.stack([np.interp(rows, column, rows) for column in np.ascontiguousarray(skyline.T)], 1)
        above = np.minimum(source.astype(np.int32), grid.shape[0] - 2)
        self._share = (source - above).astype(np.float32)
        self._above = above * grid.shape[1] + np.arange(grid.shape[1], dtype=np.int32)
        self._width = grid.shape[1]

    def __call__(self, field: Array) -> Array:
        upper = field.take(self._above)
        return np.asarray(upper + (field.take(self._above + self._width) - upper) * self._share, np.float32)
