"""ITU-R BS.1770 loudness in LUFS."""

import numpy as np
import pyloudnorm

from sound.audio import RATE, Audio, frames

BURST_SECONDS = 0.2


def integrated_loudness(audio: Audio) -> float:
    return float(pyloudnorm.Meter(RATE).integrated_loudness(audio))


def burst_loudness(audio: Audio) -> float:
    """The loudest 200 ms: unlike the integrated figure, it compares a tap fairly with a fanfare."""
    meter = pyloudnorm.Meter(RATE, block_size=BURST_SECONDS)
    silence = np.zeros((frames(BURST_SECONDS), *audio.shape[1:]))
    meter.integrated_loudness(np.concatenate([silence, audio, silence]))
    return float(max(meter.blockwise_loudness))
