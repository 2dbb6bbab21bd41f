"""Looking back on a match: who was winning, and which of a player's turns cost the most.

A choice is judged by what its player could know, so neither a lucky draw nor an unlucky one counts.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Final

from msgspec import Struct

from game.cpu.evaluation import win_chance
from game.cpu.hint import hint
from game.cpu.lethal import forced_win
from game.cpu.levels import SAFETY_SECONDS, decide
from game.cpu.lookahead import Lookahead
from game.cpu.search import HARD
from game.cpu.wording import describe
from game.play.match import Match
from game.rules.actions import END_TURN, Action, Concede, EndTurn
from game.rules.engine import resolve
from game.rules.events import ChancePicked, Event, reveals
from game.rules.state import Piece, State
from game.rules.view import View, view_of

MOST_MISTAKES: Final = 3
LEAST_COST: Final = 0.03
_SAMPLES_OF_CHANCE: Final = 4
_LONGEST_TURN: Final = 60


class Choice(Struct, frozen=True):
    """What a player did from one position until they learnt something new, or ended the turn."""

    move: int  # how many moves came before
    before: State
    actions: tuple[Action, ...]


class Line(Struct, frozen=True):
    actions: tuple[Action, ...]
    sentence: str
    chance: float  # of winning, once the turn is over


class Mistake(Struct, frozen=True):
    move: int
    turn: int
    lethal: bool  # a certain win was missed
    played: Line
    better: Line

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


def chances(match: Match, seat: int) -> list[float]:
    """The chance of winning before each move, and at the end."""
    return [win_chance(match.state_after(count), seat) for count in range(len(match.moves) + 1)]


def choices(match: Match, seat: int) -> list[Choice]:
    """Those to judge. The turn in which the player won cannot have cost anything."""
    end, found, start = match.state, [], 0
    winning_turn = end.players[seat].turns if end.winner == seat == end.active else None
    for count, move in enumerate(match.moves, 1):
        before = match.moves[start].before
        mine = before.active == seat and before.phase != "mulligan" and before.players[seat].turns != winning_turn
        if mine and not (isinstance(move.action, EndTurn | Concede) or any(map(reveals, move.events))):
            continue
        if mine:
            found.append(Choice(start, before, tuple(each.action for each in match.moves[start:count])))
        start = count
    return found


def judge(choice: Choice) -> Mistake | None:
    """Compares the choice with the hard CPU's. It is slow, and meant for the worker."""
    seat = choice.before.active
    view = view_of(choice.before, seat)
    lethal = forced_win(Lookahead(SAFETY_SECONDS), view.state.clone(), HARD.lethal_nodes) is not None
    conceded = isinstance(choice.actions[-1], Concede)
    if conceded and not lethal:
        return None
    advice = hint(view)
    if advice.actions == choice.actions:
        return None
    hidden = choice.before.players[1 - seat].hand
    played = Line(choice.actions[:-1], "Concedes.", 0) if conceded else _as_played(view, choice.actions, hidden)
    better = Line(advice.actions, advice.sentence, 1 if lethal else _worth(view, advice.actions, hidden))
    mistake = Mistake(choice.move, view.state.players[seat].turns, lethal, played, better)
    return mistake if mistake.cost > 0 else None


def costliest(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """The worst of each turn, for the worst turns: missed lethals first."""
    by_turn = defaultdict(list)
    for mistake in mistakes:
        if mistake.lethal or mistake.cost >= LEAST_COST:
            by_turn[mistake.turn].append(mistake)
    return sorted((max(each, key=_gravity) for each in by_turn.values()), key=_gravity, reverse=True)[:MOST_MISTAKES]


def _gravity(mistake: Mistake) -> tuple[bool, float]:
    return mistake.lethal, mistake.cost


def _as_played(view: View, actions: tuple[Action, ...], hidden: list[Piece]) -> Line:
    idle = isinstance(actions[0], EndTurn)
    sentence = "Ends the turn." if idle else describe(view, actions, _do(view.state.clone(), actions))
    return Line(actions, sentence, _worth(view, actions, hidden))


def _worth(view: View, actions: Sequence[Action], hidden: list[Piece]) -> float:
    """The chance of winning after the actions, with the hard CPU playing what is left of the turn."""
    look, values = Lookahead(SAFETY_SECONDS), []
    for sample in range(_SAMPLES_OF_CHANCE):
        state = view.state.clone()
        state.rng = sample
        events = _do(state, actions)
        for step in range(_LONGEST_TURN, -1, -1):
            if state.winner is not None or state.active != view.seat:
                break
            events += resolve(state, decide(View(view.seat, state, view.own_deck), "hard", look) if step else END_TURN)
        values.append(_chance_after_the_turn(state, view.seat, hidden))
        if not any(isinstance(event, ChancePicked) for event in events):
            break
    return fmean(values)


def _chance_after_the_turn(state: State, seat: int, hidden: list[Piece]) -> float:
    if state.winner is None and forced_win(Lookahead(SAFETY_SECONDS), state.clone(), HARD.lethal_nodes):
        return 0
    # The forecast was fitted with real hands. Both lines meet the same one, so it favours neither.
    state.players[1 - seat].hand[: len(hidden)] = hidden
    return win_chance(state, seat)


def _do(state: State, actions: Sequence[Action]) -> list[Event]:
    return [event for action in actions for event in resolve(state, action)]
