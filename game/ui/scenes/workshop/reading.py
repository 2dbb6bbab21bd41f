"""What the game makes of the card being edited. It is worked out behind the window, always for the latest change."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.catalog.card_files import build
from game.catalog.language.assistance import Review, review
from game.catalog.library import Library
from game.catalog.problems import capitalised
from game.rules.cards import Card
from game.storage.workshop.drafts import Draft
from game.ui.errands import Errands

Q = TypeVar("Q")
A = TypeVar("A")

_ORIGIN = "the editor"


class Latest(Generic[Q, A]):
    """One question is out at a time, and those that were overtaken meanwhile are never asked."""

    def __init__(self, errands: Errands, answer: Callable[[Q], A], answered: Callable[[], object]) -> None:
        self._errands = errands
        self._answer = answer
        self._answered = answered
        self._waiting = False
        self.question: Q | None = None  # that `answer` is the answer to
        self.answer: A | None = None

    def ask(self, question: Q) -> None:
        """Each frame."""
        if question != self.question and not self._waiting:
            self._waiting = True
            self._errands.send(partial(self._answer, question), partial(self._take, question))

    def _take(self, question: Q, answer: A) -> None:
        self.question, self.answer, self._waiting = question, answer, False
        self._answered()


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
            return Reading(found, library.with_cards([entry]).named(entry.card.name))
    except ValueError as error:
        cause = str(error).partition("\n")[0].removeprefix(f'{_ORIGIN}: card "{draft.name}": ')
        return Reading(found, misfit=capitalised(cause))
    return Reading(found, entry.card)
