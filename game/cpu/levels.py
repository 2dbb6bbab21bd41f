"""The CPU's levels."""

from typing import Final, Literal, get_args

from game.cpu.answering import answer, at_a_glance, by_planning, by_the_rest_of_the_turn
from game.cpu.beginner import beginner_action
from game.cpu.lethal import forced_win
from game.cpu.lookahead import Lookahead
from game.cpu.prudence import prudently
from game.cpu.sampling import master_action
from game.cpu.search import HARD, hard_action
from game.cpu.skirmish import normal_action
from game.rules.actions import Action, Mulligan
from game.rules.legal import legal_actions
from game.rules.view import View

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)

SAFETY_SECONDS: Final = 4.0
_DEAREST_TO_KEEP: Final = 3


def choose(view: View, level: Level) -> Action:
    """The next action. The same view always gives the same choice."""
    return decide(view, level, Lookahead(SAFETY_SECONDS))


def decide(view: View, level: Level, look: Lookahead) -> Action:
    """`choose`, with the caller's own clock and weights."""
    if view.state.phase == "mulligan":
        return Mulligan() if level == "easy" else _mulligan(view)
    if len(actions := legal_actions(view.state)) == 1:
        return actions[0]
    look.take_view(view)
    if view.state.choice:
        return _answer(look, view, level)
    match level:
        case "easy":
            return prudently(look, view.state, lambda: beginner_action(look, view.state), farsighted=False)
        case "normal":
            return prudently(look, view.state, lambda: normal_action(look, view.state))
        case "hard":
            return hard_action(look, view.state)
        case "master":
            return master_action(look, view)


def _answer(look: Lookahead, view: View, level: Level) -> Action:
    if level == "easy":
        return answer(look, view, at_a_glance)
    if level == "normal":
        return answer(look, view, at_a_glance, by_the_rest_of_the_turn)
    win = forced_win(look, view.state, HARD.lethal_nodes)
    return win or answer(look, view, by_the_rest_of_the_turn, by_planning)


def _mulligan(view: View) -> Mulligan:
    """Put back what cannot be played early, unless the deck has nothing cheaper to offer."""
    costs = [card.cost for card in view.own_deck]
    limit = max(_DEAREST_TO_KEEP, sum(costs) / len(costs)) if costs else float("inf")
    return Mulligan(tuple(piece.uid for piece in view.state.players[view.seat].hand if piece.card.cost > limit))
