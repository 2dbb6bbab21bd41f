"""The four card frames, each as a body, a window and a trim."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from chrome.canvas import Canvas, Pictures, mask
from chrome.geometry import path, polar, ring_of, star, symmetric
from chrome.jewels import cabochon, set_stone
from chrome.materials import (
    AETHER,
    AMETHYST,
    BONE,
    BRONZE,
    EMERALD,
    GOLD,
    LACQUER,
    PARCHMENT,
    RUBY,
    STEEL,
    Material,
    chiselled,
)
from chrome.ornaments import emboss_pairs, pair, placed, rim, rivets, scroll
from chrome.shapes import Shape, box, leaf, polygon, stroke

WIDTH, HEIGHT = 400, 560
AXIS = WIDTH / 2
UNDYED = Material("303030 808080 d4d4d4 f4f4f4 ffffff", 0)
SHRINE_CENTRE = (AXIS, 172)


@dataclass(frozen=True)
class Frame:
    """Outlines are the right half of an SVG path."""

    outline: str
    window: str
    ribbon: str
    page: str
    metal: Material
    decorate: Callable[[Canvas], None]


def _whole(half: str) -> Shape:
    return polygon(symmetric(path(half), AXIS)).cached()


def _unit_scrolls(canvas: Canvas) -> None:
    emboss_pairs(canvas, placed(scroll(74, 11), (206, 27), 9))
    emboss_pairs(canvas, placed(scroll(84, 10), (362, 292), -91))
    emboss_pairs(canvas, placed(scroll(62, 7), (365, 338), 90, upended=True), bevel=2)
    set_stone(canvas, (AXIS, 27), 11, AETHER)


def _weapon_blades(canvas: Canvas) -> None:
    blades = (
        "M 366 96 L 392 132 L 380 150 L 388 236 L 364 286 L 358 200",
        "M 200 18 L 262 18 L 322 40 L 252 34 L 200 40",
        "M 366 340 L 383 372 L 372 462 L 361 380",
    )
    for blade in blades:
        for side in pair(polygon(path(blade)), AXIS):
            canvas.relief(side, STEEL, 14, chiselled)
    canvas.relief(polygon(symmetric(path("M 200 4 L 222 28 L 200 56"), AXIS)), STEEL, 16, chiselled)
    set_stone(canvas, (AXIS, 29), 8, RUBY, metal=STEEL)
    for x, y in ((372, 140), (372, 228), (334, 280), (371, 376)):
        rivets(canvas, [(x, y), (WIDTH - x, y)], 3.6, BRONZE)


def _relic_halo(canvas: Canvas) -> None:
    for angle in range(-75, 50, 15):
        ray = leaf(polar(SHRINE_CENTRE, 144, angle), polar(SHRINE_CENTRE, 164 + (angle % 30 == 0) * 22, angle), 11, 0)
        for side in pair(ray, AXIS):
            canvas.relief(side, GOLD, 6, chiselled, 1.5)
    rivets(canvas, ring_of(SHRINE_CENTRE, 145, 72), 3.2)
    emboss_pairs(canvas, placed(scroll(56, 10), (304, 290), -32, upended=True))
    emboss_pairs(canvas, placed(scroll(62, 7), (363, 338), 90, upended=True), bevel=2)
    for angle in (-30, -150, 30, 150):
        cabochon(canvas, polar(SHRINE_CENTRE, 146, angle), 7, AMETHYST)
    set_stone(canvas, (AXIS, 24), 13, AMETHYST, 6)


def _world_pillars(canvas: Canvas) -> None:
    for top, bottom in ((76, 292), (336, 500)):
        for x in (34, 366):
            canvas.relief(box(x - 12, top, x + 12, bottom), BONE, 12, lift=3)
            for flute in (-6, 0, 6):
                canvas.engrave(stroke([(x + flute, top + 22), (x + flute, bottom - 20)], 2), 0.35)
            for y, reach in ((top + 14, 14), (top + 6, 17), (bottom - 14, 14), (bottom - 6, 17)):
                canvas.relief(box(x - reach, y - 4, x + reach, y + 4, 3), BRONZE, 3, lift=1.5)
    canvas.relief(box(16, 58, 384, 72, 2), BRONZE, 4, chiselled, 3)
    for x in range(92, 312, 12):
        canvas.engrave(box(x - 2, 63, x + 2, 68), 0.6)
    emboss_pairs(canvas, placed(scroll(62, 7), (218, 46), 3), BRONZE, 2)
    canvas.relief(polygon(star((AXIS, 38), (29, 12, 20, 12), 4)), GOLD, 8, chiselled)
    cabochon(canvas, (AXIS, 38), 8, EMERALD)


FRAMES = {
    "unit": Frame(
        "M 200 20 C 290 20 378 44 378 130 L 378 510 Q 378 538 350 538 L 200 538",
        "M 200 40 C 290 40 352 78 352 160 L 352 304 L 200 304",
        "M 200 288 L 356 288 Q 372 290 376 312 Q 372 334 356 336 L 200 336",
        "M 200 330 L 354 330 L 354 492 Q 354 512 334 512 L 200 512",
        GOLD,
        _unit_scrolls,
    ),
    "weapon": Frame(
        "M 200 22 L 330 22 L 378 70 L 378 262 L 364 284 L 378 340 L 378 500 L 344 534 L 250 534 L 200 554",
        "M 200 42 L 290 42 L 350 104 L 350 232 L 296 304 L 200 304",
        "M 200 288 L 354 288 L 390 312 L 354 336 L 200 336",
        "M 200 330 L 353 330 L 353 494 L 335 512 L 200 512",
        STEEL,
        _weapon_blades,
    ),
    "relic": Frame(
        "M 200 10 C 296 10 372 80 372 172 C 372 220 356 246 356 262 Q 356 280 376 290 L 376 470 "
        "C 376 530 330 540 200 540",
        "M 200 36 C 275 36 336 97 336 172 C 336 247 275 308 200 308",
        "M 200 288 L 352 288 Q 354 298 366 298 Q 384 312 366 326 Q 354 326 352 336 L 200 336",
        "M 200 330 L 352 330 L 352 484 Q 352 512 310 512 L 200 512",
        GOLD,
        _relic_halo,
    ),
    "world": Frame(
        "M 200 12 L 382 52 L 382 70 L 378 70 L 378 504 L 384 504 L 384 538 L 200 538",
        "M 200 70 L 362 70 L 362 300 L 200 300",
        "M 200 288 L 386 288 L 374 312 L 386 336 L 200 336",
        "M 200 330 L 351 330 L 351 510 L 200 510",
        BRONZE,
        _world_pillars,
    ),
}


def _body(outline: Shape) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    lattice = np.abs(np.sin((canvas.x + canvas.y - AXIS) * 0.26) * np.sin((canvas.x - canvas.y - AXIS) * 0.26))
    depth = canvas.depth(outline)
    # The middle is always covered, and left plain it costs nothing to store.
    exposed = depth < 90
    height = np.minimum(lattice, 0.4) * 0.9 * exposed
    shading = canvas.noise(70, 3) * 0.3 + 0.16 - canvas.y / HEIGHT * 0.22
    canvas.paint(UNDYED.lit(height, canvas.scale, shading * exposed), canvas.cover(depth))
    return canvas


def _trim(frame: Frame, outline: Shape, window: Shape) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    metal = frame.metal
    canvas.inner_shadow(window, 20, 0.75)
    rim(canvas, window.grown(8), 9, metal, 2.5)
    page = _whole(frame.page)
    canvas.relief(page, PARCHMENT, 2, lift=3)
    canvas.inner_shadow(page, 24, 0.5, "7a4c1c")
    canvas.fill(page.rim(0.8, 7), "7a5428", 0.5)
    rim(canvas, page.grown(1), 4.5, metal, 1)
    rim(canvas, outline.grown(0.5), 8, metal, 1.5)
    frame.decorate(canvas)
    ribbon = _whole(frame.ribbon)
    canvas.relief(ribbon, LACQUER, 14, lift=4)
    rim(canvas, ribbon, 4.5, metal, 1)
    emboss_pairs(canvas, placed(scroll(34, 5), (211, 342), 0, upended=True), metal, 1.5, 0.8)
    plate = _whole("M 200 509 L 288 509 L 300 524 L 288 539 L 200 539")
    canvas.relief(plate, LACQUER, 6)
    rim(canvas, plate, 3.2, metal, 1)
    return canvas


def cards() -> Pictures:
    for kind, frame in FRAMES.items():
        outline, window = _whole(frame.outline), _whole(frame.window)
        yield f"card/{kind}-body.webp", _body(outline)
        yield f"card/{kind}-window.png", mask(window, WIDTH, HEIGHT)
        yield f"card/{kind}-trim.png", _trim(frame, outline, window)
