"""The cards and decks that every command knows: the built-in ones, the player's, and any files that are named."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.catalog.deck_code import CODE
from game.catalog.deck_text import ReadDeck
from game.catalog.decks import Deck, UnknownCard, built_in_decks, deck_problems, read_deck_file, starter_decks
from game.catalog.problems import CatalogError, counted, one_of, quoted, suggestion
from game.catalog.sheets.reading import Sheet
from game.catalog.tables import about
from game.catalog.typed_text import name_key
from game.rules.cards import Card
from game.storage.collection import Collection, examined_saved, parse_any_deck, read_any_deck
from game.storage.folder import DataFolder, default_root
from game.storage.offers import read_any_cards

CARDS_HELP = "a card file, a .csv or .xlsx sheet, or a set"
DECK_HELP = "a deck's file or list, its code, or the name of a starter or saved deck"


def add_cards_option(parser: argparse.ArgumentParser) -> None:
    purpose = f"{CARDS_HELP}, whose cards the decks may use beside your installed ones"
    parser.add_argument("--cards", action="append", default=[], type=Path, metavar="FILE", help=purpose)


def note(words: str) -> None:
    print(f"note: {words}", file=sys.stderr)


class PlayerFiles:
    def __init__(self, card_files: Sequence[Path] = (), *, skip_broken: bool = False) -> None:
        """Raises CatalogError if one of `card_files` is not sound. A bad row of a sheet is only noted, and so is any
        bad card if `skip_broken`.
        """
        self._folder = DataFolder(default_root())
        self.collection = Collection(self._folder)
        self._read_files = [read_any_cards(path, self.collection.cards_folder) for path in card_files]
        self.library = self.collection.library
        self.named_cards: list[Card] = []
        if card_files:
            self._take_in(skip_broken or all(isinstance(each.source, Sheet) for each in self._read_files))
        self.collection.shelf.use(self.library)

    def _take_in(self, skip_broken: bool) -> None:
        entries = [entry for each in self._read_files for entry in each.entries]
        self.library, misfits = self.library.with_sound_cards(entries)
        loaded = {name_key(card.name): card for card in self.library}
        found = (loaded.get(name_key(entry.card.name)) for entry in entries)
        self.named_cards = list(dict.fromkeys(filter(None, found)))
        problems = [problem for each in self._read_files for problem in each.problems] + misfits
        if problems and not (skip_broken and self.named_cards and all(each.entries for each in self._read_files)):
            raise CatalogError(*problems)
        for each in self._read_files:
            for words in each.notes:
                note(words)
        for problem in problems:
            note(f"left out: {problem}")

    @property
    def own_cards(self) -> list[Card]:
        return list(self.collection.cards.files)

    @property
    def legal_saved_decks(self) -> list[Deck]:
        return [deck for deck in self.saved_decks if not deck_problems(deck.cards)]

    def tell_notices(self) -> None:
        while self._folder.notices:
            note(self._folder.notices.pop(0))

    @cached_property
    def saved_decks(self) -> list[Deck]:
        self.collection.shelf.refresh()
        self.tell_notices()
        return self.collection.shelf.decks()

    @property
    def card_problems(self) -> list[str]:
        """Of the installed cards that did not load."""
        return [f"{self.collection.cards_folder}: {problem}" for problem in self.collection.cards.problems]

    def legal_deck(self, wanted: str, *, starters_first: bool = False) -> Deck:
        """Raises CatalogError with every problem. A file hides a deck of its name, unless `starters_first`."""
        deck, problems = self._read(wanted, starters_first)
        if problems:
            origin = "the deck code" if CODE.match(wanted) and not _exists(wanted) else wanted
            report = [f"{origin}: {problem}" for problem in problems]
            report += self.card_problems * any(isinstance(card, UnknownCard) for card in deck.cards)
            raise CatalogError(*report, counted(len(report), "problem"))
        if wanted.endswith(".toml"):
            with suppress(CatalogError):  # so that a seed deals it as it deals a starter, in the file's order
                return read_deck_file(Path(wanted), self.library)
        return deck

    def any_deck(self, wanted: str) -> Deck:
        """Legal or not. Raises CatalogError if there is none."""
        return self._read(wanted, starters_first=False).deck

    def _read(self, wanted: str, starters_first: bool) -> ReadDeck:
        starters = _called(wanted, starter_decks())
        if _exists(wanted) and not (starters and starters_first):
            read = read_any_deck(Path(wanted), self.library)
        elif starters:
            for rival in _called(wanted, self.saved_decks):
                if Counter(rival.cards) != Counter(starters[0].cards):
                    note(f"{quoted(wanted)} is the starter deck; for yours of that name, write {rival.id}")
            return ReadDeck(starters[0], [])
        elif saved := saved_deck_called(wanted, self.saved_decks):
            return examined_saved(saved, self.library)
        elif others := _called(wanted, built_in_decks()):
            return ReadDeck(others[0], [])
        elif CODE.match(wanted):
            with about("the deck code"):
                read = parse_any_deck(wanted, self.library)
        else:
            names = [deck.name for deck in (*built_in_decks(), *self.saved_decks)]
            advice = suggestion(wanted, names) or f"; the starters are {one_of(deck.id for deck in starter_decks())}"
            raise CatalogError(f"{wanted}: cannot be read: there is no such file, and no deck of that name{advice}")
        if read.deck.advice:
            note(f"{wanted}: {read.deck.advice}")
        return read


def saved_deck_called(wanted: str, saved: Sequence[Deck]) -> Deck | None:
    """Raises CatalogError if several are."""
    found = _called(wanted, saved)
    if len(found) > 1:
        raise CatalogError(f"several of your decks are named {quoted(wanted)}; write {one_of(d.id for d in found)}")
    return found[0] if found else None


def _called(wanted: str, decks: Sequence[Deck]) -> list[Deck]:
    return [deck for deck in decks if name_key(wanted) in (name_key(deck.name), name_key(deck.id))]


def _exists(wanted: str) -> bool:
    """Pipes such as /dev/stdin count; a folder does not, since one may well be named like a deck."""
    try:
        return Path(wanted).exists() and not Path(wanted).is_dir()
    except PermissionError:
        return True  # reading it will say so
    except OSError:  # a code can be too long for a file's name
        return False
