"""One table for each realm: a floor, a kerb, a glowing seam and four furnished corners."""

import zlib
from collections.abc import Callable

import numpy as np

from chrome.canvas import Canvas, Pictures, smoothstep
from chrome.floors import FLOORS, fringe
from chrome.geometry import star
from chrome.jewels import set_stone
from chrome.materials import Material, chiselled, tinted
from chrome.ornaments import emboss_pairs, placed, rim, rivets, scroll
from chrome.props import FURNISHINGS, Corner, Furnishing, plinth, statue
from chrome.realms import Realm, realms
from chrome.shapes import box, polygon, stroke

SLAB = box(50, 40, 1350, 600, 64)
KERB = 28
CORNERS = (Corner((112, 102), 1, 1), Corner((1288, 102), -1, 1), Corner((112, 534), 1, -1), Corner((1288, 534), -1, -1))


def _kerb(canvas: Canvas, furnishing: Furnishing) -> None:
    stone, metal = tinted(furnishing.kerb, 0.2, 0.45, 0.6), furnishing.metal
    canvas.inner_shadow(SLAB.grown(-KERB), 56, 0.75)
    canvas.gradient(SLAB.moved(0, 13) - SLAB.grown(-2), stone, 0.5, 0.24)
    canvas.relief(SLAB.rim(KERB), stone, 9, chiselled, 4)
    for y in (54, 586):
        for x in range(200, 1201, 100):
            canvas.engrave(stroke([(x, y - 12), (x, y + 12)], 1.8), 0.7)
        for x in range(250, 1200, 100):
            canvas.engrave(polygon(star((x, y), (6, 4.5), 4)), 0.5)
            for side in (-1, 1):
                canvas.engrave(stroke([(x + side * 11, y), (x + side * 38, y)], 2.6, 0.4), 0.45)
    rim(canvas, SLAB.grown(2), 6, metal, 1.5)
    rim(canvas, SLAB.grown(3 - KERB), 5, metal, 1.5)
    for x in (400, 1000):
        for y in (54, 586):
            canvas.relief(box(x - 9, y - 19, x + 9, y + 19, 3), metal, 3, chiselled)
            rivets(canvas, [(x, y - 10), (x, y + 10)], 3, metal)


def seam(canvas: Canvas, realm: Realm, metal: Material) -> None:
    channel = box(76, 316, 1324, 324, 4)
    canvas.engrave(channel, 0.9)
    pulse = (0.85 + canvas.noise(40, 3, 2) * 0.9) * canvas.cover(canvas.depth(SLAB) - KERB)
    away = np.abs(canvas.y - 320)
    canvas.shine(realm.glow, (np.exp(-away / 4) * 0.7 + np.exp(-away / 20) * 0.22) * pulse)
    for _ in range(3):
        wisp = np.abs(canvas.y - 320 - canvas.noise(60, 3)[0] * 34)
        canvas.shine(realm.glow, np.exp(-wisp / 1.1) * pulse**3 * 0.3)
    canvas.shine(realm.light, np.exp(-((away / 1.1) ** 2)) * pulse * 0.8)
    curls = placed(scroll(70, 10), (64, 304), -90) + placed(scroll(70, 10), (64, 336), 90, upended=True)
    emboss_pairs(canvas, curls, metal)
    for x in (66, 1334):
        canvas.relief(polygon(star((x, 320), (46, 21, 30, 21), 4)), metal, 10, chiselled, 4)
        set_stone(canvas, (x, 320), 17, realm.jewel, 6, metal)


def table(realm: Realm, floor: Callable[[Canvas, Realm], None], furnishing: Furnishing) -> Canvas:
    canvas = Canvas(1400, 640, 1.5, zlib.crc32(realm.key.encode()))
    floor(canvas, realm)
    canvas.paint(realm.night, (1 - fringe(canvas)) * smoothstep(20, 110, np.abs(canvas.y - 320)) * 0.2)
    canvas.trim(canvas.cover(canvas.depth(SLAB)))
    _kerb(canvas, furnishing)
    seam(canvas, realm, furnishing.metal)
    for corner in CORNERS:
        furnishing.dress(canvas, realm, corner)
        plinth(canvas, realm, corner, tinted(furnishing.kerb, 0.2, 0.4, 0.6), furnishing.metal)
        statue(canvas, realm, corner, furnishing.statues[corner.downward < 0], furnishing.statue_material)
    canvas.underlay("000000", 12, 1.2, 10)
    return canvas


def tables() -> Pictures:
    for key, realm in realms().items():
        yield f"table/{key}.webp", table(realm, FLOORS[key], FURNISHINGS[key])
