"""How fast the rules core plays and copies a match. Times are this process's CPU time, so other work hardly counts."""

import copy
import random
import timeit
from collections.abc import Callable, Sequence
from time import process_time

from game.rules.cards import Card
from game.rules.engine import apply, new_match
from game.rules.legal import legal_actions
from game.rules.state import State

Decks = Sequence[Sequence[Card]]

GAMES = 1000
COPIED_TURN = 10


def measure_engine(decks: Decks, seed: int, games: int = GAMES) -> dict[str, float]:
    chance = random.Random(seed)
    state = _state_to_copy(decks, chance)
    return {
        "actions_per_s": round(_actions_per_second(decks, chance, games)),
        "clone_us": round(_microseconds(state.clone, 100 * games), 2),
        "deepcopy_us": round(_microseconds(lambda: copy.deepcopy(state), games), 2),
    }


def _dealt(decks: Decks, chance: random.Random) -> State:
    return new_match(chance.choices(decks, k=2), chance.getrandbits(64))[0]


def _actions_per_second(decks: Decks, chance: random.Random, games: int) -> float:
    """Whole random games, the deal included, with the legal actions listed before each action and events made."""
    actions, start = 0, process_time()
    for _ in range(games):
        state = _dealt(decks, chance)
        while legal := legal_actions(state):
            apply(state, chance.choice(legal))
            actions += 1
    return actions / (process_time() - start)


def _state_to_copy(decks: Decks, chance: random.Random) -> State:
    """The first random game to reach Player 1's tenth turn, as that turn begins."""
    state = _dealt(decks, chance)
    while state.winner is not None or state.players[0].turns < COPIED_TURN:
        if legal := legal_actions(state):
            apply(state, chance.choice(legal))
        else:
            state = _dealt(decks, chance)
    return state


def _microseconds(call: Callable[[], object], repeats: int) -> float:
    return timeit.timeit(call, timer=process_time, number=repeats) / repeats * 1e6
