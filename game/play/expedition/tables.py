"""The shapes of the files in cards/expedition/. Cards are given by name."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.cpu.levels import Level
from game.rules.cards import Card, CardType
from game.rules.limits import MAX_UNITS

Wayside = Literal["fight", "elite", "event", "trader", "camp"]
StopKind = Literal["fight", "elite", "boss", "event", "trader", "camp"]

Change = Annotated[int, Meta(ge=-999, le=999)]
Few = Annotated[int, Meta(ge=0, le=5)]
Names = Annotated[tuple[str, ...], Meta(max_length=30)]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    def names(self) -> tuple[str, ...]:
        """Of the cards that it speaks of."""
        return ()


class Champion(Table, frozen=True):
    power: str
    about: str
    health: Annotated[int, Meta(ge=1, le=999)]
    cards: Annotated[dict[str, Annotated[int, Meta(ge=1, le=30)]], Meta(min_length=1, max_length=30)]

    def names(self) -> tuple[str, ...]:
        return (self.power, *self.cards)


class Land(Table, frozen=True):
    """Who is met in a realm, by the ids of their decks, and what its boss starts with."""

    fights: Annotated[tuple[str, ...], Meta(min_length=1)]
    elite: str
    boss: str
    world: str
    power: str

    def names(self) -> tuple[str, ...]:
        return (self.world, self.power)


class Strength(Table, frozen=True):
    health: Change = 0
    level: Level | None = None
    rabble: Change = 0  # how many of the deck's cards give way to humble ones
    units: Names = ()
    treasures: Names = ()

    def __add__(self, other: "Strength") -> "Strength":
        return Strength(
            self.health + other.health,
            other.level or self.level,
            self.rabble + other.rabble,
            (self.units + other.units)[:MAX_UNITS],
            self.treasures + other.treasures,
        )


class Opponents(Table, frozen=True, kw_only=True):
    fight: Strength = Strength()
    elite: Strength = Strength()
    boss: Strength = Strength()

    def strength(self, kind: StopKind) -> Strength:
        return {"elite": self.elite, "boss": self.boss}.get(kind, self.fight)

    def names(self) -> tuple[str, ...]:
        return tuple(name for each in (self.fight, self.elite, self.boss) for name in each.units + each.treasures)


class LegPlan(Opponents, frozen=True):
    rows: Annotated[tuple[Annotated[tuple[Wayside, ...], Meta(min_length=1)], ...], Meta(max_length=6)]


class Road(Table, frozen=True):
    rabble: Annotated[tuple[str, ...], Meta(min_length=1)]
    leg: Annotated[tuple[LegPlan, ...], Meta(min_length=1, max_length=4)]

    def names(self) -> tuple[str, ...]:
        return (*self.rabble, *(name for leg in self.leg for name in leg.names()))


class Tier(Opponents, frozen=True):
    text: str
    health: Change = 0
    healing: Annotated[int, Meta(ge=-100, le=100)] = 0  # per cent
    cards: Names = ()
    treasures: Names = ()

    def names(self) -> tuple[str, ...]:
        return (*super().names(), *self.cards, *self.treasures)


class Theme(Table, frozen=True):
    name: str
    about: str  # if empty, a bundle says how many such cards the deck has
    words: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    types: tuple[CardType, ...] = ("unit", "weapon", "relic")
    costs: tuple[int, int] = (0, 999)
    tribe: str = ""
    treasures: Names = ()  # offered only to a deck that has the theme

    def fits(self, card: Card) -> bool:
        text = card.text.casefold()
        return (
            card.type in self.types
            and self.costs[0] <= card.cost <= self.costs[1]
            and (not self.words or any(word.casefold() in text for word in self.words))
            and not any(word.casefold() in text for word in self.unless)
            and (not self.tribe or self.tribe in card.tribes)
        )

    def names(self) -> tuple[str, ...]:
        return self.treasures


class Upgrade(Table, frozen=True):
    name: Annotated[str, Meta(pattern=r"\A\w{1,12}\Z")]
    types: tuple[CardType, ...] = ("unit",)
    cost: Change = 0
    attack: Change = 0
    health: Change = 0  # a Weapon's Durability
    text: str = ""
    spoils: str = ""  # a keyword: a card that has it is not offered this


class Option(Table, frozen=True):
    label: str
    after: str  # what is told once it is chosen
    effect: str = ""
    coins: Change = 0
    treasure: bool = False
    bundle: bool = False
    upgrade: Few = 0
    remove: Few = 0


class Event(Table, frozen=True):
    title: str
    art: str
    text: str
    option: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=3)]
