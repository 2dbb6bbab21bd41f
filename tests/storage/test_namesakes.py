"""A built-in card that is added later never takes the place of a player's own."""

import json
from collections import Counter

from game.catalog.decks import deck_of
from game.catalog.library import built_in
from game.storage.custom_cards import load_cards
from game.storage.decks import DeckShelf
from game.storage.folder import DataFolder
from game.storage.namesakes import later_ids

MINE = """
[[card]]
name = "Smouldering Egg"
type = "unit"
cost = 9
attack = 9
health = 9

[[card]]
name = "Hen"
type = "unit"
cost = 1
attack = 1
health = 1
text = "On Play: Summon a Smouldering Egg."
"""


def test_every_card_past_the_first_213_is_listed_as_later():
    ids = {card.id for card in built_in()}
    assert later_ids() <= ids
    assert len(ids - later_ids()) == 213


def test_a_players_card_keeps_its_decks_and_its_summoners(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "mine.toml").write_text(MINE)
    cards = load_cards(tmp_path / "cards")
    mine = cards.library.named("Smouldering Egg II")
    assert (mine.attack, cards.library.named("Hen").refs[0].card) == (9, mine)
    assert cards.problems == [
        'mine.toml: a built-in card is now called "Smouldering Egg", so yours is "Smouldering Egg II"'
    ]

    shelf = DeckShelf(DataFolder(tmp_path), cards.library)
    shelf.add(deck_of("Eggs", Counter([built_in()["smouldering-egg"]])))
    (path,) = (tmp_path / "decks").glob("*.json")
    shelf.refresh()
    assert shelf.decks()[0].cards == (built_in()["smouldering-egg"],)

    # The first release wrote no "built_in", and had no such card of its own.
    path.write_text(json.dumps(json.loads(path.read_text(), object_hook=_as_first_released)))
    shelf.refresh()
    assert shelf.decks()[0].cards == (mine,)


def _as_first_released(table):
    return {key: value for key, value in table.items() if key != "built_in"}
