"""`aetherion deck check` and `aetherion deck code`."""

import argparse
import sys
from collections.abc import Callable

from game.catalog.deck_code import write_code
from game.catalog.deck_text import card_lines
from game.catalog.decks import Deck
from game.catalog.problems import CatalogError
from game.cli import brew
from game.cli.arguments import Commands
from game.cli.player_files import DECK_HELP, PlayerFiles, add_cards_option

_FORMS: dict[str, tuple[str, Callable[[Deck], list[str]]]] = {
    "check": ("print a legal deck in its canonical form, or give every problem and exit 1", card_lines),
    "code": ("print a legal deck's code", lambda deck: [write_code(deck)]),
}


def register(commands: Commands) -> None:
    deck = commands.add_parser("deck", help="work with deck lists").add_subparsers(required=True, metavar="WHAT")
    for name, (purpose, form) in _FORMS.items():
        command = deck.add_parser(name, help=purpose, description=purpose)
        command.add_argument("file", metavar="DECK", help=DECK_HELP)
        add_cards_option(command)
        command.set_defaults(run=_print_deck, form=form)
    brew.register(deck)


def _print_deck(options: argparse.Namespace) -> int:
    try:
        deck = PlayerFiles(options.cards).legal_deck(options.file)
    except CatalogError as error:
        print(error, file=sys.stderr)
        return 1
    print(*options.form(deck), sep="\n")
    return 0
