"""A fair cost, refined by simulated games."""

from collections import deque
from collections.abc import Sequence
from math import ceil, floor, sqrt
from typing import Final

from game.cpu.pricing.estimate import Price, guess, price_around
from game.cpu.pricing.games import copies_tried, edges
from game.cpu.worker import Job, Worker, WorkerError
from game.rules.cards import Card
from game.rules.limits import MAX_AETHER

GAMES: Final = 800
_SEEDS_A_BATCH: Final = 10  # two games each: about half a second, so whatever else needs the worker hardly waits
_BATCHES_A_ROUND: Final = 8
_JOBS_AHEAD: Final = 2

EDGE_AN_AETHER: Final = 0.019
"""What one Aether too few on one copy adds to a deck's share of wins, at a low cost."""
_EDGE_DEVIATION: Final = 0.4  # of one seed's edge
_DOUBT_OF_THE_GAMES: Final = 0.45  # in Aether: however many are played, they are these decks, played by `normal`


class Assay:
    """It goes on only while `advance` is called. The same card always comes to the same price, with any workers.

    Each round tries the whole costs on either side of the price so far, and what it finds moves the price.
    """

    def __init__(self, card: Card, *workers: Worker, games: int = GAMES) -> None:
        self.card = card
        self.failure: str | None = None
        self._workers = workers
        self._batches = ceil(games / (2 * _SEEDS_A_BATCH))
        self._found: list[tuple[int, list[float]]] = []
        self._jobs: deque[tuple[int, Job[list[float]]]] = deque()

    @property
    def price(self) -> Price:
        """Before any game, the instant estimate."""
        return price_around(*refined(self.card, self._found))

    @property
    def played(self) -> int:
        return 2 * _SEEDS_A_BATCH * len(self._found)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return len(self._found) / self._batches if self._batches else 1

    @property
    def running(self) -> bool:
        return len(self._found) < self._batches and not self.failure

    def advance(self) -> None:
        """Returns at once."""
        try:
            while self._jobs and self._jobs[0][1].done():
                cost, job = self._jobs.popleft()
                self._found.append((cost, job.result()))
        except WorkerError as error:
            self.failure = str(error).strip().rpartition("\n")[2]
            self.pause()
        round_begins = len(self._found) // _BATCHES_A_ROUND * _BATCHES_A_ROUND
        round_ends = min(round_begins + _BATCHES_A_ROUND, self._batches)
        while not self.failure and len(self._jobs) < _JOBS_AHEAD * len(self._workers):
            if (batch := len(self._found) + len(self._jobs)) >= round_ends:
                break
            cost = min(MAX_AETHER, max(0, floor(refined(self.card, self._found[:round_begins])[0])) + batch % 2)
            seeds = range(batch * _SEEDS_A_BATCH, (batch + 1) * _SEEDS_A_BATCH)
            self._jobs.append((cost, self._workers[batch % len(self._workers)].submit(edges, self.card, cost, seeds)))

    def pause(self) -> None:
        """Frees the workers. The games that were under way are played again on the next `advance`."""
        while self._jobs:
            self._jobs.pop()[1].cancel()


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
