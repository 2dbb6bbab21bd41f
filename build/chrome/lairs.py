"""The bosses' tables: the realm's floor in darkness, ringed with fangs and horns, round the boss's own device."""

import zlib
from dataclasses import dataclass

import numpy as np

from chrome.canvas import INK, Canvas, Pictures, smoothstep
from chrome.floors import FLOORS, fringe
from chrome.geometry import Point, bent, bezier, polar, ring_of, star
from chrome.jewels import set_stone
from chrome.materials import BONE, BRONZE, GOLD, ICE, IRON, OLD_GOLD, RUBY, SILVER, STEEL, Material, chiselled, tinted
from chrome.ornaments import four_corners, rim, rivets
from chrome.patterns import forked
from chrome.props import BARK, statue
from chrome.realms import Realm, realms
from chrome.shapes import Shape, circle, icon, polygon, stroke
from chrome.sigils import sigil
from chrome.tables import CORNERS, KERB, SLAB, seam

BLACK_IRON = Material("020204 0c0b12 201e2a 4c4860 b0accc", 0.7)
BLOOD = "ff2a20"
CIRCLE = 236


@dataclass(frozen=True)
class Lair:
    device: str
    """The icon in the floor."""
    guardian: str
    """The icon at the corners."""
    horn: Material
    metal: Material


LAIRS = {
    "ember": Lair("fire-bowl", "daemon-skull", Material("0c0204 3c0c0c 8c2414 f07828 ffe8a0"), BRONZE),
    "frost": Lair("frozen-orb", "horned-skull", ICE, SILVER),
    "void": Lair("imperial-crown", "crowned-skull", Material("080210 240c48 5c2ca0 b880f0 fcf0ff"), SILVER),
    "storm": Lair("tornado", "eagle-head", SILVER, GOLD),
    "stone": Lair("castle", "black-knight-helm", tinted("a08c70", 0.3, 0.4), OLD_GOLD),
    "shade": Lair("owl", "plague-doctor-profile", BONE, STEEL),
    "wild": Lair("stag-head", "animal-skull", BARK, OLD_GOLD),
    "tide": Lair("octopus", "angler-fish", tinted("e08878"), OLD_GOLD),
    "dawn": Lair("sun", "duality-mask", tinted("f0e0d0"), GOLD),
    "forge": Lair("clockwork", "mecha-head", BRONZE, STEEL),
    "veil": Lair("lantern-flame", "cowled", Material("140c48 5038c0 a898f8 c8f4ff ffffff"), GOLD),
}


def _glow(canvas: Canvas, shape: Shape, realm: Realm, strength: float) -> None:
    canvas.fill(shape.grown(1), realm.glow, strength * 0.4, 9)
    canvas.fill(shape, realm.glow, strength)


def _floor(canvas: Canvas, realm: Realm, lair: Lair) -> None:
    centre = canvas.centre
    FLOORS[realm.key](canvas, realm)
    canvas.paint(INK, 0.62 - fringe(canvas) * 0.22)
    canvas.shine(BLOOD, smoothstep(150, 0, canvas.depth(SLAB)) ** 2 * (0.42 + canvas.noise(60, 4) * 0.5))
    for angle in (-158, -22, 22, 158, -172, -8, 8, 172):
        for i, line in enumerate(forked(canvas.rng, polar(centre, CIRCLE, angle), angle, 340)):
            canvas.engrave(stroke(line, 4 if i else 9, 0.5), 0.8)
            _glow(canvas, stroke(line, 1.4 if i else 3.4, 0.1), realm, 0.6)
    dull = tinted(lair.metal.tones.split()[1], shine=0.5)
    canvas.relief(polygon(star(centre, (CIRCLE + 62, CIRCLE - 6, CIRCLE + 26, CIRCLE - 6), 12)), dull, 12, chiselled, 4)
    canvas.relief(circle(centre, CIRCLE), tinted("14101c", 0.2, 0.3, 0.25), 4, chiselled, 3)
    canvas.fill(circle(centre, 120), realm.sky, 0.7, 80)
    for radius in (CIRCLE - 3, CIRCLE - 46):
        _glow(canvas, circle(centre, radius).rim(2.4), realm, 0.7)
    for i, at in enumerate(ring_of(centre, CIRCLE - 25, 40)):
        _glow(canvas, polygon(star(at, (9, 3), 4)) if i % 2 else sigil(realm.key, at, 30), realm, 0.62)
    device = icon(lair.device, centre, 300)
    canvas.fill(device, realm.glow, 0.4, 14)
    canvas.relief(device, tinted(realm.sky, shine=0.5), 7, chiselled, 3)


