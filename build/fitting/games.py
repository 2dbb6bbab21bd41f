"""Self-play data: whole games, and forks in which one turn is played several ways with the same luck to follow."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.catalog.decks import MIN_DECK_SIZE, copies_allowed, starter_decks
from game.catalog.library import built_in
from game.cpu.evaluation import Weights, forecast_features
from game.cpu.greedy import greedy_action, greedy_turn
from game.cpu.lookahead import Lookahead
from game.rules.actions import END_TURN
from game.rules.cards import Card
from game.rules.engine import new_match, resolve
from game.rules.legal import legal_actions
from game.rules.state import DRAW, State
from game.rules.view import view_of

Array = NDArray[np.float64]

_FORK_SHARE = 0.3
_BRANCHES = 3
_SLIPS = 0.15
_WEIGHT_NOISE = 0.9
_TURNS_FOLLOWED = 5


@dataclass
class Branch:
    """The position in which the forked turn ended, and those in which the next few did."""

    turn_ends: Array
    result: float | None  # for the player who forked, if the game ended that soon


@dataclass
class Game:
    positions: Array  # one before each action
    ends_turn: NDArray[np.bool_]
    results: Array  # for the player who acts: 1, 0, or a half for a draw
    forks: list[list[Branch]]


def play(seed: int, weights: Weights, with_forks: bool) -> Game:
    dice = Random(seed)
    first = _deck(dice)
    state, _ = new_match((first, first if dice.random() < 0.5 else _deck(dice)), seed)
    positions, ends_turn, seats, forks = [], [True], [], []
    while state.winner is None:
        if with_forks and ends_turn[-1] and dice.random() < _FORK_SHARE:
            forks.append(_fork(state, weights, dice))
        action = greedy_action(Lookahead(weights=weights), view_of(state, state.active).state)
        positions.append(forecast_features(state))
        ends_turn.append(action == END_TURN)
        seats.append(state.active)
        resolve(state, action)
    results = np.array([_points(state.winner, seat) for seat in seats])
    return Game(np.array(positions, dtype=float), np.array(ends_turn[1:]), results, [each for each in forks if each])


def _deck(dice: Random) -> list[Card]:
    """A starter deck or, so that the weights suit more than those, a random one of its realm."""
    starter = dice.choice(starter_decks())
    if dice.random() < 0.7:
        return list(starter.cards)
    pool = [card for card in built_in() if card.realm in (starter.realm, "veil") for _ in range(copies_allowed(card))]
    return dice.sample(pool, MIN_DECK_SIZE)


def _fork(state: State, weights: Weights, dice: Random) -> list[Branch]:
    tries = [greedy_turn(Lookahead(weights=weights), state).state]
    tries += [_whimsical_turn(state.clone(), weights, dice) for _ in range(_BRANCHES)]
    distinct = {forecast_features(end): end for end in tries if end.winner is None}
    return [_follow(end, weights) for end in distinct.values()] if len(distinct) > 1 else []


def _whimsical_turn(state: State, weights: Weights, dice: Random) -> State:
    """Played with other priorities, and now and then at random."""
    look = Lookahead(weights=tuple(weight * dice.lognormvariate(0, _WEIGHT_NOISE) for weight in weights))
    while state.winner is None:
        action = greedy_action(look, state)
        if dice.random() < _SLIPS:
            action = dice.choice([each for each in legal_actions(state) if type(each) is type(action)] + [END_TURN])
        if action == END_TURN:
            break
        resolve(state, action)
    return state


def _follow(state: State, weights: Weights) -> Branch:
    look, seat, turn_ends = Lookahead(weights=weights), state.active, [forecast_features(state)]
    for _ in range(_TURNS_FOLLOWED):
        state = greedy_turn(look, look.after(state, END_TURN)).state
        if state.winner is not None:
            return Branch(np.array(turn_ends, dtype=float), _points(state.winner, seat))
        turn_ends.append(forecast_features(state))
    return Branch(np.array(turn_ends, dtype=float), None)


def _points(winner: int, seat: int) -> float:
    return 0.5 if winner == DRAW else float(winner == seat)
