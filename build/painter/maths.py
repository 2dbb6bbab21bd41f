"""Small, fast array operations."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from artkit import fields
from artkit.fields import Field, blur

# NumPy's annotations widen float32 arithmetic, so intermediate arrays go by this looser name.
Array = NDArray[Any]


def step(level: Array, low: float | Array, high: float | Array) -> Array:
    """A smooth rise from 0 at `low` to 1 at `high`; it falls if they are swapped."""
    rise: Array = np.clip((level - low) / (high - low), 0, 1)
    smooth: Array = rise * rise * (3 - 2 * rise)
    return smooth


def bell(distance: Array, width: float) -> Array:
    # The cap keeps the tail clear of denormal floats, which are very slow.
    return np.asarray(np.exp(-np.minimum((distance / width) ** 2, 30)), np.float32)


def resize(field: Array, height: int, width: int) -> Field:
    for axis, count in ((1, width), (0, height)):
        last = field.shape[axis] - 1
        place = np.clip((np.arange(count, dtype=np.float32) + 0.5) * (last + 1) / count - 0.5, 0, last)
        index = place.astype(np.intp)
        weight = (place % 1).reshape([-1 if each == axis else 1 for each in range(field.ndim)])
        low = field.take(index, axis)
        field = low + (field.take(np.minimum(index + 1, last), axis) - low) * weight
    return np.asarray(field, np.float32)


def soften(field: Array, radius: float) -> Field:
    """A Gaussian blur that does wide radii at low resolution."""
    field = np.asarray(field, np.float32)
    stride = min(int(radius / 2), min(field.shape[:2]) // 4)
    if stride < 2:
        return blur(field, radius)
    rows, columns = field.shape[0] // stride, field.shape[1] // stride
    field_rows = sum(field[offset : rows * stride : stride] for offset in range(stride))
    small = sum(np.asarray(field_rows)[:, offset : columns * stride : stride] for offset in range(stride))
    return resize(blur(np.asarray(small / stride**2, np.float32), radius / stride), field.shape[0], field.shape[1])


def shift(field: Array, down: float, right: float) -> Field:
    return np.asarray(ndimage.shift(field, (round(down), round(right)), order=0), np.float32)


def warp(field: Array, down: Array, right: Array) -> Field:
    """Each pixel takes the value found that far away from it."""
    rows, columns = np.indices(field.shape, np.float32)
    return np.asarray(ndimage.map_coordinates(field, [rows + down, columns + right], order=1), np.float32)


def distance(inside: Array) -> Field:
    """How many pixels each true pixel is from a false one."""
    return np.asarray(ndimage.distance_transform_edt(inside), np.float32)


def tint(level: Array, colour: Array) -> Field:
    # Channel by channel is several times faster than broadcasting over an axis of three.
    tinted = np.empty((*np.broadcast_shapes(level.shape, colour.shape[:-1]), 3), np.float32)
    for channel in range(3):
        np.multiply(level, colour[..., channel], out=tinted[..., channel])
    return tinted


def mix(under: Array, over: Array, cover: Array) -> Field:
    return np.asarray(under + tint(np.clip(cover, 0, 1), over - under), np.float32)


def ramp(level: Array, stops: Sequence[float], colours: Sequence[Array]) -> Field:
    return fields.ramp(np.asarray(level, np.float32), stops, colours)


def luminance(light: Array) -> Field:
    return np.asarray(light[..., 0] * 0.3 + light[..., 1] * 0.59 + light[..., 2] * 0.11, np.float32)
