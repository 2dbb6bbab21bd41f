"""Repeating noise tiles, made once and sampled by every picture."""

from functools import cache

import numpy as np
from scipy import fft, spatial

from artkit.fields import Field
from painter.maths import Array

SIDE = 1024


def _spectrum(seed: int, lowest: float, highest: float, falloff: float) -> Field:
    """Noise with unit deviation between two frequencies."""
    rng = np.random.default_rng(seed)
    frequency = np.hypot(fft.fftfreq(SIDE)[:, None], fft.rfftfreq(SIDE)) * SIDE + 1e-6
    gain = frequency**-falloff * (frequency >= lowest) * np.exp(-((frequency / highest) ** 2))
    tile = fft.irfft2(fft.rfft2(rng.standard_normal((SIDE, SIDE))) * gain)
    return np.asarray(tile / tile.std(), np.float32)


@cache
def clouds() -> Field:
    """Detail at every scale, about four blobs across."""
    return _spectrum(1, 3, 400, 1.8)


@cache
def blobs() -> Field:
    """Detail at one scale, about thirty blobs across."""
    return _spectrum(2, 16, 36, 0)


@cache
def ridges() -> Field:
    """Mountain ranges from 0 to 1, rougher towards their crests."""
    total = np.zeros((SIDE, SIDE), np.float32)
    weight: Array = np.ones_like(total)
    for octave in range(7):
        crest = np.exp(-np.abs(_spectrum(10 + octave, 2 * 2**octave, 3 * 2**octave, 0)) * 0.8)
        total += crest * weight * 0.5**octave
        weight = np.clip(0.25 + crest * weight * 1.2, 0, 1)
    return np.asarray((total - total.min()) / np.ptp(total), np.float32)


@cache
def cells() -> tuple[Field, Field, Field]:
    """About twenty cells across: distance to a wall, distance to the centre, and a random tilted plane in each."""
    rng = np.random.default_rng(3)
    centres = rng.random((400, 2))
    places = np.indices((SIDE // 2, SIDE // 2)).transpose(1, 2, 0) / (SIDE // 2)
    gaps, nearest = spatial.cKDTree(centres, boxsize=1).query(places, 2)
    offset = (places - centres[nearest[..., 0]] + 0.5) % 1 - 0.5
    plane = (offset * rng.normal(size=(400, 2))[nearest[..., 0]]).sum(-1)
    wall = gaps[..., 1] - gaps[..., 0]
    return (wall * 20).astype(np.float32), (gaps[..., 0] * 20).astype(np.float32), (plane * 20).astype(np.float32)


def sample(tile: Field, across: Array, down: Array) -> Array:
    """The tile's value at each place, interpolated; it repeats every 1."""
    side = len(tile)
    x, y = np.asarray(across * side, np.float32), np.asarray(down * side, np.float32)
    left, top = np.floor(x), np.floor(y)
    x, y = x - left, y - top
    column, row = left.astype(np.int32) & side - 1, top.astype(np.int32) & side - 1
    next_column, next_row = column + 1 & side - 1, (row + 1 & side - 1) * side
    row *= side
    upper, lower = tile.take(row + column), tile.take(next_row + column)
    upper += (tile.take(row + next_column) - upper) * x
    lower += (tile.take(next_row + next_column) - lower) * x
    blended: Array = upper + (lower - upper) * y
    return blended
