"""Lesson files, in cards/tutorial/."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from game.catalog.library import Library, built_in
from game.catalog.problems import CatalogError
from game.catalog.tables import checked, read_toml
from game.folders import CARDS
from game.play.puzzles.exercise import Exercise, Words, with_sides_checked


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """With no moves it waits for Continue. `names` reads the moves and what to point at.

    Point at: `your hero`, `Sapling`, `their Sapling`, `aether`, `phases`, `weapon`, `relic`, `world` or `gem`.
    Moves: `play Sapling`, `use Walking Bombard > their hero`, `attack Sapling > their hero`, `take gem`, `end`, or
    `choose` and a word of the option.
    """

    say: Words
    point: tuple[str, ...] = ()
    do: tuple[str, ...] = ()  # the player's moves, in any order
    enemy: tuple[str, ...] = ()  # the enemy's, in this order
    nudge: Words = ""  # for any other move; by default it names the right one
    unaided: bool = False  # no arrows until a wrong move or the Hint button


class Lesson(Exercise, kw_only=True, frozen=True):
    summary: Words
    closing: Words
    cover: str  # the card that stands for it in the list
    step: tuple[Step, ...]


def read_lesson(path: Path, library: Library) -> Lesson:
    """Raises CatalogError."""
    document = read_toml(path)
    try:
        lesson = checked(with_sides_checked(document), Lesson)
        lesson.check_position(library)
    except ValueError as error:
        raise CatalogError(f"{path}: {error}") from error
    return lesson


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(read_lesson(path, built_in()) for path in sorted((CARDS / "tutorial").glob("*.toml")))
