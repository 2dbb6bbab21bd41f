"""What crowns Legendary and Mythic cards and units."""

from chrome.canvas import Canvas, Pictures
from chrome.geometry import Point, path, ring_of, symmetric
from chrome.jewels import crystal, cut_stone, glint, set_stone
from chrome.materials import AMBER, BRIGHT_GOLD, PRISM, RUBY, SILVER, chiselled
from chrome.ornaments import emboss_pairs, pair, placed, scroll, wings
from chrome.shapes import leaf, polygon

CROWN = "M 0 -27 L 9 -8 L 20 -20 L 22 -3 L 35 -11 L 26 16 L 0 23"


def _crown(canvas: Canvas, at: Point, size: float) -> None:
    canvas.relief(polygon(symmetric(path(CROWN), 0)).zoomed(size).moved(*at), BRIGHT_GOLD, 7 * size, chiselled)
    set_stone(canvas, (at[0], at[1] + 5 * size), 11 * size, RUBY, 6)


def _plumes(canvas: Canvas, x: float, top: float, count: int, length: float) -> None:
    """Feathers that climb both sides of a frame."""
    for i in range(count):
        y = top + i * length * 0.36
        for side in pair(leaf((x, y + length), (x + length * 0.38, y), length * 0.27, -0.16), canvas.centre[0]):
            canvas.relief(side, BRIGHT_GOLD, length * 0.14, chiselled, 1.5)


def _crystal_pair(canvas: Canvas, root: Point, angle: float, length: float, hue: int) -> None:
    for at, heading in ((root, angle), ((canvas.width - root[0], root[1]), 180 - angle)):
        crystal(canvas, at, heading, length, length * 0.34, PRISM[hue % len(PRISM)])


def _prism_heart(canvas: Canvas, at: Point, radius: float) -> None:
    outline = ring_of(at, radius, 6)
    canvas.relief(polygon(outline).grown(radius * 0.2), SILVER, radius * 0.15, chiselled)
    cut_stone(canvas, outline, at, PRISM, 0.45)


def _legendary_card() -> Canvas:
    canvas = Canvas(400, 560)
    _plumes(canvas, 366, 78, 7, 62)
    wings(canvas, path("M 214 36 C 232 8 256 26 282 15")[::2], 62, (50, -8))
    _crown(canvas, (200, 32), 1.1)
    for x in (31, 369):
        set_stone(canvas, (x, 274), 9, AMBER)
    canvas.underlay("ffb830", 5, 0.9)
    return canvas


def _mythic_card() -> Canvas:
    canvas = Canvas(400, 560)
    for i in range(8):
        _crystal_pair(canvas, (364, 126 + i * 22), -63 - i % 2 * 12, 60 - i * 2, i)
    for i in range(4):
        _crystal_pair(canvas, (366, 392 + i * 24), -62, 46 - i * 3, i + 2)
    for i in reversed(range(7)):
        _crystal_pair(canvas, (208 + i * 15, 56 + i * i * 0.35), -74 + i * 6, 50 + i * 3 + i % 2 * 3, i + 1)
    emboss_pairs(canvas, placed(scroll(104, 10), (214, 52), 9, upended=True), SILVER)
    emboss_pairs(canvas, placed(scroll(150, 10), (362, 290), -90), SILVER)
    _prism_heart(canvas, (200, 36), 27)
    for at in ((132, 14), (292, 22), (386, 120), (14, 170)):
        glint(canvas, at, 11)
    canvas.underlay("d890ff", 6, 1.2)
    return canvas


def _legendary_unit() -> Canvas:
    canvas = Canvas(200, 220)
    _plumes(canvas, 177, 34, 6, 42)
    wings(canvas, path("M 108 20 C 120 4 134 16 150 10")[::2], 42, (46, -6))
    _crown(canvas, (100, 19), 0.64)
    canvas.underlay("ffb830", 3, 0.8)
    return canvas


def _mythic_unit() -> Canvas:
    canvas = Canvas(200, 220)
    for i in range(6):
        _crystal_pair(canvas, (176, 66 + i * 16), -60 - i % 2 * 12, 40 - i * 2, i)
    for i in reversed(range(6)):
        _crystal_pair(canvas, (106 + i * 11, 32 + i * i * 0.5), -74 + i * 6, 30 + i * 2, i + 1)
    emboss_pairs(canvas, placed(scroll(62, 6), (108, 28), 13, upended=True), SILVER, 1.6)
    _prism_heart(canvas, (100, 21), 15)
    canvas.underlay("d890ff", 3, 1.1)
    return canvas


def crests() -> Pictures:
    yield "card/crest-legendary.png", _legendary_card()
    yield "card/crest-mythic.png", _mythic_card()
    yield "unit/crest-legendary.png", _legendary_unit()
    yield "unit/crest-mythic.png", _mythic_unit()
