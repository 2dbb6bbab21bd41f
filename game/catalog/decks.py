"""Decks: the official deck-building rules, and the built-in decks in cards/decks/."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.catalog.library import Library, built_in
from game.catalog.problems import CatalogError, one_of, quoted
from game.catalog.tables import about, checked, parse_toml
from game.catalog.typed_text import name_key, printable, read_text
from game.folders import CARDS
from game.rules.cards import REALMS, Card, Realm

MIN_DECK_SIZE = 30
MAX_DECK_SIZE = 1000
MAX_NAME_LENGTH = 40
TOO_MANY_CARDS = f"a deck holds at most {MAX_DECK_SIZE} cards"
UNNAMED = "Unnamed Deck"

Family = Literal["starter", "bridge", "tuned"]


class Deck(Struct, frozen=True):
    id: str
    name: str
    realm: Realm
    advice: str
    cards: tuple[Card, ...]


class UnknownCard(Card):
    """Keeps the place of a card that a deck names and the game does not have."""

    def __init__(self, card_id: str, name: str) -> None:
        super().__init__(id=card_id, name=name, type="relic", cost=0)


class WrittenDeck(Struct):
    name: str
    realm: Realm
    cards: dict[str, Annotated[int, Meta(ge=1, le=MAX_DECK_SIZE)]]
    advice: str = ""


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By cost and name, after any unknown cards."""
    return sorted(cards, key=lambda card: (not isinstance(card, UnknownCard), card.cost, card.name))


def deck_name(typed: str) -> str:
    return printable(typed, MAX_NAME_LENGTH) or UNNAMED


def deck_of(name: str, copies: Mapping[Card, int], deck_id: str = "") -> Deck:
    """A player's deck, legal or not. Its hero is that of the realm it has most cards from."""
    cards = tuple(in_order(Counter(copies).elements()))
    realms = Counter(card.realm for card in cards if card.realm != "veil")
    return Deck(deck_id, deck_name(name), max(realms, key=realms.__getitem__, default="veil"), "", cards)


def copies_allowed(card: Card) -> int:
    if card.token or isinstance(card, UnknownCard):
        return 0
    return 1 if card.rarity in ("legendary", "mythic") else 2


def deck_problems(cards: Sequence[Card]) -> list[str]:
    problems = [size_problem(len(cards)), *(card_problem(*held) for held in Counter(cards).items())]
    return [problem for problem in problems if problem]


def size_problem(size: int) -> str | None:
    return f"a deck needs at least {MIN_DECK_SIZE} cards, and this has {size}" if size < MIN_DECK_SIZE else None


def card_problem(card: Card, copies: int) -> str | None:
    if isinstance(card, UnknownCard):
        return f"there is no card named {quoted(card.name)}"
    if card.token:
        return f'"{card.name}" is a token, which cannot go in a deck'
    if copies > (allowed := copies_allowed(card)):
        return f'{copies} copies of "{card.name}", but a {card.rarity} card is limited to {allowed}'
    return None


def legal_cards(names: Sequence[str], library: Library) -> tuple[Card, ...]:
    """Raises CatalogError unless the names make a legal deck."""
    if len(names) > MAX_DECK_SIZE:
        raise CatalogError(TOO_MANY_CARDS)
    cards = tuple(library.named(name) for name in names)
    if problems := deck_problems(cards):
        raise CatalogError(*problems)
    return cards


def parse_written_deck(text: str) -> WrittenDeck:
    document = parse_toml(text)
    try:
        written = checked(document, WrittenDeck)
    except ValueError as error:
        raise CatalogError(str(error)) from error
    if sum(written.cards.values()) > MAX_DECK_SIZE:
        raise CatalogError(TOO_MANY_CARDS)
    return written


def read_written_deck(path: Path) -> WrittenDeck:
    text = read_text(path)
    with about(path):
        return parse_written_deck(text)


def read_deck_file(path: Path, library: Library) -> Deck:
    written = read_written_deck(path)
    with about(path):
        cards = legal_cards(list(Counter(written.cards).elements()), library)
    return Deck(path.stem, written.name, written.realm, written.advice, cards)


def starter_deck_files() -> list[Path]:
    return sorted((CARDS / "decks").glob("*.toml"))


@cache
def starter_decks() -> tuple[Deck, ...]:
    return _by_realm(starter_deck_files())


@cache
def deck_families() -> dict[Family, tuple[Deck, ...]]:
    """A starter is of one realm, a bridge of two neighbours, and a tuned deck is what a search found."""
    return {
        "starter": starter_decks(),
        "bridge": _by_realm(sorted((CARDS / "decks" / "bridges").glob("*.toml"))),
        "tuned": _by_realm(sorted((CARDS / "decks" / "tuned").glob("*.toml"))),
    }


def built_in_decks() -> tuple[Deck, ...]:
    return tuple(deck for decks in deck_families().values() for deck in decks)


def family_of(deck: Deck) -> Family | None:
    """None for a player's own."""
    return next((family for family, decks in deck_families().items() if deck in decks), None)


def _by_realm(paths: Iterable[Path]) -> tuple[Deck, ...]:
    decks = [read_deck_file(path, built_in()) for path in paths]
    return tuple(sorted(decks, key=lambda deck: REALMS.index(deck.realm)))


def find_deck(name: str, decks: Iterable[Deck]) -> Deck:
    """By its name or its id, in any letter case."""
    decks = list(decks)
    for deck in decks:
        if name_key(name) in (name_key(deck.name), name_key(deck.id)):
            return deck
    advice = f"; try {one_of(deck.id for deck in decks)}" if decks else ""
    raise CatalogError(f"there is no deck named {quoted(name)}{advice}")
