"""What drawing each card adds to a deck's chance of winning, learned from the games that it was drawn in."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import sqrt
from typing import Final

from msgspec import Struct

from game.cpu.pricing.estimate import estimate
from game.rules.cards import Card

_A_SPARE_AETHER: Final = 0.02  # what a card is first thought to add, for each Aether that it is worth beyond its cost
_CARD_VARIANCE: Final = 0.035**2
_SETTING_VARIANCE: Final = 0.15**2
_GAME_VARIANCE: Final = 0.15
_DRIFT: Final = 0.003**2


class Lesson(Struct, frozen=True):
    settings: tuple[Hashable, ...]  # what else bears on the game, such as the rival and the seat
    drawn: tuple[str, ...]
    merit: float  # about 1 for a win, and 0 for a loss


class Ratings:
    """A Kalman filter with no covariances: a game's result is the sum of its setting and the cards drawn, plus luck."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._means: dict[Hashable, float] = {card.id: _first_impression(card) for card in cards}
        self._variances: dict[Hashable, float] = dict.fromkeys(self._means, _CARD_VARIANCE)

    def of(self, card: Card, deviations: float = 0) -> float:
        """That many standard deviations above its mean."""
        return self._means[card.id] + deviations * sqrt(self._variances[card.id])

    def learn(self, games: Sequence[Lesson]) -> None:
        """From games with like decks. A card is judged against its usual share in them, not by how well they all do."""
        usual = Counter(card for game in games for card in game.drawn if card in self._means)
        for game in games:
            amounts: dict[Hashable, float] = {card: game.drawn.count(card) - usual[card] / len(games) for card in usual}
            self._update(amounts | dict.fromkeys(game.settings, 1), game.merit)

    def _update(self, amounts: dict[Hashable, float], merit: float) -> None:
        surprise, doubt = merit - 0.5, _GAME_VARIANCE
        for key, amount in amounts.items():
            surprise -= amount * self._means.setdefault(key, 0)
            doubt += amount**2 * self._variances.setdefault(key, _SETTING_VARIANCE)
        for key, amount in amounts.items():
            gain = amount * self._variances[key] / doubt
            self._means[key] += gain * surprise
            self._variances[key] *= 1 - gain * amount

    def loosen(self) -> None:
        """The deck has changed, and with it what suits the deck."""
        self._variances = {key: variance + _DRIFT for key, variance in self._variances.items()}


def _first_impression(card: Card) -> float:
    spare = max(-6, min(estimate(card).fair_cost - card.cost, 3))
    return _A_SPARE_AETHER * (spare - (card.type == "world"))
