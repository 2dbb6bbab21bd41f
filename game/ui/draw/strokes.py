"""What a frame is made of: a list of pictures, each at its place. Sizes here are pixels."""

from collections.abc import Iterable
from itertools import pairwise

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
Stroke = tuple[Surface, Box, Box | None, int, int]
"""A picture that will not change, where it lands, the part of it to use, its opacity to 255, and a blend flag.

A plain tuple, because hundreds are made and hashed in every frame.
"""

OPAQUE = 255
_OPACITIES = 32
_WIPE_BANDS = 16


def paint(target: Surface, strokes: Iterable[Stroke]) -> None:
    blit = target.blit
    for picture, place, part, opacity, blend in strokes:
        if opacity == OPAQUE:
            blit(picture, place, part, blend)
        else:
            usual = picture.get_alpha()
            picture.set_alpha(opacity)
            blit(picture, place, part, blend)
            picture.set_alpha(usual)


def opacity_of(alpha: float) -> int:
    """In steps too fine to see, so that a slow pulse leaves most frames alone."""
    return min(OPAQUE, round(alpha * _OPACITIES) * 256 // _OPACITIES)


def whole(picture: Surface, corner: tuple[int, int] = (0, 0), opacity: int = OPAQUE, blend: int = 0) -> Stroke:
    return picture, (*corner, *picture.get_size()), None, opacity, blend


def stacked(strip: Surface, height: int) -> list[Stroke]:
    return [whole(strip, (0, top)) for top in range(0, height, strip.get_height())]


def lining(box: Rect, top: Surface, left: Surface, bottom: Surface, right: Surface, opacity: int) -> list[Stroke]:
    """Tiles along the inside of each edge."""
    columns, rows = range(box.left, box.right, top.width), range(box.top, box.bottom, left.height)
    tiles = [(tile, (x, y)) for tile, y in ((top, box.top), (bottom, box.bottom - bottom.height)) for x in columns]
    tiles += [(tile, (x, y)) for tile, x in ((left, box.left), (right, box.right - right.width)) for y in rows]
    return [whole(tile, corner, opacity) for tile, corner in tiles]


def cropped(stroke: Stroke, window: Rect) -> Stroke:
    picture, place, part, opacity, blend = stroke
    x, y, width, height = window.clip(place)
    left, top = part[:2] if part else (0, 0)
    return picture, (x, y, width, height), (left + x - place[0], top + y - place[1], width, height), opacity, blend


def moved(strokes: Iterable[Stroke], across: int, down: int) -> list[Stroke]:
    return [
        (picture, (x + across, y + down, width, height), part, opacity, blend)
        for picture, (x, y, width, height), part, opacity, blend in strokes
    ]


def shaken(ground: list[Stroke], screen: Rect, across: int, down: int) -> list[Stroke]:
    """Strokes that cover the screen, moved. The edges that they leave bare keep what they had."""
    edges = [cropped(stroke, strip) for strip in uncovered(screen, across, down) for stroke in ground]
    return moved(ground, across, down) + edges


def wiped(new: list[Stroke], old: list[Stroke], screen: Rect, edge: int) -> list[Stroke]:
    """Two grounds that meet at `edge`. They go in bands, so that only the edge's band changes as it moves.

    Bands begin at odd pixels: SDL copies aligned rows past the processor's cache, which slows all that is laid on them.
    """
    inner = (screen.width * band // _WIPE_BANDS | 1 for band in range(1, _WIPE_BANDS))
    borders = sorted({0, edge, *inner, screen.width})
    return [
        cropped(stroke, Rect(left, 0, right - left, screen.height))
        for left, right in pairwise(borders)
        for stroke in (new if right <= edge else old)
    ]


def uncovered(screen: Rect, across: int, down: int) -> list[Rect]:
    """The strips at its edges that a picture of the screen's size leaves bare when it is moved."""
    side = Rect(0 if across > 0 else screen.width + across, 0, abs(across), screen.height)
    end = Rect(0, 0 if down > 0 else screen.height + down, screen.width, abs(down))
    return [strip for strip in (side, end) if strip]
