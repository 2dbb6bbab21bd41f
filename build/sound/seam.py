"""Measures the point where a loop's end meets its start, and encodes loops that are clean there."""

from pathlib import Path

import numpy as np

from sound.audio import RATE, Audio, decibels, filtered, frames, peak, rms
from sound.ogg import read_ogg, write_ogg

CUT_POINTS = 8
CUT_SPACING_SECONDS = 0.003


def seam_click_db(loop: Audio) -> float:
    """The treble peak at the seam, relative to the treble peak in the second around it."""
    treble = filtered(np.concatenate([loop[-RATE:], loop[:RATE]]), "highpass", 4000, order=4)
    near, far = frames(0.002), frames(0.5)
    surroundings = max(peak(treble[RATE - far : RATE - near]), peak(treble[RATE + near : RATE + far]))
    return decibels(peak(treble[RATE - near : RATE + near]) / surroundings)


def seam_level_db(loop: Audio) -> float:
    window = frames(0.05)
    return decibels(rms(loop[:window]) / rms(loop[-window:]))


def write_loop(path: Path, loop: Audio, quality: float) -> None:
    """Vorbis errs differently at a file's two ends, so try several cut points and keep the smoothest."""

    def write_cut(index: int) -> float:
        write_ogg(path, np.roll(loop, frames(index * CUT_SPACING_SECONDS), axis=0), quality)
        return seam_click_db(read_ogg(path)[0])

    write_cut(min(range(CUT_POINTS), key=write_cut))
