"""What a player can do. Cards and characters are named by uid; a hero's uid is its seat."""

from msgspec import Struct


class _Action(Struct, frozen=True, gc=False, tag=str.lower):
    pass


class Play(_Action, frozen=True):
    card: int
    target: int | None = None
    at: int | None = None


class Use(_Action, frozen=True):
    """Use the Ability of a unit, or of a Weapon, Relic or World."""

    unit: int
    target: int | None = None


class Attack(_Action, frozen=True):
    attacker: int
    target: int


class EndTurn(_Action, frozen=True):
    pass


class Mulligan(_Action, frozen=True):
    """Redraw these cards of the starting hand; none keeps it."""

    cards: tuple[int, ...] = ()


class Choose(_Action, frozen=True):
    """Answer `State.choice` with one of its options, counted from 0."""

    index: int


class TakeAether(_Action, frozen=True):
    """Take the spare Aether that the house rule `even_start` gives the second player."""


class Concede(_Action, frozen=True):
    """The one action open to either player at any time. With no seat, the active player concedes."""

    seat: int | None = None


Action = Play | Use | Attack | EndTurn | Mulligan | Choose | TakeAether | Concede
END_TURN = EndTurn()
TAKE_AETHER = TakeAether()
