"""One round of learning: play games with today's networks, then train new ones. Needs the `learning` extra.

python build/learn.py ARCHIVE --games 20000    # rewrites assets/cpu/networks.json

ARCHIVE is a folder that keeps the games, so that each round adds to the last. Empty it when the features change.
"""

import argparse
import os
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
from rich.progress import track

from game.cpu.evaluation import NO_TIME_LEFT, PLAY
from game.cpu.features import NAMES
from game.cpu.marks import MARKS, ROW_MARKS
from game.cpu.network import FILE
from learning.games import POSITION_COLUMNS, TURN_COLUMNS, Table, play_games

GAMES_A_FILE = 250
QUICK_UNITS, KEEN_UNITS = (32,), (64, 16)
STAGE_INPUTS = 5
HAND = ("cards", "root_cards", "late_cards", "held_effects", "held_cost", "late_cost")
# Printed cards never do their owner harm by these, and a player's own may. So the plain sum alone judges them.
UNTAUGHT = ("relic", "relic_effects", "world_effects", "promises")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--games", type=int, default=20000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only-play", action="store_true", help="add to the archive, and train nothing")
    options = parser.parse_args()
    options.archive.mkdir(parents=True, exist_ok=True)
    add_games(options.archive, options.games // GAMES_A_FILE, options.jobs)
    if not options.only_play:
        learn(options.archive)


def add_games(archive: Path, files: int, jobs: int) -> None:
    first = len(list(archive.glob("*.npz")))
    numbers = range(first, first + files)
    seeds = [range(number * GAMES_A_FILE, (number + 1) * GAMES_A_FILE) for number in numbers]
    with ProcessPoolExecutor(jobs) as pool:
        tables = track(pool.map(play_games, seeds), "Playing", files, transient=True)
        for number, table in zip(numbers, tables, strict=True):
            np.savez(archive / f"{number:04}.npz", allow_pickle=False, **table)


def read(archive: Path) -> Table:
    """All the files as one table."""
    tables = [dict(np.load(path)) for path in sorted(archive.glob("*.npz"))]
    positions = turns = 0
    for table in tables:
        for column in POSITION_COLUMNS + TURN_COLUMNS:
            table[column][table[column] >= 0] += turns if column in TURN_COLUMNS else positions
        positions, turns = positions + len(table["positions"]), turns + len(table["next"])
    return {column: np.concatenate([each[column] for each in tables]) for column in tables[0]}


def quick_inputs(inputs: range) -> list[int]:
    """The features, the stage and the marks."""
    return [*inputs[: len(PLAY)], *inputs[: -MARKS - len(NO_TIME_LEFT)][-STAGE_INPUTS:], *inputs[-MARKS:]]


def too_subtle(inputs: range) -> list[int]:
    """Told of these, the quick network learns to sit on cards that it could play, and misjudges rare gear."""
    return [*feature_inputs(HAND), *inputs[-MARKS:][ROW_MARKS:]]


def feature_inputs(names: Collection[str]) -> list[int]:
    return [column for column, name in enumerate(2 * NAMES) if name in names]


def learn(archive: Path) -> None:
    from learning.training import Course, train  # PyTorch is slow to import, and the players do not need it

    table = read(archive)
    inputs = range(table["positions"].shape[1])
    untaught = feature_inputs(UNTAUGHT)
    keen = train(table, Course(inputs, untaught, KEEN_UNITS, epochs=14, contrast=0))
    aside = too_subtle(inputs)
    course = Course(quick_inputs(inputs), untaught + aside, QUICK_UNITS, epochs=10, contrast=1.5, aside=aside)
    quick = train(table, course, teacher=keen)
    FILE.write_bytes(msgspec.json.encode({"quick": quick.layers(), "keen": keen.layers()}) + b"\n")


if __name__ == "__main__":
    main()
