"""The shape of a piece."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sound.music.parts import Part
from sound.sampler import Instrument


@dataclass(frozen=True)
class Player:
    """`db` is the loudness while playing, beside a soloist; `lead` is how early a slow attack must start."""

    instrument: Instrument
    db: float
    pan: float
    lead: float = 0
    sustains: bool = True


@dataclass(frozen=True)
class Section:
    """`dynamics` runs from the first bar to the last, 0 silent and 1 loudest."""

    chords: str
    dynamics: tuple[float, float]
    parts: Mapping[Player, Part]

    @property
    def bars(self) -> int:
        return self.chords.count("|") + 1


@dataclass(frozen=True)
class Piece:
    name: str
    tempo: float
    beats_per_bar: int
    lufs: float
    sections: Sequence[Section]

    @property
    def beats(self) -> int:
        return self.beats_per_bar * sum(section.bars for section in self.sections)
