"""What the table asks while a puzzle is being played. All but `verdict` search, and so belong in the worker."""

from collections.abc import Sequence
from contextlib import suppress

from game.cpu.hint import Hint
from game.cpu.levels import choose
from game.play.directions import spoken
from game.play.match import Match, Move
from game.play.puzzles.exercise import ENEMY, PLAYER
from game.play.puzzles.files import Goal
from game.play.puzzles.solver import Solver, TooLargeError, has_ended_the_turn, reached
from game.rules.actions import Action, Choose, EndTurn
from game.rules.events import reveals
from game.rules.state import State
from game.rules.view import view_of


def verdict(goal: Goal, match: Match) -> bool | None:
    """Whether the goal was reached or missed, or None while it is open."""
    return reached(
        goal,
        match.state,
        turn_ended=any(
            has_ended_the_turn(move.before, move.action, match.state_after(count))
            for count, move in enumerate(match.moves, 1)
        ),
    )


def next_move(goal: Goal, state: State, at_the_start: bool) -> Hint:
    try:
        line = Solver(goal, state).shortest(state)
    except TooLargeError:
        return Hint((), "This position is too large to work out.")
    if line:
        return Hint((line[0].action,), spoken(state, line[0].action))
    return Hint((), "This puzzle has no sure solution." if at_the_start else "No sure way is left. Undo, or Retry.")


def reply(state: State) -> Action:
    """The enemy's move: a sure kill if it has one, else a chance of one, else ordinary play."""
    solver = Solver("survive", state)
    with suppress(TooLargeError):
        if action := solver.killing_move(state, all) or solver.killing_move(state, any):
            return action
    return choose(view_of(state, ENEMY), "normal")


def was_lucky(goal: Goal, played: Sequence[Move]) -> bool:
    """Whether a line that reached the goal could as well have missed it. One too large to judge counts as sure."""
    solver = Solver(goal, played[0].before)
    own = [move for move in played if move.before.active == PLAYER]
    risks = [move for move in own if isinstance(move.action, EndTurn | Choose) or any(map(reveals, move.events))]
    try:
        return not all(solver.is_sure(move.before, move.action) for move in risks)
    except TooLargeError:
        return False
