"""Surface patterns. Coats of fur, feathers and scales grow away from the figure's head."""

from dataclasses import dataclass

import numpy as np

from painter import tiles
from painter.maths import Array, step
from painter.recipe import Grain, Point

SHAGGY = ("fur", "wisps", "leaves")


@dataclass(frozen=True)
class Pattern:
    relief: Array
    """Height, in hundredths of the shape."""
    tone: Array
    """From the material's dark colour at 0 to its pale one at 1."""
    veins: Array | float = 0.0


def _shingles(around: Array, outward: Array) -> tuple[Array, Array]:
    """Overlapping round-tipped plates: how far each point is along its plate, and from the plate's rib."""
    row = np.floor(outward)
    side = (around + row * 0.5) % 1 - 0.5
    along = outward - row
    past_tip = along > np.sqrt(np.maximum(0.25 - side**2, 0)) * 1.9
    return np.where(past_tip, along * 0.5, along * 0.5 + 0.5), np.where(past_tip, 0.5 - np.abs(side), np.abs(side))


def _coat(grain: Grain, u: Array, v: Array, head: Point, cloud: Array) -> Pattern:
    reach = np.sqrt((u - head[0]) ** 2 + (v - head[1]) ** 2)
    around = np.arctan2(u - head[0], v - head[1]) / (2 * np.pi)
    grown = step(reach, 4, 20)
    if grain == "fur":
        around = around + tiles.sample(tiles.blobs(), u / 420, v / 420) * 0.2 / (reach + 8)
        locks = tiles.sample(tiles.blobs(), around * 2, reach / 330) * grown
        hairs = tiles.sample(tiles.blobs(), around * 7, reach / 210) * grown
        return Pattern(locks * 0.27 + hairs * 0.055, 0.58 + locks * 0.1 + hairs * 0.09 + cloud * 0.12)
    count, rows = (34, 5.5) if grain == "feathers" else (62, 19.0)
    along, rib = _shingles(around * count + cloud * 0.07, np.log(reach + 16) * rows * 1.25)
    lift = 0.75 if grain == "feathers" else 0.42
    tone = 0.58 + ((along - 0.62) * 0.7 - rib * 0.15) * grown + cloud * 0.13
    return Pattern((along - rib**2 * 2) * lift * grown, tone)


def _mineral(grain: Grain, u: Array, v: Array, cloud: Array) -> Pattern:
    walls, _, planes = tiles.cells()
    wander = 0 if grain == "facets" else cloud * 0.005
    across, down = u / 230 + wander, v / (380 if grain == "facets" else 230) - wander
    wall, plane = tiles.sample(walls, across, down), tiles.sample(planes, across, down)
    crack = step(wall, 0.09, 0.01) * step(cloud, -1.0, 0.6)
    if grain == "facets":
        return Pattern(plane * step(wall, 0, 0.12) * 1.7, 0.5 + plane * 0.4 + cloud * 0.13, crack * 0.5)
    grit = tiles.sample(tiles.clouds(), u / 70, v / 70)
    relief = grit * 0.3 + plane * step(wall, 0, 0.2) * 1.1 - crack * 0.3
    heat = crack + step(wall, 0.4, 0) * step(cloud, -0.3, 2) * 0.25 if grain == "cracks" else 0.0
    return Pattern(relief, 0.55 + cloud * 0.15 + grit * 0.1 - crack * 0.35, heat)


def _bricks(u: Array, v: Array, cloud: Array) -> Pattern:
    """Courses of masonry, with a lit window here and there."""
    course = np.floor(v / 2.2)
    along = u / 3.4 + course * 0.5
    luck = tiles.sample(tiles.blobs(), np.floor(along) * 0.137, course * 0.291)
    mortar = np.maximum(step(v / 2.2 % 1, 0.2, 0), step(along % 1, 0.14, 0))
    window = (luck > 1.45) * step(np.abs(along % 1 - 0.55), 0.17, 0.11) * (1 - mortar)
    return Pattern(-mortar * 0.12, 0.55 + luck * 0.06 + cloud * 0.14 - mortar * 0.2, window * 1.3)


def pattern(grain: Grain, u: Array, v: Array, head: Point) -> Pattern:
    cloud = tiles.sample(tiles.clouds(), u / 190 + head[0], v / 190 + head[1] * 0.37)
    match grain:
        case "fur" | "feathers" | "scales":
            return _coat(grain, u, v, head, cloud)
        case "rock" | "facets" | "cracks":
            return _mineral(grain, u, v, cloud)
        case "folds":
            folds = tiles.sample(tiles.blobs(), (u - 50) / (v + 90) * 0.5 + cloud * 0.002, v / 2200)
            return Pattern(folds * 0.85 + cloud * 0.1, 0.55 + folds * 0.13 + cloud * 0.08)
        case "bark":
            furrows = np.abs(tiles.sample(tiles.blobs(), u / 170 + cloud * 0.006, v / 1100)).clip(0, 1.3)
            return Pattern(furrows * 0.5, 0.25 + furrows * 0.4 + cloud * 0.12)
        case "hammered":
            dents = tiles.sample(tiles.cells()[1], u / 70, v / 70)
            return Pattern(dents**2 * 0.06 + cloud * 0.07, 0.64 + cloud * 0.15)
        case "leaves":
            clumps = tiles.sample(tiles.cells()[1], u / 190 + cloud * 0.006, v / 150)
            leaves = tiles.sample(tiles.cells()[1], u / 42, v / 42)
            return Pattern(0.9 - clumps**2 * 2.6 - leaves * 0.7, 0.95 - clumps * 0.4 - leaves * 0.4 + cloud * 0.08)
        case "bricks":
            return _bricks(u, v, cloud)
        case "wisps":
            tongues = tiles.sample(tiles.clouds(), u / 130 + cloud * 0.02, v / 420)
            return Pattern(tongues * 0.25, 0.5 + tongues * 0.22)
        case "smooth":
            return Pattern(cloud * 0.1, 0.6 + cloud * 0.14)
