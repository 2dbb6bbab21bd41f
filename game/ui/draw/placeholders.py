"""A picture for a card that has none: a carved figure of its type in its realm's landscape, varied by its name."""

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2, transform

from game.rules.cards import REALMS, CardType, Realm
from game.ui.draw.carvings import FIGURES, Solid
from game.ui.theme import look_of


class Placeholder(NamedTuple):
    name: str
    realm: Realm
    type: CardType

    @property
    def land(self) -> Realm:
        """Most players' cards are of no realm, so those borrow from them all."""
        return Random(self.name).choice(REALMS) if self.realm == "veil" else self.realm


def painted(wanted: Placeholder, landscape: Surface) -> Surface:
    """It may run on any thread."""
    chance, look = Random(repr(tuple(wanted))), look_of(wanted.land)
    accent, stone = _shifted(look.glow, chance.uniform(-50, 50)), _shifted(look.glow, chance.uniform(-110, 110))
    picture = _view_of(landscape, chance, Color(look.light).lerp(accent, 0.4))
    _add_aura(picture, accent, chance)
    materials = {
        "stone": (Color(look.night), stone.lerp("white", chance.uniform(0.1, 0.5))),
        "trim": (Color("#2a1a10"), Color(chance.choice(("#ffd98a", "#e8eef8", "#f0a870", look.light)))),
        "light": (accent, Color("white")),
    }
    for solid in chance.choice(FIGURES[wanted.type])(chance):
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


def _carve(picture: Surface, solid: Solid, dark: Color, bright: Color, edge: Color) -> None:
    half = picture.get_width() / 2
    hub, *corners = (Vector2(half, half) + Vector2(point) * half * 0.72 for point in (solid.hub, *solid.outline))
    if solid.material != "light":
        pygame.draw.lines(picture, edge, True, corners, round(half / 45))
    for one, other in pairwise([*corners, corners[0]]):
        facing = math.atan2(*((one + other) / 2 - hub))
        shade = dark.lerp(bright, 0.56 + 0.4 * math.cos(facing + 2.4))  # lit from the top left
        pygame.draw.polygon(picture, shade, [hub, one, other])
        pygame.draw.aalines(picture, shade.lerp(bright, 0.45), True, [hub, one, other])
