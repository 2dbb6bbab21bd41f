"""The puzzles in `puzzles/` of the player's data folder."""

import os
from pathlib import Path
from typing import Final, NamedTuple

from game.catalog.library import Library, built_in
from game.catalog.problems import CatalogError
from game.play.puzzles.files import Puzzle, puzzle_files, read_puzzle

FOLDER: Final = "puzzles"
MOST_FILES: Final = 200
EXAMPLE: Final = """\
# Change this puzzle, or copy the file to make another. Then press Reload in the game.

title = "My First Puzzle"
goal = "win"            # win or survive
difficulty = "easy"     # easy, tricky or devious
realm = "storm"         # your hero and the table
enemy = "stone"         # their hero
nudge = "One of your two attackers is too good to waste on the Guard."
idea = "Break the Guard with the Finch, and send the Wolf at the hero."

[p1]                    # you
health = 3
aether = 1
hand = ["Spark Finch"]
units = ["Grove Wolf"]

[p2]                    # the enemy
health = 2
units = [{ name = "Rubble Guard", health = 1 }]
"""


class Shelf(NamedTuple):
    puzzles: list[Puzzle]
    problems: list[str]


def read_shelf(folder: Path, library: Library | None = None) -> Shelf:
    """A broken file is reported, and does not keep the others from being read."""
    puzzles, paths = [], puzzle_files(folder)
    problems: list[str] = []
    for path in paths[:MOST_FILES]:
        try:
            puzzles.append(read_puzzle(path, library or built_in(), id_prefix="own/"))
        except CatalogError as error:
            problems += error.problems
    if paths[MOST_FILES:]:
        problems.append(f"{paths[MOST_FILES]}: this and later files are past the limit of {MOST_FILES} puzzles")
    misnamed = sorted(folder.glob("*.toml.txt"))[:MOST_FILES]
    problems += [f'{path}: was not read, because its name does not end in ".toml"' for path in misnamed]
    return Shelf(puzzles, [problem.removeprefix(f"{folder}{os.sep}") for problem in problems])
