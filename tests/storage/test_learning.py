import shutil
from pathlib import Path

from game.storage.folder import DataFolder
from game.storage.learning import Learning, Solved, load_learning, record_lesson, record_puzzle


def test_a_puzzle_keeps_the_fewest_hints_that_it_took(tmp_path):
    folder = DataFolder(tmp_path)
    for hints in (2, 0, 3):
        record_puzzle(folder, "ember-1", hints)
    folder.flush()
    assert load_learning(DataFolder(tmp_path)).puzzles == {"ember-1": Solved(0)}


def test_two_copies_of_the_game_both_keep_their_progress(tmp_path):
    one, other = DataFolder(tmp_path), DataFolder(tmp_path)
    for folder, lesson in ((one, "a"), (other, "b"), (one, "a"), (one, "c")):
        record_lesson(folder, lesson)
        folder.flush()
    assert load_learning(other).lessons == ["a", "b", "c"]


def test_the_first_released_file_opens_whole(tmp_path):
    shutil.copy(Path(__file__).parent / "released/learning-1.json", tmp_path / "learning.json")
    puzzles = {"ember-1": Solved(0), "own/example": Solved(2)}
    assert load_learning(DataFolder(tmp_path)) == Learning(True, ["aether", "combat"], puzzles)
