"""Frames for what stands on the table: units, heroes and the three slots."""

from chrome.canvas import Canvas, Pictures, mask
from chrome.geometry import path, polar, ring_of, star, symmetric
from chrome.jewels import cabochon, set_stone
from chrome.materials import (
    AETHER,
    AMETHYST,
    BONE,
    BRIGHT_GOLD,
    BRONZE,
    EMERALD,
    GOLD,
    IRON,
    OLD_GOLD,
    RUBY,
    SAPPHIRE,
    STEEL,
    chiselled,
    sunken,
    tinted,
)
from chrome.ornaments import emboss_pairs, pair, placed, rim, rivets, scroll
from chrome.shapes import Shape, box, circle, icon, leaf, polygon

PLAIN = box(22, 20, 178, 200, 60)
GUARD = polygon(symmetric(path("M 100 8 Q 136 22 176 14 L 188 28 L 188 120 Q 184 180 100 213"), 100))
HERO = polygon(symmetric(path("M 100 14 L 188 60 L 188 160 L 100 206"), 100))
WEAPON = polygon(ring_of((64, 64), 57, 8, 22.5))
RELIC = circle((64, 64), 52)
WORLD = polygon(symmetric(path("M 100 10 Q 150 10 190 26 L 190 149 L 100 149"), 100))


def _plain() -> Canvas:
    canvas = Canvas(200, 220)
    canvas.inner_shadow(PLAIN.grown(-8), 14)
    rim(canvas, PLAIN, 10)
    emboss_pairs(canvas, placed(scroll(34, 5.5), (104, 24), 3, upended=True), bevel=1.6, lift=1)
    emboss_pairs(canvas, placed(scroll(28, 5), (104, 196), -3), bevel=1.6, lift=1)
    emboss_pairs(canvas, [leaf((173, 104), (173, 104 + reach), 8, 0) for reach in (-24, 24)], bevel=4)
    rivets(canvas, [(27, 104), (173, 104), (100, 196)], 4.4)
    set_stone(canvas, (100, 24), 6, AETHER)
    return canvas


def _guard() -> Canvas:
    canvas = Canvas(200, 220)
    canvas.inner_shadow(GUARD.grown(-15), 14)
    canvas.relief(GUARD.rim(17), IRON, 3, chiselled)
    canvas.relief(GUARD.rim(7), STEEL, 3.5, chiselled, 1)
    canvas.relief(GUARD.rim(4, 14), STEEL, 2, lift=1)
    shoulder = polygon(path("M 152 16 L 177 12 L 190 27 L 190 56 L 170 44 L 168 35"))
    toe = polygon(symmetric(path("M 100 188 L 124 186 L 122 204 L 100 215"), 100))
    for plate in (*pair(shoulder, 100), toe):
        canvas.relief(plate, STEEL, 5, chiselled, 1.5)
    canvas.relief(polygon(symmetric(path("M 100 5 L 117 19 L 100 37"), 100)), STEEL, 11, chiselled)
    for x, y in ((178, 28), (177.5, 72), (177.5, 98), (177, 124), (168, 152), (148, 176), (136, 27), (100, 200)):
        rivets(canvas, [(x, y), (200 - x, y)], 3.1, STEEL)
    return canvas


