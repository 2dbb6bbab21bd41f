"""A match at one moment."""

from typing import TYPE_CHECKING, Final, Literal, Self

from msgspec import Struct, field

from game.rules.abilities import Keyword, Moment
from game.rules.cards import Card
from game.rules.limits import HERO_HEALTH, MAX_AETHER

Phase = Literal["mulligan", "draw", "play", "attack", "end"]
SEATS: Final = (0, 1)
DRAW: Final = 2
"""The `winner` of a match that nobody won."""
NO_KEYWORDS: Final[frozenset[Keyword]] = frozenset()


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    free_order: bool = False
    statuses_every_turn: bool = False
    replace_relic: bool = False
    no_fatigue: bool = False
    mulligan: bool = False


OFFICIAL_RULES: Final = HouseRules()


class Piece(Struct, frozen=True, gc=False):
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

    def of_ability(self, card: Card) -> int:
        return max(0, card.activated.cost + self.ability) if card.activated else 0


PRINTED_PRICES: Final = Prices()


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


class Unit(Character, kw_only=True):
    card: Card
    own_attack: int  # printed, plus what it was given
    own_health: int
    own_keywords: frozenset[Keyword]
    turn_attack: int = 0  # the part of own_attack that ends with this turn
    aura_attack: int = 0
    aura_health: int = 0
    aura_keywords: frozenset[Keyword] = NO_KEYWORDS
    fresh: bool = True  # entered play this turn
    used_ability: bool = False
    destroyed: bool = False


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

    @property
    def full_aether(self) -> int:
        return full_aether(self.turns)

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
    return Unit(
        uid, seat, attack, health, health, keywords,
        card=card, own_attack=attack, own_health=health, own_keywords=keywords,
    )  # fmt: skip
