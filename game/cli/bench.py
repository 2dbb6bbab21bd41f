"""`aetherion bench`: speed figures."""

import argparse
import json

from game.catalog.decks import starter_decks
from game.cli.arguments import Commands
from game.cli.bench_engine import measure_engine


def register(commands: Commands) -> None:
    bench = commands.add_parser("bench", help="measure speed")
    kinds = bench.add_subparsers(required=True, metavar="WHAT")
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--json", action="store_true", help="print one JSON object")
    shared.add_argument("--seed", type=int, default=1)
    kinds.add_parser("engine", parents=[shared], help="the rules core: actions and clones").set_defaults(run=_engine)


def _engine(options: argparse.Namespace) -> int:
    return _report(measure_engine([deck.cards for deck in starter_decks()], options.seed), options)


def _report(figures: dict[str, float], options: argparse.Namespace) -> int:
    print(json.dumps(figures) if options.json else "\n".join(f"{name}: {value}" for name, value in figures.items()))
    return 0
