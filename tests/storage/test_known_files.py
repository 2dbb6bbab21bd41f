"""A file is parsed again only when it has changed."""

import pytest

from game.storage import formats
from game.storage.at_hand import read_for_the_title
from game.storage.folder import DataFolder, Format
from game.storage.learning import load_learning, record_lesson
from game.storage.settings import load_settings, save_settings

FORM = Format("test", 1, list[int])


@pytest.fixture
def parsed(monkeypatch):
    texts, decode = [], formats.decode
    monkeypatch.setattr(formats, "decode", lambda text, form: texts.append(text) or decode(text, form))
    return texts


def test_saving_over_our_own_file_parses_nothing(tmp_path, parsed):
    folder = DataFolder(tmp_path)
    assert all(folder.save("a.json", FORM, [number]) for number in range(4))
    assert not parsed
    assert (folder.load("a.json", FORM), folder.last_good_copy("a.json", FORM)) == ([3], [2])


def test_a_file_at_hand_is_parsed_once_and_again_when_another_program_changes_it(tmp_path, parsed):
    ours, theirs = DataFolder(tmp_path), DataFolder(tmp_path)
    theirs.save("a.json", FORM, [1])
    ours.keep_at_hand(FORM, "a.json")
    assert (ours.load("a.json", FORM), len(parsed)) == ([1], 1)
    theirs.save("a.json", FORM, [2])
    assert (ours.load("a.json", FORM), len(parsed)) == ([2], 2)
    ours.save("a.json", FORM, [3])
    assert ours.load("a.json", FORM) == [3]


def test_a_known_file_that_is_then_damaged_is_not_written_over(tmp_path):
    folder = DataFolder(tmp_path)
    folder.save("a.json", FORM, [1])
    (tmp_path / "a.json").write_text("{ cut sho")
    folder.save("a.json", FORM, [2])
    assert (tmp_path / "a.json.damaged-1").read_text() == "{ cut sho"


def test_reading_ahead_moves_nothing_and_tells_nothing(tmp_path):
    (tmp_path / "a.json").write_text("{ cut sho")
    (folder := DataFolder(tmp_path)).keep_at_hand(FORM, "a.json", "missing.json")
    assert ([path.name for path in tmp_path.iterdir()], folder.notices) == (["a.json"], [])


def test_changing_what_was_loaded_does_not_change_what_is_at_hand(tmp_path):
    read_for_the_title(folder := DataFolder(tmp_path))
    settings = load_settings(folder)
    settings.speed = "fast"
    save_settings(folder, settings)
    record_lesson(folder, "first")
    load_settings(folder).speed = "slow"
    load_learning(folder).lessons.append("second")
    assert (load_settings(folder).speed, load_learning(folder).lessons) == ("fast", ["first"])
    folder.flush()
