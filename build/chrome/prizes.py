"""The card backs and tables that achievements earn. cards/profile/achievements.toml names them."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from artkit.fields import blur
from chrome.canvas import Canvas, Pictures, smoothstep
from chrome.floors import fringe, inlay, pave
from chrome.geometry import ring_of, star
from chrome.jewels import cabochon, set_stone
from chrome.materials import BONE, BRIGHT_GOLD, BRONZE, EMERALD, GOLD, OLD_GOLD, SILVER, Material, chiselled
from chrome.ornaments import four_corners, placed, rim, rivets, scroll
from chrome.patterns import Paving, cells, courses, fish_scales, lozenges, rings
from chrome.props import Corner, Furnishing, braziers, candles, crystals, gearwork, statue
from chrome.realms import Realm
from chrome.shapes import box, circle, polygon, stroke
from chrome.tables import table


class Back(NamedTuple):
    colours: str  # as a realm's: night, sky, glow, light and frame
    pattern: Callable[[Canvas], Paving]
    metal: Material
    figure: str


_BACKS = {
    "wolf": Back("#0a0e14 #2c3a4c #a8c4e0 #f4faff #5c748c", partial(lozenges, size=26), SILVER, "wolf-head"),
    "lotus": Back("#200818 #86305c #ff9cc4 #fff0f6 #d05c90", partial(rings, width=22, length=30), BONE, "lotus"),
    "stag": Back("#04120a #14502c #70e090 #eaffe8 #2c8c50", partial(cells, size=24), BRONZE, "stag-head"),
    "raven": Back("#040308 #1c1630 #9c84ff #ece4ff #403470", partial(fish_scales, radius=11), SILVER, "raven"),
    "nautilus": Back(
        "#021418 #0c5c68 #58f0e0 #eafffc #20a0a8", partial(fish_scales, radius=18), BONE, "nautilus-shell"
    ),
    "lion": Back("#040828 #142c90 #6ca0ff #eaf2ff #2c54d0", partial(lozenges, size=38), GOLD, "lion"),
    "wyrm": Back(
        "#120202 #600c0c #ff5030 #ffe0b0 #a81c14", partial(fish_scales, radius=14), GOLD, "spiked-dragon-head"
    ),
    "grail": Back(
        "#3c2408 #b88428 #ffe490 #fffdf0 #ecc050", partial(rings, width=14, length=18), BRIGHT_GOLD, "holy-grail"
    ),
}


def _palette(key: str, colours: str) -> Realm:
    return Realm(key, *colours.split())


def _back(key: str, design: Back) -> Canvas:
    canvas, look, metal = Canvas(200, 280, seed=zlib.crc32(key.encode())), _palette(key, design.colours), design.metal
    centre, card, paving = canvas.centre, box(11, 11, 189, 269, 13), design.pattern(canvas)
    level = 0.92 - canvas.radius() / 330 + paving.piece * 0.16 - np.exp(-paving.edge / 2.2) * 0.3
    canvas.paint(look.enamel.tone(level), canvas.cover(canvas.depth(card) - 1))
    canvas.inner_shadow(card, 26)
    canvas.relief(card.rim(1.6, 12), metal, 1, lift=1)
    for part in placed(scroll(42, 8), (30, 32), 6, upended=True) + placed(scroll(54, 8), (32, 30), 86):
        for corner in four_corners(part, centre):
            canvas.relief(corner, metal, 2, lift=1)
    canvas.relief(polygon(star(centre, (104, 62, 78, 62, 76, 62, 78, 62), 2)), metal, 10, chiselled, 3)
    canvas.gradient(circle(centre, 64), look.enamel, 0.16, 0.42)
    canvas.inner_shadow(circle(centre, 64), 20, 0.9)
    rim(canvas, circle(centre, 68), 6, metal, 1.2)
    rivets(canvas, ring_of(centre, 65, 12), 2.4, metal)
    statue(canvas, look, Corner(centre, 1, 1), design.figure, metal)
    rim(canvas, card, 8, metal, 1.2)
    for y in (28, 252):
        set_stone(canvas, (100, y), 9, look.jewel, 4, metal)
        for x in (28, 172):
            cabochon(canvas, (x, y), 4.5, look.jewel)
    return canvas


def _compass(canvas: Canvas, metal: Material, opacity: float) -> None:
    for radius, width in ((152, 4), (140, 1.5), (84, 2)):
        inlay(canvas, circle(canvas.centre, radius).rim(width), metal, opacity)
    inlay(canvas, polygon(star(canvas.centre, (136, 30, 84, 30), 4)), metal, opacity * 0.7)


def _planks(canvas: Canvas, look: Realm) -> None:
    boards = courses(canvas, 520, 66)
    pave(canvas, boards, "54341c", 3, 0.15)
    grain = np.sin(canvas.noise(26, 3, 14) * 46 + boards.piece * 40)
    canvas.paint(look.night, smoothstep(0.2, 1, grain) * 0.26 + np.clip(canvas.noise(2, 2, 60), 0, 1) * 0.4)
    _compass(canvas, BRONZE, 0.6)
    canvas.shine(look.glow, fringe(canvas) * 0.07)


def _baize(canvas: Canvas, look: Realm) -> None:
    level = 0.6 - fringe(canvas) * 0.16 + canvas.noise(2, 2) * 0.1 + canvas.noise(140, 3) * 0.06
    canvas.paint(look.enamel.tone(level - np.exp(-lozenges(canvas, 54).edge / 1.2) * 0.05), np.ones_like(level))
    for inset, width in ((0, 3), (9, 1.2)):
        inlay(canvas, box(104 + inset, 88 + inset, 1296 - inset, 552 - inset, 70).rim(width), GOLD, 0.7)
    _compass(canvas, GOLD, 0.55)


def _marble(canvas: Canvas, look: Realm) -> None:
    pave(canvas, lozenges(canvas, 150), "5c1c28", 2, 0.05)
    for size, strength in ((170, 0.3), (70, 0.12)):
        canvas.paint(look.light, np.exp(-np.abs(canvas.noise(size, 6)) * 110) * strength)
    canvas.paint(GOLD.tones.split()[2], smoothstep(2.2, 1, lozenges(canvas, 150).edge) * 0.7)
    canvas.fill(circle(canvas.centre, 152), look.night, 0.85)
    _compass(canvas, GOLD, 0.85)


def _night_sky(canvas: Canvas, look: Realm) -> None:
    clouds = 0.34 + canvas.noise(150, 6) * 0.5 + fringe(canvas) * 0.14
    canvas.paint(look.enamel.tone(clouds), np.ones_like(clouds))
    canvas.shine("c040c0", smoothstep(0.05, 0.5, canvas.noise(210, 5)) * 0.2)
    for share, size, light in ((0.003, 0.6, 1.6), (0.0002, 1.5, 14)):
        canvas.shine(look.light, blur((canvas.rng.random(clouds.shape) < share).astype(np.float32), size) * light)
    for start in ((170, 200), (200, 430), (1000, 170), (1020, 450)):
        stars = [(start[0] + step * 50, start[1] + canvas.rng.uniform(-50, 50)) for step in range(5)]
        canvas.fill(stroke(stars, 1.2), look.glow, 0.5)
        for at in stars:
            canvas.fill(polygon(star(at, (9, 2), 4)), look.light, 0.95)
    for radius in (250, 370, 510):
        inlay(canvas, circle(canvas.centre, radius).rim(1.6), GOLD, 0.5)
    _compass(canvas, GOLD, 0.7)


_TABLES = {
    "tavern": (
        "#140a04 #54301a #ffb050 #ffeccc #9c6430",
        _planks,
        Furnishing("4c301c", BRONZE, ("stag-head", "holy-grail"), BRONZE, candles),
    ),
    "baize": (
        "#03140a #0e4c2a #58e090 #eaffe8 #1c8048",
        _baize,
        Furnishing("4c2018", GOLD, ("lion", "lotus"), GOLD, crystals(EMERALD)),
    ),
    "throne": (
        "#16040a #681426 #ff6870 #ffe4dc #b02c40",
        _marble,
        Furnishing("c8b8a8", GOLD, ("griffin-symbol", "lion"), GOLD, braziers),
    ),
    "orrery": (
        "#03041a #141c60 #78a0ff #f0f4ff #3448a8",
        _night_sky,
        Furnishing("22244c", OLD_GOLD, ("heraldic-sun", "nautilus-shell"), BRIGHT_GOLD, gearwork),
    ),
}


def prizes() -> Pictures:
    for key, design in _BACKS.items():
        yield f"back/{key}.webp", _back(key, design)
    for key, (colours, floor, furnishing) in _TABLES.items():
        yield f"table/{key}.webp", table(_palette(key, colours), floor, furnishing)
