"""The baked readings stand in for the parser, so they must say what it says."""

import json
import subprocess
import sys
from pathlib import Path
from runpy import run_path

import pytest

from game.catalog import readings
from game.catalog.library import built_in


def test_the_file_is_up_to_date():
    baked = run_path(str(Path(__file__).parents[2] / "build/bake_readings.py"))["baked"]
    fresh, kept = json.loads(baked()), json.loads(readings.BAKED.read_bytes())
    stale = sorted(key for key in fresh.keys() | kept.keys() if fresh.get(key) != kept.get(key))
    assert not stale, "run python build/bake_readings.py"


def in_full(card):
    links = [ref.card.id for ref in card.refs], [each.id for each in card.can_make]
    return card.id, card.script, card.text, card.tribes, links, [in_full(token) for token in card.described]


@pytest.mark.parametrize("content", [None, "{ cut sho"])
def test_without_the_file_the_cards_are_the_same(content, tmp_path, monkeypatch):
    expected = [in_full(card) for card in built_in()]
    monkeypatch.setattr(readings, "BAKED", tmp_path / "readings.json")
    monkeypatch.setattr(readings, "_baked", readings._baked.__wrapped__)
    if content:
        readings.BAKED.write_text(content)
    assert [in_full(card) for card in built_in.__wrapped__()] == expected


def test_the_cpus_process_loads_no_grammar():
    program = (
        "import sys, game.cli.main, game.cpu.levels; from game.catalog.decks import starter_decks; starter_decks(); "
        "print(*[name for name in sys.modules if name.startswith(('lark', 'pygame', 'game.catalog.language.grammar'))])"
    )
    assert not subprocess.check_output([sys.executable, "-c", program], text=True).split()
