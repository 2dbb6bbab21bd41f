"""Every change to a match, as a value that carries its result. Events of one `step` happen together.

`card` is a card's id. `source`, `target` and `uid` are uids; a hero's uid is its seat.
"""

import re
from typing import Literal

from msgspec import Struct

from game.rules.abilities import Heading, Keyword
from game.rules.descriptions import Trait, Zone
from game.rules.state import Changes, Phase, Prices

DamageCause = Literal["combat", "effect", "burn", "void", "fatigue"]
Arrival = Literal["played", "summoned", "echo", "transformed", "returned"]
Origin = Literal["new", "deck", "hand", "fallen", "row", "relic", "world"]
Destination = Literal["hand", "deck", "top", "bottom", "fallen", "play", "nowhere", "transformed"]
"""`deck` shuffles in. `play` and `transformed` are followed by the event of the card that arrives."""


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


class SpareAetherTaken(Event, frozen=True):
    """The AetherChanged follows in the same step."""

    seat: int
    left: int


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


class CardMoved(Event, frozen=True):
    """Any move of a card that has no event of its own. From the fallen it takes the latest copy.

    `uid` is the card's in the hand or in play, whichever it left or reached. It reaches a hand as printed.
    """

    source: int
    card: str
    uid: int | None
    from_seat: int
    origin: Origin
    seat: int
    to: Destination
    seen_by: tuple[int, ...]  # the seats that know which card it is
    news: bool  # the active player did not know before


class CardsShown(Event, frozen=True):
    """Both players see these cards of `seat`, which stay where they are."""

    source: int
    seat: int
    zone: Zone | Literal["new"]
    cards: tuple[str, ...]


class CardsChecked(Event, frozen=True):
    """An effect counted or searched cards of `seat` that the active player cannot see."""

    source: int
    seat: int
    zone: Zone


class HandCardChanged(Event, frozen=True):
    source: int | None  # None for Passives and discounts
    seat: int
    uid: int
    changes: Changes | None


class ControlChanged(Event, frozen=True):
    source: int | None  # None when a borrowed unit goes back
    target: int
    seat: int
    place: int


class ArmourChanged(Event, frozen=True):
    source: int | None
    target: int
    change: int
    armour: int


class DamagePrevented(Event, frozen=True):
    source: int | None
    target: int
    amount: int
    by: Literal["immune", "shield", "armour", "passive", "shelter"]


class TraitsChanged(Event, frozen=True):
    source: int | None
    target: int
    traits: frozenset[Trait]


class AbilitiesChanged(Event, frozen=True):
    source: int | None
    target: int
    abilities: tuple[str, ...]  # the wording of each of Unit.abilities


class StatusRemoved(Event, frozen=True):
    source: int
    target: int
    status: Literal["burn", "freeze", "void"]


class Readied(Event, frozen=True):
    """May attack once more this turn."""

    source: int
    target: int


class CountersChanged(Event, frozen=True):
    uid: int  # of a unit, Weapon, Relic or World
    name: str
    change: int
    count: int


class RefillChanged(Event, frozen=True):
    source: int | None  # None when a refill uses up `next_refill`
    seat: int
    next_refill: int
    every_refill: int


class Promised(Event, frozen=True):
    """An effect was put off until later, or a discount waits for a card."""

    source: int
    seat: int
    card: str
    what: Literal["end_of_turn", "your_next_turn", "end_of_your_next_turn", "discount"]


class PromiseEnded(Event, frozen=True):
    """What was Promised is about to resolve, or the discount was used or ran out."""

    seat: int
    card: str
    what: Literal["end_of_turn", "your_next_turn", "end_of_your_next_turn", "discount"]


class ChanceRolled(Event, frozen=True):
    """Chance settled something other than a character: a `chance` (1 or 0), a `number`, or which `cards` (how many)."""

    source: int
    what: Literal["chance", "number", "cards"]
    result: int


class Offer(Struct, frozen=True, gc=False):
    """An Option, with its card's id."""

    label: str
    card: str | None = None
    character: int | None = None
    hand: int | None = None


class ChoiceOffered(Event, frozen=True):
    """The phase becomes "choose"."""

    seat: int
    source: int
    card: str
    prompt: str
    options: tuple[Offer, ...]
    news: bool  # the options show cards that the player could not see


class ChoiceMade(Event, frozen=True):
    """`phase` is the one that goes on. A choice made `by_chance` was never offered."""

    seat: int
    source: int
    index: int
    option: Offer
    phase: Phase
    secret: bool  # the other player may not know the answer
    by_chance: bool


class LoopCut(Event, frozen=True):
    """The action reached its limit of abilities, and the rest were dropped (R29)."""


class Conceded(Event, frozen=True):
    seat: int


class GameEnded(Event, frozen=True):
    winner: int


# The same as Event, but closed, for matches that end in `assert_never`.
TurnEvent = TurnStarted | MulliganOffered | PhaseChanged | ChoiceOffered | ChoiceMade | LoopCut | Conceded | GameEnded
PlayerEvent = (
    AetherChanged | SpareAetherTaken | PricesChanged | RefillChanged | Promised | PromiseEnded | Fatigued | ChanceRolled
)
CardEvent = CardDrawn | CardAdded | CardPutBack | CardPlayed | CardMoved | CardsShown | CardsChecked | HandCardChanged
InPlayEvent = (
    UnitEntered | UnitDied | UnitReturned | ControlChanged | WeaponEquipped | WeaponChanged | WeaponBroke | RelicPlaced
    | WorldOpened | AbilityStarted | CountersChanged
)  # fmt: skip
CombatEvent = (
    ChancePicked | AttackDeclared | Clashed | Damaged | DamagePrevented | ArmourChanged | Healed | Destroyed | Readied
)
StatusEvent = (
    StatsChanged | KeywordsChanged | TraitsChanged | AbilitiesChanged | Burned | BurnFaded | Frozen | FreezeFaded
    | Voided | Silenced | StatusRemoved
)  # fmt: skip
AnyEvent = TurnEvent | PlayerEvent | CardEvent | InPlayEvent | CombatEvent | StatusEvent


def reveals(event: Event) -> bool:
    """Whether the event showed something that could not be known before the action."""
    if isinstance(event, CardMoved | ChoiceOffered):
        return event.news
    if isinstance(event, ChoiceMade):
        return event.by_chance
    return isinstance(event, CardDrawn | ChancePicked | ChanceRolled | CardsShown | CardsChecked)
