"""`aetherion cards export`."""

import argparse
from pathlib import Path

from game.catalog.problems import CatalogError, counted
from game.catalog.sheets.writing import write_csv
from game.cli.arguments import Commands
from game.cli.player_files import CARDS_HELP, PlayerFiles
from game.storage.exports import write_export


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="write cards in another form")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=f"{CARDS_HELP} (default: your own cards)")
    form = parser.add_mutually_exclusive_group(required=True).add_argument
    form("--csv", type=Path, metavar="OUT", help="a table for a spreadsheet")
    parser.set_defaults(run=_export)


def _export(options: argparse.Namespace) -> int:
    if any(options.csv.resolve() == path.resolve() for path in options.files):
        raise CatalogError(f"{options.csv}: is being read; write to another file")
    files = PlayerFiles(options.files, skip_broken=True)
    if not (cards := files.named_cards if options.files else files.own_cards):
        raise CatalogError("you have no cards of your own yet; name a file")
    write_export(options.csv, write_csv(map(files.library.spec, cards)))
    print(f"{counted(len(cards), 'card')} written to {options.csv}")
    return 0
