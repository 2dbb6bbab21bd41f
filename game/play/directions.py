"""A move in a player's words."""

from game.cpu.secrets import handles_secrets, minds_draws
from game.cpu.wording import result_in_words
from game.play.preview import MAX_WORK
from game.rules.actions import Action, Attack, Choose, Mulligan, Play, TakeAether, Use
from game.rules.outcomes import outcomes
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State, Unit
from game.rules.targeting import fixtures
from game.rules.view import view_of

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
        case Choose(index) if state.choice:
            option = state.choice.options[index]
            if option.character is not None:
                return f"Choose {_who(state, option.character)}."
            return f"Choose {option.card.name}." if option.card else f"Choose “{option.label.rstrip('.')}”."
        case TakeAether():
            return "Take your spare Aether."
        case Mulligan(cards):
            return f"Redraw {', '.join(each.card.name for each in player.hand if each.uid in cards) or 'nothing'}."
    return "End the turn."


def explained(state: State, action: Action) -> str:
    """The move, and what its player can be sure that it gains."""
    view = view_of(state, state.active)
    try:
        events = next(outcomes(view.state, action, MAX_WORK)).events
    except AllowanceSpentError:
        return spoken(state, action)
    result = "" if handles_secrets(events, minds_draws(view.state)) else result_in_words(view, action, events)
    return spoken(state, action) + f" That {result}." * bool(result)


def _choosing(state: State, uid: int | None) -> str:
    return "" if uid is None else f", choosing {_who(state, uid)}"


def _who(state: State, uid: int) -> str:
    unit = state.character(uid)
    for piece in fixtures(state, state.active):
        if piece.uid == uid:
            return piece.card.name
    if not isinstance(unit, Unit):
        return "your hero" if uid == state.active else "the enemy hero"
    alike = [each.uid for each in state.players[unit.seat].units if each.card is unit.card]
    which = f"{_ORDINALS[alike.index(uid)]} " if len(alike) > 1 else ""
    return f"{'your' if unit.seat == state.active else 'their'} {which}{unit.card.name}"
