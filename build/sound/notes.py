"""Notes, and the text they are written in: `D4:1.5 F#4:.5 r:1 D4+A4:1` is pitch or rest, then length."""

from dataclasses import dataclass

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Note:
    """Timed in beats while in a score, in seconds once performed."""

    start: float
    length: float
    pitch: int
    strength: float = 1.0

    @property
    def end(self) -> float:
        return self.start + self.length


def pitch_class(name: str) -> int:
    return (SEMITONES[name[0]] + ACCIDENTALS[name[1:]]) % 12


def parse_notes(text: str, start: float = 0) -> tuple[list[Note], float]:
    """The notes and the beat they end on. A missing length is one beat."""
    notes = []
    for word in text.split():
        names, _, written_length = word.partition(":")
        length = float(written_length or 1)
        if names != "r":
            for name in names.split("+"):
                notes.append(Note(start, length, 12 * (int(name[-1]) + 1) + pitch_class(name[:-1])))
        start += length
    return notes, start
