"""Decks and journeys know a card by its id, so no built-in card may leave that to be made from its name."""

import tomllib

import pytest

from game.catalog.library import built_in_files
from game.folders import CARDS


@pytest.mark.parametrize("path", [*built_in_files(), CARDS / "campaign" / "tokens.toml"], ids=lambda path: path.name)
def test_every_built_in_card_has_its_id_written_down(path):
    cards = tomllib.loads(path.read_text(encoding="utf-8"))["card"]
    assert [card["name"] for card in cards if not card.get("id")] == []
