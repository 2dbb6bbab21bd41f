"""The tokens that a pile of cards needs beside it."""

from collections import Counter
from collections.abc import Sequence

from game.rules.cards import Card
from game.rules.limits import MAX_UNITS
from game.ui.keywords import cards_named_by


def with_tokens(cards: Sequence[Card]) -> list[Card]:
    """The cards, then each card that they name: as many as they all make at one go, up to a full row.

    A token that is among the cards is topped up, and any other card that is among them is taken to be enough.
    """
    given = Counter(cards)
    wanted: Counter[Card] = Counter()

    def copies(card: Card) -> int:
        return given[card] if card in given and not card.token else max(given[card], min(MAX_UNITS, wanted[card]))

    makers = sorted(given, key=lambda card: card.token)
    for maker in makers:  # which grows, because a token can make another
        made: Counter[Card] = Counter()
        for effect in maker.makes:
            made[effect.ref.card] += effect.count
        for card in cards_named_by(maker):
            wanted[card] += max(1, made[card]) * copies(maker)
            if card not in makers:
                makers.append(card)
    return [card for card in makers for _ in range(copies(card))]
