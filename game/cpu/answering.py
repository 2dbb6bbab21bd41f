"""Answering a choice. Each level judges the options as it judges its other actions."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Final

from game.cpu.evaluation import score
from game.cpu.greedy import greedy_turn, promise
from game.cpu.guessing import is_known
from game.cpu.lookahead import Lookahead
from game.cpu.options import answers
from game.cpu.pricing.estimate import estimate
from game.cpu.search import HARD, plans, value_of_ending
from game.rules.actions import Choose
from game.rules.cards import Card
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State
from game.rules.view import View

Judge = Callable[[Lookahead, State, int], float]
"""What a position with no open choice is worth to a seat."""

_CONTENDERS: Final = 3
_A_BETTER_CARD: Final = 0.05  # for each Aether that a card is worth beyond its cost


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
        hand = typical.state.players[seat].hand
        return judge(look, typical.state, seat) + mean - glance + sum(_bargain(piece.card) for piece in hand)
    return -inf


def _bargain(card: Card) -> float:
    """The score goes by what a held card costs, which does not tell a good one from a poor one."""
    return _A_BETTER_CARD * max(-2, min(estimate(card).fair_cost - card.cost, 2)) if is_known(card) else 0
