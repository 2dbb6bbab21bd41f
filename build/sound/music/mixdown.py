"""Mixes a performance into a loop."""

import numpy as np

from sound.audio import Audio, filtered, frames, gain, mixed, panned, seeded
from sound.loudness import integrated_loudness
from sound.music.performance import COUNT_IN_SECONDS, perform, written_notes
from sound.music.score import Piece, Player
from sound.notes import Note
from sound.reverb import reverberated
from sound.sampler import play

HALL_DECAY_SECONDS = 2.8
HALL_WET_DB = -4
STEM_WIDTH = 0.5
# The file starts just ahead of the first beat, so that a first play does not cut into the attack.
UPBEAT_SECONDS = 0.06


def _stem(piece: Piece, player: Player, written: list[Note]) -> Audio:
    rng = seeded(f"{piece.name}-{player.instrument.name}-{player.pan}")
    left, right = play(player.instrument, *perform(piece, player, written, rng)).T
    stem: Audio = panned(left + right, player.pan) + STEM_WIDTH * np.column_stack([left - right, right - left])
    # Soundfont presets differ widely in level, so the balance rests on measured loudness.
    return stem * gain(player.db - integrated_loudness(stem))


def _folded(stereo: Audio, length: int) -> Audio:
    """Lay what rings past the end over the start, as a second time through would."""
    padded = np.pad(stereo, ((0, -len(stereo) % length), (0, 0)))
    return np.asarray(padded.reshape(-1, length, 2).sum(axis=0))


def render_loop(piece: Piece) -> Audio:
    mix: Audio = np.zeros((1, 2))
    for player, written in written_notes(piece).items():
        mix = mixed([(0, mix), (0, _stem(piece, player, written))])
    mix = filtered(reverberated(mix, HALL_DECAY_SECONDS, HALL_WET_DB), "highpass", 36)
    loop = _folded(mix, frames(piece.beats * 60 / piece.tempo))
    loop = np.roll(loop, -frames(COUNT_IN_SECONDS - UPBEAT_SECONDS), axis=0)
    return loop * gain(piece.lufs - integrated_loudness(loop))
