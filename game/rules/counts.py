"""The numbers that "for each", "equal to", "If" and "while" read off the match. A yes is 1 and a no is 0."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from game.rules.descriptions import ANY_CARD, Bounds, Kind, Side, Stat, Target, Zone


class Characters(Struct, frozen=True):
    target: Target


class BurnStacks(Struct, frozen=True):
    target: Target


class StatOf(Struct, frozen=True):
    target: Target
    stat: Stat | Literal["missing_health", "armour"]


class Died(Struct, frozen=True):
    target: Target


class Holding(Struct, frozen=True):
    what: Literal[
        "cards", "fallen_units", "weapon", "weapon_attack", "relic", "world",
        "weapon_durability", "aether", "full_aether", "turn",  # `turn`: it is that player's turn
    ]  # fmt: skip
    side: Side = "friendly"  # `any` adds both players up


class CardsIn(Struct, frozen=True):
    zone: Zone
    kind: Kind = ANY_CARD
    side: Side = "friendly"


class ThoseCards(Struct, frozen=True):
    """How many of `Those` cards are of the kind; or, with a `stat`, what theirs add up to."""

    kind: Kind = ANY_CARD
    stat: Stat | None = None


class Tally(Struct, frozen=True):
    """What a player has done or suffered. `played` leaves out the card that asks. `kind` narrows what are cards."""

    what: Literal["played", "drawn", "discarded", "died", "attacks", "hero_attacks", "hero_damage", "healing"]
    during: Literal["turn", "last_turn", "match"] = "turn"  # `last_turn`: that player's own previous turn
    side: Side = "friendly"
    kind: Kind = ANY_CARD


class Counters(Struct, frozen=True):
    """On the card that asks."""

    name: str


class ThatMuch(Struct, frozen=True):
    """What the latest sentence came to: damage dealt, Health restored, Aether or counters lost, cards moved or
    characters hit. Before any such sentence, the damage, healing or Armour that set the trigger off."""


class Excess(Struct, frozen=True):
    """How far the latest damage, of this ability or else of its trigger, went past the victims' Health."""


class Did(Struct, frozen=True):
    """ "If you do": the sentence before was accepted, and did something."""


class Chance(Struct, frozen=True):
    percent: int


class Roll(Struct, frozen=True):
    low: int
    high: int


class Half(Struct, frozen=True):
    count: Count
    rounded_up: bool = False


class Lead(Struct, frozen=True):
    """By how much one count is above another, or 0."""

    count: Count
    over: Count


class Joined(Struct, frozen=True):
    how: Literal["and", "or"]
    conditions: tuple[Condition, ...]


Count = (
    Characters | BurnStacks | StatOf | Died | Holding | CardsIn | ThoseCards | Tally | Counters
    | ThatMuch | Excess | Did | Chance | Roll | Half | Lead | Joined
)  # fmt: skip


class Condition(Struct, frozen=True):
    count: Count
    bounds: Bounds = Bounds(1)
