"""Answering a choice. Each level judges the options as it judges its other actions."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Final

from game.cpu.evaluation import LETHAL_IN_SIGHT, WIN, score
from game.cpu.greedy import greedy_turn, promise
from game.cpu.keeping import holdings
from game.cpu.lookahead import Lookahead
from game.cpu.options import answers
from game.cpu.search import HARD, plans, value_of_ending
from game.rules.actions import END_TURN, Choose
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State
from game.rules.view import View

Judge = Callable[[Lookahead, State, int], float]
"""What a position with no open choice is worth to a seat."""

_CONTENDERS: Final = 3
_FATAL: Final = WIN / 2


def at_a_glance(look: Lookahead, state: State, seat: int) -> float:
    is_our_move = state.active == seat and state.winner is None
    return promise(look.begin(state)) if is_our_move else score(state, seat, look.weights)


def by_the_rest_of_the_turn(look: Lookahead, state: State, seat: int) -> float:
    is_our_move = state.active == seat and state.winner is None
    return greedy_turn(look, state).score if is_our_move else score(state, seat, look.weights)


def by_planning(look: Lookahead, state: State, seat: int) -> float:
    is_our_move = state.active == seat and state.winner is None
    return plans(look, state, HARD)[0].value if is_our_move else value_of_ending(look, state, seat)


def answer(look: Lookahead, view: View, *judges: Judge) -> Choose:
    """Each judge leaves the next only the few best options."""
    options = answers(view.state)
    for judge in judges:
        values = {each: _value(look, view, each, judge) for each in look.affordable(options)}
        options = sorted(values, key=lambda each: -values[each])[:_CONTENDERS] or options
    return options[0]


def _value(look: Lookahead, view: View, choice: Choose, judge: Judge) -> float:
    """The judge sees one typical result. How the others differ from it is taken at a glance."""
    with suppress(AllowanceSpentError):
        ways, seat = look.results(view.state, choice), view.seat
        glances = [at_a_glance(look, way.state, seat) for way in ways]
        mean = sum(way.likelihood * each for way, each in zip(ways, glances, strict=True))
        mean /= sum(way.likelihood for way in ways)
        glance, typical = min(zip(glances, ways, strict=True), key=lambda pair: abs(pair[0] - mean))
        value = judge(look, typical.state, seat) + mean - glance + holdings(typical.state.players[seat], view.own_deck)
        return value - _FATAL * (value < LETHAL_IN_SIGHT / 2 and _dies_by_passing(look, typical.state, seat))
    return -inf


def _dies_by_passing(look: Lookahead, state: State, seat: int) -> bool:
    return state.active == seat and state.winner is None and look.after(state, END_TURN).winner == 1 - seat
