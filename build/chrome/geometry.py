"""Runs of points: curves, rings and spirals. Angles are degrees, clockwise from the right."""

import math
import re
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
CURVE_STEPS = 14


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(math.radians(angle)), centre[1] + radius * math.sin(math.radians(angle))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bezier(*controls: Point) -> list[Point]:
    def at(share: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [between(points[i], points[i + 1], share) for i in range(len(points) - 1)]
        return points[0]

    return [at(step / CURVE_STEPS) for step in range(CURVE_STEPS + 1)]


def path(commands: str) -> list[Point]:
    """The points of an SVG path made of absolute M, L, Q and C commands."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]*)", commands):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += given if command in "ML" else bezier(points[-1], *given)[1:]
    return points


def symmetric(half: Sequence[Point], axis: float) -> list[Point]:
    """A whole outline from its one side."""
    return [*half, *((2 * axis - x, y) for x, y in reversed(half) if x != axis)]


def ring_of(centre: Point, radius: float, count: int, start: float = -90) -> list[Point]:
    return [polar(centre, radius, start + 360 * i / count) for i in range(count)]


def star(centre: Point, radii: Sequence[float], repeats: int, start: float = -90) -> list[Point]:
    count = len(radii) * repeats
    return [polar(centre, radii[i % len(radii)], start + 360 * i / count) for i in range(count)]


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 24) -> list[Point]:
    return [polar(centre, radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def spiral(centre: Point, radius: float, start: float, sweep: float, steps: int = 36) -> list[Point]:
    """Winds inwards from `radius`."""
    return [polar(centre, radius * (1 - 0.85 * i / steps), start + sweep * i / steps) for i in range(steps + 1)]


def scaled(points: Iterable[Point], centre: Point, factor: float) -> list[Point]:
    return [between(centre, point, factor) for point in points]


def bent(start: Point, end: Point, bend: float) -> list[Point]:
    """A curve that bows sideways by `bend` of its length."""
    x, y = between(start, end, 0.5)
    return bezier(start, (x + (end[1] - start[1]) * bend, y - (end[0] - start[0]) * bend), end)
