"""Making a set of the player's cards and decks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from game.catalog.card_finder import SET_CARD_ID
from game.catalog.decks import Deck, UnknownCard
from game.catalog.library import Library, built_in
from game.catalog.name_clashes import free_id
from game.catalog.problems import CatalogError, quoted
from game.catalog.tables import about as blaming
from game.rules.cards import Card
from game.storage.sets.contents import Contents, DeckCard, SetDeck
from game.storage.sets.set_files import packed, picture_name
from game.storage.workshop.pictures import open_picture

_PICTURE_SIDE = 1200


class MadeSet(NamedTuple):
    contents: Contents
    file: bytes
    notes: list[str]


def make_set(
    name: str, cards: Iterable[Card], decks: Sequence[Deck], library: Library, *, author: str = "", about: str = ""
) -> MadeSet:
    """It also takes every custom card that the decks hold or the cards can make. Raises CatalogError."""
    for deck in decks:
        if unknown := next((card for card in deck.cards if isinstance(card, UnknownCard)), None):
            raise CatalogError(f"the deck {quoted(deck.name)} holds {quoted(unknown.name)}, which is not loaded")
    ids: dict[Card, str] = {}
    taken = {card.id for card in built_in()}
    for card in needed_cards(cards, decks, library):
        ids[card] = free_id(SET_CARD_ID.sub("", card.id), taken)
    pictures: dict[str, bytes] = {}
    notes: list[str] = []
    tables = tuple(library.spec(card).as_table() | {"id": card_id} for card, card_id in ids.items())
    for card, table in zip(ids, tables, strict=True):
        notes += _pack_picture(card, table, pictures)
    try:
        contents = Contents(name, author, about, tables, tuple(_set_deck(deck, ids) for deck in decks))
    except ValueError as error:
        raise CatalogError(str(error)) from error
    with blaming("the set"):
        return MadeSet(contents, packed(contents, pictures), notes)


def needed_cards(cards: Iterable[Card], decks: Iterable[Deck], library: Library) -> list[Card]:
    """The custom cards that a set of these must hold, in the library's order."""
    waiting, found = [*cards, *(card for deck in decks for card in deck.cards)], set()
    while waiting:
        if (card := waiting.pop()).id not in found:
            found.add(card.id)
            waiting += [made.described_by or made for each in (card, *card.described) for made in each.can_make]
    return [card for card in library if card.custom and card.id in found]


def _set_deck(deck: Deck, ids: dict[Card, str]) -> SetDeck:
    copies = Counter(deck.cards).items()
    return SetDeck(deck.name, tuple(DeckCard(ids.get(card, card.id), card.name, count) for card, count in copies))


def _pack_picture(card: Card, table: dict[str, Any], pictures: dict[str, bytes]) -> list[str]:
    if not card.art or built_in().find(card.art):
        return []
    del table["art"]
    try:
        if card.picture is None:
            raise ValueError("it did not load")
        content = _shareable(card.picture)
    except ValueError as error:
        return [f"The picture of {quoted(card.name)} was left out: {error}."]
    table["art"] = f"pictures/{picture_name(content)}"
    pictures[table["art"]] = content
    return []


def _shareable(path: Path) -> bytes:
    """No larger than a printed card needs, and without a photograph's notes, which may say where it was taken."""
    picture, buffer = open_picture(path, _PICTURE_SIDE), BytesIO()
    picture.info.clear()
    if picture.mode == "RGBA":
        picture.thumbnail((1024, 1024))  # which keeps even noise within a picture's limit
        picture.save(buffer, "PNG")
    else:
        picture.save(buffer, "JPEG", quality=90)
    return buffer.getvalue()
