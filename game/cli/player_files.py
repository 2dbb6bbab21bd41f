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
from game.catalog.decks import Deck, UnknownCard, read_deck_file, starter_decks
from game.catalog.library import read_card_files
from game.catalog.problems import CatalogError, counted, one_of, quoted, suggestion
from game.catalog.tables import about
from game.catalog.typed_text import name_key
from game.storage.collection import Collection, examined_saved, parse_any_deck, read_any_deck
from game.storage.folder import DataFolder, default_root

DECK_HELP = "a deck's file or list, its code, or the name of a starter or saved deck"


def add_cards_option(parser: argparse.ArgumentParser) -> None:
    purpose = "a card file that the decks may use, beside your installed cards"
    parser.add_argument("--cards", action="append", default=[], type=Path, metavar="FILE", help=purpose)


def note(words: str) -> None:
    print(f"note: {words}", file=sys.stderr)


class PlayerFiles:
    def __init__(self, card_files: Sequence[Path] = ()) -> None:
        """Raises CatalogError if one of `card_files` is not sound."""
        self._folder = DataFolder(default_root())
        self._collection = Collection(self._folder)
        entries, problems = read_card_files(card_files)
        if problems:
            raise CatalogError(*problems)
        self.library = self._collection.library.with_cards(entries) if entries else self._collection.library
        self._collection.shelf.use(self.library)

    @cached_property
    def saved_decks(self) -> list[Deck]:
        self._collection.shelf.refresh()
        for notice in self._folder.notices:
            note(notice)
        return self._collection.shelf.decks()

    @property
    def card_problems(self) -> list[str]:
        """Of the installed cards that did not load."""
        return [f"{self._collection.cards_folder}: {problem}" for problem in self._collection.cards.problems]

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
        elif CODE.match(wanted):
            with about("the deck code"):
                read = parse_any_deck(wanted, self.library)
        else:
            names = [deck.name for deck in (*starter_decks(), *self.saved_decks)]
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
