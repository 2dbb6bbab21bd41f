"""The `master` level: a wider search, whose best plans are played out against hands the opponent might hold."""

from contextlib import suppress
from typing import Final

from game.cpu.evaluation import chance, keen_score
from game.cpu.greedy import greedy_turn
from game.cpu.guessing import Guess, guesses
from game.cpu.lethal import forced_win
from game.cpu.lookahead import Lookahead
from game.cpu.prudence import prudently
from game.cpu.search import Effort, Plan, plans
from game.rules.actions import END_TURN, Action
from game.rules.resolution import AllowanceSpentError
from game.rules.view import View

MASTER: Final = Effort(
    opening_width=10, openings=8, attack_width=4, finalists=18, nodes=800, lethal_nodes=16000, rescue_nodes=4000
)

_HEATS: Final = ((7, 3), (4, 7), (2, 16))
"""How many plans stay in, and how many guesses each has met by the end of the heat."""
_PLAYOUT_NODES: Final = 8000
_TURNS_AHEAD: Final = 2
_OUT_OF_CONTENTION: Final = 0.7
_AS_GOOD_AS_DECIDED: Final = 4.0
_SOFTENING: Final = 0.7  # keeps a won or lost position from flattening the differences between plans
_TRUST_IN_THE_SEARCH: Final = 0.25


def master_action(look: Lookahead, view: View) -> Action:
    win = forced_win(look, view.state, MASTER.lethal_nodes)
    return win or prudently(look, view.state, lambda: _best_action(look, view))


def _best_action(look: Lookahead, view: View) -> Action:
    found = plans(look, view.state, MASTER)
    best = found[0]
    if abs(best.value) > _AS_GOOD_AS_DECIDED:
        return best.first_action
    contenders = [plan for plan in found if plan.value > best.value - _OUT_OF_CONTENTION]
    return _winner(look, view, contenders).first_action


def _winner(look: Lookahead, view: View, contenders: list[Plan]) -> Plan:
    """Successive halving. Every plan meets the same guesses, so luck favours none of them."""
    limit, met = look.nodes + _PLAYOUT_NODES, 0
    standings: list[tuple[Plan, list[float]]] = [(plan, []) for plan in contenders]
    worlds: list[Guess] = []
    for staying, to_meet in _HEATS:
        standings = standings[:staying]
        if len(standings) == 1 or all(standings[0][0].first_action in plan.line.actions for plan, _ in standings):
            break  # they agree on the next action, and the rest can be settled after it
        worlds = worlds or guesses(view, _HEATS[-1][1])
        while met < to_meet and not look.is_past(limit):
            for plan, results in standings:
                results.append(_play_out(look, plan, worlds[met]))
            met += 1
        standings.sort(key=lambda entry: -_merit(*entry))
    return standings[0][0]


def _merit(plan: Plan, results: list[float]) -> float:
    played_out = sum(results) / len(results) if results else 0
    return _TRUST_IN_THE_SEARCH * chance(_SOFTENING * plan.value) + (1 - _TRUST_IN_THE_SEARCH) * played_out


def _play_out(look: Lookahead, plan: Plan, guess: Guess) -> float:
    """Follow the plan in one possible world, then let both sides play greedily: the mean chance after each turn."""
    state, total = guess.applied_to(plan.line.state), 0.0
    for _ in range(_TURNS_AHEAD):
        if state.winner is None and not look.is_spent:
            with suppress(AllowanceSpentError):
                state = greedy_turn(look, look.after(state, END_TURN)).state
        total += chance(_SOFTENING * (keen_score(state, guess.seat, look.weights) + plan.line.bonus))
    return total / _TURNS_AHEAD
