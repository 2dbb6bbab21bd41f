"""A match at one moment."""

from typing import TYPE_CHECKING, Final, Literal, Self

from msgspec import Struct, field

from game.rules.abilities import Ability, Discount, Keyword, Moment
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.descriptions import Trait
from game.rules.limits import HERO_HEALTH, MAX_AETHER, SPARE_AETHER

if TYPE_CHECKING:
    from game.rules.pending import Delayed

Phase = Literal["mulligan", "draw", "play", "attack", "end", "choose"]
SEATS: Final = (0, 1)
DRAW: Final = 2
"""The `winner` of a match that nobody won."""
NO_KEYWORDS: Final[frozenset[Keyword]] = frozenset()
NO_TRAITS: Final[frozenset[Trait]] = frozenset()


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    free_order: bool = False
    statuses_every_turn: bool = False
    replace_relic: bool = False
    no_fatigue: bool = False
    mulligan: bool = False
    even_start: bool = False

    def spare_aether(self, seat: int) -> int:
        return SPARE_AETHER[seat] if self.even_start else 0


OFFICIAL_RULES: Final = HouseRules()
BALANCED_RULES: Final = HouseRules(even_start=True, mulligan=True)
PRESETS: Final = {"official": OFFICIAL_RULES, "balanced": BALANCED_RULES}


class Changes(Struct, frozen=True, gc=False):
    """How a card in a hand differs from what is printed on it."""

    cost: int = 0
    attack: int = 0
    health: int = 0  # a Weapon's Durability
    standing_cost: int = 0  # from discounts, and from the Passives that `Prices` cannot tell


NO_CHANGES: Final = Changes()


class _Changeable(Struct, frozen=True, gc=False, kw_only=True):
    changes: Changes | None = None


class Piece(_Changeable, frozen=True):
    """One copy of a card: in a hand, or in play as a Relic or World."""

    uid: int
    card: Card


class Weapon(Piece, frozen=True):
    attack: int
    durability: int
    below_zero: int = 0  # how far its changes have taken Attack under the 0 that is shown (R12)


class Prices(Struct, frozen=True):
    """What Passives add to one player's costs."""

    unit: int = 0
    weapon: int = 0
    relic: int = 0
    world: int = 0
    ability: int = 0

    def of(self, card: Card) -> int:
        if self is PRINTED_PRICES:
            return card.cost
        change: int = getattr(self, card.type)
        return max(0, card.cost + change)

    def of_held(self, piece: Piece) -> int:
        """What a card in the hand costs now (R2)."""
        cost: int = piece.card.cost + getattr(self, piece.card.type)
        if changes := piece.changes:
            cost += changes.cost + changes.standing_cost
        return cost if cost > 0 else 0

    def of_ability(self, card: Card) -> int:
        return max(0, card.activated.cost + self.ability) if card.activated else 0


PRINTED_PRICES: Final = Prices()


class Loan(Struct, frozen=True, gc=False):
    """Something that a character has only for a time. A hero's `attack` is its Weapon's."""

    until: int | None  # the start of that seat's next turn; None for the end of this turn
    attack: int = 0
    health: int = 0
    gift: Keyword | Trait | Ability | None = None
    home: int | None = None  # the seat that a borrowed unit goes back to


class Voucher(Struct, frozen=True, gc=False):
    """A discount that a player holds, from the first of the match's turns to the last."""

    discount: Discount
    first_turn: int
    last_turn: int | None
    card: Card  # that gave it


class Deed(Struct, frozen=True, gc=False):
    """Something that a player did or suffered, for cards that count it."""

    what: Literal["played", "drawn", "discarded", "died", "attacks", "hero_attacks", "hero_damage", "healing", "used"]
    seat: int
    card: Card | None = None
    uid: int | None = None
    amount: int = 1


class Spent(Struct, frozen=True, gc=False):
    """An ability that cannot be had again yet. A World's is spent for one seat only."""

    uid: int
    seat: int | None
    ability: Ability


class _Copyable(Struct, gc=False):  # a state holds no cycles, and a search makes a great many
    if TYPE_CHECKING:  # every Struct has this fast shallow copy, but msgspec's stubs leave it out

        def __copy__(self) -> Self: ...


class Character(_Copyable):
    """A hero, and what a unit shares with one. `attack`, `max_health` and `keywords` are as they stand now."""

    uid: int
    seat: int
    attack: int = 0
    health: int = HERO_HEALTH
    max_health: int = HERO_HEALTH
    keywords: frozenset[Keyword] = NO_KEYWORDS
    burn: int = 0
    burn_turns: int = 0
    frozen: int = 0  # End Phases of its controller until it thaws
    void: bool = False
    silenced: bool = False
    attacked: bool = False
    gone: bool = False  # has left play, while an ability still refers to it
    armour: int = 0
    traits: frozenset[Trait] = NO_TRAITS
    own_traits: frozenset[Trait] = NO_TRAITS
    aura_traits: frozenset[Trait] = NO_TRAITS
    extra_attacks: int = 0  # given this turn, less those made after the first
    loans: tuple[Loan, ...] = ()


