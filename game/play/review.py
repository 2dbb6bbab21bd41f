"""Looking back on a match: who was winning, and which of a player's turns cost the most.

A choice is judged by what its player could know, so neither a lucky draw nor an unlucky one counts.

1. A turn is cut into choices at each draw or random pick, since that is when the player learns something.
2. For each choice, the Hard CPU finds its own line from the player's view.
3. Both lines are played out, with the Hard CPU finishing the turn after a draw or a random pick. Random picks are
   averaged over a few tries.
4. A line that leaves the opponent a certain win with what is on the table scores 0. Any other scores `win_chance`.
5. A turn is named for its worst choice, if that missed a certain win or cost at least LEAST_COST.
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
from game.cpu.lookahead import MOST_NODES, Lookahead
from game.cpu.newcomers import Newcomer, newcomers
from game.cpu.search import HARD
from game.cpu.wording import describe
from game.play.match import Match
from game.play.preview import involves_chance
from game.rules.actions import END_TURN, Action, Choose, Concede, EndTurn
from game.rules.events import Event, reveals
from game.rules.resolution import AllowanceSpentError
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
    newcomers: tuple[Newcomer, ...] = ()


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
        is_over = isinstance(move.action, EndTurn | Concede) or match.state_after(count).active != seat
        if mine and not (is_over or any(map(reveals, move.events))):
            continue
        if mine:
            found.append(Choice(start, before, tuple(each.action for each in match.moves[start:count])))
        start = count
    return found


def judge(choice: Choice) -> Mistake | None:
    """Compares the choice with the hard CPU's. It is slow, and meant for the worker.

    A choice whose chain of triggers is too long to try is not faulted.
    """
    try:
        return _mistake(choice)
    except AllowanceSpentError:
        return None


def _mistake(choice: Choice) -> Mistake | None:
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
    played = _as_played(view, choice.actions, hidden)
    worth = 1 if lethal else _worth(view, advice.actions, hidden)
    better = Line(advice.actions, advice.sentence, worth, advice.newcomers)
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
    events = _do(_look(), view.state.clone(), actions)
    made = newcomers(view.state, events)
    if isinstance(actions[-1], Concede):
        return Line(actions[:-1], "Concedes.", 0, made)
    sentence = "Ends the turn." if isinstance(actions[0], EndTurn) else describe(view, actions, events)
    return Line(actions, sentence, _worth(view, actions, hidden), made)


def _worth(view: View, actions: Sequence[Action], hidden: list[Piece]) -> float:
    """The chance of winning after the actions, with the hard CPU playing what is left of the turn."""
    look, values = _look(), []
    for sample in range(_SAMPLES_OF_CHANCE):
        state = view.state.clone()
        state.rng = sample
        events = _do(look, state, actions)
        for step in range(_LONGEST_TURN, -1, -1):
            if state.winner is not None or state.active != view.seat:
                break
            is_cut_off = not step or look.is_spent
            quickest = Choose(0) if state.choice else END_TURN
            events += look.do(
                state, quickest if is_cut_off else decide(View(view.seat, state, view.own_deck), "hard", look)
            )
        values.append(_chance_after_the_turn(look, state, view.seat, hidden))
        if look.is_past(MOST_NODES) or not involves_chance(events):
            break
    return fmean(values)


def _chance_after_the_turn(look: Lookahead, state: State, seat: int, hidden: list[Piece]) -> float:
    if state.winner is None and forced_win(look, state.clone(), HARD.lethal_nodes):
        return 0
    # The forecast was fitted with real hands. Both lines meet the same one, so it favours neither.
    state.players[1 - seat].hand[: len(hidden)] = hidden
    return win_chance(state, seat)


def _look() -> Lookahead:
    return Lookahead(SAFETY_SECONDS, most_nodes=2 * MOST_NODES)


def _do(look: Lookahead, state: State, actions: Sequence[Action]) -> list[Event]:
    events: list[Event] = []
    for action in actions:
        if look.nodes > 2 * MOST_NODES:
            raise AllowanceSpentError(events)
        events += look.do(state, action)
    return events
