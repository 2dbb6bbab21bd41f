"""The commands for sheets and sets."""

import csv
import json
from io import StringIO

import pytest

from game.catalog.deck_text import write_text
from game.catalog.decks import starter_decks
from game.cli.main import main
from tests.sheets import DESIGNERS, workbook


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s.csv").write_text(DESIGNERS, encoding="utf-16")
    (tmp_path / "s.xlsx").write_bytes(workbook({"S": list(csv.reader(StringIO(DESIGNERS)))}))
    (tmp_path / "d.txt").write_text(write_text(starter_decks()[0]) + "2 Marsh Warden", encoding="utf-8")
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.mark.parametrize("sheet", ["s.csv", "s.xlsx"])
def test_every_command_takes_a_sheet_and_goes_on_past_its_bad_row(run, sheet):
    status, _, errors = run("cards", "check", sheet)
    assert (status, errors.splitlines()[-1]) == (1, "1 problem")
    assert f'{sheet}: row 7: card "Typo Toad"' in errors
    assert len(json.loads(run("cards", "price", sheet, "--quick", "--jobs", "1", "--json")[1])["cards"]) == 4
    assert run("deck", "check", "d.txt", "--cards", sheet)[0] == 0
    assert run("cards", "export", sheet, "--csv", "out.csv")[1] == "4 cards written to out.csv\n"
    assert run("cards", "check", "out.csv")[:2] == (0, "4 cards in 1 file, no problems\n")
    assert run("cards", "export", sheet, "--csv", sheet)[0] == 1


def test_importing(run, home):
    assert "nothing was written" in run("cards", "import", "s.xlsx", "--dry-run")[1]
    assert not (home / "cards").exists()
    status, output, _ = run("cards", "import", "s.xlsx")
    assert (status, output.splitlines()[-1]) == (1, "5 cards: 4 new, 1 left out")
    assert run("deck", "check", "d.txt")[0] == 0
    assert run("cards", "export", "--csv", "mine.csv")[0] == 0
    assert run("cards", "import", "mine.csv")[1].splitlines()[-1] == "4 cards: 4 unchanged"


def test_a_set_from_making_to_removal(run):
    assert run("set", "make", "The Marsh", "--cards", "s.csv", "--deck", "d.txt", "--author", "Sam")[0] == 0
    assert "card  Eel Spear (2, weapon)\n" in run("set", "show", "the-marsh.aeset")[1]
    assert run("cards", "check", "the-marsh.aeset")[1] == "4 cards in 1 file, no problems\n"
    assert run("set", "list")[1] == "no sets are installed\n"
    assert run("set", "install", "the-marsh.aeset")[:2] == (
        0,
        '"The Marsh" by Sam, with 4 cards and 1 deck, is installed\n',
    )
    assert "installed already" in run("set", "install", "the-marsh.aeset")[1]
    assert run("deck", "check", "d.txt")[0] == 0
    run("set", "off", "the marsh")
    assert " off  " in run("set", "list")[1]
    assert run("deck", "check", "d.txt")[0] == 1
    run("set", "on", "the marsh")
    assert run("deck", "check", "d.txt")[0] == 0
    assert 'did you mean "The Marsh"' in run("set", "remove", "The Mars")[2]
    assert run("set", "remove", "The Marsh")[0] == 0
    assert run("set", "list")[1] == "no sets are installed\n"
