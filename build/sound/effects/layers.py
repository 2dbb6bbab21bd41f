"""The ingredients of an effect. Each draws its pitch, length and grain afresh for every take."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace

import numpy as np
from scipy import signal

from sound.audio import RATE, Audio, Random, audible_span, faded, filtered, frames, mixed, panned, timeline
from sound.notes import parse_notes
from sound.sampler import Instrument, play

# Frequency ratios of a struck body's modes.
Material = tuple[float, ...]
WOOD: Material = (1, 1.58, 2.31, 2.92, 3.87, 5.1, 6.7)
STONE: Material = (1, 1.27, 1.66, 2.09, 2.71, 3.3, 4.2, 5.4, 6.9)
METAL: Material = (1, 1.006, 1.47, 2.09, 2.102, 2.56, 3.39, 3.41, 4.17, 5.43, 6.8, 8.2)
GLASS: Material = (1, 1.004, 1.71, 2.32, 3.1, 4.25)
HIGHEST_MODE_HERTZ = 14_000


def _varied(value: float, rng: Random, spread: float = 0.09) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def _decay(time: Audio, seconds: float) -> Audio:
    return np.asarray(np.exp(-6 * time / seconds))


def _struck(material: Material, hertz: float, seconds: float, rng: Random) -> Audio:
    time = timeline(seconds)
    body = np.zeros_like(time)
    for ratio in material:
        if hertz * ratio < HIGHEST_MODE_HERTZ:
            mode = np.sin(2 * np.pi * hertz * ratio * time) * _decay(time, seconds / ratio**0.5)
            body += mode * rng.choice([-1, 1]) * rng.uniform(0.5, 1) / ratio**0.6
    contact = filtered(rng.standard_normal(len(time)), "bandpass", (hertz * 0.7, min(hertz * 7, HIGHEST_MODE_HERTZ)))
    return faded(body + 2 * contact * _decay(time, min(seconds, 0.04)), 0.0004, seconds / 5)


@dataclass(frozen=True)
class Layer(ABC):
    """`at` is the start in seconds; `db` is the loudness beside the effect's other layers."""

    _: KW_ONLY
    at: float = 0
    db: float = 0

    @abstractmethod
    def render(self, rng: Random, take: int) -> Audio:
        """Stereo, at any level."""


@dataclass(frozen=True)
class Thump(Layer):
    """The weight of a blow, saturated so that small speakers carry it."""

    hertz: float
    seconds: float

    def render(self, rng: Random, take: int) -> Audio:
        hertz, time = _varied(self.hertz, rng), timeline(_varied(self.seconds, rng))
        phase = 2 * np.pi * np.cumsum(hertz * (1 + 1.1 * np.exp(-time / 0.014))) / RATE
        grit = filtered(rng.standard_normal(len(time)), "bandpass", (hertz, hertz * 5))
        body = (np.sin(phase) + 0.35 * np.sin(1.59 * phase) + 0.4 * grit / grit.std()) * _decay(time, self.seconds)
        return panned(faded(np.tanh(1.6 * body), 0.001, self.seconds / 4), 0)


@dataclass(frozen=True)
class Strike(Layer):
    """One knock on a resonant body."""

    material: Material
    hertz: float
    seconds: float

    def render(self, rng: Random, take: int) -> Audio:
        body = _struck(self.material, _varied(self.hertz, rng), _varied(self.seconds, rng), rng)
        return panned(body, rng.uniform(-0.1, 0.1))


@dataclass(frozen=True)
class Scatter(Layer):
    """Small knocks that thin out, each `ring` seconds long: rubble, shards, sparks or coins."""

    material: Material
    hertz: float
    seconds: float
    count: int
    ring: float

    def render(self, rng: Random, take: int) -> Audio:
        grains = []
        for index in range(self.count):
            progress = (_varied(index, rng, 0.3) / self.count) ** 1.5
            grain = _struck(self.material, _varied(self.hertz, rng, 0.45), _varied(self.ring, rng, 0.4), rng)
            level = rng.uniform(0.35, 1) * np.exp(-2 * progress)
            grains.append((progress * self.seconds, panned(grain * level, rng.uniform(-0.6, 0.6))))
        return mixed(grains)


