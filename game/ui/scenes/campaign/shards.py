"""The shards of the Veil, each cut in its realm's colours."""

from collections.abc import Collection

import pygame
from pygame import Color, Surface, Vector2

from game.play.campaign.journey import SHARD_REALMS
from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas, Point
from game.ui.theme import RealmLook, look_of

_RIM = ((0.58, 0.02), (0.76, 0.34), (0.70, 0.66), (0.43, 0.98), (0.25, 0.62), (0.31, 0.28))
_FACE = ((0.55, 0.22), (0.64, 0.38), (0.60, 0.61), (0.46, 0.77), (0.38, 0.58), (0.41, 0.35))
_LIGHT = (0.35, -0.35, -0.7, -0.45, 0.15, 0.85)  # on each bevel, from the top one clockwise
_OVERSAMPLING = 2


def draw_shard(canvas: Canvas, realm: Realm, at: Point, size: float) -> None:
    look, side = look_of(realm), canvas.px(size)
    canvas.draw("fx/glow", at, size * 1.6, tint=look.glow, alpha=0.8)
    canvas.put(canvas.pictures.composed.get(("shard", realm, side), lambda: _cut(look, side)), at)


def draw_shards(canvas: Canvas, held: Collection[Realm], centre: Point, step: float) -> None:
    """Ten sockets: a realm's emblem until its shard is won."""
    for index, realm in enumerate(SHARD_REALMS):
        at = (centre[0] + (index - (len(SHARD_REALMS) - 1) / 2) * step, centre[1])
        if realm in held:
            draw_shard(canvas, realm, at, step * 1.1)
        else:
            canvas.draw(f"emblem/{realm}", at, step * 0.76, tint="#a8a2b4", alpha=0.7)


def _cut(look: RealmLook, side: int) -> Surface:
    large = side * _OVERSAMPLING
    surface = Surface((large, large), pygame.SRCALPHA)
    surface.fill((*Color(look.light)[:3], 0))  # so that smoothing leaves no dark fringe
    rim, face = ([Vector2(point) * large for point in points] for points in (_RIM, _FACE))
    glow, line = Color(look.glow), max(1, large // 150)
    for index, light in enumerate(_LIGHT):
        after = (index + 1) % len(rim)
        bevel = (rim[index], rim[after], face[after], face[index])
        pygame.draw.polygon(surface, glow.lerp(look.light if light > 0 else look.sky, abs(light)), bevel)
        pygame.draw.polygon(surface, glow.lerp(look.light, 0.7), bevel, line)
    pygame.draw.polygon(surface, glow, face)
    pygame.draw.polygon(surface, glow.lerp(look.light, 0.5), (face[0], face[1], face[4], face[5]))
    pygame.draw.polygon(surface, look.light, face, line)
    return pygame.transform.smoothscale(surface, (side, side))
