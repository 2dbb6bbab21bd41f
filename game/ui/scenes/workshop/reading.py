"""What the game makes of the card being edited. It is worked out behind the window, always for the latest change."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.catalog.card_files import build
from game.catalog.language.assistance import Review, review
from game.catalog.library import Library
from game.catalog.problems import capitalised
from game.cpu.worker import Job, WorkerError
from game.rules.cards import Card
from game.storage.workshop.drafts import Draft
from game.ui.services import Services

Q = TypeVar("Q")
A = TypeVar("A")

_ORIGIN = "the editor"
_RETRY_SECONDS = 1.0  # a worker that keeps failing is not asked every frame


class Latest(Generic[Q, A]):
    """One question is out at a time, and those that were overtaken meanwhile are never asked.

    One that fails has no answer, and is asked again.
    """

    def __init__(self, start: Callable[[Q], Job[A]], answered: Callable[[], object]) -> None:
        self._start = start
        self._answered = answered
        self._out: tuple[Q, Job[A]] | None = None
        self._retry_at = inf
        self.question: Q | None = None  # that `answer` is the answer to
        self.answer: A | None = None

    def ask(self, question: Q) -> None:
        """Each frame."""
        self.collect()
        if self._out is None and (question != self.question or monotonic() >= self._retry_at):
            self._out = question, self._start(question)
            self.collect()

    def collect(self) -> None:
        if self._out and self._out[1].done():
            (self.question, job), self._out, self.answer = self._out, None, None
            try:
                self.answer, self._retry_at = job.result(), inf
            except WorkerError:
                self._retry_at = monotonic() + _RETRY_SECONDS
            self._answered()


class Reading(NamedTuple):
    text: str
    review: Review
    misfit: str | None = None  # why there is no card, although its text reads


class CardReader:
    """The text is reviewed in the worker. Once it reads, an errand links the card, for a library is slow to send."""

    def __init__(self, app: Services, names: Sequence[str], made: Callable[[Card | None], object]) -> None:
        """`made` gets each card that is ready to play, and None when there is none."""
        self._app = app
        self._names = names
        self._made = made
        self._reviews = Latest[Draft, Review](self._start_review, self._take_review)
        self._cards = Latest[Draft, Card | str](self._start_linking, self._take_card)
        self.reading: Reading | None = None

    def update(self, draft: Draft) -> None:
        wording = Draft(draft.name, type=draft.type, text=draft.text)
        self._reviews.ask(wording)
        self._cards.collect()
        if self._reviews.question == wording and (found := self._reviews.answer) and not found.problem:
            self._cards.ask(replace(draft, flavor="", art="", cost=0))

    def _start_review(self, draft: Draft) -> Job[Review]:
        return self._app.worker.submit(review, draft.text, draft.type, [*self._names, draft.name], draft.name)

    def _take_review(self) -> None:
        if (draft := self._reviews.question) and (found := self._reviews.answer):
            self.reading, self._cards.question = Reading(draft.text, found), None
            if found.problem:
                self._made(None)

    def _start_linking(self, draft: Draft) -> Job[Card | str]:
        job = Job[Card | str](b"")
        work = partial(_linked, draft, self._app.collection.library, self._names)
        self._app.errands.send(work, partial(job.settle, None))
        return job

    def _take_card(self) -> None:
        draft, card, reading = self._cards.question, self._cards.answer, self.reading
        if draft and reading and reading.text == draft.text and not reading.review.problem:
            self.reading = reading._replace(misfit=card if isinstance(card, str) else None)
            self._made(None if isinstance(card, str) else card)


def _linked(draft: Draft, library: Library, names: Sequence[str]) -> Card | str:
    """The card, or why there is none."""
    try:
        entry = build(draft.spec(), _ORIGIN, [*names, draft.name])
    except ValueError as error:
        return capitalised(str(error))
    if not (entry.card.refs or entry.card.conjurings):
        return entry.card
    library, problems = library.with_sound_cards([entry])
    own = (problem.removeprefix(f"{entry.place}: ") for problem in problems if problem.startswith(entry.place))
    return capitalised(next(own, "")) or library.named(entry.card.name)