@dataclass(frozen=True)
class Snap(Layer):
    """A burst of noise between two frequencies: a slap, a crack or a card's edge."""

    low: float
    high: float
    seconds: float

    def render(self, rng: Random, take: int) -> Audio:
        time = timeline(_varied(self.seconds, rng))
        noise = filtered(rng.standard_normal(len(time)), "bandpass", (_varied(self.low, rng), _varied(self.high, rng)))
        return panned(faded(noise * _decay(time, self.seconds), 0.0006, self.seconds / 4), 0)


@dataclass(frozen=True)
class Rush(Layer):
    """Noise whose band glides through `hertz`: air, paper or flame. It is loudest at share `crest` of its length."""

    hertz: tuple[float, ...]
    seconds: float
    crest: float = 0.3
    octaves: float = 0.7
    flutter: float = 0.15

    def render(self, rng: Random, take: int) -> Audio:
        seconds = _varied(self.seconds, rng)
        progress = np.linspace(0, 1, frames(seconds))
        noise = rng.standard_normal(len(progress)) + 0.4 * rng.standard_normal((2, len(progress)))
        bins, times, spectrum = signal.stft(noise, RATE, nperseg=1024, noverlap=768)
        path = np.log2([_varied(hertz, rng) for hertz in self.hertz])
        centre = np.interp(times, np.linspace(0, seconds, len(path)), path)
        band = np.exp(-0.5 * ((np.log2(bins + 1)[:, None] - centre) / self.octaves) ** 2) / 2 ** (centre / 2)
        swept = signal.istft(spectrum * band, RATE, nperseg=1024, noverlap=768)[1][:, : len(progress)]
        gusts = rng.standard_normal(round(seconds * 45) + 2)
        turbulence = np.exp(self.flutter * np.interp(progress, np.linspace(0, 1, len(gusts)), gusts))
        swell = np.interp(progress, [0, _varied(self.crest, rng), 1], [0.4, 1, 0]) ** 2
        return faded((swept * swell * turbulence).T, 0.003, 0.01)


@dataclass(frozen=True)
class Phrase(Layer):
    """Soundfont notes, `beat` seconds apart and held `hold` longer. A slash divides the phrases of successive takes.

    `bend` slides the pitch by that many semitones, as a tape changing speed does.
    """

    instrument: Instrument
    text: str
    beat: float = 0.06
    hold: float = 0.4
    bend: float = 0
    backwards: bool = False

    def render(self, rng: Random, take: int) -> Audio:
        phrases = self.text.split("/")
        written, _ = parse_notes(phrases[take % len(phrases)])
        notes = [
            replace(
                note,
                start=note.start * self.beat + rng.uniform(0, 0.008),
                length=note.length * self.beat + self.hold,
                strength=_varied(0.75, rng),
            )
            for note in written
        ]
        stereo = play(self.instrument, notes)
        if self.instrument is Instrument.HARP:
            # Heard alone, the harp's fundamental is close to a beep; the tilt brings out the pluck.
            stereo = filtered(stereo, "highpass", 1800, order=1)
        release = 0.15 + self.hold / 2
        stereo = stereo[audible_span(stereo, 36).start :][: frames(max(note.end for note in notes) + release)]
        stereo = faded(stereo, 0.001, release)
        if self.bend:
            stereo = _bent(stereo, self.bend)
        return faded(stereo[audible_span(stereo, 24)][::-1], 0.01, 0.03) if self.backwards else stereo


def _bent(stereo: Audio, semitones: float) -> Audio:
    source = np.arange(len(stereo))
    positions = np.cumsum(2 ** (np.minimum(np.arange(4 * len(stereo)) / len(stereo), 1) * semitones / 12))
    positions = positions[positions < len(stereo)]
    return np.column_stack([np.interp(positions, source, channel) for channel in stereo.T])
