"""The parts that buildings share."""

import math
from itertools import pairwise
from typing import Literal

from cartography.solids import ORIGIN, Model, Paint, Spot, ring

Cap = Literal["cone", "dome", "battlement"]


def window(model: Model, at: Spot, size: float = 1, paint: Paint = "glow") -> None:
    """A pointed opening in a wall that faces south."""
    with model.placed(at, size=size):
        model.quad([(-1.5, 0.6, 0), (1.5, 0.6, 0), (1.5, 0.6, 5), (-1.5, 0.6, 5)], paint)
        model.quad([(-1.5, 0.6, 5), (1.5, 0.6, 5), (0.3, 0.6, 7), (-0.3, 0.6, 7)], paint)


def flag(model: Model, at: Spot) -> None:
    with model.placed(at):
        model.limb((0, 0, -3), (0, 0, 16), (0.6, 0.5), "trim")
        model.quad([(0, 0, 16), (0, 0, 9), (8, 3, 10), (8, 3, 15)], "cloth")
        model.quad([(8, 3, 15), (8, 3, 10), (17, 1, 11), (17, 1, 11.5)], "cloth")


def dome(model: Model, at: Spot, radius: float, paint: Paint = "roof") -> None:
    x, y, z = at
    model.ball((x, y, z + radius * 0.25), radius, paint)
    model.lathe(at, [(radius * 1.08, -1), (radius * 1.08, 2), (radius * 0.9, 2.5)], "trim")
    model.lathe(at, [(radius * 0.3, radius * 1.17), (radius * 0.08, radius * 1.45), (0, radius * 2.1)], "trim")


def turret(model: Model, at: Spot, radius: float, height: float, cap: Cap = "cone", sides: int = 0) -> None:
    with model.placed(at):
        wide = radius * 1.2
        shaft = [(wide, 0), (radius, 10), (radius * 0.95, height - 9), (wide, height - 5), (wide, height)]
        model.lathe(ORIGIN, shaft, "wall", sides)
        for level in range(int(height) - 22, 12, -26):
            for turn in (-40, 25) if radius > 11 else (-8,):
                with model.placed(turn=turn):
                    window(model, (0, radius, level))
        if cap == "cone":
            roof = [(wide + 2, height - 1), (radius * 0.6, height + radius * 1.1), (0, height + radius * 3)]
            model.lathe(ORIGIN, roof, "roof", sides)
            model.ball((0, 0, height + radius * 3), 1.3, "trim")
        elif cap == "dome":
            dome(model, (0, 0, height), radius * 1.1)
        else:
            model.lathe(ORIGIN, [(wide, height), (0, height)], "wall", sides, 0.55)
            count = int(wide * 0.62)
            for index in range(count):
                with model.placed(turn=index * 360 / count):
                    model.box((0, wide - 1.5, height), (5.5, 3, 5), "wall")


def rampart(model: Model, corners: list[tuple[float, float]], height: float, thick: float = 11) -> None:
    for start, end in pairwise(corners):
        length, turn = math.dist(start, end), math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        with model.placed((*start, 0), turn):
            model.box((length / 2, 0, 0), (length, thick, height), "wall", "road")
            count = round(length / 10)
            for index in range(count):
                for side in (-1, 1):
                    model.box(((index + 0.5) * length / count, side * thick / 2, height - 2), (5.5, 2.5, 6), "wall")


def hall(
    model: Model, at: Spot, size: Spot, turn: float = 0, wall: Paint = "wall", pitch: float = 0.62, roof: Paint = "roof"
) -> None:
    """A gabled building, with its ridge running east before it is turned."""
    length, depth, height = size
    half, eave, ridge = length / 2, depth / 2 + 2, height + depth * pitch
    with model.placed(at, turn):
        model.box(ORIGIN, size, wall)
        for side in (-1, 1):
            end, edge, low = side * half, side * eave, height - 1.5
            model.quad([(end, -depth / 2, height), (end, depth / 2, height), (end, 0, ridge), (end, 0, ridge)], wall)
            model.quad(
                [(-half - 2, edge, low), (half + 2, edge, low), (half + 2, 0, ridge), (-half - 2, 0, ridge)], roof
            )
            with model.placed(turn=side * 90):
                window(model, (0, half, height * 0.45), max(1, depth / 22))
        model.limb((-half - 2, 0, ridge), (half + 2, 0, ridge), (0.9, 0.9), "wood")
        count = int(length / 11)
        for index in range(count):
            window(model, ((index + 0.5) * length / count - half, depth / 2, height * 0.3), max(0.8, height / 26))


def pillar(model: Model, at: Spot, height: float, radius: float = 3) -> None:
    wide = radius * 1.5
    shaft = [(wide, 0), (wide, 2), (radius, 3), (radius * 0.85, height - 3), (wide, height - 2), (wide, height)]
    model.lathe(at, [*shaft, (0, height)], "wall")


def dais(model: Model, at: Spot, radius: float, steps: int = 3, sides: int = 0) -> None:
    """Each step is four units high."""
    profile = [(radius - index // 2 * 5, (index + 1) // 2 * 4) for index in range(steps * 2)]
    model.lathe(at, [*profile, (0, steps * 4)], "wall", sides, 0.85)


def rotunda(model: Model, at: Spot, radius: float, height: float) -> None:
    with model.placed(at):
        for x, y in ring(max(6, int(radius / 2.6)), radius, 15):
            pillar(model, (x, y, 0), height, 2.6)
        model.lathe(ORIGIN, [(radius + 4, height), (radius + 4, height + 5), (0, height + 5)], "wall")
        dome(model, (0, 0, height + 6), radius * 0.85)


def chimney(model: Model, at: Spot, radius: float, height: float) -> None:
    model.lathe(at, [(radius * 1.4, 0), (radius, height)], "wall", tone=0.7)
    for level in (height * 0.55, height - 3):
        wide = radius * (1.55 - 0.4 * level / height)
        model.lathe(at, [(wide, level), (wide, level + 4), (radius * 0.7, level + 4)], "trim")
    model.lathe(at, [(radius * 0.8, height), (0, height)], "glow")


def gear(model: Model, at: Spot, radius: float, tilt: float = 90, turn: float = 0) -> None:
    with model.placed(at, turn, radius / 30, tilt):
        model.lathe(ORIGIN, [(26, -3), (26, 3), (19, 3), (19, -3)], "trim")
        model.lathe(ORIGIN, [(6, -3), (6, 5), (0, 6)], "trim")
        for index in range(12):
            with model.placed(turn=index * 30):
                model.box((0, 28, -3), (6.5, 7, 6), "trim")
                if index % 2:
                    model.box((0, 12, -2), (3.5, 16, 3), "trim")


def hoop(model: Model, at: Spot, radius: float, thick: float, paint: Paint, tilt: float = 0, turn: float = 0) -> None:
    with model.placed(at, turn, tilt=tilt):
        inner, outer = radius - thick, radius + thick
        model.lathe(ORIGIN, [(inner, 0), (radius, thick), (outer, 0), (radius, -thick), (inner, 0)], paint)


def shard(model: Model, at: Spot, length: float, paint: Paint = "glow") -> None:
    model.lathe(at, [(0, 0), (length * 0.2, length * 0.4), (0, length)], paint, 5)
