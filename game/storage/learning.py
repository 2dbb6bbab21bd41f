"""Which lessons are finished and which puzzles solved."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.folder import DataFolder, Format


class Solved(Struct):
    hints: Annotated[int, Meta(ge=0)] = 0  # the fewest that it has taken


class Learning(Struct):
    tutorial_offered: bool = False
    lessons: list[str] = field(default_factory=list)
    puzzles: dict[str, Solved] = field(default_factory=dict)


_FILE = "learning.json"
_FORMAT = Format("aetherion-learning", 1, Learning)


def load_learning(folder: DataFolder) -> Learning:
    return folder.load(_FILE, _FORMAT) or Learning()


def record_offer(folder: DataFolder) -> None:
    learning = load_learning(folder)
    learning.tutorial_offered = True
    folder.save(_FILE, _FORMAT, learning)


def record_lesson(folder: DataFolder, lesson_id: str) -> None:
    learning = load_learning(folder)
    learning.lessons = sorted({*learning.lessons, lesson_id})
    folder.save(_FILE, _FORMAT, learning)


def record_puzzle(folder: DataFolder, puzzle_id: str, hints: int) -> None:
    learning = load_learning(folder)
    solved = learning.puzzles.setdefault(puzzle_id, Solved(hints))
    solved.hints = min(solved.hints, hints)
    folder.save(_FILE, _FORMAT, learning)
