"""Goldsmith's motifs: rims, rivets, scrolls and wings."""

from collections.abc import Iterable, Sequence

from chrome.arrays import Field
from chrome.canvas import Canvas
from chrome.geometry import Point, bent, bezier, polar, spiral
from chrome.materials import BRIGHT_GOLD, GOLD, Material, moulded, rounded
from chrome.shapes import Shape, circle, leaf, stroke


def rim(canvas: Canvas, shape: Shape, width: float, metal: Material = GOLD, lift: float = 2) -> None:
    canvas.relief(shape.rim(width), metal, width / 2, moulded if width >= 8 else rounded, lift)


def rivets(canvas: Canvas, places: Iterable[Point], radius: float, metal: Material = GOLD) -> None:
    for place in places:
        canvas.relief(circle(place, radius), metal, radius, lift=min(1.2, radius * 0.4))


def pair(shape: Shape, axis: float) -> tuple[Shape, Shape]:
    return shape, shape.flipped(axis)


def four_corners(shape: Shape, centre: Point) -> tuple[Shape, ...]:
    return *pair(shape, centre[0]), *pair(shape.upended(centre[1]), centre[0])


def scroll(length: float, curl: float) -> list[Shape]:
    """An acanthus scroll that runs right from the origin and curls upwards, leaves first."""
    eye = (length - curl, -curl * 0.45)
    coil = spiral(eye, curl, 90, -480)
    stem = bezier((0, 0), (length * 0.25, -curl * 0.7), (length * 0.45, curl * 0.7), coil[0])
    weight = curl * 0.36
    return [
        leaf(stem[2], (length * 0.5, -curl * 1.25), curl * 0.62, -0.18),
        leaf(stem[4], (length * 0.55, curl * 1.05), curl * 0.5, -0.2),
        leaf(stem[11], (length + curl * 1.1, curl * 0.35), curl * 0.55, -0.2),
        stroke(stem + coil[1:], weight * 0.7, weight, weight * 0.75, weight * 0.55) | circle(coil[-1], weight * 0.62),
    ]


def placed(parts: Iterable[Shape], at: Point, angle: float = 0, upended: bool = False) -> list[Shape]:
    """Motifs drawn about the origin, turned and carried to `at`."""
    return [(part.upended(0) if upended else part).turned((0, 0), angle).moved(*at) for part in parts]


def emboss_pairs(
    canvas: Canvas, parts: Iterable[Shape], metal: Material = GOLD, bevel: float = 2.5, lift: float = 1.3
) -> None:
    """Embosses each part and its mirror image across the canvas."""
    for part in parts:
        for side in pair(part, canvas.centre[0]):
            canvas.relief(side, metal, bevel, lift=lift)


def _quilled(share: Field) -> Field:
    return share * 0.36


def wings(canvas: Canvas, arm: Sequence[Point], length: float, angles: tuple[float, float]) -> None:
    """Three rows of feathers hung from the right wing's `arm`, and their mirror image.

    The feathers point along `angles`, from the one at the shoulder to the one at the tip.
    """
    inner, outer = angles
    for reach, girth in ((1.0, 0.2), (0.64, 0.18), (0.34, 0.15)):
        for i, root in enumerate(arm):
            share = i / (len(arm) - 1)
            tip = polar(root, length * reach * (0.55 + 0.45 * share), inner + (outer - inner) * share**1.1)
            width = length * girth
            feather = stroke(bent(root, tip, -0.1), *(width * part for part in (0.3, 0.7, 0.9, 1, 0.8, 0.05)))
            for side in pair(feather, canvas.centre[0]):
                canvas.relief(side, BRIGHT_GOLD, width * 0.5, _quilled, 0.5 + length / 150)
    emboss_pairs(canvas, [stroke(arm, length * 0.16, length * 0.14, length * 0.05)], BRIGHT_GOLD, length * 0.08)
