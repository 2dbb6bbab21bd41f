"""One round of learning: play games with today's networks, then train new ones. Needs the `learning` extra.

python build/learn.py ARCHIVE --games 20000    # rewrites assets/cpu/networks.json

ARCHIVE is a folder that keeps the games, so that each round adds to the last. Empty it when the features change.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
from rich.progress import track

from game.cpu.evaluation import NO_TIME_LEFT, PLAY
from game.cpu.network import FILE
from learning.games import play_games

GAMES_A_FILE = 500
QUICK_UNITS, KEEN_UNITS = 16, 32
STAGE_INPUTS = 2
# Told of these, the quick network learns to sit on cards that it could play, and wins fewer games.
HAND = ("cards", "root_cards", "late_cards", "held_effects", "held_cost", "late_cost")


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


def learn(archive: Path) -> None:
    from learning.training import train  # PyTorch is slow to import, and the players do not need it

    tables = [np.load(path) for path in sorted(archive.glob("*.npz"))]
    table = {column: np.concatenate([each[column] for each in tables]) for column in tables[0]}
    inputs = range(table["end"].shape[1])
    stage = inputs[-len(NO_TIME_LEFT) - STAGE_INPUTS : -len(NO_TIME_LEFT)]
    quick, quick_loss = train(table, [*inputs[: len(PLAY)], *stage], QUICK_UNITS, ("end", "veiled"), HAND)
    keen, keen_loss = train(table, list(inputs), KEEN_UNITS, ("end", "veiled", "during"))
    FILE.write_bytes(msgspec.json.encode({"quick": quick, "keen": keen}) + b"\n")
    print(f"{len(tables) * GAMES_A_FILE} games. Held-out log loss: quick {quick_loss:.4f}, keen {keen_loss:.4f}")


if __name__ == "__main__":
    main()