def _spike(canvas: Canvas, root: Point, tip: Point, width: float, material: Material, bend: float = 0) -> None:
    for spike in four_corners(stroke(bent(root, tip, bend)[::2], width, width * 0.66, 0.6), canvas.centre):
        canvas.relief(spike, material, width / 2, chiselled, 3)


def _jaws(canvas: Canvas, lair: Lair) -> None:
    """A black kerb, with spikes outside it and fangs inside."""
    canvas.inner_shadow(SLAB.grown(-KERB), 30, 0.6)
    for i, x in enumerate(range(210, 700, 44)):
        _spike(canvas, (x, 50), (x - 9, 14 if i % 2 else 3), 22, IRON)
        _spike(canvas, (x, 58), (x + 5, 108 - i * 2 - i % 2 * 13), 23, lair.horn, -0.1)
    for y in (200, 244, 288):
        _spike(canvas, (62, y), (8, y - 12), 24, IRON)
    canvas.gradient(SLAB.moved(0, 10) - SLAB.grown(-2), BLACK_IRON, 0.5, 0.24)
    canvas.relief(SLAB.rim(KERB), BLACK_IRON, 9, chiselled, 4)
    canvas.fill(SLAB.rim(5, KERB / 2 - 2.5), BLOOD, 0.75, 5)
    canvas.fill(SLAB.rim(1.6, KERB / 2 - 0.8), "ffb090", 0.8)
    rim(canvas, SLAB.grown(2), 5, lair.metal, 1.5)
    rim(canvas, SLAB.grown(3 - KERB), 4, lair.metal, 1.5)
    for x in range(260, 1200, 176):
        for y in (54, 586):
            set_stone(canvas, (x, y), 11, RUBY, 4, lair.metal)


def _horns(canvas: Canvas, lair: Lair) -> None:
    """Two from each corner, which curl along the kerb."""
    for curve in (
        bezier((96, 130), (6, 190), (70, 290), (168, 272)),
        bezier((140, 84), (200, -6), (300, 20), (346, 104)),
    ):
        for horn in four_corners(stroke(curve, 58, 42, 24, 0.8), canvas.centre):
            canvas.relief(horn, lair.horn, 24, lift=6)
        for i in range(3, 11):
            (x, y), (next_x, next_y) = curve[i : i + 2]
            across, reach = np.degrees(np.arctan2(next_y - y, next_x - x)) + 90, 27 - i * 1.8
            ridge = stroke(bent(polar((x, y), reach, across), polar((x, y), -reach, across), 0.15)[::2], 0.4, 2.4, 0.4)
            for each in four_corners(ridge, canvas.centre):
                canvas.engrave(each, 0.45)


def lair_table(realm: Realm, lair: Lair) -> Canvas:
    canvas = Canvas(1400, 640, 1.5, zlib.crc32(realm.key.encode()))
    _floor(canvas, realm, lair)
    canvas.trim(canvas.cover(canvas.depth(SLAB)))
    _jaws(canvas, lair)
    seam(canvas, realm, lair.metal)
    _horns(canvas, lair)
    for corner in CORNERS:
        canvas.relief(polygon(star(corner.at, (98, 70), 10)), BLACK_IRON, 12, chiselled, 6)
        canvas.gradient(circle(corner.at, 64), RUBY, 0.1, 0.4)
        canvas.inner_shadow(circle(corner.at, 64), 22, 0.9)
        canvas.relief(circle(corner.at, 68).rim(6), lair.metal, 3)
        rivets(canvas, ring_of(corner.at, 78, 10), 3, lair.metal)
        statue(canvas, realm, corner, lair.guardian, BONE)
    canvas.underlay("000000", 12, 1.2, 10)
    return canvas


def lairs() -> Pictures:
    for key, realm in realms().items():
        yield f"table/boss-{key}.webp", lair_table(realm, LAIRS[key])
