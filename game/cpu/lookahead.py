"""Trying actions out on a copy of what a player sees, within a budget."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, takewhile
from math import inf
from time import monotonic
from typing import Final, TypeVar

from msgspec import Struct

from game.cpu.evaluation import PLAY, Weights, score
from game.cpu.options import is_overrunning, winds_down
from game.cpu.work import chain_length
from game.rules.actions import Action
from game.rules.engine import resolve
from game.rules.events import Event
from game.rules.outcomes import Outcome, outcomes
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State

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


class Line(Struct, gc=False):
    """Actions of one turn and where they lead. After a random pick, `state` is a typical result."""

    actions: tuple[Action, ...]
    state: State
    score: float  # for the player who acts
    bonus: float = 0.0  # the part of `score` that `state` does not show: other results, and Aether for a drawn card
    is_certain: bool = True


class Lookahead:
    """Counts the work of every action it resolves. Budgets are in nodes; the clock is only a safety net.

    All but `extend` raise AllowanceSpentError at an action too long to try.
    """

    def __init__(self, seconds: float = inf, weights: Weights = PLAY, most_nodes: float = MOST_NODES) -> None:
        self.nodes = 0
        self.weights = weights
        self._deadline = monotonic() + seconds
        self._most_nodes = most_nodes
        self._barred: tuple[State, Collection[Action]] | None = None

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
        limit, ways = self.nodes + _NODES_OF_RESULTS, self.ways(state, action)
        found = [next(ways)]
        if found[0].likelihood == 1:
            return found
        if found[0].likelihood * exact < 0.99:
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
        self.do(after, action)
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


def nodes_in(after: State, events: Sequence[Event]) -> int:
    """One for any ordinary action, and more for a long chain or a heap of cards, in step with the time they take."""
    first, second = after.players
    size = chain_length(events, after) + len(first.hand) + len(second.hand)
    return 1 if size <= _ORDINARY_SIZE else 1 + (size - _ORDINARY_SIZE) // _SIZE_A_NODE
