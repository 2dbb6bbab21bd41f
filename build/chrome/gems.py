"""The stones that carry numbers, mark rarity and count Aether, and the coin."""

from collections.abc import Sequence

from chrome.canvas import INK, Canvas, Pictures
from chrome.geometry import Point, path, ring_of, scaled, star, symmetric
from chrome.jewels import cut_stone, glint
from chrome.materials import (
    AETHER,
    AMBER,
    BRIGHT_GOLD,
    EMERALD,
    GOLD,
    IRON,
    OLD_GOLD,
    PRISM,
    QUARTZ,
    RUBY,
    SAPPHIRE,
    SILVER,
    STEEL,
    Material,
    chiselled,
    sunken,
    tinted,
)
from chrome.ornaments import rim, rivets
from chrome.shapes import Shape, box, circle, icon, polygon, stroke
from chrome.sigils import sigil

CENTRE: Point = (48, 48)
HEXAGON = ring_of(CENTRE, 39, 6)
HEART = symmetric(path("M 48 24 L 58 14 L 72 13 L 84 23 L 87 39 L 79 58 L 48 86"), 48)
SHIELD = symmetric(path("M 48 4 Q 64 13 86 13 L 86 46 Q 84 76 48 92"), 48)


def _mounted(outline: Sequence[Point], stones: Sequence[Material], metal: Material, table: float = 0.64) -> Canvas:
    canvas = Canvas(96, 96)
    canvas.relief(polygon(outline).grown(5.5), metal, 3, lift=1.2)
    canvas.fill(polygon(outline).grown(0.9), INK)
    cut_stone(canvas, outline, CENTRE, stones, table)
    return canvas


def _clawed(outline: Sequence[Point], stone: Material, table: float = 0.64) -> Canvas:
    canvas = _mounted(outline, [stone], GOLD, table)
    rivets(canvas, scaled(outline, CENTRE, 1.04), 3.6)
    return canvas


def _durability() -> Canvas:
    canvas = Canvas(96, 96)
    shield = polygon(SHIELD)
    canvas.relief(shield, tinted("566278", 1), 30, lift=1.2)
    canvas.fill(shield & box(48, 0, 96, 96), INK, 0.22)
    canvas.relief(shield.rim(8), STEEL, 4, chiselled, 1.5)
    rivets(canvas, [(15, 18), (81, 18), (48, 9), (17, 56), (79, 56), (48, 86)], 2.6, STEEL)
    glint(canvas, (26, 13), 8)
    return canvas


def _armour() -> Canvas:
    canvas = Canvas(96, 96)
    plate = polygon(symmetric(path("M 48 16 Q 60 16 64 6 L 90 18 L 86 42 L 79 44 Q 82 78 48 92"), 48))
    canvas.relief(plate, tinted("3c6ea8", 1), 26, lift=1.2)
    canvas.fill(plate & box(48, 0, 96, 96), INK, 0.2)
    canvas.relief(plate.rim(7), SILVER, 3.5, chiselled, 1.5)
    glint(canvas, (24, 14), 9)
    return canvas


def _wounded() -> Canvas:
    """The colour has drained from it, so that it is told from a whole heart at any size."""
    canvas = _mounted(HEART, [Material("4a3438 b09898 f0e4dc fff8f0 ffffff")], RUBY, 0.74)
    canvas.fill(stroke(path("M 49 22 L 43 32 L 52 40 L 46 50"), 4, 0.4), "5a0810")
    return canvas


def _socket() -> Canvas:
    canvas = Canvas(96, 96)
    canvas.relief(polygon(HEXAGON).grown(5.5), OLD_GOLD, 3, lift=1.2)
    canvas.relief(polygon(HEXAGON), tinted("141c36", shine=0.3), 14, sunken, 0)
    canvas.inner_shadow(polygon(HEXAGON), 10)
    return canvas


def _coin(face: Shape) -> Canvas:
    canvas = Canvas(240, 240)
    centre = canvas.centre
    canvas.relief(circle(centre, 114), GOLD, 5)
    for inner, outer in zip(ring_of(centre, 107, 90), ring_of(centre, 113, 90), strict=True):
        canvas.engrave(stroke([inner, outer], 1.6), 0.45)
    canvas.relief(circle(centre, 100), GOLD, 3, sunken, 0)
    for inner, outer in zip(ring_of(centre, 30, 60), ring_of(centre, 86, 60), strict=True):
        canvas.engrave(stroke([inner, outer], 0.4, 1.4), 0.25)
    canvas.inner_shadow(circle(centre, 100), 24, 0.6)
    rim(canvas, circle(centre, 106), 9)
    rivets(canvas, ring_of(centre, 90, 40), 3)
    canvas.relief(face, BRIGHT_GOLD, 9, lift=3)
    glint(canvas, (56, 40), 18)
    return canvas


def gems() -> Pictures:
    yield "gem/cost.png", _clawed(HEXAGON, SAPPHIRE)
    yield "gem/attack.png", _mounted(star(CENTRE, (41, 31), 4), [AMBER], GOLD, 0.68)
    yield "gem/health.png", _mounted(HEART, [RUBY], GOLD, 0.68)
    yield "gem/wounded.png", _wounded()
    yield "gem/armour.png", _armour()
    yield "gem/durability.png", _durability()
    yield "gem/aether-full.png", _mounted(HEXAGON, [AETHER], SILVER, 0.5)
    yield "gem/aether-empty.png", _socket()
    yield "gem/rarity-common.png", _mounted(ring_of(CENTRE, 31, 10), [QUARTZ], IRON, 0.5)
    yield "gem/rarity-uncommon.png", _mounted([(10, 20), (86, 20), (48, 86)], [EMERALD], SILVER, 0.45)
    yield "gem/rarity-rare.png", _mounted([(48, 8), (82, 48), (48, 88), (14, 48)], [AETHER], SILVER, 0.45)
    yield "gem/rarity-legendary.png", _mounted(star((48, 51), (42, 23), 5), [AMBER], GOLD, 0.45)
    yield "gem/rarity-mythic.png", _mounted(star(CENTRE, (41, 27), 8), PRISM, SILVER, 0.45)
    yield "gem/coin-first.png", _coin(icon("heraldic-sun", (120, 120), 178).grown(0.6))
    yield "gem/coin-second.png", _coin(sigil("shade", (120, 120), 156))
