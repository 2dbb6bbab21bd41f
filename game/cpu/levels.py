"""The CPU's levels."""

from typing import Literal, get_args

from game.rules.actions import END_TURN, Action, Attack
from game.rules.engine import resolve
from game.rules.legal import legal_actions
from game.rules.state import State
from game.rules.view import View

Level = Literal["easy", "normal"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(view: View, level: Level) -> Action:
    """The next action. The same view always gives the same choice."""
    actions = legal_actions(view.state)
    if view.state.phase == "mulligan":
        return actions[0]
    now = _worth(view.state, view.seat)
    gains = {}
    for action in actions[:-1]:
        after = view.state.clone()
        resolve(after, action)
        if (gain := _worth(after, view.seat) - now) > 0:
            gains[action] = gain
    pick = min if level == "easy" else max
    plays = [action for action in gains if not isinstance(action, Attack)]
    return pick(plays or gains, key=gains.__getitem__, default=END_TURN)


def _worth(state: State, seat: int) -> float:
    if state.winner is not None:
        return 1e6 if state.winner == seat else -1e6
    sides = [
        player.hero.health * 0.5
        + 3 * bool(player.relic)
        + (player.weapon.attack * player.weapon.durability * 0.3 if player.weapon else 0)
        + sum(unit.attack + unit.health - unit.burn - unit.frozen - unit.void for unit in player.units)
        for player in state.players
    ]
    return sides[seat] - sides[1 - seat]
