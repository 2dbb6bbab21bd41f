"""The one sun that lights the ground and everything that stands on it."""

import numpy as np

from cartography.biomes import Climate
from painter.maths import Array, tint

SUN: Array = np.array([-0.68, 0.24, 0.69], np.float32)
"""Towards the sun: east, south, up."""
SUN_STRENGTH = 1.25


def facing_sun(east: Array, south: Array) -> Array:
    """For a surface that rises by these slopes."""
    lit = (SUN[2] - east * SUN[0] - south * SUN[1]) / np.sqrt(1 + east * east + south * south)
    return np.asarray(np.maximum(lit, 0), np.float32)


def daylight(climate: Climate, sunlit: Array) -> Array:
    return np.asarray(tint(sunlit * SUN_STRENGTH, climate.colour("sun")) + climate.colour("shade"))
