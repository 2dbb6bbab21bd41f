"""What one player does during a section."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, groupby
from typing import Protocol

from sound.music.harmony import Chord, Voicing
from sound.notes import Note, parse_notes

Harmony = Sequence[tuple[Chord, Voicing]]
DETACHED_BEATS = 0.3


class Part(Protocol):
    def notes(self, harmony: Harmony, beats_per_bar: int) -> list[Note]: ...


@dataclass(frozen=True)
class Line:
    """A written line with bars between `|`. It repeats until the section ends."""

    text: str
    octave: int = 0

    def notes(self, harmony: Harmony, beats_per_bar: int) -> list[Note]:
        beat, end = harmony[0][0].start, harmony[-1][0].start + harmony[-1][0].length
        bars = cycle(self.text.split("|"))
        notes = []
        while beat < end:
            bar = next(bars)
            written, bar_end = parse_notes(bar, beat)
            beat += beats_per_bar
            if bar_end != beat:
                raise ValueError(f"the bar {bar!r} does not hold {beats_per_bar} beats")
            notes += [replace(note, pitch=note.pitch + 12 * self.octave) for note in written]
        return notes


@dataclass(frozen=True)
class Held:
    """Sustains some of the four voices, 0 being the bass, and ties the tones that chords share."""

    voices: tuple[int, ...]

    def notes(self, harmony: Harmony, beats_per_bar: int) -> list[Note]:
        notes = []
        for voice in self.voices:
            steps = [(voicing[voice], chord) for chord, voicing in harmony]
            for pitch, run in groupby(steps, key=lambda step: step[0]):
                chords = [chord for _, chord in run]
                notes.append(Note(chords[0].start, sum(chord.length for chord in chords), pitch))
        return notes


@dataclass(frozen=True)
class Broken:
    """Breaks chords on half beats: 0 is the bass, 1-3 the inner voices, 4-6 their octaves, a dot a rest.

    Notes ring until the chord changes, unless they are `detached`.
    """

    pattern: str
    detached: bool = False

    def notes(self, harmony: Harmony, beats_per_bar: int) -> list[Note]:
        steps = self.pattern.replace(" ", "")
        notes = []
        for chord, voicing in harmony:
            pitches = [*voicing, *(pitch + 12 for pitch in voicing[1:])]
            for index in range(round(chord.length * 2)):
                beat = chord.start + index / 2
                step = steps[round((beat - harmony[0][0].start) * 2) % len(steps)]
                if step != ".":
                    length = DETACHED_BEATS if self.detached else chord.length - index / 2
                    notes.append(Note(beat, length, pitches[int(step)], 0.9 if index else 1))
        return notes


BASS = Held((0,))
INNER_VOICES = Held((1, 2, 3))
UPPER_VOICES = Held((2, 3))
