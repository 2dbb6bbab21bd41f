"""`aetherion cards`, and its `check`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game.catalog.card_files import Entry, build
from game.catalog.decks import read_deck_file, starter_deck_files
from game.catalog.library import Library, built_in, built_in_files
from game.catalog.linking import unknown_tribes
from game.catalog.problems import CatalogError, counted, quoted
from game.catalog.typed_text import name_key
from game.cli import card_export, card_import, price
from game.cli.arguments import Commands
from game.cli.player_files import PlayerFiles, note
from game.folders import CARDS
from game.storage.offers import read_any_cards


def register(commands: Commands) -> None:
    cards = commands.add_parser("cards", help="work with card files").add_subparsers(required=True, metavar="WHAT")
    check = cards.add_parser("check", help="check card files, sheets or sets, and exit 1 on an error")
    check.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: the built-in cards and decks")
    check.set_defaults(run=_check)
    for command in (price, card_import, card_export):
        command.register(cards)


def _check(options: argparse.Namespace) -> int:
    paths = list({path.absolute(): path for path in options.files}.values()) or built_in_files()
    files = PlayerFiles() if options.files else None
    read = [read_any_cards(path, files.collection.cards_folder if files else CARDS) for path in paths]
    entries = [entry for each in read for entry in each.entries]
    problems = [problem for each in read for problem in each.problems]
    for words in (words for each in read for words in each.notes):
        note(words)
    known = files.library if files else Library(())
    try:
        # Named files may summon the built-in cards and the installed ones.
        library = known.with_cards(entries) if options.files else Library(entries)
        if not options.files and not problems:
            for path in starter_deck_files():
                read_deck_file(path, library)
        for each in read:
            for warning in (one for entry in each.entries for one in _warnings(entry, library, each.notes)):
                note(warning)
    except CatalogError as error:
        problems += error.problems
    if problems:
        print(*problems, counted(len(problems), "problem"), sep="\n", file=sys.stderr)
        return 1
    if not all(path.resolve() in built_in_files() for path in paths):
        for misfit in _misfits(entries, known):
            note(f"to load it in the game, {misfit}")
    print(f"{counted(len(entries), 'card')} in {counted(len(paths), 'file')}, no problems")
    return 0


def _warnings(entry: Entry, library: Library, noted: Sequence[str]) -> list[str]:
    """Those that a sheet's notes have not given already."""
    untold = [each for each in entry.warnings if not any(each in words for words in noted)]
    tribes = [f"no card is of the tribe {quoted(each)} yet" for each in unknown_tribes(entry.card, library)]
    return [f"{entry.place}: warning: {each}" for each in (*untold, *tribes)]


def _misfits(entries: list[Entry], known: Library) -> list[str]:
    """An installed card with the name or id of one of `entries` is taken for an earlier draft of it."""
    names, ids = {name_key(entry.card.name) for entry in entries}, {entry.card.id for entry in entries}
    others = [card for card in known if card.custom and name_key(card.name) not in names and card.id not in ids]
    installed = [build(known.spec(card), "your installed cards") for card in others]
    return built_in().beside([*installed, *entries])[1]
