"""`aetherion cards import`: a spreadsheet's cards become the player's own."""

import argparse
import sys
from pathlib import Path

from game.cli.arguments import Commands
from game.cli.player_files import PlayerFiles, note
from game.storage.offers import SheetOffer, read_sheet_file
from game.storage.sheet_import import SheetImport


def register(commands: Commands) -> None:
    purpose = "add a spreadsheet's cards to your own, and exit 1 if a row is left out"
    parser = commands.add_parser("import", help=purpose, description=purpose)
    parser.add_argument("file", type=Path, metavar="FILE", help="a .csv or .xlsx file")
    parser.add_argument(
        "--keep-both", action="store_true", help="rename a row, rather than update your card of its name"
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what would happen")
    parser.set_defaults(run=_import)


def _import(options: argparse.Namespace) -> int:
    path: Path = options.file
    sheet = read_sheet_file(path)
    plan = SheetImport(SheetOffer(sheet, path.stem, path.parent), PlayerFiles().collection, keep_both=options.keep_both)
    for words in sheet.notes:
        note(f"{path}: {words}")
    for outcome in plan.outcomes:
        for words in outcome.notes:
            note(f"{path}: {outcome.row.label}: {words}")
        if outcome.problem:
            print(f"{path}: {outcome.row.label}: {outcome.problem}", file=sys.stderr)
        else:
            print(f"{outcome.fate:7} {outcome.row.label}")
    if not options.dry_run:
        plan.carry_out()
    print(plan.summary + " (nothing was written)" * options.dry_run)
    return int(plan.count("bad") > 0)
