"""A bridge wherever a path leaves the land."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
from PIL import Image, ImageDraw

from cartography.biomes import Climate
from cartography.grid import Grid
from cartography.plan import Feature, Plan
from painter.maths import Array, mix, shift, tint

_OVERSAMPLING = 2
_PLANK = 6
_LANDING = 2  # planks on each bank


def lay_bridges(plan: Plan, grid: Grid, climate: Climate, picture: Array, inland: Array) -> Array:
    scale = grid.scale * _OVERSAMPLING
    image = Image.new("LA", (grid.shape[1] * _OVERSAMPLING, grid.shape[0] * _OVERSAMPLING))
    pen, random = ImageDraw.Draw(image), np.random.default_rng(grid.seed)
    for path in plan.paths:
        for span in _spans(path, grid, inland):
            _draw(pen, span * scale, scale * plan.zoom**0.6, random)
    tone, cover = np.moveaxis(np.asarray(image.resize(grid.shape[::-1], Image.Resampling.BOX), np.float32) / 255, 2, 0)
    shadow = shift(grid.soften(cover, 3), 20 * grid.scale, 9 * grid.scale) * (inland < 0) * bool(plan.features("water"))
    return mix(tint(1 - shadow * 0.55, picture), tint(tone**2.2 * 1.5, climate.colour("bridge")), cover)


def _spans(path: Feature, grid: Grid, inland: Array) -> Iterator[Array]:
    points = np.array(path.points)
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    stations = np.arange(0, along[-1], _PLANK)
    planks = np.stack([np.interp(stations, along, axis) for axis in points.T], 1)
    gaps = np.array([inland[grid.pixel(*plank)] < 2 for plank in planks])
    spanned = np.convolve(gaps, np.ones(_LANDING * 2 + 1), "same") > 0
    for is_bridge, run in groupby(range(len(planks)), spanned.__getitem__):
        if len(span := planks[list(run)]) > _LANDING * 2 + 2 and is_bridge:
            yield span


def _draw(pen: ImageDraw.ImageDraw, span: Array, unit: float, random: np.random.Generator) -> None:
    heading = np.gradient(span, axis=0)
    aside = heading[:, ::-1] * (-15, 12) / np.hypot(*heading.T)[:, None] * unit
    up = np.array([0, -unit])
    span = span + up * np.sin(np.linspace(0, np.pi, len(span)))[:, None] * 6
    far, near = sorted((span - aside, span + aside), key=lambda edge: float(edge[:, 1].mean()))

    def line(points: Array, tone: int, width: float) -> None:
        pen.line(points.ravel().tolist(), (tone, 255), round(width * unit), "curve")

    pen.polygon(np.concatenate([far, (near - up * 7)[::-1]]).ravel().tolist(), (70, 255))
    for index in range(len(span) - 1):
        corners = np.array([far[index], far[index + 1], near[index + 1], near[index]])
        pen.polygon(corners.ravel().tolist(), (int(random.integers(175, 225)), 255))
        line(corners[[0, 3]], 115, 0.9)
    for edge in (far, near):
        line(edge, 105, 2)
        for post in edge[np.linspace(0, len(edge) - 1, len(edge) // 3 + 2).astype(int)]:
            line(np.array([post - up * 4, post + up * 12]), 95, 3.8)
            line(np.array([post, post + up * 12]) - (unit * 0.7, 0), 225, 2)
        line(edge + up * 8, 90, 2.6)
        line(edge + up * 9, 240, 1.6)
