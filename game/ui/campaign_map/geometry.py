"""Where a map lies on the screen: its middle at the screen's middle, at a fixed scale."""

import pytmx
from pygame import FRect

from game.play.campaign.atlas import Point
from game.ui.draw.canvas import SCREEN, around

PIXELS_PER_UNIT = 1.25
BAR_HEIGHT = 110
BETWEEN_BARS = SCREEN.inflate(0, -2 * BAR_HEIGHT)


def extent(tiled: pytmx.TiledMap) -> FRect:
    """The whole map in design units. It overhangs the screen, for windows of other shapes."""
    width, height = tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight
    return around(SCREEN.center, width / PIXELS_PER_UNIT, height / PIXELS_PER_UNIT)


def to_units(tiled: pytmx.TiledMap, x: float, y: float) -> Point:
    whole = extent(tiled)
    return whole.left + x / PIXELS_PER_UNIT, whole.top + y / PIXELS_PER_UNIT


def layer_offset(layer: pytmx.TiledElement) -> Point:
    return float(getattr(layer, "offsetx", 0)), float(getattr(layer, "offsety", 0))
