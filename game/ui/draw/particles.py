"""Sparks, smoke, snow and the like."""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.pictures import multiply
from game.ui.draw.strokes import OPAQUE, Stroke
from game.ui.draw.trimming import trimmed_evenly
from game.ui.theme import Colour

MAX_PARTICLES = 320
_BRIGHTNESSES = 6
_TURNS = 8


class Spray(NamedTuple):
    """A kind of particle. Speeds are units a second; each particle varies around these values."""

    picture: str
    colour: Colour
    size: float = 24
    speed: float = 160
    life: float = 0.7
    gravity: float = 0
    drag: float = 2.5
    drift: tuple[float, float] = (0, 0)
    glows: bool = True  # adds light; otherwise it covers what is behind, and tumbles


@dataclass(slots=True)
class _Particle:
    spray: Spray
    x: float
    y: float
    dx: float
    dy: float
    size: int
    life: float
    turn: float
    age: float = 0


class Particles:
    def __init__(self, seed: int = 0) -> None:
        self.random = random.Random(seed)
        self._alive: list[_Particle] = []

    def __len__(self) -> int:
        return len(self._alive)

    def emit(self, spray: Spray, at: Point, count: int = 1, spread: Point = (0, 0)) -> None:
        between = self.random.uniform
        for _ in range(min(count, MAX_PARTICLES - len(self._alive))):
            heading, speed = between(0, math.tau), spray.speed * between(0.3, 1.2)
            x, y = at[0] + between(-1, 1) * spread[0], at[1] + between(-1, 1) * spread[1]
            size = round(spray.size * self.random.choice((0.6, 1, 1.3)))
            life = spray.life * between(0.7, 1.2)
            self._alive.append(
                _Particle(spray, x, y, math.cos(heading) * speed, math.sin(heading) * speed, size, life, heading)
            )

    def update(self, seconds: float) -> None:
        for each in self._alive:
            spray, slowing = each.spray, max(0.0, 1 - each.spray.drag * seconds)
            each.age += seconds
            each.dx *= slowing
            each.dy = each.dy * slowing + spray.gravity * seconds
            each.x += (each.dx + spray.drift[0]) * seconds
            each.y += (each.dy + spray.drift[1]) * seconds
        self._alive = [each for each in self._alive if each.age < each.life]

    def draw(self, canvas: Canvas) -> None:
        scale, (left, top), find = canvas.scale, canvas.place((0, 0)), canvas.pictures.composed.find
        marks: list[Stroke] = []
        for each in self._alive:
            progress = each.age / each.life
            brightness = math.ceil(min(1.0, progress * 8 + 0.1, (1 - progress) * 2) * _BRIGHTNESSES)
            spray = each.spray
            turn = 0 if spray.glows or spray.picture == "smoke" else int(each.turn + each.age * 9) % _TURNS
            key = (spray.picture, spray.colour, each.size, brightness, turn, spray.glows)
            surface = find(key)
            if surface is None:
                surface = canvas.pictures.composed.keep(key, _shaded(canvas, spray, each.size, brightness, turn))
            width, height = surface.get_size()
            place = (left + int(each.x * scale - width / 2), top + int(each.y * scale - height / 2), width, height)
            marks.append((surface, place, None, OPAQUE, pygame.BLEND_RGB_ADD if spray.glows else 0))
        canvas.stamp(marks)


def _shaded(canvas: Canvas, spray: Spray, size: int, brightness: int, turn: int) -> Surface:
    surface = canvas.picture(f"fx/{spray.picture}", size, spray.colour)
    level = 255 * brightness // _BRIGHTNESSES
    if spray.glows:
        light = multiply(surface.premul_alpha(), (level, level, level))
        return trimmed_evenly(light, surface.get_bounding_rect(255 // level))  # anything fainter has become black
    surface = pygame.transform.rotate(surface, turn * 360 / _TURNS)
    surface.fill((255, 255, 255, level), special_flags=pygame.BLEND_RGBA_MULT)
    return trimmed_evenly(surface, surface.get_bounding_rect())
