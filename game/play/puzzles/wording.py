"""A move in a player's words."""

from game.play.puzzles.exercise import PLAYER
from game.rules.actions import Action, Attack, Play, Use
from game.rules.state import State, Unit

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def spoken(state: State, action: Action) -> str:
    player = state.players[state.active]
    match action:
        case Play(uid, target, at):
            name = next(piece.card.name for piece in player.hand if piece.uid == uid)
            beside = at is not None and at < len(player.units)
            place = f" to the left of {_who(state, player.units[at or 0].uid)}" if beside else ""
            return f"Play {name}{place}{_choosing(state, target)}."
        case Use(uid, target):
            return f"Use the Ability of {_who(state, uid)}{_choosing(state, target)}."
        case Attack(attacker, target):
            return f"Attack {_who(state, target)} with {_who(state, attacker)}."
    return "End the turn."


def _choosing(state: State, uid: int | None) -> str:
    return "" if uid is None else f", choosing {_who(state, uid)}"


def _who(state: State, uid: int) -> str:
    unit = state.character(uid)
    if not isinstance(unit, Unit):
        return "your hero" if uid == PLAYER else "the enemy hero"
    alike = [each.uid for each in state.players[unit.seat].units if each.card is unit.card]
    which = f"{_ORDINALS[alike.index(uid)]} " if len(alike) > 1 else ""
    return f"{'your' if unit.seat == PLAYER else 'their'} {which}{unit.card.name}"
