"""The figures in placeholder pictures, as faceted solids from back to front."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import Literal, NamedTuple

from pygame import Vector2

from game.rules.cards import CardType

_Outline = list[tuple[float, float]]
_Material = Literal["stone", "trim", "light"]


class Solid(NamedTuple):
    """In a square from -1 to 1. Its facets run from the outline to the hub."""

    outline: _Outline
    hub: tuple[float, float]
    material: _Material


def _mirrored(right: _Outline) -> _Outline:
    return right + [(-x, y) for x, y in reversed(right) if x]


def _pair(solid: Solid) -> Iterator[Solid]:
    yield solid
    yield Solid([(-x, y) for x, y in solid.outline], (-solid.hub[0], solid.hub[1]), solid.material)


def _gem(x: float, y: float, width: float, height: float, material: _Material, sides: int = 4) -> Solid:
    turns = (math.tau * side / sides for side in range(sides))
    return Solid([(x + math.sin(turn) * width, y - math.cos(turn) * height) for turn in turns], (x, y), material)


def _turned(solid: Solid, degrees: float) -> Solid:
    hub, *outline = ((*Vector2(point).rotate(degrees),) for point in (solid.hub, *solid.outline))
    return Solid([(x, y) for x, y in outline], (hub[0], hub[1]), solid.material)


def _mask(chance: Random) -> Iterator[Solid]:
    between = chance.uniform
    brow, cheek, jaw, chin = between(0.3, 0.46), between(0.38, 0.58), between(0.14, 0.38), between(0.62, 0.9)
    for index in range(chance.randint(1, 3)):
        root, bend = Vector2(brow * 0.7, -0.3 + index * 0.24), between(-45, 25)
        reach = Vector2(between(0.3, 0.5) - index * 0.05, 0).rotate(between(-60, -25) + index * 35)
        knee, across = root + reach, reach.rotate(90).normalize() * between(0.09, 0.15)
        horn = [root - across, knee - across * 0.7, knee + reach.rotate(bend), knee + across * 0.7, root + across]
        yield from _pair(Solid([(x, y) for x, y in horn], (knee.x, knee.y), "trim"))
    face = [(0, between(-0.8, -0.52)), (brow * 0.6, -0.52), (brow, -0.3), (cheek, 0.1), (jaw, 0.5), (0, chin)]
    yield Solid(_mirrored(face), (0, between(0.05, 0.3)), "stone")
    slant, tusk = between(0, 0.14), between(0.12, 0.34)
    yield from _pair(Solid([(0.08, 0.02), (brow * 0.85, -0.06 - slant), (brow * 0.66, 0.1)], (0.2, 0.02), "light"))
    yield from _pair(Solid([(0, -0.04), (brow * 0.6, -0.26), (brow * 1.15, -0.14 - slant)], (0.2, -0.15), "trim"))
    if chance.random() < 0.6:
        yield from _pair(_gem(jaw * 0.6, 0.46 + tusk / 3, 0.05, tusk * 0.7, "trim"))
    yield _gem(0, -0.36, 0.07, between(0.08, 0.15), "light", chance.choice((4, 6)))


def _helm(chance: Random) -> Iterator[Solid]:
    between = chance.uniform
    width, crown, plumes = between(0.44, 0.52), between(-0.66, -0.52), chance.choice((0, 3))
    for index in range(plumes):
        yield _turned(_gem(0, -0.66, 0.1, 0.36, "stone"), (index - plumes // 2) * 24)
    for index in range(chance.randint(3, 4)):
        yield from _pair(_turned(_gem(0, -0.6, 0.11, 0.42 - index * 0.07, "stone"), 48 + index * 17))
    shell = [(0, crown), (width * 0.75, -0.44), (width, -0.12), (width * between(0.8, 1.15), 0.46), (0, 0.72)]
    yield Solid(_mirrored(shell), (0, 0), "trim")
    slit = [(0, -0.04), (width * 0.8, between(-0.2, -0.04)), (width * 0.7, 0.05), (0.05, 0.1), (0, between(0.14, 0.6))]
    yield Solid(_mirrored(slit), (0, 0.04), "stone")
    yield from _pair(_gem(width * 0.42, 0, 0.1, 0.035, "light"))


def _beast(chance: Random) -> Iterator[Solid]:
    between = chance.uniform
    cheek, snout, ear, mane = between(0.46, 0.64), between(0.5, 0.8), between(0.3, 0.7), chance.choice((0, 9, 13))
    for index in range(mane):
        yield _turned(_gem(0, 0.55, 0.2, 0.36, "trim"), index * 360 / mane)
    yield from _pair(Solid([(0.1, -0.36), (ear, between(-1, -0.66)), (0.48, -0.1)], (0.34, -0.42), "stone"))
    head = [(0, -0.48), (0.36, -0.36), (cheek, 0.06), (0.44, 0.16), (cheek * 0.8, 0.34), (0.18, 0.5), (0, snout)]
    yield Solid(_mirrored(head), (0, -0.05), "stone")
    yield Solid(_mirrored([(0, -0.08), (0.18, 0.3), (0.13, snout - 0.1), (0, snout)]), (0, snout * 0.6), "trim")
    yield _gem(0, snout - 0.2, 0.1, 0.08, "stone")
    yield from _pair(Solid([(0.12, 0.04), (0.38, between(-0.16, -0.04)), (0.28, 0.09)], (0.26, 0), "light"))


def _wings(chance: Random) -> Iterator[Solid]:
    between = chance.uniform
    feathers, lift, reach = chance.randint(4, 7), between(25, 60), between(0.46, 0.56)
    for index in reversed(range(feathers)):
        length = reach * (1 - index * 0.06)
        yield from _pair(_turned(_gem(0, -length, 0.12, length, "stone"), lift + index * 15))
    for angle in (-16, 16, 0):
        yield _turned(_gem(0, 0.56, 0.08, between(0.26, 0.38), "trim"), angle)
    yield _gem(0, 0.08, between(0.17, 0.26), 0.42, "trim", 6)
    yield _gem(0, -0.36, 0.19, 0.2, "stone", chance.choice((5, 6)))
    yield _gem(0, -0.24, 0.05, 0.12, "trim")
    yield from _pair(_gem(0.09, -0.38, 0.055, 0.035, "light"))


def _blade(chance: Random) -> Iterator[Solid]:
    between = chance.uniform
    width, guard, sweep = between(0.09, 0.2), between(0.24, 0.42), between(-0.2, 0.1)
    parts = [_gem(0, 0.62, 0.07, 0.32, "stone", 6), _gem(0, 0.92, 0.1, 0.1, "trim", 6)]
    if chance.random() < 0.4:
        reach, heel = between(0.42, 0.6), between(-0.2, 0.05)
        head = [(0, -0.62), (reach * 0.7, -0.9), (reach, -0.68), (reach, -0.36), (reach * 0.7, heel), (0, -0.4)]
        parts += [_gem(0, -0.1, 0.075, 1.0, "stone", 8)]
        parts += list(_pair(Solid(head, (reach * 0.5, -0.52), "trim")))[: chance.randint(1, 2)]
        parts += [_gem(0, -0.52, 0.1, 0.14, "light")]
    else:
        edge = [(0, -1.12), (width * between(0.7, 1.3), between(-0.85, -0.5)), (width * 0.7, 0.1), (width, 0.4)]
        cross = [(0, 0.28), (guard * 0.6, 0.34), (guard, 0.34 + sweep), (guard * 0.7, 0.47), (0, 0.5)]
        parts += [Solid(_mirrored(edge), (0, -0.3), "trim"), Solid(_mirrored(cross), (0, 0.4), "stone")]
        parts += [_gem(0, 0.39, 0.07, 0.09, "light")]
    tilt = chance.choice((-1, 1)) * between(15, 50)
    return (_turned(part, tilt) for part in parts)


def _jewel(chance: Random) -> Iterator[Solid]:
    shards, length, width = chance.randint(5, 12), chance.uniform(0.14, 0.28), chance.uniform(0.3, 0.42)
    for index in range(shards):
        yield _turned(_gem(0, -0.66, 0.075, length, "trim"), index * 360 / shards)
    sides, height = chance.randint(3, 8), chance.uniform(0.4, 0.54)
    yield _gem(0, 0, width * 1.25, height * 1.2, "stone", sides)
    yield _gem(0, 0, width * 0.7, height * 0.7, "light", sides)


def _peaks(chance: Random) -> Iterator[Solid]:
    between = chance.uniform
    peaks = [(between(-1.1, 1.1), between(-0.45, 0.5), between(0.6, 1.1)) for _ in range(chance.randint(4, 7))]
    x, top, _ = min(peaks, key=lambda peak: peak[1] + abs(peak[0]))
    yield _gem(x, top - 0.2, 0.08, 0.16, "light")
    for x, top, width in sorted(peaks, key=lambda peak: peak[1]):
        right, left = ((x + side * width * between(0.25, 0.45), top + between(0.3, 0.7)) for side in (1, -1))
        yield Solid([(x, top), right, (x + width, 1.5), (x - width, 1.5), left], (x + 0.05, top + 0.7), "stone")


FIGURES: dict[CardType, tuple[Callable[[Random], Iterator[Solid]], ...]] = {
    "unit": (_mask, _helm, _beast, _wings),
    "weapon": (_blade,),
    "relic": (_jewel,),
    "world": (_peaks,),
}
