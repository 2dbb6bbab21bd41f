"""All the cards and decks that the player can use."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from pathlib import Path

from game.catalog.archives import is_archive
from game.catalog.card_finder import CardFinder
from game.catalog.deck_text import ReadDeck, examined, parse_deck
from game.catalog.decks import Deck
from game.catalog.library import Library, built_in
from game.catalog.sheets import workbooks
from game.catalog.tables import about
from game.catalog.typed_text import MAX_FILE_BYTES, decoded, read_bytes
from game.storage import custom_cards
from game.storage.custom_cards import CardSet
from game.storage.decks import DeckShelf, Survey, parse_saved_deck, read_saved_deck
from game.storage.folder import DataFolder
from game.storage.sets.installed import InstalledSet, InstalledSets
from game.storage.sets.loading import cards_of_sets
from game.storage.workshop.drawer import Drawer

_Read = tuple[CardSet, Survey]
_JSON_OBJECT = re.compile(r'\ufeff?\s*+\{\s*+"')


class Collection:
    def __init__(self, folder: DataFolder, start: Callable[[Callable[[], _Read]], Future[_Read]] | None = None) -> None:
        """With `start`, cards and decks are read on another thread, and whatever needs them too early waits."""
        self.cards_folder = folder.root / custom_cards.FOLDER
        self.sets = InstalledSets(folder)
        self.drawer = Drawer(self.cards_folder)
        self._shelf = DeckShelf(folder, built_in())
        self._first = start(lambda: (self.read_cards(), self._shelf.survey())) if start else None
        if not start:
            self.cards = self.read_cards()

    @cached_property
    def cards(self) -> CardSet:
        assert self._first
        return self._first.result()[0]

    @cached_property
    def shelf(self) -> DeckShelf:
        self._shelf.use(self.library)
        if self._first:
            self._shelf.take_in(self._first.result()[1])
        return self._shelf

    @property
    def library(self) -> Library:
        return self.cards.library

    def reload_cards(self) -> None:
        self.use(self.read_cards())

    def use(self, cards: CardSet) -> None:
        self.cards = cards
        self.shelf.use(cards.library)

    def read_cards(self, sets: list[InstalledSet] | None = None) -> CardSet:
        """With the installed sets, or else with these. It changes nothing here, so it may run on another thread."""
        sets = self.sets.all() if sets is None else sets
        return custom_cards.load_cards(self.cards_folder, partial(cards_of_sets, sets))


def read_any_deck(path: Path, library: Library) -> ReadDeck:
    """As `parse_any_deck`, with the file's name before any error, and as the title of a deck that has none."""
    content = read_bytes(path, workbooks.LIMITS.megabytes * 10**6)
    if is_archive(content):
        with about(path):
            return parse_deck(workbooks.read_workbook(content).as_lines, library, path.stem)
    text = decoded(content, path)
    if path.name.lower().endswith((".json", ".json.bak")):
        return examined_saved(read_saved_deck(path, CardFinder(library)), library)
    with about(path):
        return parse_any_deck(text, library, path.stem)


def parse_any_deck(text: str, library: Library, untitled: str = "") -> ReadDeck:
    """A list, a code, a starter deck's file or a saved deck. Raises CatalogError if it is none of them."""
    if len(text) <= MAX_FILE_BYTES and _JSON_OBJECT.match(text):
        return examined_saved(parse_saved_deck(text.removeprefix("\ufeff"), CardFinder(library)), library)
    return parse_deck(text, library, untitled)


def examined_saved(deck: Deck, library: Library) -> ReadDeck:
    return examined(deck, CardFinder(library))
