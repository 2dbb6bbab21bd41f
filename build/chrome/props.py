"""What stands at the corners of each realm's table."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from chrome.arrays import Field
from chrome.canvas import Canvas
from chrome.geometry import Point, bent, bezier, polar, ring_of, star
from chrome.jewels import cabochon, crystal, glint
from chrome.materials import (
    AMETHYST,
    BONE,
    BRONZE,
    GOLD,
    ICE,
    IRON,
    OLD_GOLD,
    QUARTZ,
    SILVER,
    STEEL,
    Material,
    chiselled,
    tinted,
)
from chrome.ornaments import rivets
from chrome.realms import Realm
from chrome.shapes import circle, gear, icon, leaf, polygon, stroke

BARK = Material("0a0603 2c1c0e 54391e 86633a c0a070", 0.2, 0.5)
FOLIAGE = (tinted("3c7a28", shine=0.6), tinted("5c9a30", shine=0.6), tinted("2a5c28", shine=0.6))


@dataclass(frozen=True)
class Corner:
    at: Point
    inward: int
    """1 where the table's middle lies to the right, else -1."""
    downward: int

    def offset(self, across: float, down: float) -> Point:
        return self.at[0] + across * self.inward, self.at[1] + down * self.downward


Dressing = Callable[[Canvas, Realm, Corner], None]
SPILL = ((-34, 96), (-8, 84), (-40, 132), (86, -40), (122, -46), (74, -16), (-22, 160), (156, -50))


def statue(canvas: Canvas, realm: Realm, corner: Corner, name: str, material: Material) -> None:
    figure = icon(name, corner.at, 112)
    figure = figure if corner.inward > 0 else figure.flipped(corner.at[0])
    canvas.fill(circle(corner.at, 38), realm.glow, 0.75, 26)
    canvas.relief(figure.grown(2.2), tinted(realm.night), 2, lift=4)
    canvas.relief(figure, material, 13, _carved, 0)


def _carved(share: Field) -> Field:
    return np.asarray(np.log1p(np.maximum(share, 0) * 4) * 0.3 + np.minimum(share, 0), np.float32)


def _rock(canvas: Canvas, at: Point, tone: str) -> None:
    size = canvas.rng.uniform(12, 25)
    rock = polygon([polar(at, size * canvas.rng.uniform(0.75, 1.15), angle) for angle in range(0, 360, 52)])
    canvas.relief(rock, tinted(tone, 0.3, 0.4, 0.6), size * 0.5, chiselled, 3)


def braziers(canvas: Canvas, realm: Realm, corner: Corner) -> None:
    for spot in SPILL[2:]:
        _rock(canvas, corner.offset(*spot), "4a3434")
    x, y = corner.offset(-8, 116)
    canvas.fill(circle((x, y), 34), realm.glow, 0.5, 34)
    canvas.relief(polygon(star((x, y), (38, 28), 8)), IRON, 6, chiselled, 3)
    canvas.relief(circle((x, y), 28).rim(6), BRONZE, 3)
    canvas.fill(circle((x, y), 22), "701404")
    for tone, size in (("e03c08", 1.0), ("ff9018", 0.76), ("ffe070", 0.5)):
        for lean, height in ((-19, 44), (19, 50), (-7, 62), (5, 74)):
            root = (x + lean * 0.5 * size, y + 18)
            tongue = leaf(root, (x + lean * size, y + 18 - height * size), 22 * size, canvas.rng.uniform(-0.2, 0.2))
            canvas.fill(tongue, tone, 0.95, 2)


def crystals(stone: Material) -> Dressing:
    def dress(canvas: Canvas, realm: Realm, corner: Corner) -> None:
        for spot, size in (((-24, 118 if corner.downward > 0 else 84), 1.0), ((104, -26), 0.66)):
            root = corner.offset(*spot)
            root = (root[0], root[1] + (18 if corner.downward > 0 else 0) * size)
            canvas.fill(circle((root[0], root[1] - 20), 28 * size), realm.glow, 0.4, 30)
            for angle, length in ((-146, 42), (-36, 46), (-118, 62), (-62, 60), (-92, 78), (-104, 34)):
                crystal(canvas, root, angle + canvas.rng.uniform(-6, 6), length * size, 21 * size, stone)
            glint(canvas, (root[0] - 5, root[1] - 58 * size), 9)

    return dress


