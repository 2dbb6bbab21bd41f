"""`aetherion deck check` and `aetherion deck code`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from game.catalog.deck_code import write_code
from game.catalog.deck_text import card_lines
from game.catalog.decks import Deck, UnknownCard
from game.catalog.problems import CatalogError, counted
from game.cli.arguments import Commands
from game.storage.collection import Collection, read_any_deck
from game.storage.folder import DataFolder, default_root

_FORMS: dict[str, tuple[str, Callable[[Deck], list[str]]]] = {
    "check": ("print a legal deck in its canonical form, or give every problem and exit 1", card_lines),
    "code": ("print a legal deck's code", lambda deck: [write_code(deck)]),
}


def register(commands: Commands) -> None:
    deck = commands.add_parser("deck", help="work with deck lists").add_subparsers(required=True, metavar="WHAT")
    for name, (purpose, form) in _FORMS.items():
        command = deck.add_parser(name, help=purpose, description=purpose)
        command.add_argument("file", type=Path, metavar="FILE", help="a list of cards, a deck code or a deck's file")
        command.set_defaults(run=_print_deck, form=form)


def _print_deck(options: argparse.Namespace) -> int:
    collection = Collection(DataFolder(default_root()))
    try:
        deck, problems = read_any_deck(options.file, collection.library)
    except CatalogError as error:
        _say(list(error.problems), sys.stderr)
        return 1
    if problems:
        report = [f"{options.file}: {problem}" for problem in problems]
        if any(isinstance(card, UnknownCard) for card in deck.cards):
            report += [f"{collection.cards_folder}: {problem}" for problem in collection.cards.problems]
        _say([*report, counted(len(report), "problem")], sys.stderr)
        return 1
    _say(options.form(deck), sys.stdout)
    return 0


def _say(lines: list[str], stream: TextIO) -> None:
    """A console that cannot show a letter of someone's card gets its number instead."""
    encoding = stream.encoding or "utf-8"
    print("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding), file=stream)
