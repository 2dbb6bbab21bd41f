"""Installed sets as cards and decks.

Names are settled at each loading, and a card's id is its set's and its own. So a deck keeps its cards whatever they
come to be called, and never takes another card for one whose set is switched off.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.catalog.card_files import MAX_CARD_NAME_LENGTH, CardSpec, Entry, read_tables
from game.catalog.card_finder import CardFinder
from game.catalog.decks import Deck, deck_of
from game.catalog.library import Library
from game.catalog.name_clashes import same_card, settle
from game.catalog.tables import checked
from game.catalog.typed_text import slug
from game.rules.cards import Card
from game.storage.custom_cards import MAX_CUSTOM_CARDS, make_custom
from game.storage.sets.contents import Contents
from game.storage.sets.installed import InstalledSet


def read_set_cards(contents: Contents, pictures: Path, set_id: str = "") -> tuple[list[Entry], list[str]]:
    """Under their own names, and with their pictures."""
    tables = [table | {"id": card_id_in(set_id, own_id(table))} if set_id else table for table in contents.cards]
    entries, problems = read_tables(tables, f'the set "{contents.name}"', strict=True)
    return entries, problems + [problem for entry in entries if (problem := make_custom(entry, pictures, pictures))]


def cards_of_sets(sets: Iterable[InstalledSet], own: list[Entry]) -> tuple[list[Entry], list[str]]:
    """Of those that are on, under names that the player's own cards and the earlier sets have left free."""
    entries: list[Entry] = []
    problems = []
    for each in (each for each in sets if each.on):
        if len(own) + len(entries) + len(each.contents.cards) > MAX_CUSTOM_CARDS:
            problems.append(f'the set "{each.contents.name}": is past the limit of {MAX_CUSTOM_CARDS:,} custom cards')
            continue
        sound, broken = read_set_cards(each.contents, each.pictures, each.id)
        shared = {card_id_in(each.id, card_id) for card_id in each.installation.shared}
        alike = partial(_is_shared, shared, {entry.spec.id for entry in own})
        settled = settle(sound, [entry.spec for entry in (*own, *entries)], alike)
        entries += [card.entry for card in settled if not card.is_twin and not card.problem]
        problems += broken + [f"{card.entry.place}: {card.problem}" for card in settled if card.problem]
    return entries, problems


def cards_in(installed: InstalledSet, library: Library) -> dict[str, Card]:
    """Those that have loaded, by their ids within the set."""
    finder, found = CardFinder(library), {}
    for table in installed.contents.cards:
        card_id = own_id(table)
        card = library.find(card_id_in(installed.id, card_id))
        if card := card or (_twin_of(table, finder) if card_id in installed.installation.shared else None):
            found[card_id] = card
    return found


def _twin_of(table: dict[str, Any], finder: CardFinder) -> Card | None:
    with suppress(ValueError):
        spec = checked(table, CardSpec)
        if (card := finder.known(spec.name)) and same_card(spec, finder.library.spec(card)):
            return card
    return None


def decks_in(installed: InstalledSet, library: Library) -> list[Deck]:
    finder, loaded = CardFinder(library), cards_in(installed, library)
    ids = {card_id: card_id_in(installed.id, card_id) for card_id in map(own_id, installed.contents.cards)}
    decks = []
    for deck in installed.contents.decks:
        copies: Counter[Card] = Counter()
        for card in deck.cards:
            copies[loaded.get(card.id) or finder.card(card.name, ids.get(card.id, card.id))] += card.copies
        decks.append(deck_of(deck.name, copies))
    return decks


def own_id(table: dict[str, Any]) -> str:
    return str(table.get("id") or slug(str(table.get("name", ""))))


def card_id_in(set_id: str, card_id: str) -> str:
    whole = f"{set_id}:{card_id}"
    if len(whole) <= MAX_CARD_NAME_LENGTH:
        return whole
    return whole[: MAX_CARD_NAME_LENGTH - 8] + hashlib.sha256(whole.encode()).hexdigest()[:8]


def _is_shared(shared: set[str], own_ids: set[str | None], new: CardSpec, rival: CardSpec) -> bool:
    return new.id in shared and rival.id in own_ids and same_card(new, rival) and bool(new.art) <= bool(rival.art)
