"""The realms' medallions and card backs."""

import numpy as np

from chrome.canvas import Canvas, Pictures
from chrome.geometry import Point, ring_of, star
from chrome.jewels import cabochon, set_stone
from chrome.materials import GOLD, OLD_GOLD, Material, blend, chiselled
from chrome.ornaments import four_corners, placed, rim, rivets, scroll
from chrome.realms import Realm, realms
from chrome.shapes import box, circle, polygon
from chrome.sigils import sigil


def medallion(canvas: Canvas, realm: Realm, at: Point, radius: float) -> None:
    disc = circle(at, radius)
    canvas.gradient(disc.grown(-1), realm.enamel, 0.36, 0.66)
    canvas.inner_shadow(disc, radius * 0.5)
    symbol = sigil(realm.key, at, radius * 1.38)
    canvas.fill(symbol, realm.glow, 0.4, radius * 0.2)
    bright = Material(f"{realm.sky} {realm.frame} {blend(realm.glow, realm.light, 0.25)} {realm.light} ffffff", 0.5)
    canvas.relief(symbol, bright, radius * (0.2 if realm.key == "veil" else 0.07), chiselled, radius * 0.035)
    rim(canvas, disc, radius * 0.15, lift=1.2)


def _emblem(realm: Realm) -> Canvas:
    canvas = Canvas(96, 96)
    medallion(canvas, realm, canvas.centre, 45)
    rivets(canvas, ring_of(canvas.centre, 41.6, 4, 45), 3.2)
    return canvas


def _back(realm: Realm) -> Canvas:
    canvas = Canvas(200, 280)
    centre = canvas.centre
    card = box(11, 11, 189, 269, 13)
    radius = canvas.radius()
    rays = np.tanh(np.sin(canvas.angle() * 24) * 4) * 0.035
    guilloche = np.cos(radius * 0.9 + np.cos(canvas.angle() * 12) * 2.5) * 0.022
    level = 0.9 - radius / 270 + rays + guilloche + canvas.noise(60) * 0.14
    canvas.paint(realm.enamel.tone(level), canvas.cover(canvas.depth(card) - 1))
    canvas.inner_shadow(card, 26)
    canvas.relief(card.rim(1.6, 12), OLD_GOLD, 1, lift=1)
    canvas.relief(polygon([(100, 26), (174, 140), (100, 254), (26, 140)]).rim(3), GOLD, 1.5)
    for part in placed(scroll(42, 8), (30, 32), 6, upended=True) + placed(scroll(54, 8), (32, 30), 86):
        for corner in four_corners(part, centre):
            canvas.relief(corner, GOLD, 2, lift=1)
    canvas.relief(polygon(star(centre, (92, 42, 66, 42, 74, 42, 66, 42), 2)), GOLD, 14, chiselled, 3)
    medallion(canvas, realm, centre, 46)
    rim(canvas, card, 8, lift=1.2)
    for y in (32, 248):
        set_stone(canvas, (100, y), 10, realm.jewel)
        for x in (28, 172):
            cabochon(canvas, (x, y + (-4 if y < 140 else 4)), 4.5, realm.jewel)
    return canvas


def emblems() -> Pictures:
    for key, realm in realms().items():
        yield f"emblem/{key}.png", _emblem(realm)


def backs() -> Pictures:
    for key, realm in realms().items():
        yield f"back/{key}.webp", _back(realm)
