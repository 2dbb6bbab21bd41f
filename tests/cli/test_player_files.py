"""Every command takes the same decks and knows the same cards."""

import io
import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from game.catalog.deck_code import write_code
from game.catalog.deck_text import card_lines, write_text
from game.catalog.decks import deck_families, deck_of, starter_deck_files, starter_decks
from game.cli.main import main
from game.play.puzzles import own
from game.storage.collection import Collection
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.folder import DataFolder

STARTER = starter_decks()[0]
QUICK = ["--jobs", "1", "--games", "1", "--levels", "random", "random"]


@pytest.fixture
def collection(home):
    add_card_file(home / "cards", "mine", EXAMPLE)
    return Collection(DataFolder(home))


@pytest.fixture
def deck(collection):
    return collection.shelf.add(deck_of("Badgers", Counter([*STARTER.cards, collection.library["lantern-badger"]])))


@pytest.fixture
def texts(home, deck):
    table = "".join(f'"{card.name}" = {copies}\n' for card, copies in Counter(deck.cards).items())
    return {
        "list": write_text(deck),
        "code": write_code(deck),
        "toml": f'name = "Badgers"\nrealm = "ember"\n[cards]\n{table}',
        "json": (home / f"decks/{deck.id}.json").read_text(),
    }


@pytest.fixture
def engine(monkeypatch, capsys):
    def ask(request, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(request).encode())))
        assert main(["engine", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_deck_check_and_simulate_take_the_same_decks(tmp_path, deck, texts, capsys):
    for kind, text in texts.items():
        (tmp_path / f"{kind}.txt").write_text(text)
    for wanted in ("BADGERS", deck.id, texts["code"], *(str(tmp_path / f"{kind}.txt") for kind in texts)):
        assert main(["deck", "check", wanted]) == 0
        assert capsys.readouterr().out.splitlines() == card_lines(deck)
        assert main(["simulate", wanted, *QUICK, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["pairings"][0]["name"] == "Badgers"


def test_the_engine_knows_the_players_cards_only_when_asked(engine, texts):
    for written in ("Badgers", *texts.values()):
        request = {"op": "new", "decks": [written, "frost"]}
        assert engine(request, "--custom-cards")["ok"]
        assert not engine(request)["ok"]
    for op, name in (("cards", "Lantern Badger"), ("decks", "Badgers")):
        assert name in str(engine({"op": op}, "--custom-cards"))
        assert name not in str(engine({"op": op}))


def test_card_files_and_puzzles_may_use_installed_cards(tmp_path, collection, capsys):
    (tmp_path / "sett.toml").write_text(
        '[[card]]\nname = "Sett"\ntype = "relic"\ncost = 1\ntext = "End of Turn: Summon a Lantern Badger."'
    )
    (tmp_path / "puzzle.toml").write_text(own.EXAMPLE.replace("Grove Wolf", "Lantern Badger"))
    assert main(["cards", "check", str(tmp_path / "sett.toml")]) == 0
    assert main(["cards", "check", str(collection.cards_folder / "mine.toml")]) == 0
    assert main(["puzzle", "check", str(tmp_path / "puzzle.toml")]) == 0
    assert capsys.readouterr().err == ""


def test_a_name_that_two_decks_have_is_pointed_out(collection, deck, capsys):
    twin = collection.shelf.save(deck_of(deck.name, {}, "deck-twin"))
    assert main(["deck", "check", deck.name]) == 1
    error = capsys.readouterr().err
    assert all(each.id in error for each in (deck, twin))
    collection.shelf.save(deck_of(STARTER.name, {}, twin.id))
    assert main(["deck", "check", STARTER.name]) == 0
    assert "is the starter deck; for yours of that name, write deck-twin" in capsys.readouterr().err


def test_a_later_built_in_deck_leaves_its_name_to_the_players_own(collection, deck, engine, capsys):
    bridge = deck_families()["bridge"][0]
    assert engine({"op": "new", "decks": [bridge.name, bridge.id]})["ok"]
    collection.shelf.save(deck_of(bridge.name, Counter(deck.cards), deck.id))
    for wanted, meant in ((bridge.name, deck), (bridge.id, bridge)):
        assert main(["deck", "check", wanted]) == 0
        assert capsys.readouterr().out.splitlines() == card_lines(meant)
    assert "Lantern Badger" in engine({"op": "decks"}, "--custom-cards")["decks"][bridge.name]


def test_a_starters_file_is_dealt_as_the_starter_is(capsys):
    path, reports = starter_deck_files()[0], []
    for wanted in (path.stem, str(path)):
        main(["simulate", wanted, *QUICK, "--games", "6", "--json"])
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1]


def test_a_decks_name_is_plain_text(tmp_path, capsys):
    text = starter_deck_files()[0].read_text(encoding="utf-8").partition("[cards]")[2]
    (tmp_path / "a.toml").write_text(f'name = ":fire:[red]\\u001b[2J"\nrealm = "ember"\n[cards]{text}', "utf-8")
    assert main(["simulate", str(tmp_path / "a.toml"), *QUICK]) == 0
    assert ":fire:[red] [2J" in capsys.readouterr().out


@pytest.mark.parametrize(
    "command", [["deck", "check", "ember"], ["simulate", "ember", *QUICK], ["engine"], ["puzzle", "check"], ["--help"]]
)
def test_a_closed_pipe_ends_a_command_in_silence(command):
    reading, writing = os.pipe()
    os.close(reading)
    run = [sys.executable, "-m", "game", *command]
    done = subprocess.run(run, input=b'{"op":"decks"}', stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert done.stderr == b""
