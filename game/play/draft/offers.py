"""The cards that a draft can offer, and the three that it does."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Final

from game.catalog.decks import MIN_DECK_SIZE, copies_allowed
from game.catalog.library import built_in
from game.rules.cards import Card, Rarity, Realm

OFFERED: Final = 3
SMALLEST_POOL: Final = 40  # so that the last pick is still a choice, even if every card is limited to one copy

_Grade = tuple[Rarity, ...]
_COMMON: Final[_Grade] = ("common", "uncommon")
_RARE: Final[_Grade] = ("rare",)
_GRAND: Final[_Grade] = ("legendary", "mythic")
_PROMISED: Final = {1: _GRAND, 10: _RARE, 20: _GRAND, MIN_DECK_SIZE: _RARE}  # by the number of the pick
_ODDS: Final = {_COMMON: 80, _RARE: 18, _GRAND: 2}


def draftable(cards: Iterable[Card]) -> list[Card]:
    return [card for card in dict.fromkeys(cards) if copies_allowed(card)]


def padded(pool: Sequence[Card], dice: Random) -> list[Card]:
    """Built-in cards make up a pool that is too small."""
    if len(pool) >= SMALLEST_POOL:
        return list(pool)
    spare = [card for card in draftable(built_in()) if card not in pool]
    return [*pool, *dice.sample(spare, SMALLEST_POOL - len(pool))]


def offer(pool: Sequence[Card], picks: Sequence[Card], dice: Random) -> list[Card]:
    """Three of a grade, any of which keeps the deck legal. One leans to the realms that have been picked most."""
    held, realms = Counter(picks), Counter[Realm](card.realm for card in picks if card.realm != "veil")
    grade = _PROMISED.get(len(picks) + 1) or dice.choices(list(_ODDS), list(_ODDS.values()))[0]
    full = {card for card, copies in held.items() if copies >= copies_allowed(card)}
    allowed = [card for card in pool if card not in full]
    graded = [card for card in allowed if card.rarity in grade]
    cards = graded if len(graded) > 2 * OFFERED else allowed
    [kindred] = dice.choices(cards, [0.05 + realms.get(card.realm, 0) ** 2 for card in cards])
    three = [kindred, *dice.sample([card for card in cards if card is not kindred], OFFERED - 1)]
    dice.shuffle(three)
    return three
