"""`aetherion cards check`."""

import argparse
import sys
from pathlib import Path

from game.catalog.decks import read_deck_file, starter_deck_files
from game.catalog.library import Library, built_in, built_in_files, read_card_files
from game.catalog.problems import CatalogError, counted
from game.cli.arguments import Commands


def register(commands: Commands) -> None:
    cards = commands.add_parser("cards", help="work with card files").add_subparsers(required=True, metavar="WHAT")
    check = cards.add_parser("check", help="check card files, and exit 1 on an error")
    check.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: the built-in cards and decks")
    check.set_defaults(run=_check)


def _check(options: argparse.Namespace) -> int:
    paths = list({path.absolute(): path for path in options.files}.values()) or built_in_files()
    entries, problems = read_card_files(paths)
    try:
        # Named files may summon the built-in cards.
        library = built_in().with_cards(entries) if options.files else Library(entries)
        if not options.files and not problems:
            for path in starter_deck_files():
                read_deck_file(path, library)
    except CatalogError as error:
        problems += error.problems
    if problems:
        print(*problems, counted(len(problems), "problem"), sep="\n", file=sys.stderr)
        return 1
    if not all(path.resolve() in built_in_files() for path in paths):
        for misfit in built_in().beside(entries)[1]:
            print(f"note: to load it in the game, {misfit}", file=sys.stderr)
    print(f"{counted(len(entries), 'card')} in {counted(len(paths), 'file')}, no problems")
    return 0
