"""The scratch space of one action while it resolves. None of it outlives the action."""

import sys
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from game.rules.abilities import Ability, Moment
from game.rules.chance import roll
from game.rules.events import Event, GameEnded
from game.rules.state import Character, Piece, State, Unit

Source = Unit | Piece
Dice = Callable[[State, int], int]
UNLIMITED = sys.maxsize


class Pending(Struct, gc=False):
    """An ability with the card it stands on and the player it calls "you"."""

    ability: Ability
    source: Source
    seat: int
    chosen: Character | None = None
    subject: Character | None = None


class MatchOverError(Exception):
    """Unwinds the action: a match ends there and then (R26)."""


class AllowanceSpentError(Exception):
    """A trial of an action was given up as too long, after these events. Its state is of no more use."""

    def __init__(self, events: list[Event]) -> None:
        self.events = events


class Resolution:
    __slots__ = (
        "allowance", "arrived", "board_changed", "casualties", "defender", "dice",
        "events", "happened", "queue", "resolved", "speakers_changed", "state", "step",
    )  # fmt: skip

    def __init__(self, state: State, dice: Dice = roll, allowance: int = UNLIMITED) -> None:
        self.state = state
        self.dice = dice
        self.allowance = allowance  # of steps, events and waiting abilities together
        self.events: list[Event] = []
        self.queue: deque[Pending] = deque()
        self.resolved = 0
        self.defender: Character | None = None
        self.step = 0
        # What the current step leaves for steps.end_step to settle.
        self.happened: list[tuple[Moment, Character]] = []
        self.arrived: tuple[int, ...] = ()
        self.casualties = False
        self.board_changed = False  # in any way that an aura could depend on
        self.speakers_changed = False  # a card with a trigger or a Passive came, went or was Silenced

    def notice(self, moment: Moment, subject: Character) -> None:
        if moment in self.state.watched:
            self.happened.append((moment, subject))

    def arrive(self, source: Source) -> None:
        self.arrived += (source.uid,)
        self.note_change(source)

    def note_change(self, source: Source) -> None:
        """The card has entered play, left it or been Silenced."""
        self.board_changed = True
        if source.card.speaks:
            self.speakers_changed = True

    def finish(self, winner: int) -> MatchOverError:
        self.state.winner = winner
        self.events.append(GameEnded(self.step + 1, winner))
        return MatchOverError()
