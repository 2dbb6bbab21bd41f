"""Where each character of wrapped text lies, for a caret to go between them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.draw.lettering import line_width
from game.ui.theme import Face

_SPACE = 0.25  # of the type size


class Word(NamedTuple):
    text: str
    face: Face
    row: int
    x: float


class TextLayout:
    """In design units, though it is measured in the pixels that it will be drawn in."""

    def __init__(self, text: str, face: Face, size: int, scale: float, width: float, bold: Sequence[range]) -> None:
        self.words: list[Word] = []
        self.row_starts = [0]
        self._lefts: list[float] = []
        self._rights: list[float] = []
        x = 0.0
        for found in re.finditer(r"\S+|\s", text):
            word_face = "bold" if any(found.start() in span for span in bold) else face
            rest = found[0]
            while rest:
                edges = [each / scale for each in _edges(rest, word_face, size)]
                if x and x + edges[-1] > width and not rest.isspace():
                    self.row_starts.append(len(self._lefts))
                    x = 0
                length = len(rest) if x else max(1, bisect_right(edges, width) - 1)
                if not rest.isspace():
                    self.words.append(Word(rest[:length], word_face, len(self.row_starts) - 1, x))
                self._lefts += [min(width, x + edge) for edge in edges[:length]]
                self._rights += [min(width, x + edge) for edge in edges[1 : length + 1]]
                x, rest = x + edges[length] + 1e-6, rest[length:]

    def row_of(self, place: int) -> int:
        return bisect_right(self.row_starts, place) - 1

    def x_of(self, place: int) -> float:
        if place < len(self._lefts):
            return self._lefts[place]
        return self._rights[-1] if self._rights else 0

    def places_in(self, row: int) -> range:
        """The place at which a row wraps belongs to the next."""
        return range(self.row_starts[row], [*self.row_starts, len(self._lefts) + 1][row + 1])

    def place_at(self, row: int, x: float) -> int:
        if not 0 <= row < len(self.row_starts):
            return 0 if row < 0 else len(self._lefts)
        return min(self.places_in(row), key=lambda place: abs(self.x_of(place) - x))

    def stretches(self, start: int, end: int) -> list[tuple[int, float, float]]:
        """The row, left and right of each part of that stretch of the text."""
        ends = [*self.row_starts[1:], len(self._lefts)]
        parts = [(max(start, first), min(end, last)) for first, last in zip(self.row_starts, ends, strict=True)]
        return [(row, self._lefts[a], self._rights[b - 1]) for row, (a, b) in enumerate(parts) if a < b]


@lru_cache(maxsize=1024)
def _edges(word: str, face: Face, size: int) -> tuple[float, ...]:
    if word.isspace():
        return 0, size * _SPACE
    if len(word) > 60:  # measuring every beginning of it would take quadratic time
        head = _edges(word[:60], face, size)
        return head + tuple(head[-1] + each for each in _edges(word[60:], face, size)[1:])
    return tuple(line_width(word[:length], face, size) for length in range(len(word) + 1))
