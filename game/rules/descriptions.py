"""The nouns of card text: which characters and which cards it means."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from game.rules.abilities import Heading, Script
    from game.rules.cards import Card, CardType

Keyword = Literal["guard", "haste", "stealth"]
Side = Literal["any", "friendly", "enemy"]
Status = Literal["burning", "frozen", "voided", "damaged", "silenced", "undamaged", "shielded", "spent", "new"]
"""`spent` has attacked in its controller's latest turn; `new` entered play this turn."""
Stat = Literal["attack", "health", "cost"]
Lasting = Literal["always", "this_turn", "until_your_turn"]
"""`until_your_turn` ends as the next turn of the ability's controller begins."""

Trait = Literal[
    "cannot_attack", "cannot_attack_heroes", "cannot_be_attacked", "attacks_twice", "ignores_guard", "ignores_stealth",
    "rushes",  # may attack units, but not heroes, on the turn it enters
    "drains",  # damage it deals heals its hero as much
    "deadly",  # Destroys any unit that it damages
    "tramples",  # excess damage from its attacks goes to the enemy hero
    "cleaves",  # its attacks also damage the defender's neighbours
    "strikes_first",  # a unit that it kills in combat does not strike back
    "ranged",  # takes no damage back when it attacks
    "elusive",  # the enemy's effects cannot choose it
    "immune",  # takes no damage
    "shield",  # ignores the next damage it would take, and is used up
    "returns",  # the next time it dies, comes back with 1 Health, and is used up
    "shelters",  # takes the damage that its hero would
    "cannot_use_abilities",
    "cannot_be_burned", "cannot_be_frozen", "cannot_be_voided", "cannot_be_silenced", "cannot_be_destroyed",
    "cannot_be_healed",
]  # fmt: skip
"""A standing rule about one character. It is no keyword: cards print it as a sentence."""
USED_UP: tuple[Trait, ...] = ("shield", "returns")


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
    other: bool = False  # not the card that asks
    status: Status | None = None
    keyword: Keyword | None = None
    stats: tuple[tuple[Stat, Bounds], ...] = ()
    tribe: str | None = None  # singular, as printed; see Card.is_a
    not_tribe: str | None = None
    without: Keyword | None = None
    heading: Heading | None = None  # has an ability of that kind
    versus: tuple[Stat, Literal["less", "more"]] | None = None  # than the card that asks (for a Weapon, its hero)
    except_it: bool = False  # not the one chosen; failing that, the defender or whom the trigger is about


ANYONE = Who(heroes=True)
YOUR_HERO = Who("friendly", units=False, heroes=True)
ENEMY_HERO = Who("enemy", units=False, heroes=True)
BOTH_HEROES = Who(units=False, heroes=True)

Pick = Literal[
    "chosen",  # with the action that plays the card or uses the Ability
    "asked",  # chosen as the sentence resolves; a single one becomes `it`
    "random", "all",
    "most", "least",  # by `Target.by`; chance breaks a tie
    "leftmost", "rightmost",  # of each row that `who` covers
    "self", "adjacent", "opposite",  # the enemy unit at the same place in its row
    "it", "beside_it",
    "those",  # whom the latest sentence that hit or made characters hit or made
    "attacker", "defender", "beside_defender",
    "subject", "beside_subject",
    "victim",  # whom the subject damaged or killed
    "dealer",  # the character that damaged or killed the subject
    "owner",  # the hero of whoever controls `it`; failing that, `those` or the subject
]  # fmt: skip


class Target(Struct, frozen=True):
    pick: Pick
    who: Who = ANYONE
    wording: str = ""
    count: int = 1  # how many different ones, for `asked` and `random`
    up_to: bool = False  # the player may stop short of `count`
    by: Stat = "attack"
    plus: Target | None = None  # hit in the same step; a character named twice is hit once


class Token(Struct, frozen=True):
    """A card described where it is made. For a Weapon, `health` is its Durability."""

    type: CardType
    attack: int
    health: int
    script: Script


class CardRef:
    """A card named in another's text. The catalog fills in `card` once all are loaded, so cards may name each other."""

    card: Card

    def __init__(self, name: str, token: Token | None = None) -> None:
        self.name = name
        self.token = token

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardRef) and (self.name, self.token) == (other.name, other.token)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"CardRef({self.name!r}, {self.token!r})"


class Pool:
    """The cards that "a random Relic" can be. The catalog fills them in; they are no part of what the text says."""

    cards: tuple[Card, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pool)

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "Pool()"


class Kind(Struct, frozen=True):
    """Which cards qualify, by what is printed on them."""

    type: CardType | None = None
    tribe: str | None = None
    keyword: Keyword | Literal["echo"] | None = None
    heading: Heading | None = None
    stats: tuple[tuple[Stat, Bounds], ...] = ()

    def fits(self, card: Card) -> bool:
        script = card.script
        return (
            self.type in (None, card.type)
            and (self.tribe is None or card.is_a(self.tribe))
            and (self.keyword is None or (script.echo if self.keyword == "echo" else self.keyword in script.keywords))
            and (self.heading is None or any(ability.heading == self.heading for ability in script.abilities))
            and all(bounds.hold(getattr(card, stat)) for stat, bounds in self.stats)
        )


ANY_CARD = Kind()
Zone = Literal["deck", "hand", "fallen"]
CardPick = Literal[
    "top", "bottom",  # of a deck; for the fallen and a hand, `top` is the latest to arrive
    "random", "all",
    "asked",  # the player chooses among all that fit
    "offered",  # the player chooses one of three different cards picked at random
    "costliest", "cheapest",
]  # fmt: skip


class Stored(Struct, frozen=True):
    """Cards in a deck, a hand or among the fallen."""

    zone: Zone
    pick: CardPick
    kind: Kind = ANY_CARD
    count: int = 1
    side: Side = "friendly"
    among: int = 0  # if not 0, only that many from the top of the deck are looked at
    rest: Literal["top", "bottom", "fallen"] = "bottom"  # where those looked at and not taken go
    this_turn: bool = False  # of the fallen, only those that fell this turn


class Named(Struct, frozen=True):
    """New copies of one card."""

    ref: CardRef
    count: int = 1


class Conjured(Struct, frozen=True):
    """New cards, from all that a deck could hold."""

    pick: Literal["random", "offered"]
    kind: Kind
    pool: Pool
    count: int = 1


class Printed(Struct, frozen=True):
    """The printed card of each unit meant; `self` is the card that asks, whatever its type."""

    target: Target
    count: int = 1


class Those(Struct, frozen=True):
    """The cards that the latest sentence drew, moved, made or showed; failing that, the one the trigger is about."""


Cards = Stored | Named | Conjured | Printed | Those
