"""A card's rating holds for one more of its sort, not for ten: a deck can have too many of a good thing."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from game.catalog.decks import MIN_DECK_SIZE
from game.rules.cards import Card

_ENOUGH: Final = {"weapon": 4, "relic": 2, "world": 1, "1": 6, "2": 9, "3": 9, "4 or 5": 10, "more": 5}
_EACH_TOO_MANY: Final = 0.015


class Shape:
    def __init__(self, cards: Sequence[Card]) -> None:
        self._held = Counter(sort for card in cards for sort in _sorts(card))
        self._scale = max(1, len(cards) / MIN_DECK_SIZE)

    def crowding(self, card: Card, *, held: bool = False) -> float:
        """What to take off its rating, as one more among the cards or, if `held`, as one of them."""
        excess = (self._held[sort] + (not held) - _ENOUGH[sort] * self._scale for sort in _sorts(card))
        return _EACH_TOO_MANY * sum(max(0, each) for each in excess)


def _sorts(card: Card) -> tuple[str, ...]:
    cost = str(max(1, card.cost)) if card.cost <= 3 else "4 or 5" if card.cost <= 5 else "more"
    return (cost,) if card.type == "unit" else (cost, card.type)
