"""Trying actions out on a copy of what a player sees, within a budget."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice, takewhile
from math import inf
from time import monotonic
from typing import Final, TypeVar

from msgspec import Struct

from game.cpu.evaluation import PLAY, Weights, outlook, score
from game.cpu.guessing import Guess, guesses
from game.cpu.keeping import holdings
from game.cpu.options import answers, is_overrunning, winds_down
from game.cpu.secrets import blank_again, handles_secrets, has_blanks, minds_draws
from game.cpu.work import chain_length
from game.rules.actions import Action, Choose
from game.rules.engine import resolve
from game.rules.events import Event, reveals
from game.rules.legal import may_spend
from game.rules.outcomes import Outcome, outcomes
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State
from game.rules.view import View

A = TypeVar("A", bound=Action)

MOST_NODES: Final = 45_000
"""For one decision. It is above the sum of any level's stages, so only wild cards meet it."""
TRIAL_ALLOWANCE: Final = 60_000
"""The steps and events at which the trial of an action is given up."""

_ORDINARY_SIZE: Final = 60
_SIZE_A_NODE: Final = 10
_NODES_GIVEN_UP: Final = TRIAL_ALLOWANCE // _SIZE_A_NODE
_NODES_OF_RESULTS: Final = 200
_NODES_WHEN_LATE: Final = 3000  # enough to choose a sensible action, where a slow machine would otherwise pass
_EXACT_OUTCOMES: Final = 6
_SAMPLED_OUTCOMES: Final = 4
_AETHER_AFTER_A_DRAW: Final = 0.01
_AETHER_AFTER_AN_ANSWER: Final = 0.1
_WAYS_TO_ANSWER: Final = 30  # that are tried for the choices of one action, of which it may raise a great many
_NODES_OF_ANSWERS: Final = 3000


class Line(Struct, gc=False):
    """Actions of one turn and where they lead. After a random pick, `state` is a typical result."""

    actions: tuple[Action, ...]
    state: State
    score: float  # for the player who acts
    bonus: float = 0.0  # the part of `score` that `state` does not show: other results, and Aether for a drawn card
    is_certain: bool = True


