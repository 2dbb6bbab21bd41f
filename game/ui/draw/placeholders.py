"""A picture for a card that has none: a carved figure of its type in its realm's landscape, varied by its name."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2, transform

from game.rules.cards import CardType, Realm
from game.ui.theme import look_of

_Outline = list[tuple[float, float]]


class Placeholder(NamedTuple):
    name: str
    realm: Realm
    type: CardType


class _Solid(NamedTuple):
    """In a square from -1 to 1. Its facets run from the outline to the hub."""

    outline: _Outline
    hub: tuple[float, float]
    material: str  # stone, trim or light


def painted(wanted: Placeholder, landscape: Surface) -> Surface:
    """It may run on any thread."""
    chance, look = Random(repr(tuple(wanted))), look_of(wanted.realm)
    accent, stone = _shifted(look.glow, chance.uniform(-50, 50)), _shifted(look.frame, chance.uniform(-35, 35))
    picture = _view_of(landscape, chance, Color(look.light).lerp(accent, 0.4))
    _add_aura(picture, accent, chance)
    materials = {
        "stone": (Color(look.night), stone.lerp("white", chance.uniform(0.1, 0.5))),
        "trim": (Color("#2a1a10"), Color(chance.choice(("#ffd98a", "#e8eef8", "#f0a870", look.light)))),
        "light": (accent, Color("white")),
    }
    for solid in _FIGURES[wanted.type](chance):
        _carve(picture, solid, *materials[solid.material], Color(look.night))
    return picture


def _shifted(colour: str, degrees: float) -> Color:
    hue, saturation, value, _ = Color(colour).hsva
    return Color.from_hsva((hue + degrees) % 360, min(100, saturation), min(100, value), 100)


def _view_of(landscape: Surface, chance: Random, cast: Color) -> Surface:
    side = landscape.get_width()
    crop = Rect(0, 0, *(round(side * chance.uniform(0.55, 0.85)),) * 2)
    crop.topleft = chance.randint(0, side - crop.width), chance.randint(0, side - crop.height)
    view = transform.smoothscale(transform.flip(landscape.subsurface(crop), chance.random() < 0.5, False), (side, side))
    view.fill(cast.lerp("black", 0.25), special_flags=pygame.BLEND_RGB_MULT)
    return view


def _add_aura(picture: Surface, colour: Color, chance: Random) -> None:
    aura, middle, rays = Surface((64, 64), 0, 32), Vector2(31.5, 30), chance.randint(5, 12)
    for index in range(rays):
        ray = Vector2(0, -46).rotate(index * 360 / rays)
        pygame.draw.polygon(aura, colour.lerp("black", 0.8), [middle, middle + ray.rotate(-6), middle + ray.rotate(6)])
    for radius in range(24, 0, -2):
        pygame.draw.circle(aura, colour.lerp("black", 0.1 + 0.75 * radius / 24), middle, radius)
    aura = transform.smoothscale(transform.gaussian_blur(aura, 2), picture.get_size())
    picture.blit(aura, (0, 0), special_flags=pygame.BLEND_RGB_ADD)


def _carve(picture: Surface, solid: _Solid, dark: Color, bright: Color, edge: Color) -> None:
    half = picture.get_width() / 2
    hub, *corners = (Vector2(half, half) + Vector2(point) * half * 0.72 for point in (solid.hub, *solid.outline))
    if solid.material != "light":
        pygame.draw.lines(picture, edge, True, corners, round(half / 45))
    for one, other in pairwise([*corners, corners[0]]):
        facing = math.atan2(*((one + other) / 2 - hub))
        shade = dark.lerp(bright, 0.56 + 0.4 * math.cos(facing + 2.4))  # lit from the top left
        pygame.draw.polygon(picture, shade, [hub, one, other])
        pygame.draw.aalines(picture, shade.lerp(bright, 0.45), True, [hub, one, other])


def _mirrored(right: _Outline) -> _Outline:
    return right + [(-x, y) for x, y in reversed(right) if x]


def _pair(solid: _Solid) -> Iterator[_Solid]:
    yield solid
    yield _Solid([(-x, y) for x, y in solid.outline], (-solid.hub[0], solid.hub[1]), solid.material)


def _gem(x: float, y: float, width: float, height: float, material: str, sides: int = 4) -> _Solid:
    turns = (math.tau * side / sides for side in range(sides))
    return _Solid([(x + math.sin(turn) * width, y - math.cos(turn) * height) for turn in turns], (x, y), material)


def _turned(solid: _Solid, degrees: float) -> _Solid:
    hub, *outline = ((*Vector2(point).rotate(degrees),) for point in (solid.hub, *solid.outline))
    return _Solid([(x, y) for x, y in outline], (hub[0], hub[1]), solid.material)


def _mask(chance: Random) -> Iterator[_Solid]:
    between = chance.uniform
    brow, cheek, jaw, chin = between(0.3, 0.46), between(0.38, 0.58), between(0.14, 0.38), between(0.62, 0.9)
    for index in range(chance.randint(1, 3)):
        root, bend = Vector2(brow * 0.7, -0.3 + index * 0.24), between(-45, 25)
        reach = Vector2(between(0.3, 0.5) - index * 0.05, 0).rotate(between(-60, -25) + index * 35)
        knee, across = root + reach, reach.rotate(90).normalize() * between(0.09, 0.15)
        horn = [root - across, knee - across * 0.7, knee + reach.rotate(bend), knee + across * 0.7, root + across]
        yield from _pair(_Solid([(x, y) for x, y in horn], (knee.x, knee.y), "trim"))
    face = [(0, between(-0.8, -0.52)), (brow * 0.6, -0.52), (brow, -0.3), (cheek, 0.1), (jaw, 0.5), (0, chin)]
    yield _Solid(_mirrored(face), (0, between(0.05, 0.3)), "stone")
    slant, tusk = between(0, 0.14), between(0.12, 0.34)
    yield from _pair(_Solid([(0.08, 0.02), (brow * 0.85, -0.06 - slant), (brow * 0.66, 0.1)], (0.2, 0.02), "light"))
    yield from _pair(_Solid([(0, -0.04), (brow * 0.6, -0.26), (brow * 1.15, -0.14 - slant)], (0.2, -0.15), "trim"))
    if chance.random() < 0.6:
        yield from _pair(_gem(jaw * 0.6, 0.46 + tusk / 3, 0.05, tusk * 0.7, "trim"))
    yield _gem(0, -0.36, 0.07, between(0.08, 0.15), "light", chance.choice((4, 6)))


def _blade(chance: Random) -> Iterator[_Solid]:
    between = chance.uniform
    width, guard, sweep = between(0.09, 0.2), between(0.24, 0.42), between(-0.2, 0.1)
    parts = [_gem(0, 0.62, 0.07, 0.32, "stone", 6), _gem(0, 0.92, 0.1, 0.1, "trim", 6)]
    if chance.random() < 0.4:
        reach, heel = between(0.42, 0.6), between(-0.2, 0.05)
        head = [(0, -0.62), (reach * 0.7, -0.9), (reach, -0.68), (reach, -0.36), (reach * 0.7, heel), (0, -0.4)]
        parts += [_gem(0, -0.1, 0.075, 1.0, "stone", 8)]
        parts += list(_pair(_Solid(head, (reach * 0.5, -0.52), "trim")))[: chance.randint(1, 2)]
        parts += [_gem(0, -0.52, 0.1, 0.14, "light")]
    else:
        edge = [(0, -1.12), (width * between(0.7, 1.3), between(-0.85, -0.5)), (width * 0.7, 0.1), (width, 0.4)]
        cross = [(0, 0.28), (guard * 0.6, 0.34), (guard, 0.34 + sweep), (guard * 0.7, 0.47), (0, 0.5)]
        parts += [_Solid(_mirrored(edge), (0, -0.3), "trim"), _Solid(_mirrored(cross), (0, 0.4), "stone")]
        parts += [_gem(0, 0.39, 0.07, 0.09, "light")]
    tilt = chance.choice((-1, 1)) * between(15, 50)
    return (_turned(part, tilt) for part in parts)


def _jewel(chance: Random) -> Iterator[_Solid]:
    shards, length, width = chance.randint(5, 12), chance.uniform(0.14, 0.28), chance.uniform(0.3, 0.42)
    for index in range(shards):
        yield _turned(_gem(0, -0.66, 0.075, length, "trim"), index * 360 / shards)
    sides, height = chance.randint(3, 8), chance.uniform(0.4, 0.54)
    yield _gem(0, 0, width * 1.25, height * 1.2, "stone", sides)
    yield _gem(0, 0, width * 0.7, height * 0.7, "light", sides)


def _peaks(chance: Random) -> Iterator[_Solid]:
    between = chance.uniform
    peaks = [(between(-1.1, 1.1), between(-0.45, 0.5), between(0.6, 1.1)) for _ in range(chance.randint(4, 7))]
    x, top, _ = min(peaks, key=lambda peak: peak[1] + abs(peak[0]))
    yield _gem(x, top - 0.2, 0.08, 0.16, "light")
    for x, top, width in sorted(peaks, key=lambda peak: peak[1]):
        right, left = ((x + side * width * between(0.25, 0.45), top + between(0.3, 0.7)) for side in (1, -1))
        yield _Solid([(x, top), right, (x + width, 1.5), (x - width, 1.5), left], (x + 0.05, top + 0.7), "stone")


_FIGURES: dict[CardType, Callable[[Random], Iterator[_Solid]]] = {
    "unit": _mask,
    "weapon": _blade,
    "relic": _jewel,
    "world": _peaks,
}
