"""Which lessons are finished and which puzzles solved."""

from collections.abc import Callable
from copy import deepcopy
from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.folder import DataFolder
from game.storage.formats import Format


class Solved(Struct):
    hints: Annotated[int, Meta(ge=0)] = 0  # the fewest that it has taken


class Learning(Struct):
    tutorial_offered: bool = False
    lessons: list[str] = field(default_factory=list)
    puzzles: dict[str, Solved] = field(default_factory=dict)


_FILE = "learning.json"
_FORMAT = Format("aetherion-learning", 1, Learning)


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(_FORMAT, _FILE)


def load_learning(folder: DataFolder) -> Learning:
    """A copy, which the caller may change."""
    return deepcopy(folder.load(_FILE, _FORMAT) or Learning())


def record_offer(folder: DataFolder) -> None:
    def change(learning: Learning) -> None:
        learning.tutorial_offered = True

    _save(folder, change)


def record_lesson(folder: DataFolder, lesson_id: str) -> None:
    def change(learning: Learning) -> None:
        learning.lessons = sorted({*learning.lessons, lesson_id})

    _save(folder, change)


def record_puzzle(folder: DataFolder, puzzle_id: str, hints: int) -> None:
    def change(learning: Learning) -> None:
        solved = learning.puzzles.setdefault(puzzle_id, Solved(hints))
        solved.hints = min(solved.hints, hints)

    _save(folder, change)


def _save(folder: DataFolder, change: Callable[[Learning], None]) -> None:
    """Reads afresh, since another copy of the game may have added to it."""
    with folder.locked(_FILE):
        learning = load_learning(folder)
        change(learning)
        if not folder.save_quickly(_FILE, _FORMAT, learning):
            folder.retry_at_exit(lambda: _save(folder, change))
