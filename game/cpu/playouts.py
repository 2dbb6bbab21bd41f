"""Choosing among plans that look alike, by playing each out against hands that the opponent might hold."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from msgspec import Struct

from game.cpu.evaluation import WIN, chance, keen_score
from game.cpu.greedy import greedy_turn
from game.cpu.guessing import Guess
from game.cpu.lookahead import Line, Lookahead
from game.rules.actions import END_TURN, Action
from game.rules.resolution import AllowanceSpentError

_DOOMED: Final = -WIN / 20
_AS_GOOD_AS_DECIDED: Final = 3.0
_SHARES_OF_TURNS: Final = (0.3, 0.7)  # the opponent's reply, and the turn after it
_SOFTENING: Final = 0.7  # keeps a won or lost position from flattening the differences between plans
_GUESSES_THAT_A_SEARCH_IS_WORTH: Final = 2.2


class Plan(Struct):
    line: Line
    value: float

    @property
    def first_action(self) -> Action:
        return self.line.actions[0] if self.line.actions else END_TURN

    @property
    def is_safe(self) -> bool:
        return self.value > _DOOMED


class Contest(Struct, frozen=True):
    margin: float  # how far behind the best a plan may be, and still enter
    heats: tuple[tuple[int, int], ...]  # how many plans stay in, and how many guesses each has met by the heat's end
    nodes: int


def winner(look: Lookahead, plans: Sequence[Plan], contest: Contest) -> Plan:
    """Of plans with the best first, by successive halving. All meet the same guesses, so luck favours none of them."""
    best = plans[0]
    if abs(best.value) > _AS_GOOD_AS_DECIDED:
        return best
    limit, met = look.nodes + contest.nodes, 0
    standings: list[tuple[Plan, list[float]]] = [
        (plan, []) for plan in plans if plan.value > best.value - contest.margin
    ]
    for staying, to_meet in contest.heats:
        standings = standings[:staying]
        if len(standings) == 1 or all(standings[0][0].first_action in plan.line.actions for plan, _ in standings):
            break  # they agree on the next action, and the rest can be settled after it
        for guess in look.guesses(to_meet)[met:]:
            if not look.is_past(limit):
                for plan, results in standings:
                    results.append(_play_out(look, plan, guess))
        met = to_meet
        standings.sort(key=lambda entry: -_merit(*entry))
    return standings[0][0]


def _merit(plan: Plan, results: list[float]) -> float:
    searched = _GUESSES_THAT_A_SEARCH_IS_WORTH * chance(_SOFTENING * plan.value)
    return (searched + sum(results)) / (_GUESSES_THAT_A_SEARCH_IS_WORTH + len(results))


def _play_out(look: Lookahead, plan: Plan, guess: Guess) -> float:
    """Follow the plan in one possible world, then let both sides play greedily: the mean chance after each turn."""
    state, total = guess.applied_to(plan.line.state), 0.0
    for share in _SHARES_OF_TURNS:
        if state.winner is None and not look.is_spent:
            with suppress(AllowanceSpentError):
                state = greedy_turn(look, look.after(state, END_TURN)).state
        total += share * chance(_SOFTENING * (keen_score(state, guess.seat, look.weights) + plan.line.bonus))
    return total
