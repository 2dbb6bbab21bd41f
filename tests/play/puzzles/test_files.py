import pytest

from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.play.puzzles import own
from game.play.puzzles.files import read_puzzle
from game.play.puzzles.own import EXAMPLE, read_shelf


def read(tmp_path, text):
    (path := tmp_path / "mine.toml").write_bytes(text.encode())
    return read_puzzle(path, built_in())


def test_an_ordinary_file_reads_like_a_clean_one(tmp_path):
    typed = EXAMPLE.replace("health", "Health").replace("[p1]", "[P1]").replace('"win"', '"Win"')
    typed = typed.replace("name =", "NAME =").replace("aether = 1", 'aether = "1"').replace("\n", "\r\n\r\n")
    assert read(tmp_path, "\ufeff" + typed) == read(tmp_path, EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Grove Wolf", "Grove Wulf", 'did you mean "Grove Wolf"'),
        ('goal = "win"', 'goal = "draw"', "should be survive or win"),
        ('title = "My First Puzzle"', "", 'missing "title"'),
        ("health = 3", "helth = 3", 'p1: "helth" is not a key .did you mean "health"'),
        ("health = 2", "health = 0", "p2: health: expected a whole number >= 1"),
        ("health = 1 }", "health = 99 }", "cannot have 99 Health"),
        ("aether = 1", "turns = 0", "turns should be from 1 to 30"),
        ('["Spark Finch"]', str(["Sapling"] * 11), "at most 10 cards"),
        ('["Grove Wolf"]', str(["Sapling"] * 6), "p1: units"),
        ("[p1]", "#" * 20_000 + "\n[p1]", "limit of 20 kB"),
        ("[p1]", "[p1", "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_file_and_the_cause(tmp_path, old, new, reason):
    with pytest.raises(CatalogError, match=f"mine.toml: .*{reason}"):
        read(tmp_path, EXAMPLE.replace(old, new))


def test_a_folder_gives_its_sound_puzzles_and_reports_the_rest(tmp_path):
    files = {"ember-1.TOML": EXAMPLE, "bad.toml": "title = ", ".hidden.toml": "?", "notepad.toml.txt": EXAMPLE}
    for name, text in files.items():
        (tmp_path / name).write_text(text)

    shelf = read_shelf(tmp_path)

    assert [puzzle.id for puzzle in shelf.puzzles] == ["own/ember-1"]
    assert [problem.partition(":")[0] for problem in shelf.problems] == ["bad.toml", "notepad.toml.txt"]
    assert read_shelf(tmp_path / "missing") == ([], [])


def test_files_past_the_limit_are_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(own, "MOST_FILES", 1)
    for name in "ab":
        (tmp_path / f"{name}.toml").write_text(EXAMPLE)
    shelf = read_shelf(tmp_path)
    assert len(shelf.puzzles) == 1
    assert shelf.problems == ["b.toml: this and later files are past the limit of 1 puzzles"]
