"""Which cards are good to hold or to draw next. The score goes by cost, and cannot see the top of a deck."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import Final

from game.cpu.guessing import is_known
from game.cpu.pricing.estimate import estimate
from game.rules.cards import Card
from game.rules.state import Player

_A_BETTER_CARD: Final = 0.05  # for each Aether that a card is worth beyond its cost
_OFF_THE_CURVE: Final = 0.04  # for each Aether between its cost and what there will be to spend
_DEAREST_WANTED: Final = 7
_NO_USE: Final = -0.3
_SOONEST_DRAWS: Final = (1, 0.7, 0.5)


def holdings(player: Player, own_deck: Sequence[Card]) -> float:
    """What the score leaves out of a player's hand, and of the known cards that it will draw next."""
    worth = sum(_bargain(piece.card) for piece in player.hand if is_known(piece.card))
    draws = [
        (share, card) for share, card in zip(_SOONEST_DRAWS, reversed(player.deck), strict=False) if is_known(card)
    ]
    if draws and own_deck:
        usual = fmean(_as_a_draw(card, player) for card in own_deck)
        worth += sum(share * (_as_a_draw(card, player) - usual) for share, card in draws)
    return worth


def _as_a_draw(card: Card, player: Player) -> float:
    if card.type == "relic" and player.relic:
        return _NO_USE
    aether = player.full_aether + 1
    too_dear, too_cheap = max(0, card.cost - aether), max(0, min(aether, _DEAREST_WANTED) - card.cost)
    return _bargain(card) - _OFF_THE_CURVE * (too_dear + too_cheap / 2)


@lru_cache(maxsize=4096)
def _bargain(card: Card) -> float:
    return _A_BETTER_CARD * max(-2, min(estimate(card).fair_cost - card.cost, 2))
