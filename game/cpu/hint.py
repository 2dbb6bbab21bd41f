"""The Hint button: `hard`'s line for this turn, and what it gains."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from game.cpu.lethal import forced_win
from game.cpu.levels import SAFETY_SECONDS, decide
from game.cpu.lookahead import MOST_NODES, Lookahead
from game.cpu.newcomers import Newcomer, newcomers
from game.cpu.search import HARD
from game.cpu.wording import describe, steps_in_words
from game.rules.actions import Action, EndTurn, Mulligan
from game.rules.events import Event, reveals
from game.rules.resolution import AllowanceSpentError
from game.rules.view import View

_LONGEST: Final = 40


class Hint(Struct, frozen=True):
    actions: tuple[Action, ...]
    sentence: str
    newcomers: tuple[Newcomer, ...] = ()
    wins: bool = False  # this turn, for certain


def hint(view: View) -> Hint:
    """The line stops after the first draw or random pick, since what follows depends on it, or at its budget."""
    if view.state.winner is not None:
        return Hint((), "The match is over.")
    if view.state.active != view.seat:
        return Hint((), "It is not your turn.")
    look = Lookahead(2 * SAFETY_SECONDS, most_nodes=2 * MOST_NODES)
    ahead = View(view.seat, view.state.clone(), view.own_deck)
    actions: list[Action] = []
    events: list[Event] = []
    while ahead.state.winner is None and ahead.state.active == view.seat and not _stops(actions, events):
        actions.append(decide(ahead, "hard", look))
        try:
            events += [] if isinstance(actions[-1], Mulligan) else look.do(ahead.state, actions[-1])
        except AllowanceSpentError:
            return Hint(
                tuple(actions), f"{steps_in_words(view, actions, events)}. What follows is too long to foresee."
            )
        if look.is_past(MOST_NODES):
            break  # another decision might not get its whole budget
    is_cut_short = ahead.state.winner is None and any(map(reveals, events)) and not isinstance(actions[-1], EndTurn)
    wins = ahead.state.winner == view.seat and not any(map(reveals, events))
    if is_cut_short and forced_win(look, view.state, HARD.lethal_nodes):
        wins = True
        words = f"{steps_in_words(view, actions, events)}. That leads to a win this turn, whatever chance brings."
    else:
        words = describe(view, actions, events)
    return Hint(tuple(actions), words, newcomers(view.state, events), wins)


def _stops(actions: Sequence[Action], events: Sequence[Event]) -> bool:
    is_last = any(isinstance(action, EndTurn | Mulligan) for action in actions)
    return is_last or len(actions) >= _LONGEST or any(map(reveals, events))