class Unit(Character, kw_only=True):
    card: Card
    own_attack: int  # printed, plus what it was given
    own_health: int
    own_keywords: frozenset[Keyword]
    turn_attack: int = 0  # the part of own_attack that ends with this turn
    aura_attack: int = 0
    aura_health: int = 0
    aura_keywords: frozenset[Keyword] = NO_KEYWORDS
    fresh: bool = True  # has not begun a turn under its controller
    used_ability: bool = False
    destroyed: bool = False
    new: bool = True  # entered play this turn
    exposed: bool = False  # no Passive gives it Stealth any more
    abilities: tuple[Ability, ...] = ()  # the triggers it has beyond those printed
    own_abilities: tuple[Ability, ...] = ()
    aura_abilities: tuple[Ability, ...] = ()
    last_neighbours: tuple[int, ...] = ()  # once it has left play


class Player(_Copyable):
    hero: Character
    deck: list[Card] = field(default_factory=list)  # the top card is last
    hand: list[Piece] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    weapon: Weapon | None = None
    relic: Piece | None = None
    aether: int = 0
    turns: int = 0
    fatigue: int = 0
    prices: Prices = PRINTED_PRICES
    fallen: tuple[Card, ...] = ()
    older_fallen: int = 0  # how many of them fell before this turn
    next_refill: int = 0  # more or less Aether at the next refill
    every_refill: int = 0
    vouchers: tuple[Voucher, ...] = ()
    weapon_aura: int = 0  # the part of the Weapon's Attack that Passives give
    spare_aether: int = 0  # how many more times they may take 1 extra
    power: Piece | None = None  # a card whose Ability is the hero's own
    treasures: tuple[Piece, ...] = ()  # they work like Relics, but take no slot and cannot be removed

    @property
    def full_aether(self) -> int:
        full = full_aether(self.turns)
        return max(0, min(MAX_AETHER, full + self.every_refill)) if self.every_refill else full

    def hand_index(self, uid: int) -> int | None:
        for index, piece in enumerate(self.hand):
            if piece.uid == uid:
                return index
        return None

    def clone(self) -> "Player":
        twin = self.__copy__()
        twin.hero = self.hero.__copy__()
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.units = [unit.__copy__() for unit in self.units]
        return twin


class State(_Copyable):
    players: tuple[Player, Player]
    rules: HouseRules = OFFICIAL_RULES
    rng: int = 0
    active: int = 0
    phase: Phase = "play"
    world: Piece | None = None
    winner: int | None = None
    next_uid: int = len(SEATS)
    # Kept by passives.refresh, so that most steps need not scan the board.
    watched: frozenset[Moment] = frozenset()
    has_passives: bool = False
    has_auras: bool = False  # Passives that reach units, and so depend on the rest of the board
    restless: bool = False  # any step may change a Passive, or the cost of a card in a hand
    # There has been a trait, Armour or the like in plain sight. Until then the core takes short cuts.
    intricate: bool = False
    choice: Choice | None = None  # in the phase "choose"
    counters: tuple[tuple[int, str, int], ...] = ()  # a card's uid, the counters' name, and how many
    spent: tuple[Spent, ...] = ()
    delayed: "tuple[Delayed, ...]" = ()
    deeds: tuple[Deed, ...] = ()  # of this turn
    earlier_deeds: tuple[tuple[Deed, ...], ...] = ()  # of each turn before

    @property
    def turn(self) -> int:
        """How many turns have begun, of both players."""
        return self.players[0].turns + self.players[1].turns

    def counters_on(self, uid: int) -> dict[str, int]:
        return {name: count for holder, name, count in self.counters if holder == uid}

    def clone(self) -> "State":
        twin = self.__copy__()
        twin.players = (self.players[0].clone(), self.players[1].clone())
        return twin

    def new_uid(self) -> int:
        self.next_uid += 1
        return self.next_uid - 1

    def character(self, uid: int) -> Character | None:
        if uid in SEATS:
            return self.players[uid].hero
        for player in self.players:
            for unit in player.units:
                if unit.uid == uid:
                    return unit
        return None


def full_aether(turns: int) -> int:
    """What a player's Nth turn begins with (R2)."""
    return min(turns, MAX_AETHER)


def new_unit(uid: int, seat: int, card: Card, attack: int, health: int) -> Unit:
    keywords = card.script.keywords
    unit = Unit(
        uid, seat, attack, health, health, keywords,
        card=card, own_attack=attack, own_health=health, own_keywords=keywords,
    )  # fmt: skip
    if card.entry_traits:
        unit.traits = unit.own_traits = card.entry_traits
    return unit
