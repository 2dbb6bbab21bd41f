"""`aetherion puzzle check`."""

import argparse
import sys
from pathlib import Path

from game.catalog.library import Library
from game.catalog.problems import CatalogError, counted, quoted
from game.cli.arguments import Commands
from game.cli.notation import write_action
from game.cli.player_files import PlayerFiles
from game.play.puzzles.files import GOALS, puzzle_files, read_puzzle
from game.play.puzzles.solver import Solver, TooLargeError
from game.play.puzzles.wording import spoken


def register(commands: Commands) -> None:
    puzzle = commands.add_parser("puzzle", help="work with puzzle files").add_subparsers(required=True, metavar="WHAT")
    check = puzzle.add_parser("check", help="prove puzzles and print their shortest solutions; exit 1 if one fails")
    check.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: the built-in puzzles")
    check.set_defaults(run=_check)


def _check(options: argparse.Namespace) -> int:
    paths, proved = options.files or puzzle_files(), 0
    library = PlayerFiles().library
    for path in paths:
        try:
            print(_proof(path, library), end="\n\n", flush=True)
            proved += 1
        except CatalogError as error:
            print(error, file=sys.stderr)
    print(f"{proved} of {len(paths)} proved")
    return int(proved < len(paths))


def _proof(path: Path, library: Library) -> str:
    puzzle = read_puzzle(path, library)
    start = puzzle.begin(library).state
    solver, goal = Solver(puzzle.goal, start), GOALS[puzzle.goal].lower()
    try:
        line = solver.shortest(start)
    except TooLargeError as error:
        raise CatalogError(f"{path}: is too large to prove: {error}; take out a card or a unit") from error
    if line is None:
        raise CatalogError(f"{path}: has no solution: there is no way to {goal} without luck")
    moves = counted(len(line), "move")
    rows = [f"{path.name}: {quoted(puzzle.title)}: {goal} in {moves} ({solver.positions:,} positions searched)"]
    for number, step in enumerate(line, 1):
        chance = " Every result works; the slowest follows." * step.by_chance
        rows.append(
            f"{number:4}. {write_action(step.before, step.action):24}{spoken(step.before, step.action)}{chance}"
        )
    return "\n".join(rows)
