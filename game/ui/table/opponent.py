"""Lets the CPU take its turns: it thinks in the worker while the last action is still being shown."""

from game.cpu.levels import choose
from game.cpu.worker import Job, Worker, WorkerError
from game.play.match import Match
from game.rules.actions import Action
from game.rules.view import view_of


class Opponent:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.job: Job[Action] | None = None

    def think(self, match: Match) -> None:
        if self.job is None and (level := match.level_to_move):
            self.job = self._worker.submit(choose, view_of(match.state, match.state.active), level)

    def decision(self, match: Match) -> Action | None:
        """The CPU's action, once it has one."""
        if self.job is None or not self.job.done():
            return None
        job, self.job = self.job, None
        try:
            return job.result()
        except WorkerError:
            return choose(view_of(match.state, match.state.active), "normal")

    def stop(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None
