"""Cut stones, crystals and their glints."""

import math
from collections.abc import Sequence

import numpy as np

from chrome.canvas import INK, Canvas
from chrome.geometry import Point, between, polar, ring_of, scaled, star
from chrome.materials import GOLD, Material, chiselled
from chrome.shapes import circle, polygon

LAMP_BEARING = math.radians(-122)


def glint(canvas: Canvas, at: Point, size: float) -> None:
    canvas.fill(circle(at, size * 0.22), "ffffff", 0.7, size * 0.4)
    canvas.fill(polygon(star(at, (size, size * 0.13), 4, -80)), "ffffff", 0.95)


def _facet(canvas: Canvas, corners: Sequence[Point], centre: Point, stone: Material, tilt: float) -> None:
    x, y = np.mean(corners, 0)
    facing = math.cos(math.atan2(y - centre[1], x - centre[0]) - LAMP_BEARING)
    # Light that enters at the top leaves by the far facets, so those glow too.
    level = 0.42 + max(facing, 0) * 0.42 + max(-facing - 0.7, 0) * 0.7 + tilt + canvas.rng.uniform(-0.06, 0.06)
    face = polygon(corners)
    canvas.gradient(face.grown(0.25), stone, level + 0.09, level - 0.09)
    canvas.fill(face.rim(0.4), stone.tones.split()[4], 0.16 + 0.2 * max(facing, 0))


def cut_stone(
    canvas: Canvas, outline: Sequence[Point], centre: Point, stones: Sequence[Material], table: float = 0.62
) -> None:
    """A brilliant cut: a flat table inside a crown of triangles, which take `stones` in turn."""
    inner = scaled(outline, centre, table)
    canvas.fill(polygon(outline), stones[0].tones.split()[1])
    for i, corner in enumerate(outline):
        following = (i + 1) % len(outline)
        middle = between(corner, outline[following], 0.5)
        stone = stones[i % len(stones)]
        _facet(canvas, [corner, middle, inner[i]], centre, stone, -0.13)
        _facet(canvas, [middle, outline[following], inner[following]], centre, stone, -0.03)
        _facet(canvas, [inner[i], middle, inner[following]], centre, stone, 0.1)
    top = polygon(inner)
    left, high, right, low = top.bounds
    size = right - left
    canvas.gradient(top, stones[0], 0.33, 0.66)
    for i in range(0, len(inner), 2):
        canvas.fill(polygon([centre, inner[i - 1], inner[i]]), "ffffff", 0.06)
    canvas.fill(top & circle((left - size * 0.35, high - size * 0.75), size * 1.3), "ffffff", 0.17)
    canvas.fill(top.rim(0.7), stones[0].tones.split()[3], 0.7)
    glint(canvas, min(inner, key=lambda point: point[0] * 0.8 + point[1]), min(size, low - high) * 0.22)


def set_stone(
    canvas: Canvas, at: Point, radius: float, stone: Material, sides: int = 4, metal: Material = GOLD
) -> None:
    outline = ring_of(at, radius, sides)
    collar = 1.2 + radius * 0.15
    canvas.relief(polygon(outline).grown(collar), metal, collar * 0.8, chiselled, 1.5)
    canvas.fill(polygon(outline).grown(0.5), INK)
    cut_stone(canvas, outline, at, [stone], 0.5)


def cabochon(canvas: Canvas, at: Point, radius: float, stone: Material, metal: Material = GOLD) -> None:
    canvas.relief(circle(at, radius * 1.2 + 1), metal, radius * 0.2 + 0.6, lift=1.2)
    canvas.gradient(circle(at, radius), stone, 0.2, 0.78)
    canvas.inner_shadow(circle(at, radius), radius * 0.4, 0.6)
    canvas.fill(circle(polar(at, radius * 0.48, -122), radius * 0.22), "ffffff", 0.9, radius * 0.14)


def crystal(canvas: Canvas, root: Point, angle: float, length: float, width: float, stone: Material) -> None:
    """A pointed prism, with three long faces showing."""
    tip, shoulder = polar(root, length, angle), polar(root, length - width * 0.95, angle)
    lanes = (-0.5, -0.17, 0.2, 0.5)
    feet = [polar(root, width * lane * 0.6, angle + 90) for lane in lanes]
    tops = [polar(polar(shoulder, width * lane, angle + 90), (abs(lane) - 0.5) * width * 0.4, angle) for lane in lanes]
    whole = polygon([feet[0], tops[0], tip, tops[3], feet[3]])
    canvas.fill(whole.moved(0.6, 2), INK, 0.5, 3)
    canvas.fill(whole.grown(0.7), stone.tones.split()[0])
    sideways = math.cos(math.radians(angle + 90) - LAMP_BEARING)
    for i in range(3):
        level = 0.54 + (i - 1) * math.copysign(0.24, sideways)
        for corners, lighter in (([feet[i], tops[i], tops[i + 1], feet[i + 1]], 0), ([tops[i], tip, tops[i + 1]], 0.2)):
            face = polygon(corners)
            canvas.gradient(face.grown(0.2), stone, level + lighter + 0.14, level + lighter - 0.18)
            canvas.fill(face.rim(0.45), "ffffff", 0.35)
