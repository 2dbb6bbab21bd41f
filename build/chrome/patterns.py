"""Ways to break a surface into pieces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from chrome.arrays import Field
from chrome.canvas import Canvas
from chrome.geometry import Point, polar


@dataclass(frozen=True)
class Paving:
    edge: Field
    """Distance to the nearest joint."""
    piece: Field
    """A number from -0.5 to 0.5 that is the same all over one piece."""


def _scatter(number: Field) -> Field:
    return np.asarray((np.sin(number.astype(np.float64) * 12.9898) * 43758.5453) % 1 - 0.5, np.float32)


def _to_joint(position: Field) -> Field:
    return np.asarray(0.5 - np.abs(position % 1 - 0.5), np.float32)


def cells(canvas: Canvas, size: float, jitter: float = 0.45, warp: float = 0) -> Paving:
    """Hexagons, loosened by `jitter` into crazy paving and by `warp` into cobbles."""
    rows, columns = np.mgrid[-1 : canvas.height / size / 0.866 + 2, -1 : canvas.width / size + 2]
    seeds = np.stack([(columns + rows % 2 / 2) * size, rows * size * 0.866], -1).reshape(-1, 2)
    seeds += canvas.rng.uniform(-jitter, jitter, seeds.shape) * size
    x, y = np.broadcast_arrays(canvas.x, canvas.y)
    if warp:
        x, y = x + canvas.noise(size * 0.6) * warp, y + canvas.noise(size * 0.6) * warp
    distances, nearest = KDTree(seeds).query(np.stack([x, y], -1), 3)
    apart = np.linalg.norm(seeds[nearest[..., 1:]] - seeds[nearest[..., :1]], axis=-1)
    edge = ((distances[..., 1:] ** 2 - distances[..., :1] ** 2) / (2 * apart)).min(-1)
    return Paving(edge.astype(np.float32), _scatter(nearest[..., 0]))


def courses(canvas: Canvas, length: float, height: float) -> Paving:
    row = (canvas.y - canvas.centre[1]) / height
    column = (canvas.x - canvas.centre[0]) / length + np.floor(row) / 2
    edge = np.minimum(_to_joint(row) * height, _to_joint(column) * length)
    return Paving(edge, _scatter(np.floor(row) * 57 + np.floor(column)))


def lozenges(canvas: Canvas, size: float) -> Paving:
    x, y = (canvas.x - canvas.centre[0]) * 0.7 / size, (canvas.y - canvas.centre[1]) / size
    edge = np.minimum(_to_joint(x + y), _to_joint(x - y)) * size * 0.82
    chequer = (np.floor(x + y) + np.floor(x - y)) % 2 - 0.5
    return Paving(edge, chequer * 0.7 + _scatter(np.floor(x + y) * 57 + np.floor(x - y)) * 0.4)


def rings(canvas: Canvas, width: float, length: float) -> Paving:
    radius = canvas.radius()
    ring = np.floor(radius / width)
    count = np.maximum(1, np.round((ring + 0.5) * width * np.pi / length / 2)) * 4
    place = canvas.angle() / (2 * np.pi) * count + ring % 2 / 2
    edge = np.minimum(_to_joint(radius / width) * width, _to_joint(place) * 2 * np.pi * radius / count)
    return Paving(edge, _scatter(ring * 131 + np.floor(place) % count))


def fish_scales(canvas: Canvas, radius: float) -> Paving:
    x, y = (canvas.x - canvas.centre[0]) / radius, canvas.y / radius
    upper = np.floor(y)

    def reach(row: Field) -> Field:
        return np.asarray(np.hypot((x + row + 1) % 2 - 1, y - row), np.float32)

    in_upper = reach(upper) < 1
    row = np.where(in_upper, upper, upper + 1)
    edge = np.minimum(np.abs(1 - reach(row)), np.abs(reach(row - 1) - 1)) * radius
    return Paving(edge, _scatter(row * 57 + np.floor((x + row + 1) / 2)))


def wander(
    rng: np.random.Generator, start: Point, heading: float, length: float, steps: int, swerve: float
) -> list[Point]:
    """A jagged line, for cracks and lightning."""
    points = [start]
    for _ in range(steps):
        points.append(polar(points[-1], length / steps * rng.uniform(0.6, 1.4), heading + rng.uniform(-swerve, swerve)))
    return points


def forked(rng: np.random.Generator, start: Point, heading: float, length: float) -> Sequence[list[Point]]:
    """A jagged trunk, then its branches."""
    trunk = wander(rng, start, heading, length, 8, 48)
    return [trunk, *(wander(rng, trunk[i], heading + turn, length * 0.4, 4, 40) for i, turn in ((2, 50), (4, -50)))]
