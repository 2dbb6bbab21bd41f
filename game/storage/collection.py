"""All the cards and decks that the player can use."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path

from game.catalog.card_finder import CardFinder
from game.catalog.deck_text import ReadDeck, examined, read_deck
from game.catalog.library import Library, built_in
from game.storage import custom_cards
from game.storage.custom_cards import CardSet
from game.storage.decks import DeckShelf, Survey, read_saved_deck
from game.storage.folder import DataFolder

_Read = tuple[CardSet, Survey]


class Collection:
    def __init__(self, folder: DataFolder, start: Callable[[Callable[[], _Read]], Future[_Read]] | None = None) -> None:
        """With `start`, cards and decks are read on another thread, and whatever needs them too early waits."""
        self.cards_folder = folder.root / custom_cards.FOLDER
        self._shelf = DeckShelf(folder, built_in())
        self._first = start(lambda: (self._load_cards(), self._shelf.survey())) if start else None
        if not start:
            self.cards = self._load_cards()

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
        self.use(self._load_cards())

    def use(self, cards: CardSet) -> None:
        self.cards = cards
        self.shelf.use(cards.library)

    def _load_cards(self) -> CardSet:
        return custom_cards.load_cards(self.cards_folder)


def read_any_deck(path: Path, library: Library) -> ReadDeck:
    """A list, a code, a starter deck's file or a saved deck. Raises CatalogError if it is none of them."""
    if path.name.lower().endswith((".json", ".json.bak")):
        finder = CardFinder(library)
        return examined(read_saved_deck(path, finder), finder)
    return read_deck(path, library)
