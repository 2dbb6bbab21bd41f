"""Judging a player's choices in the worker, a piece at a time."""

from game.cpu.worker import Job, Worker, WorkerError
from game.play.match import Match
from game.play.review import Mistake, choices, costliest, judge


class Reviewer:
    def __init__(self, worker: Worker, match: Match, seat: int) -> None:
        self._worker = worker
        self._choices = choices(match, seat)
        self._found: list[Mistake] = []
        self._job: Job[Mistake | None] | None = None
        self._judged = 0
        self.failures = 0
        self.mistakes: list[Mistake] = []  # once it is done

    @property
    def done(self) -> bool:
        return self._judged == len(self._choices)

    @property
    def progress(self) -> float:
        return self._judged / max(1, len(self._choices))

    def update(self) -> None:
        """One job at a time, so that a match played on from the review never waits behind it."""
        if self._job and self._job.done():
            try:
                if mistake := self._job.result():
                    self._found.append(mistake)
            except WorkerError:
                self.failures += 1
            self._job, self._judged = None, self._judged + 1
            if self.done:
                self.mistakes = costliest(self._found)
        if self._job is None and not self.done:
            self._job = self._worker.submit(judge, self._choices[self._judged])

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
