"""What a set holds. These shapes are stored, so they change only with a migration."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.catalog.card_files import MAX_CARDS_IN_FILE
from game.catalog.decks import MAX_DECK_SIZE, MAX_NAME_LENGTH, TOO_MANY_CARDS
from game.catalog.problems import counted
from game.catalog.typed_text import printable, slug

MAX_DECKS = 50
MAX_ABOUT_LENGTH = 500


class DeckCard(Struct, frozen=True):
    id: str
    name: str
    copies: Annotated[int, Meta(ge=1, le=MAX_DECK_SIZE)]


class SetDeck(Struct, frozen=True):
    name: str
    cards: tuple[DeckCard, ...]

    def __post_init__(self) -> None:
        if sum(card.copies for card in self.cards) > MAX_DECK_SIZE:
            raise ValueError(TOO_MANY_CARDS)


class Contents(Struct):
    """Raises ValueError past a limit."""

    name: str
    author: str = ""
    about: str = ""
    cards: tuple[dict[str, Any], ...] = ()  # with the keys of a card file
    decks: tuple[SetDeck, ...] = ()

    def __post_init__(self) -> None:
        self.name, self.author = printable(self.name, MAX_NAME_LENGTH), printable(self.author, MAX_NAME_LENGTH)
        self.about = printable(self.about, MAX_ABOUT_LENGTH)
        if not slug(self.name):
            raise ValueError("a set's name needs a letter or a digit")
        if len(self.cards) > MAX_CARDS_IN_FILE:
            raise ValueError(f"a set holds at most {MAX_CARDS_IN_FILE:,} cards")
        if len(self.decks) > MAX_DECKS:
            raise ValueError(f"a set holds at most {MAX_DECKS} decks")
        if not self.cards and not self.decks:
            raise ValueError("a set needs a card or a deck")

    @property
    def title(self) -> str:
        return f'"{self.name}"' + f" by {self.author}" * bool(self.author)

    @property
    def size(self) -> str:
        return counted(len(self.cards), "card") + f" and {counted(len(self.decks), 'deck')}" * bool(self.decks)
