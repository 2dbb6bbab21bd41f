"""Puzzle files: the built-in ones in cards/puzzles/, and players' own."""

from functools import cache
from pathlib import Path
from typing import Final, Literal, get_args

from game.catalog.library import Library, built_in
from game.catalog.problems import CatalogError
from game.catalog.tables import checked, read_toml
from game.folders import CARDS
from game.play.puzzles.exercise import Exercise, Words, with_sides_checked
from game.rules.cards import REALMS

Goal = Literal["win", "survive"]
Difficulty = Literal["easy", "tricky", "devious"]
DIFFICULTIES: Final[tuple[Difficulty, ...]] = get_args(Difficulty)
GOALS: Final[dict[Goal, str]] = {"win": "Win this turn", "survive": "Survive their turn"}
MOST_BYTES: Final = 20_000


class Puzzle(Exercise, kw_only=True, frozen=True):
    goal: Goal = "win"
    difficulty: Difficulty = "tricky"
    nudge: Words = ""
    idea: Words = ""

    @property
    def hints(self) -> list[str]:
        """The gentlest first. After these comes the next move."""
        return [hint for hint in (self.nudge, self.idea) if hint.strip()]


def read_puzzle(path: Path, library: Library, id_prefix: str = "") -> Puzzle:
    """Raises CatalogError."""
    if path.is_file() and path.stat().st_size > MOST_BYTES:
        raise CatalogError(f"{path}: is larger than a puzzle's limit of {MOST_BYTES // 1000} kB")
    document = read_toml(path)
    try:
        puzzle = checked(with_sides_checked(document) | {"id": id_prefix + path.stem}, Puzzle)
        puzzle.check_position(library)
    except ValueError as error:
        raise CatalogError(f"{path}: {error}") from error
    return puzzle


def puzzle_files(folder: Path = CARDS / "puzzles") -> list[Path]:
    """Hidden files, such as editors leave, are passed over."""
    return sorted(path for path in folder.glob("*.[tT][oO][mM][lL]") if not path.name.startswith("."))


@cache
def built_in_puzzles() -> dict[str, Puzzle]:
    """By id: book by book, then realm by realm, and each realm's easiest first."""
    puzzles = [read_puzzle(path, built_in()) for path in puzzle_files()]
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda each: (book_of(each), REALMS.index(each.realm)))}


def book_of(puzzle: Puzzle) -> int:
    """A built-in puzzle's id ends in its number, and a book has one of each difficulty for every realm."""
    return (int(puzzle.id.rpartition("-")[2]) - 1) // len(DIFFICULTIES)
