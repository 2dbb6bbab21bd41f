"""Chord symbols and their voice leading. `Dm | Bb C/E` is a bar of one chord, then a bar of two."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from sound.notes import pitch_class

SYMBOL = re.compile(r"([A-G][#b]?)(m|sus|)(?:/([A-G][#b]?))?")
INTERVALS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7)}
LOWEST_BASS = 36
INNER_RANGE = range(52, 70)
PARALLEL_PENALTY = 8

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    start: float
    length: float
    bass: int
    pitch_classes: frozenset[int]


def parse_chords(text: str, beats_per_bar: int, start: float) -> list[Chord]:
    chords = []
    for bar in text.split("|"):
        symbols = bar.split()
        length = beats_per_bar / len(symbols)
        for symbol in symbols:
            parsed = SYMBOL.fullmatch(symbol)
            if not parsed:
                raise ValueError(f"unknown chord {symbol!r}")
            root, quality, bass = parsed.groups()
            tones = frozenset((pitch_class(root) + interval) % 12 for interval in INTERVALS[quality])
            chords.append(Chord(start, length, LOWEST_BASS + pitch_class(bass or root), tones))
            start += length
    return chords


def _voicings(chord: Chord) -> list[Voicing]:
    tones = [pitch for pitch in INNER_RANGE if pitch % 12 in chord.pitch_classes]
    return [
        (chord.bass, *inner)
        for inner in combinations(tones, 3)
        if {pitch % 12 for pitch in inner} == chord.pitch_classes
    ]


def _effort(before: Voicing, after: Voicing) -> int:
    moves = list(zip(before, after, strict=True))
    parallels = sum(
        low != next_low and (high - low) % 12 == (next_high - next_low) % 12 in (0, 7)
        for (low, next_low), (high, next_high) in combinations(moves, 2)
    )
    return sum(abs(new - old) for old, new in moves[1:]) + PARALLEL_PENALTY * parallels


def lead_voices(chords: Sequence[Chord]) -> list[Voicing]:
    """A bass and three inner voices per chord, on the path with least motion and fewest parallel fifths and octaves."""
    paths = [(0, [voicing]) for voicing in _voicings(chords[0])]
    for chord in chords[1:]:
        paths = [
            min((effort + _effort(path[-1], voicing), [*path, voicing]) for effort, path in paths)
            for voicing in _voicings(chord)
        ]
    return min((effort + _effort(path[-1], path[0]), path) for effort, path in paths)[1]
