"""`aetherion cards export`."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from game.catalog.decks import UnknownCard, in_order
from game.catalog.problems import CatalogError, counted, quoted
from game.catalog.sheets.writing import write_csv
from game.cli.arguments import Commands
from game.cli.player_files import CARDS_HELP, DECK_HELP, PlayerFiles, add_cards_option, note
from game.rules.cards import Card
from game.storage.exports import write_export


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="write cards in another form")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=f"{CARDS_HELP} (default: your own cards)")
    form = parser.add_mutually_exclusive_group(required=True).add_argument
    form("--csv", type=Path, metavar="OUT", help="a table for a spreadsheet")
    form("--pdf", type=Path, metavar="OUT", help="pages of nine cards to cut out, with their tokens")
    form("--png", type=Path, metavar="DIR", help="a picture of each card and token")
    add = parser.add_argument_group("with --pdf or --png", f"FILE may also be {DECK_HELP}.").add_argument
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    add("--backs", action="store_true", help="add the backs, for printing on both sides")
    add("--copies", type=int, choices=range(1, 10), default=1, metavar="N", help="of each card in a PDF, up to 9")
    add_cards_option(parser)
    parser.set_defaults(run=_export)


def _export(options: argparse.Namespace) -> int:
    target = options.csv or options.pdf or options.png
    if any(target.resolve() == path.resolve() for path in (*options.files, *options.cards)):
        raise CatalogError(f"{target}: is being read; write to another file")
    if options.csv:
        files, cards = _cards_in(options.files)
        write_export(target, write_csv(map(files.library.spec, cards)))
        print(f"{counted(len(cards), 'card')} written to {target}")
    else:
        _print(options, target)
    return 0


def _cards_in(paths: Sequence[Path]) -> tuple[PlayerFiles, list[Card]]:
    """A set's pictures last only as long as the PlayerFiles."""
    files = PlayerFiles(paths, skip_broken=True)
    if not (cards := files.named_cards if paths else files.own_cards):
        raise CatalogError("there are no cards to write" if paths else "you have no cards of your own yet; name a file")
    return files, cards


def _deck_or_cards(options: argparse.Namespace) -> tuple[PlayerFiles, str, list[Card]]:
    """With a title. What is wrong with a file is told as for a card file, unless it is plainly a deck."""
    paths: list[Path] = options.files
    try:
        files, cards = _cards_in(paths)
        return files, paths[0].stem if paths else "My cards", cards
    except CatalogError as error:
        if len(paths) != 1:
            raise
        as_cards = error
    files = PlayerFiles(options.cards)
    try:
        deck = files.any_deck(str(paths[0]))
    except CatalogError as error:
        raise as_cards if os.path.lexists(paths[0]) else error from None
    unknown = [card for card in deck.cards if isinstance(card, UnknownCard)]
    if len(unknown) == len(deck.cards):
        raise as_cards
    for name in dict.fromkeys(card.name for card in unknown):
        note(f"left out: {quoted(name)} is not a known card")
    return files, deck.name, [card for card in in_order(deck.cards) if card not in unknown]


def _print(options: argparse.Namespace, target: Path) -> None:
    from rich.console import Console
    from rich.progress import track

    from game.ui.printing.orders import Order

    _files, title, cards = _deck_or_cards(options)
    copies = [card for card in cards for _ in range(1 if card.token else options.copies)]
    order, stderr = Order(title, copies, "png" if options.png else options.paper, options.backs), Console(stderr=True)
    steps = order.write(target)
    for _ in track(steps, "Drawing", len(order.sides), console=stderr, transient=True, disable=not stderr.is_terminal):
        pass
    print(f"{order.summary} written to {target}")