class Lookahead:
    """Counts the work of every action it resolves. Budgets are in nodes; the clock is only a safety net.

    A choice that an action raises gets the answer that looks best to whoever is asked, except in `ways` and `do`.
    All but `extend` raise AllowanceSpentError at an action too long to try.
    """

    def __init__(self, seconds: float = inf, weights: Weights = PLAY, most_nodes: float = MOST_NODES) -> None:
        self.nodes = 0
        self.weights = weights
        self._deadline = monotonic() + seconds
        self._most_nodes = most_nodes
        self._barred: tuple[State, Collection[Action]] | None = None
        self._view: View | None = None
        self._guesses: list[Guess] = []
        self._guessed = 0  # how many actions have been tried on them
        self._minds_draws = False

    def take_view(self, view: View) -> None:
        """From now on, an action that hidden cards have a say in is tried on guesses at them."""
        self._view, self._guesses, self._minds_draws = view, [], minds_draws(view.state)

    def guesses(self, count: int) -> list[Guess]:
        """At the hidden cards of the view that it was given. Without one there are none."""
        if self._view and len(self._guesses) < count:
            self._guesses = guesses(self._view, count)
        return self._guesses[:count]

    def handles_secrets(self, outcome: Outcome) -> bool:
        return handles_secrets(outcome.events, self._minds_draws)

    def is_past(self, nodes: float) -> bool:
        """Whether a stage with that limit should stop."""
        return self.nodes >= nodes or self.nodes >= self._most_nodes or monotonic() > self._deadline

    @property
    def is_spent(self) -> bool:
        """Whether nothing more may be tried."""
        if monotonic() > self._deadline:
            self._most_nodes = min(self._most_nodes, self.nodes + _NODES_WHEN_LATE)
        return self.nodes >= self._most_nodes

    def affordable(self, actions: Iterable[A]) -> Iterator[A]:
        """The actions, until trying them has taken half the budget that was left, so that later stages get a share."""
        limit = (self.nodes + self._most_nodes) / 2
        return takewhile(lambda _: self.nodes <= limit, actions)

    @contextmanager
    def barring(self, state: State, actions: Collection[Action]) -> Iterator[None]:
        """Meanwhile no line from `state` begins with one of the actions."""
        self._barred = state, actions
        try:
            yield
        finally:
            self._barred = None

    def begin(self, state: State) -> Line:
        return Line((), state, score(state, state.active, self.weights))

    def extend(self, line: Line, action: Action) -> Line | None:
        """The line one action longer, or None if that is barred, beyond the budget or would keep a loop going.

        Not for ending the turn.
        """
        before, seat = line.state, line.state.active
        if self.is_spent or (self._barred and before is self._barred[0] and action in self._barred[1]):
            return None
        try:
            results = self.results(before, action)
        except AllowanceSpentError:
            return None
        if is_overrunning(before) and not all(winds_down(before, each.state) for each in results):
            return None
        after, bonus = results[0].state, line.bonus
        if len(results) == 1:
            shown = score(after, seat, self.weights)
        else:
            scored = [(score(each.state, seat, self.weights), each) for each in results]
            mean = sum(value * each.likelihood for value, each in scored) / sum(each.likelihood for each in results)
            shown, typical = min(scored, key=lambda pair: (pair[1].state.winner is not None, abs(pair[0] - mean)))
            after, bonus = typical.state, bonus + mean - shown
        if len(after.players[seat].deck) < len(before.players[seat].deck):
            bonus += _AETHER_AFTER_A_DRAW * after.players[seat].aether
        is_certain = line.is_certain and results[0].likelihood == 1
        return Line((*line.actions, action), after, shown + bonus, bonus, is_certain)

    def results(self, state: State, action: Action, exact: int = _EXACT_OUTCOMES) -> list[Outcome]:
        """Every way the action can fall, or a few of them if there are more than `exact`, or if they are long."""
        guessed = self._guessed
        found = self._results(state, action, exact)
        if len(found) > 1 or found[0].state.choice:
            found = self._answered(found, _WAYS_TO_ANSWER, self.nodes + _NODES_OF_ANSWERS)
        if self._view and self._guessed > guessed:
            for outcome in found:
                blank_again(outcome.state, state, self._view.seat)
        return found

    def _answered(self, found: list[Outcome], ways: float, limit: int) -> list[Outcome]:
        """Each outcome with its choices made. The options share the `ways`; when those run out, the first is taken."""
        settled = []
        for outcome in found:
            state = outcome.state
            if not state.choice or state.winner is not None or ways < 1 or self.nodes > limit:
                settled.append(self._by_first_answers(outcome, limit))
                continue
            options = answers(state)
            each = ways / len(found) / max(2, len(options))
            tried = [self._answered(self._results(state, answer, _EXACT_OUTCOMES), each, limit) for answer in options]
            best = max(tried, key=partial(self._prospect, state.active))
            total = sum(way.likelihood for way in best)
            settled += [Outcome(way.state, way.events, outcome.likelihood * way.likelihood / total) for way in best]
        return settled

    def _by_first_answers(self, outcome: Outcome, limit: int) -> Outcome:
        is_certain = True
        while outcome.state.choice and outcome.state.winner is None:
            if self.nodes > limit + _NODES_OF_ANSWERS:
                raise AllowanceSpentError(outcome.events)
            is_certain &= not any(map(reveals, self.do(outcome.state, Choose(0))))
        return outcome if is_certain else Outcome(outcome.state, outcome.events, outcome.likelihood / 2)

    def _prospect(self, seat: int, ways: list[Outcome]) -> float:
        total = 0.0
        for way in ways:
            state = way.state
            total += way.likelihood * score(state, seat, self.weights)
            if state.active == seat and state.winner is None:
                aether = state.players[seat].aether * may_spend(state)
                total += way.likelihood * (outlook(state) + _AETHER_AFTER_AN_ANSWER * aether)
            if self._view and self._view.seat == seat:
                total += way.likelihood * holdings(state.players[seat], self._view.own_deck)
        return total / sum(way.likelihood for way in ways)

    def _results(self, state: State, action: Action, exact: int) -> list[Outcome]:
        limit, ways = self.nodes + _NODES_OF_RESULTS, self.ways(state, action)
        found = [next(ways)]
        if self._view and self.handles_secrets(found[0]) and has_blanks(state):
            found, ways, exact = [], self._on_guesses(state, action), _SAMPLED_OUTCOMES
        elif found[0].likelihood == 1:
            return found
        elif found[0].likelihood * exact < 0.99:
            self.nodes -= 1  # it only measured the odds
            found, ways, exact = [], self._samples(state, action), _SAMPLED_OUTCOMES
        for outcome in islice(ways, exact - len(found)):
            found.append(outcome)
            if self.nodes > limit:
                break
        return found

    def ways(self, state: State, action: Action) -> Iterator[Outcome]:
        """`outcomes`, each counted as it comes."""
        try:
            for outcome in outcomes(state, action, TRIAL_ALLOWANCE):
                self.nodes += nodes_in(outcome.state, outcome.events)
                yield outcome
        except AllowanceSpentError:
            self.nodes += _NODES_GIVEN_UP
            raise

    def after(self, state: State, action: Action) -> State:
        """One way the action can fall."""
        after = state.clone()
        outcome = Outcome(after, self.do(after, action), 1)
        if after.choice:
            return self._answered([outcome], _WAYS_TO_ANSWER, self.nodes + _NODES_OF_ANSWERS)[0].state
        return after

    def do(self, state: State, action: Action) -> list[Event]:
        """`resolve`, counted."""
        try:
            events = resolve(state, action, allowance=TRIAL_ALLOWANCE)
        except AllowanceSpentError:
            self.nodes += _NODES_GIVEN_UP
            raise
        self.nodes += nodes_in(state, events)
        return events

    def _samples(self, state: State, action: Action) -> Iterator[Outcome]:
        for seed in range(_SAMPLED_OUTCOMES):
            after = state.clone()
            after.rng += seed
            yield Outcome(after, self.do(after, action), 1 / _SAMPLED_OUTCOMES)

    def _on_guesses(self, state: State, action: Action) -> Iterator[Outcome]:
        for guess in self.guesses(_SAMPLED_OUTCOMES):
            after = guess.applied_to(state)
            self._guessed += 1
            yield Outcome(after, self.do(after, action), 1 / _SAMPLED_OUTCOMES)


def nodes_in(after: State, events: Sequence[Event]) -> int:
    """One for any ordinary action, and more for a long chain or a heap of cards, in step with the time they take."""
    first, second = after.players
    size = chain_length(events, after) + len(first.hand) + len(second.hand)
    return 1 if size <= _ORDINARY_SIZE else 1 + (size - _ORDINARY_SIZE) // _SIZE_A_NODE
