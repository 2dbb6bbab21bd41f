"""Shapes as signed depth: how far inside the edge each point lies."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from scipy import ndimage

from artkit.fields import blur
from artkit.icons import silhouette
from chrome.arrays import Field
from chrome.geometry import Point, bent, polar

Bounds = tuple[float, float, float, float]


@dataclass(frozen=True)
class Shape:
    bounds: Bounds
    depth: Callable[[Field, Field], Field]

    def __or__(self, other: "Shape") -> "Shape":
        bounds = _bounds_of([self.bounds[:2], self.bounds[2:], other.bounds[:2], other.bounds[2:]])
        return Shape(bounds, lambda x, y: np.maximum(self.depth(x, y), other.depth(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(self.bounds, lambda x, y: np.minimum(self.depth(x, y), other.depth(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.bounds, lambda x, y: np.minimum(self.depth(x, y), -other.depth(x, y)))

    def grown(self, amount: float) -> "Shape":
        return Shape(_bounds_of([self.bounds[:2], self.bounds[2:]], amount), lambda x, y: self.depth(x, y) + amount)

    def rim(self, width: float, inset: float = 0) -> "Shape":
        """A band that follows the edge, on the inside."""
        bounds = self.grown(-inset).bounds
        return Shape(bounds, lambda x, y: width / 2 - np.abs(self.depth(x, y) - inset - width / 2))

    def moved(self, right: float, down: float) -> "Shape":
        left, top, far, bottom = self.bounds
        return Shape(
            (left + right, top + down, far + right, bottom + down), lambda x, y: self.depth(x - right, y - down)
        )

    def flipped(self, axis: float) -> "Shape":
        left, top, right, bottom = self.bounds
        return Shape((2 * axis - right, top, 2 * axis - left, bottom), lambda x, y: self.depth(2 * axis - x, y))

    def upended(self, axis: float) -> "Shape":
        left, top, right, bottom = self.bounds
        return Shape((left, 2 * axis - bottom, right, 2 * axis - top), lambda x, y: self.depth(x, 2 * axis - y))

    def turned(self, centre: Point, angle: float) -> "Shape":
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        cx, cy = centre
        offsets = [(x - cx, y - cy) for x in self.bounds[::2] for y in self.bounds[1::2]]
        return Shape(
            _bounds_of([(cx + x * cos - y * sin, cy + x * sin + y * cos) for x, y in offsets]),
            lambda x, y: self.depth(cx + (x - cx) * cos + (y - cy) * sin, cy - (x - cx) * sin + (y - cy) * cos),
        )

    def zoomed(self, factor: float) -> "Shape":
        """Scaled about the origin."""
        left, top, right, bottom = (edge * factor for edge in self.bounds)
        return Shape((left, top, right, bottom), lambda x, y: self.depth(x / factor, y / factor) * factor)

    def cached(self, resolution: float = 2, margin: float = 30) -> "Shape":
        """The same shape, measured once: for long outlines that are drawn many times."""
        left, top, right, bottom = self.grown(margin).bounds
        x = np.arange(left, right, 1 / resolution, dtype=np.float32)[None, :]
        y = np.arange(top, bottom, 1 / resolution, dtype=np.float32)[:, None]
        return _sampled(self.depth(x, y), (left, top), resolution, self.bounds)


def _bounds_of(points: Sequence[Point], margin: float = 0) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def _sampled(grid: Field, origin: Point, resolution: float, bounds: Bounds) -> Shape:
    def depth(x: Field, y: Field) -> Field:
        places = np.broadcast_arrays((y - origin[1]) * resolution, (x - origin[0]) * resolution)
        return np.asarray(ndimage.map_coordinates(grid, places, order=1, mode="nearest"), np.float32)

    return Shape(bounds, depth)


def _to_segment(x: Field, y: Field, start: Point, end: Point, flare: float = 0) -> tuple[Field, Field]:
    """Squared distance to the segment, and the share of the way along it.

    `flare` is how much a stroke's radius grows along the segment, which draws the nearest point forwards.
    """
    run, rise = float(end[0] - start[0]), float(end[1] - start[1])
    dx, dy = x - float(start[0]), y - float(start[1])
    squared = run * run + rise * rise + 1e-9
    along = dx * (run / squared) + dy * (rise / squared)
    if flare:
        along = along + np.abs(dx * rise - dy * run) * (flare / squared / math.sqrt(max(squared - flare**2, 1e-6)))
    along = np.clip(along, 0, 1)
    return (dx - along * run) ** 2 + (dy - along * rise) ** 2, along


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(Shape.__or__, shapes)


def circle(centre: Point, radius: float) -> Shape:
    return Shape(_bounds_of([centre], radius), lambda x, y: radius - np.hypot(x - centre[0], y - centre[1]))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    def depth(x: Field, y: Field) -> Field:
        dx = np.abs(x - (left + right) / 2) - (right - left) / 2 + radius
        dy = np.abs(y - (top + bottom) / 2) - (bottom - top) / 2 + radius
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        return np.asarray(radius - outside - np.minimum(np.maximum(dx, dy), 0), np.float32)

    return Shape((left, top, right, bottom), depth)


def polygon(points: Sequence[Point]) -> Shape:
    def depth(x: Field, y: Field) -> Field:
        nearest = np.full(np.broadcast_shapes(x.shape, y.shape), np.inf, np.float32)
        inside = np.zeros(nearest.shape, bool)
        for start, end in pairwise([*points, points[0]]):
            np.minimum(nearest, _to_segment(x, y, start, end)[0], out=nearest)
            if start[1] != end[1]:
                crossing = start[0] + (y - start[1]) * ((end[0] - start[0]) / (end[1] - start[1]))
                inside ^= ((y < start[1]) != (y < end[1])) & (x < crossing)
        return np.asarray(np.sqrt(nearest) * np.where(inside, 1, -1), np.float32)

    return Shape(_bounds_of(points), depth)


def stroke(points: Sequence[Point], *widths: float) -> Shape:
    """A line whose width passes evenly through `widths`."""
    radii = (np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(widths)), widths) / 2).tolist()

    def depth(x: Field, y: Field) -> Field:
        deepest = np.full(np.broadcast_shapes(x.shape, y.shape), -np.inf, np.float32)
        for (start, end), (first, last) in zip(pairwise(points), pairwise(radii), strict=True):
            squared, along = _to_segment(x, y, start, end, last - first)
            np.maximum(deepest, first + (last - first) * along - np.sqrt(squared), out=deepest)
        return deepest

    return Shape(_bounds_of(points, max(radii)), depth)


def leaf(root: Point, tip: Point, width: float, bend: float = 0.1) -> Shape:
    return stroke(bent(root, tip, bend), *(width * share for share in (0.15, 0.6, 0.9, 1, 0.92, 0.7, 0.38, 0.02)))


def gear(centre: Point, radius: float, teeth: int) -> Shape:
    root = radius * (1 - 2 / teeth)
    tooth = ((root, 0), (radius, 0.13), (radius, 0.45), (root, 0.58))
    return polygon([polar(centre, reach, 360 * (i + at - 0.29) / teeth) for i in range(teeth) for reach, at in tooth])


def icon(name: str, centre: Point, size: float) -> Shape:
    """A game-icons.net silhouette."""
    pixels, margin = 384, 48
    solid = np.pad(silhouette(name, pixels), margin) > 0.5
    inside, outside = ndimage.distance_transform_edt(solid), ndimage.distance_transform_edt(~solid)
    resolution = pixels / size
    grid = blur(np.where(solid, inside - 0.5, 0.5 - outside) / resolution, 1.2)
    reach = size / 2 + margin / resolution
    return _sampled(grid, (centre[0] - reach, centre[1] - reach), resolution, _bounds_of([centre], size / 2))
