"""The manual's tables of figures, and their stamps."""

import importlib
from pathlib import Path

import pytest


@pytest.fixture
def figures(monkeypatch):
    pytest.importorskip("scipy")
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "build")
    return importlib.import_module("figures")


def test_every_table_has_its_place_in_the_manual(figures):
    assert set(figures.blocks()) == set(figures.TABLES)


def test_a_table_is_fresh_until_a_card_changes(figures, tmp_path):
    page, cards = tmp_path / "docs" / "page.md", tmp_path / "cards" / "set.toml"
    for path in (page, cards):
        path.parent.mkdir()
    other = "<!-- figures: seats 0 -->\nkept\n<!-- end -->\n"
    page.write_text(f"Before.\n<!-- figures: levels 0 -->\nold\n<!-- end -->\nBetween.\n{other}")
    cards.write_text("attack = 2")
    figures.write("levels", stamp := figures.stamp("levels", tmp_path), ["| new |"], tmp_path)
    assert (
        page.read_text() == f"Before.\n<!-- figures: levels {stamp} -->\n\n| new |\n\n<!-- end -->\nBetween.\n{other}"
    )
    assert figures.stale(tmp_path) == ["seats"]
    cards.write_text("attack = 3")
    assert figures.stale(tmp_path) == ["levels", "seats"]
