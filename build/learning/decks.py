"""Decks to learn from: the shipped ones, random ones, and ones with cards that nobody has printed."""

from functools import cache
from random import Random

from game.catalog.decks import MIN_DECK_SIZE, built_in_decks, copies_allowed
from game.catalog.library import built_in
from game.cpu.pricing.estimate import estimate
from game.rules.cards import REALMS, Card
from game.rules.limits import MAX_AETHER

_SHIPPED = 0.6
_WITH_INVENTIONS = 0.2
_INVENTIONS_A_DECK = 12


def any_deck(dice: Random) -> list[Card]:
    kind = dice.random()
    if kind < _SHIPPED:
        return list(dice.choice(built_in_decks()).cards)
    realms = {"veil", *dice.sample(REALMS, 2)}
    pool = [card for card in built_in() if card.realm in realms for _ in range(copies_allowed(card))]
    cards = dice.sample(pool, MIN_DECK_SIZE)
    if kind > 1 - _WITH_INVENTIONS:
        cards[:_INVENTIONS_A_DECK] = dice.sample(_inventions(), _INVENTIONS_A_DECK)
    return cards


@cache
def _inventions() -> list[Card]:
    """Each printed text on other bodies, at about a fair cost."""
    dice = Random(0)
    return [_invention(card, number, dice) for card in built_in() if not card.token for number in range(4)]


def _invention(model: Card, number: int, dice: Random) -> Card:
    is_unit, is_weapon = model.type == "unit", model.type == "weapon"
    size = dice.randint(1, 7 if is_unit else 4)
    card = Card(
        id=f"{model.id}-{number}", name=f"{model.name} {number}", type=model.type, cost=0, realm=model.realm,
        attack=max(is_weapon, size + dice.randint(-3, 2)) * (is_unit or is_weapon),
        health=max(1, size + dice.randint(-2, 3)) * is_unit, durability=dice.randint(1, 4) * is_weapon,
        script=model.script, tribes=model.tribes,
    )  # fmt: skip
    card.cost = max(0, min(MAX_AETHER, round(estimate(card).fair_cost + dice.gauss(0, 0.6))))
    return card
