"""Trying actions out on a copy of what a player sees, within a budget."""

from itertools import islice
from math import inf
from time import monotonic
from typing import Final

from msgspec import Struct

from game.cpu.evaluation import PLAY, Weights, score
from game.cpu.options import is_overrunning, winds_down
from game.rules.actions import Action
from game.rules.engine import resolve
from game.rules.outcomes import Outcome, outcomes
from game.rules.state import State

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
    """Counts a node for every action it resolves. Budgets are in nodes; the clock is only a safety net."""

    def __init__(self, seconds: float = inf, weights: Weights = PLAY) -> None:
        self.nodes = 0
        self.weights = weights
        self._deadline = monotonic() + seconds

    def is_past(self, nodes: float) -> bool:
        return self.nodes >= nodes or monotonic() > self._deadline

    def begin(self, state: State) -> Line:
        return Line((), state, score(state, state.active, self.weights))

    def extend(self, line: Line, action: Action) -> Line | None:
        """The line one action longer, or None if that would keep a loop going. Not for ending the turn."""
        before, seat = line.state, line.state.active
        results = self.results(before, action)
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
        return Line((*line.actions, action), after, shown + bonus, bonus, line.is_certain and len(results) == 1)

    def results(self, state: State, action: Action) -> list[Outcome]:
        """Every way the action can fall, or a few of them if there are many."""
        ways = outcomes(state, action)
        found = [next(ways)]
        if found[0].likelihood * _EXACT_OUTCOMES < 0.99:
            found = [_sampled(state, action, seed) for seed in range(_SAMPLED_OUTCOMES)]
        elif found[0].likelihood < 1:
            found += islice(ways, _EXACT_OUTCOMES - 1)
        self.nodes += len(found)
        return found

    def after(self, state: State, action: Action) -> State:
        """One way the action can fall."""
        self.nodes += 1
        after = state.clone()
        resolve(after, action)
        return after


def _sampled(state: State, action: Action, seed: int) -> Outcome:
    after = state.clone()
    after.rng += seed
    return Outcome(after, resolve(after, action), 1 / _SAMPLED_OUTCOMES)
