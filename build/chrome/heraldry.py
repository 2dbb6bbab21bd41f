"""The ceremonial pieces: banner, divider, laurel, the title's crest and the application's icon."""

import numpy as np

from chrome.canvas import Canvas, Pictures, smoothstep
from chrome.emblems import medallion
from chrome.geometry import Point, arc, path, polar, ring_of, star, symmetric
from chrome.jewels import crystal, cut_stone, glint, set_stone
from chrome.materials import AETHER, GOLD, OLD_GOLD, RUBY, WAX, Material, chiselled
from chrome.ornaments import emboss_pairs, pair, placed, rim, rivets, scroll, wings
from chrome.realms import realms
from chrome.shapes import Shape, circle, leaf, polygon, stroke

VELVET = Material("040310 0f0c2a 221c52 41388c 8c84e0", 0.2, 0.2)


def _cartouche(canvas: Canvas, outline: Shape) -> None:
    nap = 0.5 - (canvas.y - canvas.centre[1]) / 560 + canvas.noise(50, 5, 3) * 0.16
    canvas.paint(VELVET.tone(nap), canvas.cover(canvas.depth(outline) - 1))
    canvas.inner_shadow(outline, 34, 0.85)
    canvas.relief(outline.rim(1.5, 13), OLD_GOLD, 1, lift=0.8)
    rim(canvas, outline, 9, lift=3)


def _banner() -> Canvas:
    canvas = Canvas(900, 170)
    wings(canvas, path("M 742 100 C 756 70 748 40 800 28")[::2], 96, (58, -10))
    _cartouche(canvas, polygon(symmetric(path("M 450 26 L 730 26 Q 736 62 770 85 Q 736 108 730 144 L 450 144"), 450)))
    emboss_pairs(canvas, placed(scroll(110, 11), (460, 24)) + placed(scroll(84, 9), (460, 148), upended=True))
    set_stone(canvas, (450, 23), 15, AETHER, 6)
    set_stone(canvas, (450, 148), 10, AETHER)
    for x in (136, 764):
        set_stone(canvas, (x, 85), 13, RUBY)
    return canvas


def _divider() -> Canvas:
    canvas = Canvas(600, 24)
    emboss_pairs(canvas, [stroke([(360, 12), (596, 12)], 3.4, 0.5)], bevel=1.5, lift=0.6)
    emboss_pairs(canvas, placed(scroll(52, 6.5), (308, 12.5)), bevel=1.6, lift=0.7)
    rivets(canvas, [(222, 12), (378, 12)], 3)
    set_stone(canvas, canvas.centre, 7, AETHER)
    return canvas


def _laurel() -> Canvas:
    canvas = Canvas(520, 520)
    centre = canvas.centre
    rays = 0.25 + np.cos(canvas.angle() * 12) ** 6 * 0.55 + np.cos(canvas.angle() * 36) ** 2 * 0.15
    canvas.paint("ffd678", rays * smoothstep(258, 90, canvas.radius()))
    emboss_pairs(canvas, [stroke(arc(centre, 182, 96, -62), 8, 3)], bevel=4)
    for angle in range(-56, 84, 12):
        root, length = polar(centre, 182, angle), 58 + angle * 0.12
        for splay in (36, -34, 2):
            blade = leaf(root, polar(root, length, angle - 96 + splay), length * 0.36, 0.1 if splay > 0 else -0.1)
            for side in pair(blade, centre[0]):
                canvas.relief(side, GOLD, 13, chiselled, 2.5)
        x, y = polar(centre, 196, angle - 3)
        rivets(canvas, [(x, y), (520 - x, y)], 4.5, RUBY)
    tail = polygon(path("M 262 432 Q 306 440 346 482 L 320 482 L 316 506 Q 292 466 256 454"))
    emboss_pairs(canvas, [tail], WAX, 7, 3)
    set_stone(canvas, (260, 443), 21, AETHER, 6)
    for at in ((112, 150), (420, 210), (150, 396)):
        glint(canvas, at, 15)
    return canvas


def _aether_star(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.relief(polygon(star(at, (radius, radius * 0.42, radius * 0.74, radius * 0.42), 4)), GOLD, radius, chiselled)
    outline = ring_of(at, radius * 0.42, 6)
    canvas.relief(polygon(outline).grown(radius * 0.07), GOLD, radius * 0.04)
    cut_stone(canvas, outline, at, [AETHER], 0.5)


def _logo_crest() -> Canvas:
    canvas = Canvas(1100, 420)
    rim(canvas, circle(canvas.centre, 178), 12, OLD_GOLD)
    wings(canvas, path("M 600 130 C 640 20 720 90 826 36"), 170, (52, -4))
    for i, angle in enumerate((-34, -50, -68)):
        for heading in (angle, 180 - angle):
            crystal(canvas, (550, 130), heading, 116 + i * 4, 30, AETHER)
    emboss_pairs(canvas, placed(scroll(170, 21), (780, 300), 0, upended=True), bevel=5, lift=2.5)
    wings(canvas, path("M 560 290 Q 620 296 690 292")[::2], 96, (80, 14))
    half = "M 550 128 Q 760 138 990 136 Q 1000 184 1046 210 Q 1000 236 990 284 Q 760 282 550 292"
    emboss_pairs(
        canvas,
        [
            leaf((1010, 210), (1040 + reach, 210 + rise), 24, bend)
            for reach, rise, bend in ((16, -66, -0.2), (16, 66, 0.2), (54, 0, 0))
        ],
        bevel=12,
    )
    _cartouche(canvas, polygon(symmetric(path(half), 550)).cached())
    for x in (62, 1038):
        set_stone(canvas, (x, 210), 14, AETHER)
    ten = [realm for realm in realms().values() if realm.key != "veil"]
    emboss_pairs(canvas, [stroke(path("M 550 386 Q 690 386 810 304"), 7, 3)], bevel=3)
    for i, realm in enumerate(ten):
        across = (i - 4.5) * 50
        medallion(canvas, realm, (550 + across, 384 - (across / 225) ** 2 * 50), 23)
    _aether_star(canvas, (550, 76), 72)
    canvas.underlay("8c7cff", 10, 0.7)
    return canvas


def _app_icon() -> Canvas:
    canvas = Canvas(256, 256, 1)
    disc = circle(canvas.centre, 112)
    canvas.paint(VELVET.tone(1.05 - canvas.radius() / 150), canvas.cover(canvas.depth(disc) - 2))
    rim(canvas, disc, 15)
    _aether_star(canvas, canvas.centre, 126)
    return canvas


def heraldry() -> Pictures:
    yield "panel/banner.webp", _banner()
    yield "panel/divider.png", _divider()
    yield "panel/laurel.webp", _laurel()
    yield "panel/logo-crest.webp", _logo_crest()
    yield "app-icon.png", _app_icon()
