"""The scratch space of one action while it resolves. Only a Continuation outlives the action."""

import sys
from collections import deque
from collections.abc import Callable

from game.rules.abilities import Moment
from game.rules.chance import roll
from game.rules.continuation import Stage
from game.rules.events import Event, GameEnded, LoopCut
from game.rules.limits import ABILITIES_PER_ACTION, WORK_PER_ACTION
from game.rules.pending import Found, Happening
from game.rules.pending import Pending as Pending
from game.rules.pending import Source as Source
from game.rules.state import Character, State

Dice = Callable[[State, int], int]
UNLIMITED = sys.maxsize
InPlay = list[tuple[Source, tuple[int, ...]]]
"""Cards with the seats they call "you": a World belongs to both players (R10), the active one first."""


class MatchOverError(Exception):
    """Unwinds the action: a match ends there and then (R26)."""


class PausedError(Exception):
    """Unwinds the action: `State.choice` holds a question, and all that is left to do."""


class AllowanceSpentError(Exception):
    """A trial of an action was given up as too long, after these events. Its state is of no more use."""

    def __init__(self, events: list[Event]) -> None:
        self.events = events


class Resolution:
    __slots__ = (
        "allowance", "arrived", "attacker", "board_changed", "casualties", "dealing", "defender", "departed", "dice",
        "events", "fatal_blows", "happened", "queue", "resolved", "speakers", "speakers_changed", "stage", "state",
        "step", "work",
    )  # fmt: skip

    def __init__(self, state: State, dice: Dice = roll, allowance: int = UNLIMITED) -> None:
        self.state = state
        self.dice = dice
        self.allowance = allowance  # of steps, events and waiting abilities together
        self.events: list[Event] = []
        self.queue: deque[Pending] = deque()
        self.step = self.resolved = self.work = 0
        self.stage: Stage = "done"
        self.dealing = False  # no turn has begun, so nobody can be asked
        self.attacker: Character | None = None
        self.defender: Character | None = None
        self.speakers: InPlay | None = None  # triggers.speaking_cards, while it is known to hold
        # What the current step leaves for steps.end_step to settle.
        self.happened: list[Happening] = []
        self.arrived: tuple[int, ...] = ()
        self.departed: tuple[tuple[Source, tuple[int, ...]], ...] = ()  # left play, other than by dying
        self.fatal_blows: tuple[Happening, ...] = ()  # each about its victim
        self.casualties = False
        self.board_changed = False  # in any way that an aura could depend on
        self.speakers_changed = False  # a card with a trigger or a Passive came, went or was Silenced

    @property
    def combatants(self) -> tuple[Character, ...]:
        return (self.attacker, self.defender) if self.attacker and self.defender else ()

    def notice(
        self,
        moment: Moment,
        subject: Character,
        other: Character | None = None,
        card: Found | None = None,
        amount: int = 0,
    ) -> None:
        if moment in self.state.watched:
            self.happened.append(Happening(moment, subject, other, (card,) if card else (), amount))

    def arrive(self, source: Source) -> None:
        self.arrived += (source.uid,)
        self.board_changed = True
        if source.card.speaks:
            self.speakers_changed = True
            if source.card.hears_itself_arrive:
                self.state.watched |= source.card.moments

    def note_change(self, source: Source) -> None:
        """The card has left play, changed sides or been Silenced."""
        self.board_changed = True
        if source.card.speaks or self.state.intricate:
            self.speakers_changed = True

    def may_work(self, amount: int = 1) -> bool:
        """Counts what a single ability can multiply. Past the limit, the rest of the action's abilities are dropped."""
        self.work += amount
        if self.work <= WORK_PER_ACTION:
            return True
        if self.resolved <= ABILITIES_PER_ACTION:
            self.resolved = ABILITIES_PER_ACTION + 1
            self.events.append(LoopCut(self.step))
        return False

    def next_turn_of(self, seat: int) -> int:
        """Which of the match's turns it will be."""
        if self.dealing:
            return seat + 1
        return self.state.turn + (2 if seat == self.state.active else 1)

    def finish(self, winner: int) -> MatchOverError:
        self.state.winner = winner
        self.events.append(GameEnded(self.step + 1, winner))
        return MatchOverError()
