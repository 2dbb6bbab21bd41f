"""What the board is made of: characters, sides and a question, as the screen shows them."""

from collections.abc import Hashable
from typing import Literal

from msgspec import Struct, field

from game.rules import events as ev
from game.rules.abilities import Keyword, When
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.descriptions import Trait
from game.rules.limits import FIRST_TURN_OF_SPARE_AETHER, MAX_AETHER
from game.rules.state import (
    NO_KEYWORDS,
    NO_TRAITS,
    PRINTED_PRICES,
    Character,
    Piece,
    Player,
    Prices,
    Unit,
    Weapon,
    full_aether,
)

_LOW_HEALTH = 8


class Figure(Struct):
    """A unit, or with no card a hero."""

    uid: int
    seat: int
    card: Card | None
    attack: int
    health: int
    max_health: int
    keywords: frozenset[Keyword] = NO_KEYWORDS
    burn: int = 0
    burn_turns: int = 0
    frozen: int = 0
    void: bool = False
    silenced: bool = False
    armour: int = 0
    traits: frozenset[Trait] = NO_TRAITS
    granted: tuple[str, ...] = ()  # the wording of each ability beyond those printed

    @property
    def in_peril(self) -> bool:
        return self.card is None and self.health + self.armour <= min(_LOW_HEALTH, self.max_health / 2)

    @classmethod
    def of(cls, character: Character) -> "Figure":
        copied = {name: getattr(character, name) for name in cls.__struct_fields__ if name not in ("card", "granted")}
        if isinstance(character, Unit):
            return cls(card=character.card, granted=tuple(each.wording for each in character.abilities), **copied)
        return cls(card=None, **copied)


class Promise(Struct, frozen=True):
    """A discount that waits for a card, or an effect that waits for its time."""

    card: Card
    what: When | Literal["discount"]


class Side(Struct):
    hero: Figure
    deck: int
    hand: list[Piece] = field(default_factory=list)
    units: list[Figure] = field(default_factory=list)
    weapon: Weapon | None = None
    relic: Piece | None = None
    aether: int = 0
    turns: int = 0
    fatigue: int = 0
    prices: Prices = PRINTED_PRICES
    fallen: tuple[Card, ...] = ()
    next_refill: int = 0
    every_refill: int = 0
    power: Piece | None = None
    treasures: tuple[Piece, ...] = ()
    spare_aether: int = 0
    promises: tuple[Promise, ...] = ()

    @classmethod
    def of(cls, player: Player) -> "Side":
        return cls(
            Figure.of(player.hero), len(player.deck), list(player.hand), [Figure.of(unit) for unit in player.units],
            player.weapon, player.relic, player.aether, player.turns, player.fatigue, player.prices, player.fallen,
            player.next_refill, player.every_refill, player.power, player.treasures, player.spare_aether,
        )  # fmt: skip

    @property
    def full_aether(self) -> int:
        return max(0, min(MAX_AETHER, full_aether(self.turns) + self.every_refill))

    @property
    def spare_is_locked(self) -> bool:
        return self.turns < FIRST_TURN_OF_SPARE_AETHER

    @property
    def slotted(self) -> list[Piece]:
        return [piece for piece in (self.weapon, self.relic, self.power, *self.treasures) if piece]

    @property
    def furnishings(self) -> Hashable:
        """All that the table shows of it beside its characters and its hand, to tell when that changes."""
        aether = self.aether, self.turns, self.next_refill, self.every_refill, self.spare_aether
        return aether, self.deck, self.weapon, self.relic, self.power, self.treasures, self.promises

    def promise(self, *promises: Promise) -> None:
        self.promises = tuple(sorted((*self.promises, *promises), key=lambda each: (each.what, each.card.id)))

    def keep(self, promise: Promise) -> None:
        index = self.promises.index(promise)
        self.promises = self.promises[:index] + self.promises[index + 1 :]

    def held(self, uid: int) -> Piece | None:
        return next((piece for piece in self.hand if piece.uid == uid), None)

    def take_from_hand(self, uid: int | None) -> None:
        self.hand = [piece for piece in self.hand if piece.uid != uid]

    def take_from_row(self, uid: int | None) -> None:
        self.units = [unit for unit in self.units if unit.uid != uid]

    def take_from_fallen(self, card: Card) -> None:
        latest = max(index for index, each in enumerate(self.fallen) if each is card)
        self.fallen = self.fallen[:latest] + self.fallen[latest + 1 :]

    def arm(self, weapon: Weapon | None) -> None:
        self.weapon, self.hero.attack = weapon, weapon.attack if weapon else 0


class Question(Struct, frozen=True):
    """The choice that the active player has yet to make."""

    source: int
    card: Card
    prompt: str
    options: tuple[ev.Offer, ...]

    @classmethod
    def of(cls, choice: Choice) -> "Question":
        offers = (
            ev.Offer(each.label, each.card.id if each.card else None, each.character, each.hand)
            for each in choice.options
        )
        return cls(choice.source, choice.card, choice.prompt, tuple(offers))
