"""What the game makes of the card being edited. It is worked out behind the window, always for the latest change."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.catalog.card_files import build
from game.catalog.language.assistance import Review, review
from game.catalog.library import Library
from game.catalog.problems import capitalised
from game.cpu.worker import Job, WorkerError
from game.rules.cards import Card
from game.storage.workshop.drafts import Draft
from game.ui.errands import Errands

Q = TypeVar("Q")
A = TypeVar("A")

_ORIGIN = "the editor"


class Latest(Generic[Q, A]):
    """One question is out at a time, and those that were overtaken meanwhile are never asked."""

    def __init__(self, start: Callable[[Q], Job[A]], answered: Callable[[], object]) -> None:
        self._start = start
        self._answered = answered
        self._out: tuple[Q, Job[A]] | None = None
        self.question: Q | None = None  # that `answer` is the answer to
        self.answer: A | None = None

    def ask(self, question: Q) -> None:
        """Each frame."""
        self._collect()
        if question != self.question and self._out is None:
            self._out = question, self._start(question)
            self._collect()

    def _collect(self) -> None:
        if self._out and self._out[1].done():
            (self.question, job), self._out, self.answer = self._out, None, None
            with suppress(WorkerError):
                self.answer = job.result()
            self._answered()


def as_errand(errands: Errands, work: Callable[[], A]) -> Job[A]:
    """For work on things that are too large to send to the worker."""
    job = Job[A](b"")
    errands.send(work, partial(job.settle, None))
    return job


class Reading(NamedTuple):
    review: Review
    card: Card | None = None  # ready to play
    misfit: str | None = None  # why there is no card, although its text reads


def read(library: Library, names: Collection[str], draft: Draft) -> Reading:
    found = review(draft.text, draft.type, [*names, draft.name], draft.name)
    if found.problem:
        return Reading(found)
    try:
        entry = build(draft.spec(), _ORIGIN, [*names, draft.name])
        if entry.card.refs or entry.card.conjurings:
            library, problems = library.with_sound_cards([entry])
            if own := [problem for problem in problems if problem.startswith(entry.place)]:
                raise ValueError(own[0])
            return Reading(found, library.named(entry.card.name))
    except ValueError as error:
        cause = str(error).partition("\n")[0].removeprefix(f'{_ORIGIN}: card "{draft.name}": ')
        return Reading(found, misfit=capitalised(cause))
    return Reading(found, entry.card)
