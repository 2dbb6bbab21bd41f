"""Self-play data. Beside each game grow short branches: a turn played oddly, and the two turns that follow it.

A branch draws the same cards as the game, so the difference between the two shows what the odd turn cost.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.cpu.evaluation import NO_TIME_LEFT, PLAY, score, time_left
from game.cpu.greedy import greedy_action
from game.cpu.levels import decide
from game.cpu.lookahead import Lookahead
from game.cpu.marks import MARKS, Sketch, marks, sketches
from game.cpu.survey import survey
from game.rules.actions import END_TURN, Action, Attack
from game.rules.engine import new_match, resolve
from game.rules.legal import legal_actions
from game.rules.state import DRAW, PRESETS, Piece, State
from game.rules.view import UNKNOWN, view_of
from learning.decks import any_deck

Table = dict[str, NDArray[Any]]
"""`positions` has a row of inputs for each position. The other columns have a row for each turn:

- `open`, `seen`: its last position, with both hands known and as its player sees it;
- `other`: that with other cards hidden, or an earlier position; `better`: `seen` with one thing improved;
- `next`: the turn after it; `twin`: for a branch's first turn, the game's own; `result`: if the match ended in it.

Positions and turns are named by their rows, and -1 is none.
"""
POSITION_COLUMNS, TURN_COLUMNS = ("open", "seen", "other", "better"), ("next", "twin")

_BRANCHES = 0.6
_BRANCH_TURNS = 3
_MIRRORS = 0.4
_WEIGHT_NOISE = 1.0
_SLIPS = 0.12
_RUSHES = 0.15
_LONGEST_TURN = 60
_DECIDED = 3.5  # in log-odds: a choice made there teaches little


def play_games(seeds: Iterable[int]) -> Table:
    book = _Book()
    for seed in seeds:
        _play(book, Random(seed))
    turns = {name: np.array([turn[name] for turn in book.turns], np.int32) for name in POSITION_COLUMNS + TURN_COLUMNS}
    results = np.array([turn["result"] for turn in book.turns], dtype=np.float32)
    return turns | {"result": results, "positions": np.array(book.positions)}


class _Book:
    def __init__(self) -> None:
        self.positions: list[NDArray[np.float16]] = []
        self.turns: list[dict[str, float]] = []

    def position(self, state: State, timing: Iterable[float] = NO_TIME_LEFT) -> int:
        zones = sum(map(_inputs, sketches(state)), np.zeros(MARKS))
        self.positions.append(np.concatenate([[*survey(state), *timing], zones]).clip(-999, 999).astype(np.float16))
        return len(self.positions) - 1

    def turn(self, end: State, after: State, previous: int | None) -> int:
        row: dict[str, float] = defaultdict(lambda: -1)
        row["open"], row["seen"] = self.position(end), self.position(view_of(end, end.active).state)
        if after.winner is not None:
            row["result"] = 0.5 if after.winner == DRAW else after.winner == end.active
        if previous is not None:
            self.turns[previous]["next"] = len(self.turns)
        self.turns.append(row)
        return len(self.turns) - 1


@lru_cache(maxsize=1 << 16)
def _inputs(sketch: Sketch) -> NDArray[np.float64]:
    start, added = marks(sketch)
    return np.pad(np.array(added, dtype=float), (start, MARKS - start - len(added)))


def _play(book: _Book, dice: Random) -> None:
    first = any_deck(dice)
    decks = first, first if dice.random() < _MIRRORS else any_deck(dice)
    state, _ = new_match(decks, dice.getrandbits(60), dice.choice(list(PRESETS.values())))
    while state.phase == "mulligan":
        resolve(state, decide(view_of(state, state.active), "normal", Lookahead()))
    number = None
    while state.winner is None:
        positions = _turn(state, dice, is_odd=False)
        end, during = positions[-1], dice.choice(positions)
        row = book.turns[number := book.turn(end, state, number)]
        if state.winner is not None or dice.random() < 0.5:
            row["other"] = book.position(during, time_left(during))
        else:
            row["other"] = book.position(_veiled(end, dice))
            row["better"] = book.position(_better(view_of(end, end.active).state, dice))
        if state.winner is None and dice.random() < _BRANCHES and abs(score(end, 0)) < _DECIDED:
            _branch(book, positions[0].clone(), end, number, dice)


def _branch(book: _Book, state: State, usual_end: State, twin: int, dice: Random) -> None:
    end = _turn(state, dice, is_odd=True)[-1]
    if score(end, 0) == score(usual_end, 0):
        return
    number = book.turn(end, state, None)
    book.turns[number]["twin"] = twin
    for _ in range(_BRANCH_TURNS - 1):
        if state.winner is None:
            number = book.turn(_turn(state, dice, is_odd=False)[-1], state, number)


def _turn(state: State, dice: Random, *, is_odd: bool) -> list[State]:
    """Plays it, and gives the position before each action."""
    seat, positions = state.active, []
    weights = tuple(weight * dice.lognormvariate(0, _WEIGHT_NOISE) for weight in PLAY) if is_odd else PLAY
    rushes = is_odd and dice.random() < _RUSHES
    while state.winner is None and state.active == seat:
        positions.append(state.clone())
        view, look = view_of(state, seat), Lookahead(weights=weights)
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
    """A search also meets positions with only the other's hand known, or with fresh draws unknown."""
    seen = view_of(state, dice.choice((state.active, 1 - state.active, 1 - state.active))).state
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
