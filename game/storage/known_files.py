"""What files held when they were last parsed or written, so that the same text is not parsed again."""

from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.storage import formats
from game.storage.formats import Format

T = TypeVar("T")


class _Known(NamedTuple):
    mark: int  # of the text
    value: Any  # None unless its format is kept at hand


class KnownFiles:
    """A file's text is always fetched and compared, so what another program has done to it is never missed."""

    def __init__(self) -> None:
        self.at_hand: set[Format[Any]] = set()  # their values are shared, so nobody may change one
        self._known: dict[tuple[Path, Format[Any]], _Known] = {}

    def read(self, path: Path, form: Format[T]) -> T:
        """Raises as `formats.read`."""
        text = formats.text_of(path)
        known = self._recognised(path, form, text)
        value: T = self._parse(path, form, text) if known is None or known.value is None else known.value
        return value

    def check(self, path: Path, form: Format[T]) -> None:
        """Raises as `formats.read`."""
        if self._recognised(path, form, text := formats.text_of(path)) is None:
            self._parse(path, form, text)

    def note(self, path: Path, form: Format[T], text: str, value: T) -> None:
        self._known[path, form] = _Known(hash(text), value if form in self.at_hand else None)

    def note_copy(self, path: Path, form: Format[T], copy: Path) -> None:
        self._known[copy, form] = self._known[path, form]

    def _recognised(self, path: Path, form: Format[T], text: str) -> _Known | None:
        known = self._known.get((path, form))
        return known if known and known.mark == hash(text) else None

    def _parse(self, path: Path, form: Format[T], text: str) -> T:
        self.note(path, form, text, value := formats.decode(text, form))
        return value