def roots(canvas: Canvas, _: Realm, corner: Corner) -> None:
    runs = (
        ((-30, 20), (-90, 110), (40, 130), (-30, 230)),
        ((-10, 30), (30, 110), (-80, 130), (-34, 200)),
        ((20, -20), (120, -100), (170, 20), (330, -50)),
        ((20, -30), (110, 10), (160, -90), (260, -36)),
        ((20, 20), (70, 60), (30, 110), (84, 150)),
    )
    vines = [bezier(*(corner.offset(*control) for control in run)) for run in runs]
    for vine in vines:
        canvas.relief(stroke(vine, 25, 15, 9, 1.5), BARK, 10, lift=4)
        canvas.engrave(stroke(vine[:-3], 2, 0.5).moved(2, 1), 0.4)
    for vine in vines:
        for i, at in enumerate(vine[4::2]):
            tip = polar(at, canvas.rng.uniform(22, 36), canvas.rng.uniform(0, 360))
            canvas.relief(leaf(at, tip, 15), FOLIAGE[i % 3], 7, chiselled, 2)
        for petal in ring_of(vine[7], 5, 5):
            canvas.relief(circle(petal, 3.8), tinted("f4d8e8"), 3, lift=0.8)
        rivets(canvas, [vine[7]], 2.6)


def gearwork(canvas: Canvas, _: Realm, corner: Corner) -> None:
    wheels = (((-12, 150), 34, STEEL), ((-16, 92), 44, BRONZE), ((140, -40), 26, STEEL), ((90, -30), 38, OLD_GOLD))
    for spot, radius, metal in wheels:
        at = corner.offset(*spot)
        wheel = gear(at, radius, round(radius / 3.2))
        for hole in ring_of(at, radius * 0.48, 5):
            wheel -= circle(hole, radius * 0.17)
        canvas.relief(wheel, metal, 2.5, chiselled, 4)
        rivets(canvas, [at], radius * 0.2)


def candles(canvas: Canvas, realm: Realm, corner: Corner) -> None:
    for x, y in sorted((corner.offset(*spot) for spot in SPILL[:6]), key=lambda at: at[1]):
        top = y - canvas.rng.uniform(6, 20)
        canvas.relief(circle((x, y + 8), 11), OLD_GOLD, 3, lift=3)
        canvas.relief(stroke([(x, y + 5), (x, top)], 12), BONE, 6)
        canvas.fill(circle((x, top - 10), 10), realm.glow, 0.6, 22)
        canvas.fill(leaf((x, top - 2), (x + 1, top - 24), 9), realm.glow)
        canvas.fill(leaf((x, top - 2), (x, top - 16), 5), realm.light)


def reef(canvas: Canvas, _: Realm, corner: Corner) -> None:
    for name, spot, size, tone in (
        ("coral", (-10, 108), 96, "e8786c"),
        ("scallop", (92, -36), 52, "ecd0bc"),
        ("sea-star", (144, -42), 48, "f09c48"),
        ("spiral-shell", (-28, 168), 46, "d4c0e0"),
    ):
        canvas.relief(icon(name, corner.offset(*spot), size).grown(1), tinted(tone), 3.5, lift=3)
    for spot in ((72, 6), (84, 20), (36, 78)):
        rivets(canvas, [corner.offset(*spot)], 6, QUARTZ)


