"""Measures the card set by self-play under the official rules.

Usage: python build/balance.py matchups [--picture FILE]
       python build/balance.py mixed
"""

import argparse
from pathlib import Path

from balancing.matchups import describe_matchups, play_matchups
from balancing.mixed_decks import describe_mixed, play_mixed
from balancing.picture import draw_matchups
from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.cli.arguments import positive
from game.cpu.levels import LEVELS


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Measure the card set by self-play.")
    measures = parser.add_subparsers(dest="measure", required=True)
    matchups = measures.add_parser("matchups", help="every starter deck against every other")
    matchups.add_argument("--games", type=positive, default=200, help="games a pairing (default: 200)")
    matchups.add_argument("--picture", type=Path, metavar="FILE", help="also draw the table as a PNG")
    mixed = measures.add_parser("mixed", help="each card's win rate in random mixed decks")
    mixed.add_argument("--games", type=positive, default=20000, help="games in all (default: 20000)")
    for measure in (matchups, mixed):
        measure.add_argument("--level", choices=LEVELS, default="normal")
        measure.add_argument("--seed", type=int, default=1)
        measure.add_argument("--jobs", type=positive, default=1, help="processes (default: 1)")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    run = options.level, options.games, options.seed, options.jobs
    if options.measure == "mixed":
        print(*describe_mixed(play_mixed(list(built_in()), *run)), sep="\n")
        return
    matchups = play_matchups(starter_decks(), *run)
    print(*describe_matchups(matchups), sep="\n")
    if options.picture:
        draw_matchups(matchups, options.picture)


if __name__ == "__main__":
    main()
