"""One sentence while it resolves.

A sentence first settles whom and what it means, and only then changes the match. So a question can stop it: with the
answer it starts over, and reads from its notes whatever it had settled before.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar, cast

from msgspec import Struct

from game.rules.pending import Found, Pending
from game.rules.resolution import Resolution
from game.rules.state import Character, Unit

T = TypeVar("T")


class Act(Struct, gc=False):
    run: Resolution
    pending: Pending
    source: int  # the uid of the card that speaks
    seat: int  # whom the effect calls "you"
    times: int
    notes: tuple[object, ...] = ()
    notes_read: int = 0
    # What it came to, for the sentences after it. None leaves a word meaning what it did.
    amount: int = 0
    did: bool = False  # even though it came to 0
    excess: int | None = None
    those: tuple[Character, ...] | None = None
    cards: tuple[Found, ...] | None = None

    def settled(self, work_out: Callable[[], T]) -> T:
        """Worked out only the first time. A View shows the result, so it holds nothing that the player may not see."""
        if self.notes_read == len(self.notes):
            self.notes += (work_out(),)
        self.notes_read += 1
        return cast("T", self.notes[self.notes_read - 1])

    @property
    def may_ask(self) -> bool:
        return self.seat == self.run.state.active and not self.run.dealing

    @property
    def dealer(self) -> Character | None:
        """Who deals the sentence's damage: the unit, or the hero for any other card but a World."""
        source = self.pending.source
        if type(source) is Unit:
            return source
        return None if source.card.type == "world" else self.run.state.players[self.pending.seat].hero

    def single_out(self, characters: Iterable[Character]) -> None:
        self.those = (*(self.those or ()), *characters)

    def made(self, units: list[Unit]) -> None:
        self.single_out(units)
        self.amount += len(units)

    def moved(self, cards: list[Found]) -> None:
        self.cards = (*(self.cards or ()), *cards)
        self.amount += len(cards)
