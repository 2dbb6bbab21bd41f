"""Sample buffers, shaped (frames,) when mono and (frames, 2) when stereo."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

RATE = 44_100
Audio = NDArray[np.float64]
Random = np.random.Generator


def seeded(name: str) -> Random:
    return np.random.default_rng(zlib.crc32(name.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Audio:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(audio: Audio) -> float:
    return float(np.abs(audio).max())


def rms(audio: Audio) -> float:
    return float(np.sqrt(np.mean(audio**2)))


def filtered(audio: Audio, kind: str, hertz: float | tuple[float, float], order: int = 2) -> Audio:
    sections = signal.butter(order, hertz, kind, fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, audio, axis=0))


def faded(audio: Audio, rise: float, fall: float) -> Audio:
    position = np.arange(len(audio))
    ramp = np.minimum(position / frames(rise), position[::-1] / frames(fall))
    curve = np.sin(np.minimum(ramp, 1) * np.pi / 2) ** 2
    return np.asarray((audio.T * curve).T)


def audible_span(audio: Audio, below_peak_db: float) -> slice:
    loudest_channel = np.abs(audio).reshape(len(audio), -1).max(axis=1)
    audible = np.flatnonzero(loudest_channel >= peak(audio) * gain(-below_peak_db))
    return slice(int(audible[0]), int(audible[-1]) + 1)


def panned(mono: Audio, position: float | Audio) -> Audio:
    """Place a sound from -1 (left) to 1 (right) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.column_stack([mono * np.cos(angle), mono * np.sin(angle)])


def mixed(clips: Sequence[tuple[float, Audio]]) -> Audio:
    """Sum clips, each with its start in seconds."""
    length = max(frames(start) + len(clip) for start, clip in clips)
    mix = np.zeros((length, *clips[0][1].shape[1:]))
    for start, clip in clips:
        mix[frames(start) : frames(start) + len(clip)] += clip
    return mix


def limited(stereo: Audio, ceiling_db: float) -> Audio:
    """Duck smoothly around each peak that passes the ceiling."""
    window = frames(0.004) | 1
    allowed = 1 / np.maximum(np.abs(stereo).max(axis=1) / gain(ceiling_db), 1)
    curve = ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, window), window)
    return np.asarray(stereo * curve[:, None])
