"""Pictures as arrays of linear light: rows, then columns, then channels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Field = NDArray[np.float32]
GAMMA = 2.2


def rgb(code: str) -> Field:
    """A hex colour as linear light."""
    return np.asarray((np.array(list(bytes.fromhex(code.lstrip("#")))) / 255) ** GAMMA, np.float32)


def to_bytes(light: Field) -> NDArray[np.uint8]:
    return (np.clip(light, 0, 1) ** (1 / GAMMA) * 255 + 0.5).astype(np.uint8)


def mix(under: Field, over: Field, cover: Field) -> Field:
    weight = np.clip(cover, 0, 1)[..., None]
    return np.asarray(under + (over - under) * weight, np.float32)


def ramp(level: Field, stops: Sequence[float], colours: Sequence[Field]) -> Field:
    channels = [np.interp(level, stops, [colour[channel] for colour in colours]) for channel in range(3)]
    return np.stack(channels, -1).astype(np.float32)


def blur(field: Field, radius: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, (radius, radius, 0)[: field.ndim]), np.float32)


def noise(
    rng: np.random.Generator, height: int, width: int, cells: int = 3, octaves: int = 6, stretch: float = 1.0
) -> Field:
    """Cloudy noise from 0 to 1, with about `cells` blobs from top to bottom."""
    total = np.zeros((height, width), np.float32)
    for octave in range(octaves):
        rows = cells * 2**octave
        grid = rng.random((rows + 2, max(2, int(rows * width / height / stretch)) + 2), np.float32)
        zoom = (height / grid.shape[0], width / grid.shape[1])
        total += ndimage.zoom(grid, zoom, order=3 if octave < 3 else 1, mode="nearest") * 0.55**octave
    return np.asarray((total - total.min()) / np.ptp(total), np.float32)
