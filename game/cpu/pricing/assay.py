"""A fair cost, refined by simulated games."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil, floor, sqrt
from typing import Final

from game.cpu.batches import Study
from game.cpu.pricing.estimate import Price, estimate, guess, price_around
from game.cpu.pricing.games import copies_tried, edges
from game.cpu.worker import Worker
from game.rules.cards import Card
from game.rules.limits import MAX_AETHER

GAMES: Final = 800
_SEEDS_A_BATCH: Final = 10  # two games each
_BATCHES_A_ROUND: Final = 8

EDGE_AN_AETHER: Final = 0.019
"""What one Aether too few on one copy adds to a deck's share of wins, at a low cost."""
_EDGE_DEVIATION: Final = 0.4  # of one seed's edge
_DOUBT_OF_THE_GAMES: Final = 0.45  # in Aether: however many are played, they are these decks, played by `normal`


Batch = tuple[int, list[float]]
"""A cost, and the edges found at it."""


class Assay(Study[Batch]):
    """Each round tries the whole costs on either side of the price so far, and what it finds moves the price."""

    def __init__(self, card: Card, *workers: Worker, games: int = GAMES) -> None:
        super().__init__(workers, ceil(games / (2 * _SEEDS_A_BATCH)))
        self.card = card
        self.price: Price = estimate(card)
        self._found: list[Batch] = []

    @property
    def played(self) -> int:
        return 2 * _SEEDS_A_BATCH * len(self._found)

    def _next_round(self) -> Iterator[Callable[[], Batch]]:
        for batch in range(len(self._found), len(self._found) + _BATCHES_A_ROUND):
            cost = min(MAX_AETHER, floor(self.price.fair_cost) + batch % 2)
            yield partial(_batch, self.card, cost, range(batch * _SEEDS_A_BATCH, (batch + 1) * _SEEDS_A_BATCH))

    def _take(self, result: Batch) -> None:
        self._found.append(result)
        self.price = price_around(*refined(self.card, self._found))


def _batch(card: Card, cost: int, seeds: range) -> Batch:
    return cost, edges(card, cost, seeds)


def refined(card: Card, found: Sequence[tuple[int, Sequence[float]]]) -> tuple[float, float]:
    """The cost and its deviation: the estimate and the games, each weighed by how sure it is."""
    cost, deviation = guess(card)
    evidence = pull = 0.0
    for tried, seen in found:
        slope = edge_an_aether(card, tried)
        weight = len(seen) * (slope / _EDGE_DEVIATION) ** 2
        evidence, pull = evidence + weight, pull + weight * (tried + sum(seen) / len(seen) / slope)
    if not evidence:
        return cost, deviation
    of_estimate, of_games = deviation**-2, 1 / (1 / evidence + _DOUBT_OF_THE_GAMES**2)
    sureness = of_estimate + of_games
    return (of_estimate * cost + of_games * pull / evidence) / sureness, 1 / sqrt(sureness)


def edge_an_aether(card: Card, cost: int) -> float:
    """A dear card is played in fewer games, so its cost matters in fewer."""
    return EDGE_AN_AETHER * copies_tried(card) * min(1, 4 / max(1, cost))
