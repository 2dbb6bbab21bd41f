import argparse

import pytest

from game.catalog.deck_text import card_lines
from game.catalog.decks import starter_decks
from game.cli import deck
from game.storage.collection import Collection
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.folder import DataFolder

LINES = card_lines(starter_decks()[0])
CANONICAL = "\n".join(LINES) + "\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("AETHERION_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    parser = argparse.ArgumentParser()
    deck.register(parser.add_subparsers())

    def run(command, text=None, file="deck.txt"):
        if text is not None:
            (tmp_path / file).write_text(text, encoding="utf-8")
        options = parser.parse_args(["deck", command, file])
        return options.run(options), *capsys.readouterr()

    return run


def test_lists_codes_and_saved_decks_give_one_canonical_form(run, tmp_path):
    assert run("check", "My Deck\n" + "\n".join(reversed(LINES)).upper()) == (0, CANONICAL, "")
    assert run("check", run("code", CANONICAL)[1]) == (0, CANONICAL, "")
    saved = Collection(DataFolder(tmp_path)).shelf.add(starter_decks()[0])
    assert run("check", file=f"decks/{saved.id}.json") == (0, CANONICAL, "")


def test_every_problem_is_given(run):
    status, out, err = run("check", "2 Soot Newt\n2 Cindr Whelp")
    assert (status, out) == (1, "")
    assert err.splitlines() == [
        'deck.txt: line 2: there is no card named "Cindr Whelp" (did you mean "Cinder Whelp"?)',
        "deck.txt: a deck needs at least 30 cards, and this has 4",
        "2 problems",
    ]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [("none.txt", None, "cannot be read"), ("a.txt", "x" * 5_000_001, "5 MB"), ("a.json", "[", "not a saved deck")],
    ids=["missing", "huge", "damaged"],
)
def test_a_file_that_holds_no_deck(run, file, text, cause):
    status, _, err = run("check", text, file)
    assert status == 1
    assert err.startswith(f"{file}: ")
    assert cause in err


def test_custom_cards_count_and_a_broken_one_is_explained(run, tmp_path):
    path = add_card_file(tmp_path / "home/cards", "mine", EXAMPLE)
    assert "2 Lantern Badger\n" in run("check", CANONICAL + "lantern badger x2")[1]
    path.write_text(EXAMPLE.replace("Guard", "Gaurd"))
    assert 'mine.toml: card "Lantern Badger": at "Gaurd"' in run("check")[2]
