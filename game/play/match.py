"""A match is its set-up, its seed and its actions."""

import random
from copy import copy

from msgspec import Struct

from game.catalog.decks import Deck
from game.catalog.library import Library
from game.catalog.positions import Position, set_up
from game.cpu.levels import Level
from game.rules.actions import Action
from game.rules.engine import IllegalActionError, apply, deal
from game.rules.events import CardMoved, CardsChecked, CardsShown, ChoiceOffered, Event, reveals
from game.rules.state import OFFICIAL_RULES, SEATS, HouseRules, State


class Seat(Struct, frozen=True):
    """One side. With no `level`, a person plays it."""

    name: str
    deck: Deck
    level: Level | None = None
    hero: str = ""  # a name, and the id of a card's picture, in place of the realm's hero
    portrait: str = ""


class Setup(Struct, frozen=True):
    seats: tuple[Seat, Seat]  # in turn order
    seed: int
    rules: HouseRules = OFFICIAL_RULES
    position: Position | None = None  # what stands on the table before the match begins
    dealt: bool = True  # if not, play starts from `position` as it is, and the seats' decks are not used
    tossed: bool = True  # a coin chose the turn order


def toss(one: Seat, other: Seat, seed: int, rules: HouseRules = OFFICIAL_RULES) -> Setup:
    """The coin decides who goes first (R1)."""
    return Setup((one, other) if random.Random(seed).random() < 0.5 else (other, one), seed, rules)


class Move(Struct, frozen=True):
    before: State
    action: Action
    events: list[Event]


class Match:
    def __init__(self, setup: Setup, library: Library) -> None:
        self.setup = setup
        self.library = library
        self.start = _starting_board(setup, library)  # before the opening events
        self.state = self.start.clone()
        self.opening = deal(self.state) if setup.dealt else []
        self.moves: list[Move] = []

    @property
    def people(self) -> list[int]:
        """The seats that no CPU plays."""
        return [seat for seat in SEATS if self.setup.seats[seat].level is None]

    @property
    def level_to_move(self) -> Level | None:
        """The level of the CPU whose move it is, if it is a CPU's."""
        return None if self.state.winner is not None else self.setup.seats[self.state.active].level

    @property
    def events(self) -> list[Event]:
        return self.opening + [event for move in self.moves for event in move.events]

    def do(self, action: Action) -> list[Event]:
        """Raises IllegalActionError."""
        before = self.state.clone()
        try:
            events = apply(self.state, action)
        except Exception as error:
            error.add_note(f"The action was {action}.")  # for an error log, whose replay stops just before it
            if not isinstance(error, IllegalActionError):
                self.state = before  # half an action is no position that a record could lead to
            raise
        self.moves.append(Move(before, action, events))
        return events

    def state_after(self, count: int) -> State:
        """The position after that many moves. It is not a copy."""
        return self.moves[count].before if count < len(self.moves) else self.state

    def turn_starts(self) -> list[int]:
        """How many moves came before each turn in which something was done."""
        starts: dict[tuple[int, int], int] = {}
        for count, move in enumerate(self.moves):
            if (state := move.before).phase != "mulligan":
                starts.setdefault((state.active, state.players[state.active].turns), count)
        return list(starts.values())

    def up_to(self, count: int) -> "Match":
        """A separate match with only that many moves, and the same draws to come."""
        earlier = copy(self)
        earlier.moves, earlier.state = self.moves[:count], self.state_after(count).clone()
        return earlier

    def undo_obstacle(self) -> str | None:
        if self.state.winner is not None:
            return "The match is over"
        if not self.moves or self.moves[-1].before.phase == "mulligan" or self.moves[-1].before.turn != self.state.turn:
            return "Nothing to undo this turn"
        if news := [event for event in self.moves[-1].events if reveals(event)]:
            is_a_look = isinstance(news[0], ChoiceOffered | CardsShown | CardsChecked | CardMoved)
            return f"{'A look at hidden cards' if is_a_look else 'A draw or a random result'} cannot be undone"
        return None

    def undo(self) -> None:
        if obstacle := self.undo_obstacle():
            raise ValueError(obstacle)
        self.state = self.moves.pop().before.clone()  # `up_to` shares moves between matches


def _starting_board(setup: Setup, library: Library) -> State:
    position = setup.position or Position()
    state = set_up(position, library, setup.seed, setup.rules)
    if setup.dealt:
        state.active = 0
        for player, seat, side in zip(state.players, setup.seats, (position.p1, position.p2), strict=True):
            player.deck, player.turns, player.aether = list(seat.deck.cards), 0, 0
            player.hero.max_health = side.max_health or side.health
    return state
