"""The Hint button: `hard`'s line for this turn, and what it gains."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from game.cpu.lethal import forced_win
from game.cpu.levels import SAFETY_SECONDS, decide
from game.cpu.lookahead import Lookahead
from game.cpu.search import HARD
from game.cpu.wording import describe
from game.rules.actions import Action, EndTurn, Mulligan
from game.rules.engine import resolve
from game.rules.events import Event, reveals
from game.rules.view import View

_LONGEST: Final = 40


class Hint(Struct, frozen=True):
    actions: tuple[Action, ...]
    sentence: str


def hint(view: View) -> Hint:
    """The line stops after the first draw or random pick, since what follows depends on it."""
    if view.state.winner is not None:
        return Hint((), "The match is over.")
    if view.state.active != view.seat:
        return Hint((), "It is not your turn.")
    look, ahead = Lookahead(2 * SAFETY_SECONDS), View(view.seat, view.state.clone(), view.own_deck)
    actions: list[Action] = []
    events: list[Event] = []
    while ahead.state.winner is None and len(actions) < _LONGEST and not _stops(actions, events):
        actions.append(decide(ahead, "hard", look))
        if not isinstance(actions[-1], Mulligan):
            events += resolve(ahead.state, actions[-1])
    is_cut_short = ahead.state.winner is None and any(map(reveals, events)) and not isinstance(actions[-1], EndTurn)
    if is_cut_short and forced_win(look, view.state, HARD.lethal_nodes):
        return Hint(tuple(actions), "Leads to a win this turn, whatever chance brings.")
    return Hint(tuple(actions), describe(view, actions, events))


def _stops(actions: Sequence[Action], events: Sequence[Event]) -> bool:
    return any(isinstance(action, EndTurn | Mulligan) for action in actions) or any(map(reveals, events))