def _hero() -> Canvas:
    canvas = Canvas(200, 220)
    canvas.inner_shadow(HERO.grown(-12), 15)
    canvas.relief(HERO.rim(15), BRIGHT_GOLD, 3, chiselled)
    canvas.relief(HERO.rim(4.5, 5.2), SAPPHIRE, 2, sunken, 0)
    for x, y in ((181, 64), (181, 156), (100, 198)):
        for side in pair(HERO.grown(2.5).rim(19) & circle((x, y), 20), 100):
            canvas.relief(side, BRIGHT_GOLD, 5, chiselled, 1.5)
        for at in ((x, y), (200 - x, y)):
            cabochon(canvas, at, 4.8, RUBY)
    emboss_pairs(canvas, [leaf((181, 110), (181, 110 + reach), 11, 0) for reach in (-24, 24)], BRIGHT_GOLD, 5)
    rivets(canvas, [(19, 110), (181, 110)], 5, BRIGHT_GOLD)
    emboss_pairs(canvas, placed(scroll(60, 9), (106, 19), 26), BRIGHT_GOLD, 2.2)
    canvas.relief(polygon(star((100, 23), (22, 11, 18, 11), 4)), BRIGHT_GOLD, 8, chiselled)
    set_stone(canvas, (100, 23), 9.5, AETHER, 6)
    return canvas


def _weapon() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.inner_shadow(WEAPON.grown(-8), 10)
    canvas.relief(polygon(star(canvas.centre, (62, 40), 4)) - WEAPON.grown(-4), STEEL, 5, chiselled, 1)
    canvas.relief(WEAPON.rim(10), STEEL, 3.5, chiselled)
    rivets(canvas, ring_of(canvas.centre, 51.5, 8, 22.5), 2.6, BRONZE)
    return canvas


def _relic() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.inner_shadow(RELIC.grown(-7), 10)
    for angle in range(0, 360, 15):
        reach = 56 if angle % 30 else 61
        canvas.relief(leaf(polar((64, 64), 44, angle), polar((64, 64), reach, angle), 9, 0), GOLD, 4, chiselled, 1)
    rim(canvas, RELIC, 9)
    for at in ring_of(canvas.centre, 48, 4):
        cabochon(canvas, at, 3.8, AMETHYST)
    return canvas


def _world() -> Canvas:
    canvas = Canvas(200, 160)
    canvas.inner_shadow(WORLD.grown(-7), 12)
    rim(canvas, WORLD, 9, BRONZE)
    for x in (16, 184):
        canvas.relief(box(x - 7, 28, x + 7, 146), BONE, 7)
        for flute in (-2.5, 2.5):
            canvas.engrave(box(x + flute - 0.7, 40, x + flute + 0.7, 134), 0.35)
        for y in (27, 33, 141, 147):
            canvas.relief(box(x - 10, y - 3, x + 10, y + 3, 2), BRONZE, 2.5, lift=1)
    emboss_pairs(canvas, placed(scroll(44, 6), (106, 14), 4), bevel=1.6)
    cabochon(canvas, (100, 14), 6, EMERALD)
    return canvas


def _socket(outline: Shape, width: int, height: int, symbol: str) -> Canvas:
    canvas = Canvas(width, height)
    canvas.relief(outline.grown(-3), tinted("1b1926", 0, 0.3, 0.25), 9, sunken, 0)
    canvas.inner_shadow(outline, 22)
    canvas.relief(icon(symbol, canvas.centre, height * 0.47), tinted("524c66", shine=0.3), 2, lift=1)
    rim(canvas, outline.grown(-2), 4, IRON if outline is WEAPON else OLD_GOLD, 1)
    canvas.trim(canvas.margin_fade(1) * 0.78)
    return canvas


def frames() -> Pictures:
    for prefix, outline, frame in (
        ("unit/plain-", PLAIN, _plain()),
        ("unit/guard-", GUARD, _guard()),
        ("hero/", HERO, _hero()),
        ("slot/weapon-", WEAPON, _weapon()),
        ("slot/relic-", RELIC, _relic()),
        ("slot/world-", WORLD, _world()),
    ):
        yield f"{prefix}window.png", mask(outline.grown(-5), frame.width, frame.height)
        yield f"{prefix}frame.png", frame
    yield "slot/weapon-empty.png", _socket(WEAPON, 128, 128, "broadsword")
    yield "slot/relic-empty.png", _socket(RELIC, 128, 128, "holy-grail")
    yield "slot/world-empty.png", _socket(WORLD, 200, 160, "mountains")
