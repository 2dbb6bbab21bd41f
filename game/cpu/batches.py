"""A long study played in workers, in batches so short that whatever else needs a worker hardly waits."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Final, Generic, TypeVar

from game.cpu.worker import Job, Worker, WorkerError

T = TypeVar("T")
_JOBS_AHEAD: Final = 2


class Study(ABC, Generic[T]):
    """It goes on only while `advance` is called.

    A round is planned only once the last is in, so the result is the same with any number of workers.
    """

    def __init__(self, workers: Sequence[Worker], batches: int) -> None:
        self.failure: str | None = None
        self._workers, self._batches, self._done = workers, batches, 0
        self._round: deque[Callable[[], T]] = deque()
        self._jobs: deque[Job[T]] = deque()

    @abstractmethod
    def _next_round(self) -> Iterable[Callable[[], T]]:
        """At least one batch, each of which can be pickled."""

    @abstractmethod
    def _take(self, result: T) -> None:
        """Results come in the order of their batches."""

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self._done / self._batches if self._batches else 1

    @property
    def running(self) -> bool:
        return self._done < self._batches and not self.failure

    def advance(self) -> None:
        """Returns at once."""
        try:
            while self._jobs and self._jobs[0].done():
                self._take(self._jobs.popleft().result())
                self._round.popleft()
                self._done += 1
        except WorkerError as error:
            self.failure = str(error).strip().rpartition("\n")[2]
            self.pause()
        if not self.running:
            return
        self._round = self._round or deque(self._next_round())
        wanted = min(len(self._round), self._batches - self._done, _JOBS_AHEAD * len(self._workers))
        for ahead in range(len(self._jobs), wanted):
            self._jobs.append(self._workers[(self._done + ahead) % len(self._workers)].submit(self._round[ahead]))

    def pause(self) -> None:
        """Frees the workers. The games that were under way are played again on the next `advance`."""
        while self._jobs:
            self._jobs.pop().cancel()
