"""An ability on its way to resolving, and what its words have come to mean so far."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from game.rules.abilities import Ability, Cause, Moment, Sentence, When
from game.rules.cards import Card
from game.rules.descriptions import Zone
from game.rules.state import SEATS, Character, Piece, State, Unit

Source = Unit | Piece


class Found(Struct, frozen=True, gc=False):
    """A card that text refers to, and where it lies. With no `zone`, whatever takes it makes a new one.

    A place in a deck is never kept, since it would tell the deck's order.
    """

    card: Card
    seat: int
    zone: Zone | None = None
    uid: int | None = None
    seen_by: tuple[int, ...] = SEATS
    from_bottom: bool = False


class Happening(Struct, frozen=True, gc=False):
    """A moment that some trigger watches for."""

    moment: Moment
    subject: Character
    other: Character | None = None
    cards: tuple[Found, ...] = ()
    amount: int = 0
    excess: int = 0
    cause: Cause | None = None


class Task(Struct, frozen=True, gc=False):
    """A sentence still to come, and the seat that it calls "you". It has `times` once its condition has held."""

    sentence: Sentence
    seat: int
    times: int | None = None


class Pending(Struct, gc=False):
    """An ability with the card it stands on and the player it calls "you"."""

    ability: Ability
    source: Source
    seat: int
    chosen: Character | None = None
    subject: Character | None = None
    other: Character | None = None  # the other party to what set it off
    cards: tuple[Found, ...] = ()
    amount: int = 0
    excess: int = 0
    sure: bool = False  # resolves even though its card is not in play
    extra: bool = False  # the second run of an ability, or a part that was put off
    did: bool = False
    asked: tuple[Character, ...] | None = None  # whom `it` means in place of `chosen`
    those: tuple[Character, ...] = ()
    combatants: tuple[Character, ...] = ()  # the attacker and defender, kept for a part that was put off
    todo: tuple[Task, ...] = ()

    @property
    def it(self) -> Character | None:
        if self.asked is None:
            return self.chosen
        return self.asked[0] if self.asked else None

    def detached(self) -> "Pending":
        """A copy that shares no character with a state, so that every clone of the state can hold it."""
        return self._with_characters(lambda character: character.__copy__())

    def attached(self, state: State) -> "Pending":
        return self._with_characters(lambda character: counterpart(state, character))

    def _with_characters(self, swap: Callable[[Character], Character]) -> "Pending":
        return replace(
            self,
            source=swap(self.source) if isinstance(self.source, Unit) else self.source,
            chosen=self.chosen and swap(self.chosen),
            subject=self.subject and swap(self.subject),
            other=self.other and swap(self.other),
            asked=self.asked and tuple(map(swap, self.asked)),
            those=tuple(map(swap, self.those)),
            combatants=tuple(map(swap, self.combatants)),
        )


def counterpart(state: State, remembered: Character) -> Character:
    """The character as it stands in this state, or as it was last seen if it has left play."""
    if present := state.character(remembered.uid):
        return present
    last_seen = remembered.__copy__()
    if isinstance(last_seen, Unit) and not last_seen.gone:
        last_seen.gone = True
        deeds = (deed for turn in (*state.earlier_deeds, state.deeds) for deed in turn)
        last_seen.destroyed = any(deed.what == "died" and deed.uid == last_seen.uid for deed in deeds)
    return last_seen


class Delayed(Struct, frozen=True):
    """Sentences put off until the start or the end of one of the match's turns."""

    turn: int
    pending: Pending  # detached
    seat: int
    when: When

    @property
    def at_end(self) -> bool:
        return self.when != "your_next_turn"

    @property
    def card(self) -> Card:
        return self.pending.source.card
