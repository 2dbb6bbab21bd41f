"""An effect's recipe and its mixdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from sound.audio import RATE, Audio, audible_span, faded, filtered, gain, limited, mixed, seeded
from sound.effects.layers import Layer
from sound.loudness import burst_loudness
from sound.reverb import reverberated

# Leaves room for the overshoot that Vorbis adds to transients.
CEILING_DB = -2.5


@dataclass(frozen=True)
class Space:
    decay: float
    wet_db: float


TABLE = Space(0.2, -20)
ROOM = Space(0.7, -14)
HALL = Space(1.5, -9)


@dataclass(frozen=True)
class Effect:
    name: str
    lufs: float
    space: Space
    layers: Sequence[Layer]
    takes: int = 3

    def render(self, take: int) -> Audio:
        rng = seeded(f"{self.name}-{take}")
        clips = []
        for layer in self.layers:
            clip = layer.render(rng, take)
            level = layer.db + rng.uniform(-1, 1) - burst_loudness(clip)
            clips.append((layer.at * rng.uniform(0.97, 1.03), clip * gain(level)))
        mix = reverberated(mixed(clips), self.space.decay, self.space.wet_db)
        mix = filtered(filtered(mix, "highpass", 34), "lowpass", 11_000)
        mix = mix[audible_span(mix, 36).start : audible_span(mix, 52).stop]
        mix = faded(mix, 0.001, len(mix) / RATE / 5)
        # The second pass restores the loudness that limiting took.
        for _ in range(2):
            mix = limited(mix * gain(self.lufs - burst_loudness(mix)), CEILING_DB)
        return mix
