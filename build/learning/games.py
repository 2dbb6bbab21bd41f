"""Self-play data. Some turns are played oddly on purpose, so that the networks also see where poor choices lead."""

from collections.abc import Iterable
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.cpu.evaluation import NO_TIME_LEFT, PLAY, time_left
from game.cpu.greedy import greedy_action
from game.cpu.levels import decide
from game.cpu.lookahead import Lookahead
from game.cpu.survey import survey
from game.rules.actions import END_TURN, Action, Attack
from game.rules.engine import new_match, resolve
from game.rules.legal import legal_actions
from game.rules.state import DRAW, PRESETS, Piece, State
from game.rules.view import UNKNOWN, view_of
from learning.decks import any_deck

Table = dict[str, NDArray[np.float32]]
"""A row for each turn, in order. Its columns:

- `end`: the turn's last position, as its player sees it; `veiled`: the same with other cards hidden;
- `better`: `end` with one thing improved; `during`: one of the turn's earlier positions;
- `result`: for its player; `odd`: it was played oddly; `last`: the match ended in it.
"""

_ODD_TURNS = 0.2
_MIRRORS = 0.4
_WEIGHT_NOISE = 1.2
_SLIPS = 0.15
_RUSHES = 0.2
_LONGEST_TURN = 60


def play_games(seeds: Iterable[int]) -> Table:
    turns = [turn for seed in seeds for turn in _play(Random(seed))]
    return {column: np.array([turn[column] for turn in turns], dtype=np.float32) for column in turns[0]}


def _play(dice: Random) -> list[dict[str, object]]:
    first = any_deck(dice)
    decks = first, first if dice.random() < _MIRRORS else any_deck(dice)
    state, _ = new_match(decks, dice.getrandbits(60), dice.choice(list(PRESETS.values())))
    while state.phase == "mulligan":
        resolve(state, decide(view_of(state, state.active), "normal", Lookahead()))
    turns = []
    while state.winner is None:
        seat, is_odd = state.active, dice.random() < _ODD_TURNS
        positions = _turn(state, dice, is_odd)
        end, during = positions[-1], dice.choice(positions)
        seen = view_of(end, seat).state
        row: dict[str, object] = {
            "end": [*survey(seen), *NO_TIME_LEFT],
            "veiled": [*survey(_veiled(end, dice)), *NO_TIME_LEFT],
            "better": [*survey(_better(seen, dice)), *NO_TIME_LEFT],
            "during": [*survey(during), *time_left(during)],
            "odd": is_odd,
            "last": state.winner is not None,
        }
        turns.append((seat, row))
    return [row | {"result": 0.5 if state.winner == DRAW else state.winner == seat} for seat, row in turns]


def _turn(state: State, dice: Random, is_odd: bool) -> list[State]:
    """Plays it, and gives the position before each action."""
    seat, positions = state.active, []
    weights = tuple(weight * dice.lognormvariate(0, _WEIGHT_NOISE) for weight in PLAY) if is_odd else PLAY
    rushes = is_odd and dice.random() < _RUSHES
    while state.winner is None and state.active == seat:
        positions.append(state.clone())
        view, look = view_of(state, seat), Lookahead(weights=weights)
        look.take_view(view)
        action = decide(view, "normal", look) if state.choice else greedy_action(look, view.state)
        if is_odd and len(positions) < _LONGEST_TURN:
            action = _slip(state, action, dice, rushes)
        resolve(state, action)
    return positions


def _slip(state: State, action: Action, dice: Random, rushes: bool) -> Action:
    legal = legal_actions(state)
    if rushes and isinstance(action, Attack) and (at_hero := Attack(action.attacker, 1 - state.active)) in legal:
        return at_hero
    if dice.random() < _SLIPS:
        return dice.choice([each for each in legal if type(each) is type(action) or each == END_TURN])
    return action


def _veiled(state: State, dice: Random) -> State:
    """A search also meets positions with both hands known, with the other's alone, or with fresh draws unknown."""
    way = dice.randrange(3)
    if way == 0:
        return state
    seen = view_of(state, 1 - state.active if way == 1 else state.active).state
    player = seen.players[seen.active]
    player.hand = [replace(piece, card=UNKNOWN) if dice.random() < 0.3 else piece for piece in player.hand]
    return seen


def _better(state: State, dice: Random) -> State:
    """For the active player, beyond doubt."""
    twin = state.clone()
    me, enemy = twin.players[twin.active], twin.players[1 - twin.active]
    side, step = dice.choice(((me, 1), (enemy, -1)))
    change = dice.choice(("attack", "health", "unit", "hero", "hero", "card") if side.units else ("hero", "card"))
    if change == "hero":
        side.hero.health = max(1, side.hero.health + step * dice.randint(1, 3))
    elif change == "card":
        side.hand = [*side.hand, Piece(twin.new_uid(), UNKNOWN)] if side is me else side.hand[1:]
    elif change == "unit" and side is enemy:
        side.units.remove(dice.choice(side.units))
    else:
        unit = dice.choice(side.units)
        unit.attack = max(0, unit.attack + step * (change != "health"))
        unit.health = max(1, unit.health + step * (change != "attack"))
    return twin
