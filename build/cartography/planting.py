"""Chooses the cell for every tree, rock, wall, building and animated tile."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from cartography.biomes import biome
from cartography.ground import Ground
from cartography.plan import Plan, Point
from cartography.seats import SEATS

Cell = tuple[int, int]
_MOST_SMALL_EFFECTS = 70
_MOST_DRIFTING = 9


def cell_of(plan: Plan, at: Point) -> Cell:
    return min(max(int(at[0] // plan.cell), 0), plan.columns - 1), min(max(int(at[1] // plan.cell), 0), plan.rows - 1)


def middle_of(plan: Plan, cell: Cell) -> Point:
    return (cell[0] + 0.5) * plan.cell, (cell[1] + 0.5) * plan.cell


def walls(plan: Plan, ground: Ground) -> dict[Cell, str]:
    """Walls run east or south. They stop at roads and water, with a tower at each end and corner."""
    built: dict[Cell, str] = {}
    for wall in plan.features("wall"):
        for start, end in pairwise(cell_of(plan, point) for point in wall.points):
            along = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
            steps = range(min(start[along], end[along]), max(start[along], end[along]) + 1)
            run = [(start[0], step) if along else (step, start[1]) for step in steps]
            pixels = [ground.grid.pixel(*middle_of(plan, cell)) for cell in run]
            firm = [False, *(ground.road[pixel] > 28 and ground.afloat[pixel] < -12 for pixel in pixels), False]
            for index, cell in enumerate(run):
                if firm[index + 1]:
                    is_end = not (firm[index] and firm[index + 2])
                    built[cell] = "wall-tower" if is_end else ("wall-east", "wall-south")[along]
    return built


def plants(plan: Plan, ground: Ground) -> Iterator[tuple[Cell, str, str]]:
    """Each with its biome, and whether it is one of that biome's "trees" or its "strays"."""
    grid, random = ground.grid, np.random.default_rng(ground.grid.seed)
    kept_clear = [(place.middle, 70) for place in plan.places]
    for landmark in plan.features("landmark"):
        kept_clear.append((landmark.middle, (150 if landmark.name in SEATS else 88) * plan.zoom**1.5))
    tended = grid.inside(plan.features("field", "paving")) > -8
    thickets = grid.swells(120)
    for cell in np.ndindex(plan.columns, plan.rows):
        x, y = middle_of(plan, (cell[0], cell[1]))
        foot, crown, luck = grid.pixel(x, y), grid.pixel(x, y - 28 * plan.zoom), random.random()
        if not ground.level[foot] or tended[foot] or min(ground.road[foot], ground.road[crown]) < 27 * plan.zoom:
            continue
        if any(math.hypot(x - at[0], (y - at[1]) * 1.35) < reach for at, reach in kept_clear):
            continue
        if luck < (0.94 if ground.forest[foot] > 0 else 0.3 if ground.forest[foot] > -26 else 0.02):
            yield (cell[0], cell[1]), ground.climate.name_at(x, y), "trees"
        elif luck > 0.93 - 0.09 * thickets[foot] - 0.16 * (plan.zoom < 1):
            yield (cell[0], cell[1]), ground.climate.name_at(x, y), "strays"


def effects(plan: Plan, ground: Ground) -> dict[Cell, str]:
    random = np.random.default_rng(ground.grid.seed)
    wet: dict[Cell, str] = {}
    dry: dict[Cell, str] = {}
    for index in random.permutation(plan.columns * plan.rows).tolist():
        cell = (index % plan.columns, index // plan.columns)
        at = middle_of(plan, cell)
        pixel, look = ground.grid.pixel(*at), biome(ground.climate.name_at(*at))
        if ground.road[pixel] < 44:
            continue
        if ground.afloat[pixel] > 13 * plan.zoom:
            if len(wet) < _MOST_SMALL_EFFECTS and random.random() < 0.5:
                wet[cell] = look["on_water"]
        elif (ground.level[pixel] or ground.aloft[pixel]) and look["in_air"]:
            most = _MOST_DRIFTING if look["in_air"] == "mist" else _MOST_SMALL_EFFECTS / 2
            if len(dry) < most:
                dry[cell] = look["in_air"]
    return wet | dry | {cell_of(plan, each.middle): each.name for each in plan.features("effect")}
