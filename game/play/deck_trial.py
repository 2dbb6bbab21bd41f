"""How a deck fares against the starters, found out a pair of games at a time."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import Final

from game.catalog.decks import Deck, starter_decks
from game.cpu.selfplay import play_game
from game.cpu.tournament import Share, points, share
from game.cpu.worker import Job, Worker, WorkerError
from game.rules.cards import Card

GAMES_A_ROUND: Final = 20  # against each starter
_JOBS_AHEAD: Final = 2  # so few that whatever else needs the worker hardly waits


def play_pair(cards: Sequence[Card], rival: Sequence[Card], seed: int) -> list[float]:
    """The deck's points from going first and from going second, with Normal playing both sides."""
    orders = ((cards, rival), (rival, cards))
    return [points(play_game(decks, ("normal", "normal"), seed), seat) for seat, decks in enumerate(orders)]


class Trial:
    """It goes on only while `advance` is called. The same cards always give the same result."""

    def __init__(self, cards: Sequence[Card], worker: Worker) -> None:
        self.cards = cards
        self.rivals = starter_decks()
        self.wanted = GAMES_A_ROUND * len(self.rivals)
        self.failure: str | None = None
        self._worker = worker
        self._scores: dict[str, list[float]] = {rival.id: [] for rival in self.rivals}
        self._jobs: deque[tuple[Deck, Job[list[float]]]] = deque()

    def is_of(self, cards: Sequence[Card]) -> bool:
        return Counter(cards) == Counter(self.cards)

    @property
    def played(self) -> int:
        return sum(map(len, self._scores.values()))

    @property
    def running(self) -> bool:
        return self.played < self.wanted and not self.failure

    def against(self, rival: Deck) -> Share | None:
        return share(scores) if (scores := self._scores[rival.id]) else None

    def overall(self) -> Share | None:
        return share([score for scores in self._scores.values() for score in scores]) if self.played else None

    def play_more(self) -> None:
        self.wanted += 0 if self.failure else GAMES_A_ROUND * len(self.rivals)
        self.failure = None

    def advance(self) -> None:
        try:
            while self._jobs and self._jobs[0][1].done():
                rival, job = self._jobs.popleft()
                self._scores[rival.id] += job.result()
        except WorkerError as error:
            self.failure = str(error).strip().rpartition("\n")[2]
            self.pause()
        while not self.failure and len(self._jobs) < _JOBS_AHEAD:
            pair = self.played // 2 + len(self._jobs)
            if 2 * pair >= self.wanted:
                break
            rival = self.rivals[pair % len(self.rivals)]
            self._jobs.append((rival, self._worker.submit(play_pair, self.cards, rival.cards, pair)))

    def pause(self) -> None:
        """Frees the worker. The games that were under way are played again on the next `advance`."""
        while self._jobs:
            self._jobs.pop()[1].cancel()
