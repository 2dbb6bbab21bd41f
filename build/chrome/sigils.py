"""Each realm's symbol, drawn 100 units across about the origin."""

from collections.abc import Callable
from functools import cache

from chrome.geometry import Point, path, polar, spiral, star
from chrome.shapes import Shape, circle, gear, icon, polygon, stroke, union

ORIGIN: Point = (0, 0)


def _flame() -> Shape:
    fire = path(
        "M 0 46 C -40 46 -46 6 -26 -20 Q -24 -6 -16 -2 C -20 -26 -4 -36 2 -53 C 20 -36 12 -20 18 -8 "
        "Q 26 -14 27 -25 C 48 6 40 46 0 46"
    )
    return polygon(fire) - polygon(path("M 0 38 C -22 36 -14 16 0 2 C 2 16 24 34 0 38"))


def _snowflake() -> Shape:
    arm = stroke([ORIGIN, (0, -47)], 10, 7) | stroke([(-14, -39), (0, -25), (14, -39)], 7)
    return union(arm.turned(ORIGIN, angle) for angle in range(0, 360, 60))


def _vortex() -> Shape:
    arms = (stroke(spiral(ORIGIN, 52, angle, 230), 1, 12, 13, 9) for angle in (0, 120, 240))
    return union(arms) - circle(ORIGIN, 9)


def _wave() -> Shape:
    crest = "M -46 22 C -36 -40 16 -58 42 -18 C 16 -32 0 -10 10 4 C 18 16 36 14 47 6 C 40 50 -24 58 -46 22"
    return polygon(path(crest)) - stroke(path("M -18 -8 C -24 16 -4 32 20 28"), 1, 6, 1)


def _leaf() -> Shape:
    blade = polygon(path("M -28 30 C -54 -14 -12 -42 38 -38 C 42 10 16 52 -28 30"))
    veins = stroke(path("M -20 22 Q 0 -4 22 -23"), 6, 2) | stroke([(-12, -14), (-8, 8), (14, 12)], 1.5, 4.5, 1.5)
    return (blade - veins) | stroke([(-27, 29), (-37, 41)], 7)


def _sun() -> Shape:
    return (polygon(star(ORIGIN, (53, 27, 43, 27), 6)) - circle(ORIGIN, 26)) | circle(ORIGIN, 21)


def _moon() -> Shape:
    return (circle(ORIGIN, 45) - circle(polar(ORIGIN, 22, -30), 36)) | polygon(star((19, -11), (19, 6), 4))


DESIGNS: dict[str, Callable[[], Shape]] = {
    "ember": _flame,
    "frost": _snowflake,
    "void": _vortex,
    "storm": lambda: polygon(path("M 2 -48 L 28 -46 L 9 -12 L 33 -12 L -17 53 L -4 8 L -30 8")),
    "stone": lambda: icon("white-tower", ORIGIN, 88).grown(1),
    "shade": _moon,
    "wild": _leaf,
    "tide": _wave,
    "dawn": _sun,
    "forge": lambda: gear(ORIGIN, 48, 8) - circle(ORIGIN, 17),
    "veil": lambda: polygon(star(ORIGIN, (57, 19, 40, 19), 4)),
}


@cache
def _design(realm: str) -> Shape:
    return DESIGNS[realm]().cached(4)


def sigil(realm: str, centre: Point, size: float) -> Shape:
    return _design(realm).zoomed(size / 100).moved(*centre)
