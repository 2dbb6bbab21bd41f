"""Every change to a match, as a value that carries its result. Events of one `step` happen together.

`card` is a card's id. `source`, `target` and `uid` are uids; a hero's uid is its seat.
"""

import re
from typing import Literal

from msgspec import Struct

from game.rules.abilities import Heading, Keyword
from game.rules.state import Phase, Prices

DamageCause = Literal["combat", "effect", "burn", "void", "fatigue"]
Arrival = Literal["played", "summoned", "echo"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, gc=False, tag=_snake_case):
    step: int


class TurnStarted(Event, frozen=True):
    seat: int
    turns: int


class MulliganOffered(Event, frozen=True):
    seat: int


class PhaseChanged(Event, frozen=True):
    phase: Phase


class AetherChanged(Event, frozen=True):
    seat: int
    aether: int
    cause: Literal["refill", "spent", "gained", "lost"]


class PricesChanged(Event, frozen=True):
    seat: int
    prices: Prices


class CardDrawn(Event, frozen=True):
    seat: int
    uid: int
    card: str


class CardAdded(Event, frozen=True):
    """Made by an effect and put in a hand."""

    seat: int
    uid: int
    card: str
    source: int


class CardPutBack(Event, frozen=True):
    """Shuffled into the deck by a mulligan."""

    seat: int
    uid: int
    card: str


class Fatigued(Event, frozen=True):
    seat: int
    amount: int


class CardPlayed(Event, frozen=True):
    seat: int
    uid: int
    card: str
    target: int | None


class UnitEntered(Event, frozen=True):
    seat: int
    uid: int
    card: str
    place: int
    attack: int
    health: int
    keywords: frozenset[Keyword]
    how: Arrival
    source: int


class UnitDied(Event, frozen=True):
    seat: int
    uid: int
    card: str


class UnitReturned(Event, frozen=True):
    """The unit `uid` became the hand card `hand_uid`."""

    seat: int
    uid: int
    card: str
    hand_uid: int


class WeaponEquipped(Event, frozen=True):
    seat: int
    uid: int
    card: str
    attack: int
    durability: int


class WeaponChanged(Event, frozen=True, omit_defaults=True):
    seat: int
    attack: int
    durability: int
    source: int | None  # None when worn by an attack
    below_zero: int = 0  # how far Attack lies under the 0 that is shown (R12)


class WeaponBroke(Event, frozen=True):
    """Out of Durability, or replaced."""

    seat: int
    card: str


class RelicPlaced(Event, frozen=True):
    """Replaces the player's Relic, if the house rule let it be played over one."""

    seat: int
    uid: int
    card: str


class WorldOpened(Event, frozen=True):
    uid: int
    card: str


class AbilityStarted(Event, frozen=True):
    seat: int
    source: int
    card: str
    heading: Heading


class ChancePicked(Event, frozen=True):
    source: int
    candidates: tuple[int, ...]
    target: int


class AttackDeclared(Event, frozen=True):
    source: int
    target: int


class Clashed(Event, frozen=True):
    """The attacker reaches the defender; the damage follows in the same step."""

    source: int
    target: int


class Damaged(Event, frozen=True):
    source: int | None
    target: int
    amount: int
    health: int
    cause: DamageCause


class Healed(Event, frozen=True):
    source: int
    target: int
    amount: int
    health: int


class StatsChanged(Event, frozen=True):
    source: int | None  # None for Passives, and for a buff that ran out
    target: int
    attack: int
    health: int
    max_health: int


class KeywordsChanged(Event, frozen=True):
    source: int | None
    target: int
    keywords: frozenset[Keyword]


class Burned(Event, frozen=True):
    source: int
    target: int
    stacks: int
    turns: int


class BurnFaded(Event, frozen=True):
    target: int
    stacks: int
    turns: int


class Frozen(Event, frozen=True):
    source: int
    target: int
    turns: int


class FreezeFaded(Event, frozen=True):
    target: int
    turns: int


class Voided(Event, frozen=True):
    source: int
    target: int


class Silenced(Event, frozen=True):
    source: int
    target: int


class Destroyed(Event, frozen=True):
    """Marked by Destroy; it dies at the end of the step."""

    source: int
    target: int


class LoopCut(Event, frozen=True):
    """The action reached its limit of abilities, and the rest were dropped (R29)."""


class Conceded(Event, frozen=True):
    seat: int


class GameEnded(Event, frozen=True):
    winner: int


def reveals(event: Event) -> bool:
    """Whether the event showed something that could not be known before the action."""
    return isinstance(event, CardDrawn | ChancePicked)
