"""`aetherion bench`: speed figures."""

import argparse
import json
import re
import time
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
    frames.add_argument("--size", type=_size, default="1920x1080", metavar="WxH", help="of the window, in pixels")
    frames.add_argument("--cpu-time", action="store_true", help="by the window's thread's CPU time, for a busy machine")
    instead = frames.add_mutually_exclusive_group()
    instead.add_argument("--screens", action="store_true", help="time the first frame of every screen instead")
    instead.add_argument("--waiting", action="store_true", help="measure a table that waits for the player instead")
    frames.set_defaults(run=_frames)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text.strip())
    if not found or not (1024 <= int(found[1]) <= 7680 and 576 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size from 1024x576 to 7680x4320")
    return int(found[1]), int(found[2])


def _engine(options: argparse.Namespace) -> int:
    return _report(measure_engine([deck.cards for deck in starter_decks()], options.seed), options)


def _frames(options: argparse.Namespace) -> int:
    from game.ui.frame_bench import measure, measure_waiting
    from game.ui.screen_bench import measure_screens

    clock = time.thread_time if options.cpu_time else time.perf_counter
    if options.screens:
        return _report(measure_screens(options.size, clock), options)
    if options.waiting:
        return _report(measure_waiting(options.size), options)
    return _report(measure(options.seed, options.matches, options.rate, options.size, clock), options)


def _report(figures: Mapping[str, float | str], options: argparse.Namespace) -> int:
    print(json.dumps(figures) if options.json else "\n".join(f"{name}: {value}" for name, value in figures.items()))
    return 0
