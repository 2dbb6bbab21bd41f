"""Text being typed: its caret, its selection and its undo."""

import re
import unicodedata
from typing import NamedTuple

_MOST_UNDOS = 200
_WORD = re.compile(r"[\w'’]+|[^\w\s]+")
_JOINER = "\N{ZERO WIDTH JOINER}"


class _Moment(NamedTuple):
    text: str
    anchor: int
    caret: int


class TextBuffer:
    """One paragraph. The selection lies between `anchor` and `caret`."""

    def __init__(self, text: str, max_length: int) -> None:
        self.text = text
        self.anchor = self.caret = len(text)
        self.max_length = max_length
        self._past: list[_Moment] = []
        self._future: list[_Moment] = []
        self._run: str | None = None  # edits of one kind in a row are undone as one

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    # Moving

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self.caret, self._run = min(max(place, 0), len(self.text)), None
        if not selecting:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.move_to(start)
        self.move_to(end, selecting=True)

    def step(self, way: int, *, by_word: bool = False) -> int:
        """The place one character or word before or after the caret."""
        if by_word:
            words = list(_WORD.finditer(self.text))
            if way < 0:
                return max((word.start() for word in words if word.start() < self.caret), default=0)
            return min((word.end() for word in words if word.end() > self.caret), default=len(self.text))
        place = min(max(self.caret + way, 0), len(self.text))
        while not self.can_stop_at(place):
            place += way
        return place

    def can_stop_at(self, place: int) -> bool:
        """Not between a letter and its accent, or within an emoji."""
        if not 0 < place < len(self.text):
            return True
        return unicodedata.category(self.text[place])[0] != "M" and _JOINER not in self.text[place - 1 : place + 1]

    def word_at(self, place: int) -> tuple[int, int]:
        words = [word.span() for word in _WORD.finditer(self.text) if word.start() <= place <= word.end()]
        return max(words, key=lambda span: self.text[span[0]].isalnum(), default=(place, place))

    # Changing

    def type(self, text: str) -> None:
        if self.anchor != self.caret or text == " ":
            self._run = None
        self.replace(*self.span, text, run="typing")

    def erase(self, way: int, *, by_word: bool = False) -> None:
        if self.anchor != self.caret:
            self.replace(*self.span, "")
        else:
            start, end = sorted((self.caret, self.step(way, by_word=by_word)))
            self.replace(start, end, "", run=None if by_word else "erasing")

    def replace(self, start: int, end: int, text: str, *, run: str | None = None) -> None:
        """What would pass the length limit is left off, and line breaks become spaces."""
        room = max(0, self.max_length - len(self.text) + end - start)
        spaced = re.sub(r"[\r\n\t]+|[^\S ]", " ", text[: 2 * room])
        fitting = "".join(each for each in spaced if unicodedata.category(each) not in ("Cc", "Cs"))[:room]
        changed = self.text[:start] + fitting + self.text[end:]
        if changed != self.text and (run is None or run != self._run):
            self._past = [*self._past[-_MOST_UNDOS:], self._now()]
        if changed != self.text:
            self._future, self._run = [], run
        self.text = changed
        self.anchor = self.caret = start + len(fitting)

    def take(self, text: str) -> None:
        """It was changed by something other than typing, which can be undone here all the same."""
        self._past.append(self._now())
        self._future, self.text = [], text
        self.move_to(len(text))

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, source: list[_Moment], behind: list[_Moment]) -> bool:
        if not source:
            return False
        behind.append(self._now())
        (self.text, self.anchor, self.caret), self._run = source.pop(), None
        return True

    def _now(self) -> _Moment:
        return _Moment(self.text, self.anchor, self.caret)
