"""The player's decks: one file each, named by a random id, so that a deck's name is never part of a path."""

import secrets
import threading
from collections import Counter
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalog.card_finder import CardFinder
from game.catalog.deck_code import marked_card
from game.catalog.decks import MAX_DECK_SIZE, MAX_NAME_LENGTH, TOO_MANY_CARDS, Deck, deck_of, deck_problems
from game.catalog.library import Library
from game.catalog.problems import CatalogError
from game.catalog.tables import about
from game.catalog.typed_text import name_key, read_text
from game.rules.cards import Card
from game.storage.folder import DataFolder
from game.storage.formats import Format, NewerFileError, decode
from game.storage.namesakes import later_ids, players_id

_FOLDER = "decks"


class _StoredCard(Struct, frozen=True, omit_defaults=True):
    """Found by its id, or failing that by its name."""

    id: str
    name: str
    copies: Annotated[int, Meta(ge=1, le=MAX_DECK_SIZE)]
    built_in: bool = False  # said only of a later card, whose id may first have been that of a card of the player's


class _StoredDeck(Struct, frozen=True):
    name: str
    cards: tuple[_StoredCard, ...]

    def __post_init__(self) -> None:
        if sum(card.copies for card in self.cards) > MAX_DECK_SIZE:
            raise ValueError(TOO_MANY_CARDS)


_FORMAT = Format("aetherion-deck", 1, _StoredDeck)


class Survey(NamedTuple):
    """The decks on disk, and how many changes the shelf had made before they were read."""

    decks: dict[str, _StoredDeck]
    changes: int


