"""Panels and buttons. The game slices and stretches most of them, so ornament stays in the corners and caps."""

from chrome.canvas import Canvas, Pictures
from chrome.geometry import path, ring_of
from chrome.jewels import cabochon, set_stone
from chrome.materials import AETHER, GOLD, IRON, LACQUER, OLD_GOLD, Material, chiselled, tinted
from chrome.ornaments import emboss_pairs, four_corners, placed, rim, rivets, scroll
from chrome.shapes import Shape, box, circle, leaf, polygon

SLATE = tinted("1b1a2b", 0, shine=0.2)
NEAR_BLACK = tinted("100e18", 0, shine=0.2)
BUTTON_FACES = {
    "gold": Material("07050c 171222 2e2540 524468 9a88b8"),
    "green": Material("02160a 084420 17823c 48c468 c8ffc8"),
    "red": Material("1a0306 520c12 981e22 d8503e ffd0b8"),
    "blue": Material("030a24 0c2864 1c52b0 4c94ec d0ecff"),
    "grey": Material("0a0a0c 1e1e22 35353c 505058 808088"),
}


def _panel() -> Canvas:
    canvas = Canvas(480, 480, weathered=False)
    slab = box(4, 4, 476, 476, 14)
    canvas.gradient(slab.grown(-1), SLATE, 0.62, 0.42)
    canvas.inner_shadow(slab, 34, 0.7)
    canvas.relief(slab.rim(1.4, 13), OLD_GOLD, 0.7, lift=0.6)
    rim(canvas, slab, 8, lift=1.2)
    bracket = polygon(path("M 2 2 L 44 3 L 36 11 Q 16 14 11 36 L 3 44"))
    curls = placed(scroll(24, 5), (16, 17), 0, upended=True) + placed(scroll(24, 5), (17, 16), 90)
    for part in [*curls, leaf((16, 16), (38, 38), 7, 0), bracket]:
        for corner in four_corners(part, canvas.centre):
            canvas.relief(corner, GOLD, 3, chiselled, 1)
    for x in (14, 466):
        for y in (14, 466):
            cabochon(canvas, (x, y), 5, AETHER)
    return canvas


def _plaque(width: int, height: int, radius: float) -> Canvas:
    canvas = Canvas(width, height, weathered=False)
    slab = box(1.5, 1.5, width - 1.5, height - 1.5, radius)
    canvas.gradient(slab.grown(-1), NEAR_BLACK, 0.62, 0.45)
    canvas.inner_shadow(slab, 9, 0.6)
    rim(canvas, slab, 2.6, GOLD, 0.6)
    return canvas


def _inset() -> Canvas:
    canvas = Canvas(160, 160, weathered=False)
    well = box(2, 2, 158, 158, 11)
    canvas.fill(well, "0c0b14", 0.92)
    canvas.inner_shadow(well, 13, 0.9, "000000")
    canvas.fill(well.moved(0.5, 1.4) - well, "8a82a8", 0.5)
    canvas.fill(well.rim(1), "3a344c", 0.7)
    return canvas


def _glaze(canvas: Canvas, face: Shape, enamel: Material) -> None:
    canvas.gradient(face, enamel, 0.68, 0.4)
    canvas.inner_shadow(face, 11, 0.7)
    canvas.fill(face.grown(-5) & box(0, 0, canvas.width, canvas.height * 0.46), "ffffff", 0.07, 1.5)
    canvas.fill(face.grown(-3.5) - face.grown(-2.5).moved(0, -3), enamel.tones.split()[3], 0.7, 1)


def _button(name: str) -> Canvas:
    canvas = Canvas(280, 72, weathered=False)
    metal = IRON if name == "grey" else GOLD
    half = path("M 250 4 Q 262 4 264 14 Q 274 22 275 36 Q 274 50 264 58 Q 262 68 250 68")
    slab = polygon(half + [(280 - x, y) for x, y in reversed(half)])
    _glaze(canvas, slab.grown(-4), BUTTON_FACES[name])
    rim(canvas, slab, 6, metal, 1.2)
    emboss_pairs(canvas, [leaf((270, 36), (258, y), 7, bend) for y, bend in ((13, -0.2), (59, 0.2))], metal, 3, 1)
    for x in (11, 269):
        set_stone(canvas, (x, 36), 6, AETHER if name == "gold" else BUTTON_FACES[name], metal=metal)
    return canvas


def _round() -> Canvas:
    canvas = Canvas(72, 72)
    _glaze(canvas, circle(canvas.centre, 30), BUTTON_FACES["gold"])
    rim(canvas, circle(canvas.centre, 33), 5, lift=1.2)
    rivets(canvas, ring_of(canvas.centre, 30.5, 4, 45), 2.8)
    return canvas


def _knob() -> Canvas:
    canvas = Canvas(40, 40)
    canvas.relief(circle(canvas.centre, 17.5), GOLD, 4, lift=1)
    canvas.relief(circle(canvas.centre, 12), LACQUER, 1, lift=0)
    set_stone(canvas, canvas.centre, 10, AETHER, 8)
    return canvas


def panels() -> Pictures:
    yield "panel/panel.png", _panel()
    yield "panel/tooltip.png", _plaque(160, 160, 10)
    yield "panel/pill.png", _plaque(120, 40, 18.5)
    yield "panel/inset.png", _inset()
    yield "panel/round.png", _round()
    yield "panel/knob.png", _knob()
    for name in BUTTON_FACES:
        yield f"panel/button-{name}.png", _button(name)
