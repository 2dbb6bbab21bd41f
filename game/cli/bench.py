"""`aetherion bench`: speed figures."""

import argparse
import json
from collections.abc import Mapping

from game.catalog.decks import starter_decks
from game.cli.arguments import Commands, positive
from game.cli.bench_engine import measure_engine


def register(commands: Commands) -> None:
    bench = commands.add_parser("bench", help="measure speed")
    kinds = bench.add_subparsers(required=True, metavar="WHAT")
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--json", action="store_true", help="print one JSON object")
    shared.add_argument("--seed", type=int, default=1)
    kinds.add_parser("engine", parents=[shared], help="the rules core: actions and clones").set_defaults(run=_engine)
    frames = kinds.add_parser("frames", parents=[shared], help="the match screen: time a frame, and memory")
    frames.add_argument("--matches", type=positive, default=1)
    frames.add_argument("--rate", type=positive, help="frames to a second of play (default 60); fewer ends sooner")
    frames.set_defaults(run=_frames)


def _engine(options: argparse.Namespace) -> int:
    return _report(measure_engine([deck.cards for deck in starter_decks()], options.seed), options)


def _frames(options: argparse.Namespace) -> int:
    from game.ui.frame_bench import measure

    return _report(measure(options.seed, options.matches, options.rate), options)


def _report(figures: Mapping[str, float | str], options: argparse.Namespace) -> int:
    print(json.dumps(figures) if options.json else "\n".join(f"{name}: {value}" for name, value in figures.items()))
    return 0
