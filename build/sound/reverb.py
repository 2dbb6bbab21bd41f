"""Convolution with a synthetic hall."""

from functools import cache

import numpy as np
from scipy import signal

from sound.audio import Audio, faded, filtered, frames, gain, mixed, seeded, timeline

PRE_DELAY = 0.018
# Band, share of the decay time, weight: treble dies first, and thin bass keeps the tail clear.
BANDS = (((120, 500), 1.0, 0.8), ((500, 2000), 0.9, 1.0), ((2000, 5000), 0.6, 0.6), ((5000, 11000), 0.35, 0.3))


@cache
def _impulse_response(decay: float) -> Audio:
    time = timeline(decay)[:, None]
    noise = seeded("hall").standard_normal((len(time), 2))
    response = np.zeros_like(noise)
    for band, share, weight in BANDS:
        response += weight * filtered(noise, "bandpass", band) * 1000 ** (-time / (decay * share))
    response = np.pad(faded(response, 0.015, 0.05), ((frames(PRE_DELAY), 0), (0, 0)))
    return np.asarray(response / np.sqrt(np.sum(response**2, axis=0)))


def reverberated(stereo: Audio, decay: float, wet_db: float) -> Audio:
    """Add a tail that falls 60 dB in `decay` seconds."""
    send = 0.7 * stereo + 0.3 * stereo[:, ::-1]
    wet = signal.oaconvolve(send, _impulse_response(decay), axes=0)
    return mixed([(0, stereo), (0, wet * gain(wet_db))])