class DeckShelf:
    """A deck that cannot be written stays here, and is tried again at each `refresh`."""

    def __init__(self, folder: DataFolder, library: Library) -> None:
        self._folder = folder
        self._finder = CardFinder(library)
        self._held: dict[str, _StoredDeck] = {}
        self._last_seen: dict[str, _StoredDeck] = {}  # on disk
        self._deleted: list[tuple[str, _StoredDeck]] = []
        self._changed: list[str] = []  # the id of each deck that was written or deleted
        self._files = threading.RLock()  # Windows cannot replace a file that a survey has open
        self.newest: str | None = None  # the id of the deck that was added, changed or brought back last

    def use(self, library: Library) -> None:
        self._finder = CardFinder(library)

    @property
    def library(self) -> Library:
        return self._finder.library

    def refresh(self) -> None:
        """Takes in what other copies of the game have done."""
        self.take_in(self.survey())

    def survey(self) -> Survey:
        """The slow half of `refresh`. It changes nothing here, so it may run on another thread."""
        changes = len(self._changed)
        ids = (PurePosixPath(name).stem for name in self._folder.names(_FOLDER))
        return Survey({each: stored for each in ids if (stored := self._read(each))}, changes)

    def take_in(self, survey: Survey) -> bool:
        """Whether any deck is different for it. What was done here since the survey began stands."""
        before = dict(self._held)
        for deck_id in self.unsaved:
            self._write(deck_id, self._held[deck_id])
        ours = {*self.unsaved, *self._changed[survey.changes :]}
        found = {each: stored for each, stored in survey.decks.items() if each not in ours}
        self._last_seen = found | {each: stored for each, stored in self._last_seen.items() if each in ours}
        self._held = found | {each: stored for each, stored in self._held.items() if each in ours}
        return self._held != before

    @property
    def unsaved(self) -> list[str]:
        return [deck_id for deck_id, stored in self._held.items() if stored != self._last_seen.get(deck_id)]

    def decks(self) -> list[Deck]:
        decks = (_opened(stored, self._finder, deck_id) for deck_id, stored in self._held.items())
        return sorted(decks, key=lambda deck: (name_key(deck.name), deck.id))

    def legal_decks(self) -> list[Deck]:
        return [deck for deck in self.decks() if not deck_problems(deck.cards)]

    def current(self, deck: Deck) -> Deck:
        """The deck as the last `refresh` found it, made of the cards now in use."""
        return _opened(self._held.get(deck.id) or _stored(deck), self._finder, deck.id)

    def add(self, deck: Deck) -> Deck:
        """As a new deck, under a name that no other has."""
        return self.save(replace(deck, id=_new_id(), name=self.free_name(deck.name)))

    def save(self, deck: Deck) -> Deck:
        """If another copy of the game has changed the deck too, both are kept, and this one gets a new id and name."""
        deck_id = self._write(deck.id, _stored(deck))
        return replace(deck, id=deck_id, name=self._held[deck_id].name)

    def delete(self, deck: Deck) -> bool:
        with self._folder.locked(_FOLDER), self._files:
            if self._changed_elsewhere(deck.id):
                self._folder.notices.append(f'"{deck.name}" was changed outside this window, so it was not deleted.')
                return False
            if deck.id in self._last_seen and not self._folder.remove(_file(deck.id)):
                return False
        self._changed.append(deck.id)
        self._last_seen.pop(deck.id, None)
        self._deleted.append((deck.id, self._held.pop(deck.id)))
        return True

    @property
    def last_deleted(self) -> str | None:
        """The name of the deck that `undo_delete` would bring back."""
        return self._deleted[-1][1].name if self._deleted else None

    def undo_delete(self) -> None:
        self._write(*self._deleted.pop())

    def free_name(self, name: str) -> str:
        taken = {name_key(stored.name) for stored in self._held.values()}
        endings = (f" ({number})" * (number > 1) for number in count(1))
        names = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
        return next(each for each in names if name_key(each) not in taken)

    def _write(self, deck_id: str, stored: _StoredDeck) -> str:
        with self._folder.locked(_FOLDER), self._files:
            if self._changed_elsewhere(deck_id) and self._read(deck_id) != stored:
                deck_id, stored = self._branch(deck_id, stored)
            self._held[deck_id], self.newest = stored, deck_id
            if self._folder.save(_file(deck_id), _FORMAT, stored):
                self._last_seen[deck_id] = stored
        self._changed.append(deck_id)
        return deck_id

    def _branch(self, deck_id: str, ours: _StoredDeck) -> tuple[str, _StoredDeck]:
        self._changed.append(deck_id)
        self._held.pop(deck_id, None)
        if theirs := self._read(deck_id):
            self._held[deck_id] = self._last_seen[deck_id] = theirs
        name = self.free_name(ours.name)
        self._folder.notices.append(f'This deck was changed outside this window too. Both are kept: yours is "{name}".')
        return _new_id(), replace(ours, name=name)

    def _changed_elsewhere(self, deck_id: str) -> bool:
        differs = self._read(deck_id) != self._last_seen.get(deck_id)
        return differs and self._folder.saved_at(_file(deck_id)) is not None

    def _read(self, deck_id: str) -> _StoredDeck | None:
        with self._files:
            return self._folder.load(_file(deck_id), _FORMAT)


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(_FORMAT, *folder.names(_FOLDER))


def read_saved_deck(path: Path, finder: CardFinder) -> Deck:
    """A deck's own file, from anywhere. Raises CatalogError, and leaves the file as it is."""
    text = read_text(path)
    with about(path):
        return parse_saved_deck(text, finder)


def parse_saved_deck(text: str, finder: CardFinder) -> Deck:
    """Raises CatalogError."""
    try:
        return _opened(decode(text, _FORMAT), finder, "")
    except NewerFileError as error:
        raise CatalogError("is from a newer version of Aetherion") from error
    except ValueError as error:
        raise CatalogError(f"is not a saved deck: {error}") from error


def _new_id() -> str:
    return f"deck-{secrets.token_hex(6)}"


def _file(deck_id: str) -> str:
    return f"{_FOLDER}/{deck_id}.json"


def _stored(deck: Deck) -> _StoredDeck:
    copies = Counter(deck.cards).items()
    return _StoredDeck(
        deck.name, tuple(_StoredCard(card.id, card.name, n, card.id in later_ids()) for card, n in copies)
    )


def _opened(stored: _StoredDeck, finder: CardFinder, deck_id: str) -> Deck:
    copies: Counter[Card] = Counter()
    for card in stored.cards:
        namesake = None if card.built_in else finder.library.find(players_id(card.id))
        copies[namesake or marked_card(card.id) or finder.card(card.name, card.id)] += card.copies
    return deck_of(stored.name, copies, deck_id)