def pinions(canvas: Canvas, realm: Realm, corner: Corner) -> None:
    for i in reversed(range(5)):
        for root, tip in (((-24, 40), (-48 + i * 19, 190 - i * 19)), ((40, -24), (210 - i * 22, -54 + i * 13))):
            canvas.relief(leaf(corner.offset(*root), corner.offset(*tip), 21, 0), SILVER, 10, chiselled, 3)
    for spot in ((-20, 78), (80, -26)):
        cabochon(canvas, corner.offset(*spot), 8, realm.jewel)


def chains(canvas: Canvas, _: Realm, corner: Corner) -> None:
    for spot in SPILL:
        _rock(canvas, corner.offset(*spot), "7c6c5a")
    links = bent(corner.offset(10, 50), corner.offset(-38, 212), -0.12 * corner.inward * corner.downward)
    for i in range(0, len(links) - 1, 2):
        canvas.relief(stroke(links[i : i + 2], 15).rim(4.5), IRON, 2.2)
    for i in range(1, len(links) - 1, 2):
        canvas.relief(stroke(links[i : i + 2], 5), STEEL, 2.5, lift=1)


def webs(canvas: Canvas, realm: Realm, corner: Corner) -> None:
    spokes = [polar((0, 0), 150, angle) for angle in range(-10, 101, 22)]
    for i, (x, y) in enumerate(spokes):
        canvas.fill(stroke([corner.at, corner.offset(x, y)], 1.2, 0.6), "b8d8d0", 0.45)
        for share in (0.55, 0.68, 0.81, 0.94) if i else ():
            ends = [corner.offset(across * share, down * share) for across, down in spokes[i - 1 : i + 1]]
            canvas.fill(stroke(bent(ends[0], ends[1], -0.14 * corner.inward * corner.downward), 0.8), "b8d8d0", 0.4)
    candles(canvas, realm, corner)


def plinth(canvas: Canvas, realm: Realm, corner: Corner, stone: Material, metal: Material) -> None:
    canvas.relief(polygon(ring_of(corner.at, 80, 8, 22.5)), stone, 9, chiselled, 6)
    canvas.gradient(circle(corner.at, 62), realm.enamel, 0.3, 0.55)
    canvas.inner_shadow(circle(corner.at, 62), 22, 0.9)
    canvas.relief(circle(corner.at, 66).rim(6), metal, 3)
    rivets(canvas, ring_of(corner.at, 72, 8, 22.5), 3, metal)


@dataclass(frozen=True)
class Furnishing:
    kerb: str
    metal: Material
    statues: tuple[str, str]
    """The upper corners' and the lower corners'."""
    statue_material: Material
    dress: Dressing


FURNISHINGS = {
    "ember": Furnishing("463234", BRONZE, ("spiked-dragon-head", "flame"), GOLD, braziers),
    "frost": Furnishing("6c94bc", SILVER, ("wolf-head", "snowflake-2"), ICE, crystals(ICE)),
    "void": Furnishing("372a52", IRON, ("gargoyle", "tentacle-strike"), tinted("8a74b8"), crystals(AMETHYST)),
    "storm": Furnishing("48527c", SILVER, ("eagle-head", "lightning-helix"), GOLD, pinions),
    "stone": Furnishing("7c6a56", IRON, ("lion", "stone-tower"), tinted("b8a488", 0.3, 0.3), chains),
    "shade": Furnishing("344648", IRON, ("raven", "broken-skull"), tinted("8ca8a4"), webs),
    "wild": Furnishing("525c44", BARK, ("stag-head", "mushroom-gills"), tinted("c8b078"), roots),
    "tide": Furnishing("2c6874", OLD_GOLD, ("sea-dragon", "nautilus-shell"), tinted("9cdcd4"), reef),
    "dawn": Furnishing("c0a094", GOLD, ("heraldic-sun", "lotus"), GOLD, candles),
    "forge": Furnishing("5c4630", BRONZE, ("gear-hammer", "anvil"), GOLD, gearwork),
    "veil": Furnishing(
        "545270", GOLD, ("griffin-symbol", "holy-grail"), GOLD, crystals(Material("100c40 3430a0 7078f0 b8d0ff ffffff"))
    ),
}
