"""What card text means once parsed. Every value is immutable and shared between matches."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.limits import DESTROY_HEALTH

if TYPE_CHECKING:
    from game.rules.cards import Card, CardType

Keyword = Literal["guard", "haste", "stealth"]
Side = Literal["any", "friendly", "enemy"]
Status = Literal["burning", "frozen", "voided", "damaged", "silenced"]
Stat = Literal["attack", "health"]


class Bounds(Struct, frozen=True):
    """At least `low` and, if there is a `high`, at most that."""

    low: int = 0
    high: int | None = None

    def hold(self, value: int) -> bool:
        return self.low <= value and (self.high is None or value <= self.high)


class Who(Struct, frozen=True):
    """Which characters qualify, seen from the controller of the card that asks."""

    side: Side = "any"
    units: bool = True
    heroes: bool = False
    other: bool = False
    status: Status | None = None
    keyword: Keyword | None = None
    stats: tuple[tuple[Stat, Bounds], ...] = ()


ANYONE = Who(heroes=True)
YOUR_HERO = Who("friendly", units=False, heroes=True)

Pick = Literal["chosen", "random", "all", "self", "adjacent", "it", "beside_it", "defender", "subject"]


class Target(Struct, frozen=True):
    pick: Pick
    who: Who = ANYONE
    wording: str = ""


class CardRef:
    """A card named in another's text. The catalog fills in `card` once all are loaded, so cards may name each other."""

    card: Card

    def __init__(self, name: str) -> None:
        self.name = name


# Counts: the numbers that "for each", "equal to" and "If" read off the board.


class Characters(Struct, frozen=True):
    target: Target


class BurnStacks(Struct, frozen=True):
    target: Target


class StatOf(Struct, frozen=True):
    target: Target
    stat: Stat


class Died(Struct, frozen=True):
    target: Target


class Holding(Struct, frozen=True):
    what: Literal["cards", "fallen_units", "weapon", "weapon_attack", "relic", "world"]


Count = Characters | BurnStacks | StatOf | Died | Holding


class Condition(Struct, frozen=True):
    count: Count
    bounds: Bounds = Bounds(1)


# Effects: what one sentence does.


class Aimed(Struct, frozen=True):
    """An effect on characters."""

    target: Target


class UnitsOnly(Aimed, frozen=True):
    """An effect that passes over heroes (R19)."""


class Damage(Aimed, frozen=True):
    amount: int


class Heal(Aimed, frozen=True):
    amount: int


class Burn(Aimed, frozen=True):
    stacks: int = 1


class Freeze(Aimed, frozen=True):
    pass


class Void(Aimed, frozen=True):
    pass


class Silence(UnitsOnly, frozen=True):
    pass


class Destroy(UnitsOnly, frozen=True):
    pass


class Return(UnitsOnly, frozen=True):
    says_your_hand: bool = False  # a unit goes to its owner's hand either way


class GiveStats(UnitsOnly, frozen=True):
    attack: int
    health: int
    this_turn: bool = False


class GiveKeyword(UnitsOnly, frozen=True):
    keyword: Keyword


class GiveWeapon(Struct, frozen=True):
    attack: int
    durability: int


class Draw(Struct, frozen=True):
    count: int


class Summon(Struct, frozen=True):
    count: int
    ref: CardRef


class AddToHand(Struct, frozen=True):
    count: int
    ref: CardRef


class GainAether(Struct, frozen=True):
    amount: int


class Echo(Struct, frozen=True):
    pass


Effect = Aimed | GiveWeapon | Draw | Summon | AddToHand | GainAether | Echo


def reach(effect: Aimed) -> Who:
    """Whom the effect may choose or pick at random (R19, R21)."""
    who = effect.target.who
    if isinstance(effect, Destroy):
        return replace(who, heroes=False, stats=(*who.stats, ("health", Bounds(high=DESTROY_HEALTH))))
    return replace(who, heroes=False) if isinstance(effect, UnitsOnly) else who


class Sentence(Struct, frozen=True):
    """One step: the effect, if the condition holds, with its numbers multiplied by `times`."""

    effect: Effect
    condition: Condition | None = None
    times: Count | None = None


Heading = Literal["on_play", "on_attack", "on_death", "start_of_turn", "end_of_turn", "ability", "when", "echo"]

Moment = Literal[
    "turn_starts", "turn_ends", "draws", "uses_ability",
    "plays_card", "plays_unit", "plays_weapon", "plays_relic", "plays_world",
    "enters", "dies", "attacks", "attacked", "damaged", "healed", "burned", "frozen", "voided", "silenced",
]  # fmt: skip


class Watch(Struct, frozen=True):
    """What sets a trigger off: a moment, and the character it is about (the hero, for what a player does)."""

    moment: Moment
    subject: Target


class Ability(Struct, frozen=True):
    heading: Heading
    sentences: tuple[Sentence, ...]
    watch: Watch | None = None
    cost: int = 0
    choice: Target | None = None
    wording: str = ""


def choice_in(sentences: tuple[Sentence, ...]) -> Target | None:
    """The target a player must choose for these sentences, narrowed to whom the effect can reach."""
    for sentence in sentences:
        if isinstance(effect := sentence.effect, Aimed) and effect.target.pick == "chosen":
            return replace(effect.target, who=reach(effect))
    return None


# Passives: what holds while the card is in play.


class StatAura(Struct, frozen=True):
    target: Target
    attack: int
    health: int


class KeywordAura(Struct, frozen=True):
    target: Target
    keyword: Keyword


class CostChange(Struct, frozen=True):
    side: Side
    of: CardType | Literal["card", "ability"]
    change: int


Passive = StatAura | KeywordAura | CostChange


class Script(Struct, frozen=True):
    """A card's whole text."""

    keywords: frozenset[Keyword] = frozenset()
    echo: bool = False
    abilities: tuple[Ability, ...] = ()
    passives: tuple[Passive, ...] = ()
