"""A match set up by hand, as the engine protocol writes one."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.catalog.card_files import Natural, Positive
from game.catalog.decks import MAX_DECK_SIZE
from game.catalog.library import Library
from game.catalog.problems import CatalogError
from game.rules import passives
from game.rules.cards import Card, CardType
from game.rules.chance import seeded
from game.rules.limits import BURN_TURNS, HERO_HEALTH, MAX_AETHER, MAX_UNITS
from game.rules.state import (
    NO_KEYWORDS,
    NO_TRAITS,
    OFFICIAL_RULES,
    Character,
    HouseRules,
    Piece,
    Player,
    State,
    Unit,
    Weapon,
    full_aether,
    new_unit,
)

Names = Annotated[list[str], Meta(max_length=MAX_DECK_SIZE)]


class _Afflicted(Struct, kw_only=True, forbid_unknown_fields=True):
    burn: Natural = 0
    frozen: bool = False
    void: bool = False


class PlacedUnit(_Afflicted):
    name: str
    health: Positive | None = None
    silenced: bool = False


class PlacedWeapon(Struct, forbid_unknown_fields=True):
    name: str
    attack: Natural | None = None
    durability: Positive | None = None


class PlacedSide(_Afflicted):
    health: Positive = HERO_HEALTH
    turns: Natural = 10
    aether: Annotated[int, Meta(ge=0, le=MAX_AETHER)] | None = None
    hand: Names = field(default_factory=list)
    deck: Names = field(default_factory=list)  # the top card is first
    weapon: str | PlacedWeapon | None = None
    relic: str | None = None
    max_health: Positive | None = None
    armour: Natural = 0
    spare_aether: Natural | None = None
    fallen: Names = field(default_factory=list)
    power: str | None = None  # a Relic card whose Ability is the hero's own
    treasures: Names = field(default_factory=list)  # Relic cards that take no slot
    units: Annotated[list[str | PlacedUnit], Meta(max_length=MAX_UNITS)] = field(default_factory=list)


class Position(Struct, forbid_unknown_fields=True):
    active: Literal["p1", "p2"] = "p1"
    world: str | None = None
    p1: PlacedSide = field(default_factory=PlacedSide)
    p2: PlacedSide = field(default_factory=PlacedSide)


class NoHealthError(CatalogError):
    def __init__(self, unit: Unit, place: int) -> None:
        super().__init__(f'"{unit.card.name}" cannot be in play: Passives leave it no Health')
        self.seat, self.place = unit.seat, place


def set_up(position: Position, library: Library, seed: int = 0, rules: HouseRules = OFFICIAL_RULES) -> State:
    """The position in its active player's Play Phase. Nothing triggers. Raises CatalogError."""
    players = (Player(Character(0, 0)), Player(Character(1, 1)))
    state = State(players, rules, seeded(seed), active=int(position.active == "p2"))
    if position.world is not None:
        state.world = Piece(state.new_uid(), _card(library, position.world, "world"))
    placed = [
        pair for seat, side in enumerate((position.p1, position.p2)) for pair in _seat(state, seat, side, library)
    ]
    passives.take_stock(state)
    for unit, health in placed:
        if unit.health <= 0:
            raise NoHealthError(unit, state.players[unit.seat].units.index(unit))
        if health is not None and health > unit.max_health:
            raise CatalogError(f'"{unit.card.name}" cannot have {health} Health: its maximum is {unit.max_health}')
        unit.health = health or unit.health
    passives.take_stock(state)  # again, since a Passive may ask who is damaged
    return state


def _seat(state: State, seat: int, side: PlacedSide, library: Library) -> list[tuple[Unit, int | None]]:
    """Fills in one player, and gives each unit with the Health it is to have once Passives hold."""
    player = state.players[seat]
    player.hero.health, player.turns = side.health, side.turns
    _afflict(player.hero, side)
    player.spare_aether = state.rules.spare_aether(seat) if side.spare_aether is None else side.spare_aether
    player.fallen = tuple(map(library.named, side.fallen))
    player.older_fallen = len(player.fallen)
    refill = full_aether(side.turns) if seat == state.active else 0
    player.aether = refill if side.aether is None else side.aether
    player.deck = [library.named(name) for name in reversed(side.deck)]
    player.hand = [Piece(state.new_uid(), library.named(name)) for name in side.hand]
    if side.relic is not None:
        player.relic = Piece(state.new_uid(), _card(library, side.relic, "relic"))
    if side.weapon is not None:
        weapon = PlacedWeapon(side.weapon) if isinstance(side.weapon, str) else side.weapon
        card = _card(library, weapon.name, "weapon")
        player.hero.attack = card.attack if weapon.attack is None else weapon.attack
        player.weapon = Weapon(state.new_uid(), card, player.hero.attack, weapon.durability or card.durability)
    _outfit_hero(state, player, side, library)
    wanted = [PlacedUnit(each) if isinstance(each, str) else each for each in side.units]
    player.units = [_unit(state.new_uid(), seat, each, library) for each in wanted]
    return [(unit, each.health) for unit, each in zip(player.units, wanted, strict=True)]


def _outfit_hero(state: State, player: Player, side: PlacedSide, library: Library) -> None:
    hero = player.hero
    if side.max_health is not None and side.health > side.max_health:
        raise CatalogError(f"A hero cannot have {side.health} Health: its maximum is {side.max_health}")
    hero.max_health, hero.armour = side.max_health or hero.max_health, side.armour
    if side.power is not None:
        player.power = Piece(state.new_uid(), _card(library, side.power, "relic"))
    player.treasures = tuple(Piece(state.new_uid(), _card(library, name, "relic")) for name in side.treasures)
    for piece in (player.power, *player.treasures, player.weapon, player.relic):
        if piece:
            hero.traits = hero.own_traits = hero.own_traits | piece.card.entry_traits
    state.intricate |= bool(hero.armour)


def _unit(uid: int, seat: int, placed: PlacedUnit, library: Library) -> Unit:
    card = _card(library, placed.name, "unit")
    unit = new_unit(uid, seat, card, card.attack, card.health)
    unit.fresh, unit.new, unit.silenced = False, False, placed.silenced
    if placed.silenced:
        unit.keywords = unit.own_keywords = NO_KEYWORDS
        unit.traits = unit.own_traits = NO_TRAITS
    _afflict(unit, placed)
    return unit


def _afflict(character: Character, placed: _Afflicted) -> None:
    character.burn, character.burn_turns = placed.burn, BURN_TURNS if placed.burn else 0
    character.frozen, character.void = int(placed.frozen), placed.void


def _card(library: Library, name: str, card_type: CardType) -> Card:
    card = library.named(name)
    if card.type != card_type:
        raise CatalogError(f'"{card.name}" is a {card.type}, not a {card_type}')
    return card
