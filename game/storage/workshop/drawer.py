"""The player's cards as the Workshop sees them: every one that is written down, whether it loads or not."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.catalog.card_files import MAX_CARDS_IN_FILE
from game.catalog.problems import CatalogError
from game.catalog.typed_text import name_key, read_text, slug
from game.storage.custom_cards import MAX_CUSTOM_CARDS, add_card_file, card_files_in
from game.storage.workshop.card_document import CardDocument, text_of
from game.storage.workshop.drafts import Draft, Flaw, flaw_in, sound_values
from game.storage.workshop.text_files import rewrite


class Filed(NamedTuple):
    """A card, and where it was when last read or written."""

    path: Path
    place: int
    draft: Draft
    flaw: Flaw | None = None


class _Deletion(NamedTuple):
    card: Filed
    alone: str  # the card as a file of its own
    before: str  # its whole file
    after: str | None  # None if the file went with it
    aside: Path | None = None  # where that file is now


class Drawer:
    """Each change reads the file again, so it keeps what was done there meanwhile. Changes raise CatalogError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._deletions: list[_Deletion] = []

    def cards(self) -> list[Filed]:
        found: list[Filed] = []
        for path in card_files_in(self.folder):
            if path.suffix.lower() == ".toml" and len(found) < MAX_CUSTOM_CARDS:
                with suppress(CatalogError):  # the loader reports it
                    document = CardDocument(read_text(path))
                    if len(document.tables) <= MAX_CARDS_IN_FILE:
                        found += [
                            Filed(path, at, draft, flaw_in(document.tables[at]))
                            for at, draft in document.drafts().items()
                        ]
        return found

    def add(self, draft: Draft) -> Filed:
        """In a file of its own."""
        with _blaming(self.folder):
            return Filed(add_card_file(self.folder, _stem(draft), text_of(draft)), 0, draft)

    def save(self, card: Filed, draft: Draft) -> Filed:
        """Writes the fields in which `draft` differs from the card's. One that has left its file gets a new one."""
        with _blaming(card.path):
            document = CardDocument(read_text(card.path) if card.path.exists() else "")
            if (place := _place_of(card, document)) is not None:
                on_disk = replace(card.draft, **sound_values(document.tables[place]))
                merged = on_disk.changed_as(card.draft, draft)
                if (changed := document.with_card(place, merged)).text != document.text:
                    rewrite(card.path, changed.text)
                return Filed(card.path, place, draft, flaw_in(changed.tables[place]))
        return self.add(draft)

    def name_file_after(self, card: Filed) -> Filed:
        """For a file that `add` made before the card had its name. If that fails, the old name does as well."""
        with suppress(OSError):
            if not (path := card.path.with_stem(_stem(card.draft))).exists():
                return card._replace(path=card.path.rename(path))
        return card

    def delete(self, card: Filed) -> None:
        """A file with no card left is renamed, not removed, so the card can be had back even after quitting."""
        with _blaming(card.path):
            document = CardDocument(read_text(card.path))
            if (place := _place_of(card, document)) is None:
                raise CatalogError(f'"{card.draft.name}" is no longer there')
            if len(document.tables) > 1:
                after = document.without_card(place).text
                rewrite(card.path, after)
                self._deletions.append(_Deletion(card, document.text_of(place), document.text, after))
            else:
                names = (card.path.with_name(f"{card.path.name}.deleted-{number}") for number in count(1))
                aside = card.path.rename(next(each for each in names if not each.exists()))
                self._deletions.append(_Deletion(card, document.text, document.text, None, aside))

    @property
    def deleted(self) -> list[Draft]:
        """`undo_delete` would bring back the last."""
        return [deletion.card.draft for deletion in self._deletions]

    def undo_delete(self) -> None:
        """Into its old place, or if its file has changed since, into a new one."""
        card, alone, before, after, aside = self._deletions[-1]
        with _blaming(card.path):
            if aside and aside.exists() and not card.path.exists():
                aside.rename(card.path)
            elif card.path.exists() and read_text(card.path) == after:
                rewrite(card.path, before)
            else:
                add_card_file(self.folder, _stem(card.draft), alone)
        self._deletions.pop()


def _stem(draft: Draft) -> str:
    return f"my-{slug(draft.name)[:40] or 'card'}"


def _place_of(card: Filed, document: CardDocument) -> int | None:
    """Where it was, unless cards have been put in or taken out before it."""
    table = document.tables[card.place] if card.place < len(document.tables) else None
    if isinstance(table, dict) and name_key(Draft.read(table).name) == name_key(card.draft.name):
        return card.place
    same = (place for place, draft in document.drafts().items() if draft.card_id == card.draft.card_id)
    return next(same, None)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CatalogError(f"{path.name}: {error.strerror}") from error
    except CatalogError as error:
        raise CatalogError(f"{path.name}: {error.problems[0].removeprefix(f'{path}: ')}") from error
