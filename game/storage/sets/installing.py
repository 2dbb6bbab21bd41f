"""What installing a set would do, doing it, and undoing it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.catalog.decks import MAX_NAME_LENGTH, Deck, deck_problems
from game.catalog.problems import counted, quoted
from game.catalog.typed_text import name_key
from game.rules.cards import Card
from game.storage.collection import Collection
from game.storage.decks import DeckShelf
from game.storage.sets.installed import Installation, InstalledSet
from game.storage.sets.loading import cards_in, decks_in, own_id
from game.storage.sets.set_files import SetFile

_ROOM_FOR_A_NUMBER = 6  # as in "Burn (12)"


class SetPlan(NamedTuple):
    """The set as it would stand among the player's cards."""

    file: SetFile
    set: InstalledSet
    replaces: InstalledSet | None
    cards: list[Card]
    decks: list[Deck]
    notes: list[str]
    problems: list[str]

    @property
    def is_usable(self) -> bool:
        return bool(self.cards) or not self.set.contents.cards

    @property
    def changes_nothing(self) -> bool:
        return self.replaces is not None and self.replaces.on and self.replaces.contents == self.set.contents


def plan_set(file: SetFile, collection: Collection, *, keep_both: bool = False) -> SetPlan:
    """An installed set with its name and author is taken for another edition, and replaced, unless `keep_both`."""
    contents, installed = file.contents, collection.sets.all()
    editions = [each for each in installed if name_key(each.contents.title) == name_key(contents.title)]
    same = next((each for each in editions if each.contents == contents), None)
    old = same or (editions[-1] if editions and not keep_both else None)
    order = old.installation.order if old else max((each.installation.order for each in installed), default=0) + 1
    in_use = {own_id(table) for table in old.contents.cards}.difference(old.installation.shared) if old else set()
    might_share = tuple(card_id for card_id in map(own_id, contents.cards) if card_id not in in_use)
    set_id = old.id if old else collection.sets.free_id(contents)
    new = InstalledSet(set_id, Installation(contents, order, shared=might_share), file.pictures)
    sets = [new if each is old else each for each in installed] + [new] * (old is None)
    loaded = collection.read_cards(sets)
    found = cards_in(new, loaded.library)
    problems = [problem for problem in loaded.problems if problem.startswith(f'the set "{contents.name}"')]
    shared = tuple(card_id for card_id, card in found.items() if card in loaded.files)
    new = new._replace(installation=replace(new.installation, shared=shared))
    decks = decks_in(new, loaded.library)
    problems += [f"the deck {quoted(deck.name)}: {problem}" for deck in decks for problem in deck_problems(deck.cards)]
    return SetPlan(file, new, old, list(found.values()), decks, _notes(new, found), problems)


def add_decks(plan: SetPlan, shelf: DeckShelf) -> None:
    """Once the cards are reloaded. A deck that the player has already is not added again."""
    if plan.replaces:
        remove_decks(plan.replaces, shelf, keep=plan.decks)
    for deck in missing_decks(plan.decks, shelf):
        shelf.add(deck)


def missing_decks(decks: Iterable[Deck], shelf: DeckShelf) -> list[Deck]:
    held = [_list_of(deck) for deck in shelf.decks()]
    return [deck for deck in decks if _list_of(deck) not in held]


def remove_decks(installed: InstalledSet, shelf: DeckShelf, keep: list[Deck] | None = None) -> None:
    """Those that came with the set, need its cards, and have been neither changed nor renamed."""
    kept = [_list_of(deck) for deck in keep or ()]
    for deck in untouched_decks(installed, shelf):
        if _list_of(deck) not in kept:
            shelf.delete(deck)


def untouched_decks(installed: InstalledSet, shelf: DeckShelf) -> list[Deck]:
    mine, found = [deck for deck in shelf.decks() if holds_from(installed, deck.cards)], {}
    for original in decks_in(installed, shelf.library):
        start = original.name[: MAX_NAME_LENGTH - _ROOM_FOR_A_NUMBER].rstrip()
        for deck in mine:
            is_numbered = deck.name.startswith(start) and deck.name.endswith(")")
            if _list_of(deck) == _list_of(original) and (deck.name == original.name or is_numbered):
                found[deck.id] = deck
                break  # any other is the player's copy
    return list(found.values())


def holds_from(installed: InstalledSet, cards: Iterable[Card]) -> bool:
    return any(card.id.startswith(f"{installed.id}:") for card in cards)


def _list_of(deck: Deck) -> Counter[str]:
    return Counter(card.id for card in deck.cards)


def _notes(new: InstalledSet, found: dict[str, Card]) -> list[str]:
    shared = new.installation.shared
    notes = [f"You have {counted(len(shared), 'card')} of this set already. None is added twice."] * bool(shared)
    for table in new.contents.cards:
        written, card = str(table.get("name")), found.get(own_id(table))
        if card and name_key(card.name) != name_key(written):
            notes.append(f"The name {quoted(written)} is taken, so this set's card is {quoted(card.name)}.")
    return notes
