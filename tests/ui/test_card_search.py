"""Searching and sorting cards."""

import pytest

from game.rules.cards import Card
from game.ui.card_filter import CardFilter

CARDS = [
    Card(id="a", name="Alpha", type="unit", cost=2, attack=3, health=1, tribes=("Wolf",), realm="wild"),
    Card(id="b", name="Bulwark", type="unit", cost=2, attack=0, health=5, text="On Play: Heal.", rarity="mythic"),
    Card(id="c", name="Cleaver", type="weapon", cost=4, attack=4, durability=2),
    Card(id="d", name="Dial", type="relic", cost=1, text="Your units cost 1 less. Attack: no."),
]


def found(**details):
    return "".join(card.id for card in CardFilter(**details).apply(CARDS))


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        ("cost:2 attack>2", "a"),
        ("COST = 2,  Atk >= 3", "a"),
        ("cost:>2", "c"),
        ("cost:1-2", "abd"),
        ("cost:2+", "abc"),
        ("cost!=2", "cd"),
        ("attack<1", "b"),
        ("hp≤1", "a"),
        ("durability:2", "c"),
        ("attack>", "abc"),
        ("cost:", "abcd"),
        ("cost:2 heal", "b"),
        ("tribe:wolf", "a"),
        ("Tribe: Wolves", "a"),
        ("tribe:", "a"),
        ("tribe:alpha", ""),
        ("wolf", "a"),
        ("type:weapons", "c"),
        ("realm:wild rarity:common", "a"),
        ("on play: heal", "b"),
        ("attack: no", "d"),
        ("cost 1", "d"),
        ("cost:many", ""),
        ("cost:" + "9" * 5000, ""),
        ("([*", ""),
    ],
    ids=lambda value: value[:24],
)
def test_a_search(search, expected):
    assert found(search=search, order="name") == expected


def test_each_order():
    orders = {"realm": "adbc", "cost": "dabc", "name": "abcd", "attack": "cabd", "health": "badc", "rarity": "bdac"}
    assert {order: found(order=order) for order in orders} == orders
