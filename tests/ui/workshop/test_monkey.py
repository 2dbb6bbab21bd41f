"""A monkey among hand-written cards: whatever it does, the file stays TOML and keeps its comments."""

import random
import re

import pytest

from game.catalog.tables import parse_toml
from game.storage.custom_cards import EXAMPLE
from game.ui import file_manager
from tests.ui.test_monkey import Monkey, go_home

CARDS = (
    EXAMPLE
    + """
# Its keeper
[[card]]
name = "Keeper"
type = "relic"
cost = 4
text = "End of Turn: Summon a Lantern Badger."

# Not ready
[[card]]
name = "Odd"
type = "weapon"
text = "Blorp."
"""
)
DOORS = [[], ["Browse"], ["Try It"], ["Try It", "Set Up"]]


@pytest.mark.parametrize("seed", range(2))
def test_no_comment_is_lost(driver, maker, seed, monkeypatch):
    monkeypatch.setattr(file_manager, "show", lambda _folder: None)
    random.seed(seed)
    maker.give(CARDS)
    maker.edit("Lantern Badger")
    maker.press(*DOORS[seed % len(DOORS)])
    Monkey(driver, seed).play_a_while(200)
    go_home(driver)
    [text] = [path.read_text("utf-8") for path in maker.folder.glob("mine.toml*")]
    assert parse_toml(text)["card"]
    assert re.findall("^#.*", text, re.MULTILINE) == re.findall("^#.*", CARDS, re.MULTILINE)
