"""Matches for tests of what lies above the rules core."""

import random

import msgspec

from game.catalog.card_files import read_tables
from game.catalog.decks import Deck, starter_decks
from game.catalog.library import Library, built_in
from game.catalog.positions import Position
from game.play.match import Match, Seat, Setup
from game.rules.actions import END_TURN
from game.rules.legal import legal_actions
from game.rules.state import HouseRules
from tests.script import SAPLING, card_table

NO_DECK = Deck("none", "No Deck", "veil", "", ())


def staged(p1=None, p2=None, *, level="normal", seed=0, **rules):
    """A person as p1 against `level`, in a position whose cards are written in short, as in tests/script.py."""
    tables = {}

    def named(value):
        if isinstance(value, list):
            return [named(each) for each in value]
        if isinstance(value, dict):
            return value | {"name": named(value["name"])}
        if isinstance(value, str):
            return tables.setdefault(value, card_table(value, f"Test {len(tables)}"))["name"]
        return value

    position = {
        seat: {key: named(value) for key, value in ({"deck": ["(99) 1/1"] * 10} | (side or {})).items()}
        for seat, side in (("p1", p1), ("p2", p2))
    }
    entries, problems = read_tables([SAPLING, *tables.values()], "test")
    assert not problems
    seats = (Seat("You", NO_DECK), Seat("The CPU", NO_DECK, level))
    setup = Setup(seats, seed, HouseRules(**rules), msgspec.convert(position, Position), dealt=False)
    return Match(setup, Library(entries))


def mixed(seed, levels=(None, None)):
    """Two decks of any built-in cards, under house rules that vary with the seed."""
    chance = random.Random(seed)
    cards = [card for card in built_in() if not card.token]
    seats = tuple(
        Seat(
            f"Player {number}",
            msgspec.structs.replace(chance.choice(starter_decks()), cards=tuple(chance.sample(cards, 30))),
            level,
        )
        for number, level in enumerate(levels, 1)
    )
    rules = HouseRules(**{name: chance.random() < 0.3 for name in HouseRules.__struct_fields__})
    return Match(Setup(seats, seed, rules), built_in())


def any_action(state, chance):
    """Mostly does something before ending the turn, so that boards fill."""
    actions = legal_actions(state)
    return chance.choice([each for each in actions if each != END_TURN or chance.random() < 0.1] or actions)
