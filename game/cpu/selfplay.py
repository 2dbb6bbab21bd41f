"""Whole games between two CPU players."""

from collections.abc import Sequence
from random import Random
from time import perf_counter, process_time
from typing import Literal

from msgspec import Struct

from game.cpu.levels import LEVELS, Level, decide
from game.cpu.lookahead import Lookahead
from game.rules.cards import Card
from game.rules.engine import apply, new_match
from game.rules.events import CardDrawn, CardPlayed, Damaged, Event
from game.rules.legal import legal_actions
from game.rules.state import OFFICIAL_RULES, SEATS, HouseRules
from game.rules.view import view_of

Contestant = Level | Literal["random"]
CONTESTANTS: tuple[Contestant, ...] = ("random", *LEVELS)


class Thought(Struct, frozen=True):
    """The seconds that one whole turn took to think out."""

    seat: int
    cpu: float
    wall: float


class GameResult(Struct, frozen=True):
    winner: int  # a seat, or DRAW
    turns: int  # begun by the first player
    by_fatigue: bool
    drawn: tuple[tuple[str, ...], ...]  # card ids, for each seat, the starting hand included
    played: tuple[tuple[str, ...], ...]
    thoughts: tuple[Thought, ...] = ()
    health: tuple[int, ...] = (0, 0)  # of each hero, at the end


def play_game(
    decks: Sequence[Sequence[Card]],
    levels: Sequence[Contestant],
    seed: int,
    rules: HouseRules = OFFICIAL_RULES,
    timed: bool = False,
) -> GameResult:
    """The first deck and level go first. No wall clock cuts a search short, so a busy machine changes no result."""
    state, events = new_match(decks, seed, rules)
    dice = Random(seed)
    spent: dict[tuple[int, int], Thought] = {}
    while state.winner is None:
        seat, cpu, wall = state.active, process_time(), perf_counter()
        level, turn = levels[seat], (seat, state.players[seat].turns)
        if level == "random":
            action = dice.choice(legal_actions(state))
        else:
            action = decide(view_of(state, seat), level, Lookahead())
        if timed:
            so_far = spent.get(turn, Thought(seat, 0, 0))
            spent[turn] = Thought(seat, so_far.cpu + process_time() - cpu, so_far.wall + perf_counter() - wall)
        events += apply(state, action)
    return GameResult(
        winner=state.winner,
        turns=state.players[0].turns,
        by_fatigue=any(type(e) is Damaged and e.cause == "fatigue" and e.health <= 0 for e in events),
        drawn=_card_ids(events, CardDrawn),
        played=_card_ids(events, CardPlayed),
        thoughts=tuple(spent.values()),
        health=tuple(player.hero.health for player in state.players),
    )


def _card_ids(events: list[Event], kind: type[CardDrawn | CardPlayed]) -> tuple[tuple[str, ...], ...]:
    found = [event for event in events if isinstance(event, kind)]
    return tuple(tuple(event.card for event in found if event.seat == seat) for seat in SEATS)
