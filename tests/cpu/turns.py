"""Letting the CPU play a turn of a scripted position."""

from game.cli.notation import write_action
from game.cpu.levels import choose
from game.rules.engine import apply
from game.rules.view import view_of

LONGEST_TURN = 400


def play_turn(state, level):
    """Plays until the turn or the match ends, and returns the actions in the engine's notation."""
    seat, actions = state.active, []
    while state.active == seat and state.winner is None:
        action = choose(view_of(state, seat), level)
        actions.append(write_action(state, action))
        apply(state, action)
        assert len(actions) < LONGEST_TURN, "the turn does not end"
    return actions
