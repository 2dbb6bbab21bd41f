"""All the cards and decks that the player can use."""

from pathlib import Path

from game.catalog.card_finder import CardFinder
from game.catalog.deck_text import ReadDeck, examined, read_deck
from game.catalog.library import Library
from game.storage import custom_cards
from game.storage.decks import DeckShelf, read_saved_deck
from game.storage.folder import DataFolder


class Collection:
    def __init__(self, folder: DataFolder) -> None:
        self.cards_folder = folder.root / custom_cards.FOLDER
        self.cards = custom_cards.load_cards(self.cards_folder)
        self.shelf = DeckShelf(folder, self.library)

    @property
    def library(self) -> Library:
        return self.cards.library

    def reload_cards(self) -> None:
        self.cards = custom_cards.load_cards(self.cards_folder)
        self.shelf.use(self.library)


def read_any_deck(path: Path, library: Library) -> ReadDeck:
    """A list, a code, a starter deck's file or a saved deck. Raises CatalogError if it is none of them."""
    if path.name.lower().endswith((".json", ".json.bak")):
        finder = CardFinder(library)
        return examined(read_saved_deck(path, finder), finder)
    return read_deck(path, library)
