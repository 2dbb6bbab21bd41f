"""Measures the baked files against their limits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path

from sound.audio import RATE, Audio, audible_span, decibels, frames, peak
from sound.catalog import EFFECTS, PIECES
from sound.loudness import burst_loudness, integrated_loudness
from sound.ogg import SOUND_FOLDER, effect_path, music_path, read_ogg
from sound.seam import seam_click_db, seam_level_db

LOUDNESS_TOLERANCE = 1.5
MOST_BYTES = 10_000_000


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    least: float = -inf
    most: float = inf

    @property
    def broken(self) -> bool:
        return not self.least <= self.value <= self.most


def _level_figures(audio: Audio, lufs: float, target: float) -> Iterator[Figure]:
    yield Figure("LUFS", lufs, target - LOUDNESS_TOLERANCE, target + LOUDNESS_TOLERANCE)
    yield Figure("peak dB", decibels(peak(audio)), most=-1)
    yield Figure("DC dB", decibels(peak(audio.mean(axis=0))), most=-54)
    yield Figure("lead ms", 1000 * audible_span(audio, 40).start / RATE, most=5)


def _effect_figures(target: float, audio: Audio) -> Iterator[Figure]:
    yield Figure("seconds", len(audio) / RATE, 0.02, 6)
    yield from _level_figures(audio, burst_loudness(audio), target)
    yield Figure("end dB", decibels(peak(audio[-frames(0.001) :])), most=-60)


def _loop_figures(target: float, audio: Audio) -> Iterator[Figure]:
    yield Figure("seconds", len(audio) / RATE, 80, 130)
    yield from _level_figures(audio, integrated_loudness(audio), target)
    yield Figure("seam click dB", seam_click_db(audio), most=0)
    yield Figure("seam level dB", seam_level_db(audio), -4, 4)


def _check_file(path: Path, measure: Callable[[Audio], Iterator[Figure]]) -> Iterator[str]:
    try:
        audio, rate = read_ogg(path)
    except RuntimeError:
        yield f"{path.name}: missing or unreadable"
        return
    if rate != RATE or audio.shape[1] != 2 or not audio.any():
        yield f"{path.name}: not stereo sound at {RATE} Hz"
        return
    figures = list(measure(audio))
    print(f"{path.stem:15}", *(f"{figure.value:7.2f} {figure.label}" for figure in figures))
    for figure in figures:
        if figure.broken:
            yield f"{path.name}: {figure.label} is {figure.value:.2f}, outside {figure.least} to {figure.most}"


def check_baked_files() -> list[str]:
    """Print every file's figures and return the broken limits."""
    measures = {
        effect_path(effect.name, take): partial(_effect_figures, effect.lufs)
        for effect in EFFECTS
        for take in range(effect.takes)
    } | {music_path(piece.name): partial(_loop_figures, piece.lufs) for piece in PIECES}
    faults = [fault for path, measure in measures.items() for fault in _check_file(path, measure)]
    faults += [f"{path.name}: has no recipe" for path in sorted(SOUND_FOLDER.rglob("*.ogg")) if path not in measures]
    size = sum(path.stat().st_size for path in SOUND_FOLDER.rglob("*") if path.is_file())
    print(f"{len(measures)} sounds, {size:,} bytes")
    if size >= MOST_BYTES:
        faults.append(f"the folder must stay under {MOST_BYTES:,} bytes")
    return faults
