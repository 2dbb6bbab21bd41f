"""The match as the screen shows it. Events alone move it, and once they have all played it equals the core."""

from msgspec import Struct, field

from game.catalog.library import Library
from game.rules import events as ev
from game.rules.abilities import Keyword
from game.rules.cards import Card
from game.rules.state import NO_KEYWORDS, PRINTED_PRICES, Character, Phase, Piece, Player, Prices, State, Unit, Weapon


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

    @classmethod
    def of(cls, character: Character) -> "Figure":
        copied = {name: getattr(character, name) for name in cls.__struct_fields__ if name != "card"}
        return cls(card=character.card if isinstance(character, Unit) else None, **copied)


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

    @classmethod
    def of(cls, player: Player) -> "Side":
        return cls(
            Figure.of(player.hero), len(player.deck), list(player.hand), [Figure.of(unit) for unit in player.units],
            player.weapon, player.relic, player.aether, player.turns, player.fatigue, player.prices, player.fallen,
        )  # fmt: skip

    def take_from_hand(self, uid: int) -> None:
        self.hand = [piece for piece in self.hand if piece.uid != uid]

    def take_from_row(self, uid: int) -> None:
        self.units = [unit for unit in self.units if unit.uid != uid]

    def arm(self, weapon: Weapon | None) -> None:
        self.weapon, self.hero.attack = weapon, weapon.attack if weapon else 0


class Board(Struct):
    sides: tuple[Side, Side]
    world: Piece | None
    active: int
    phase: Phase
    winner: int | None

    @classmethod
    def of(cls, state: State) -> "Board":
        sides = (Side.of(state.players[0]), Side.of(state.players[1]))
        return cls(sides, state.world, state.active, state.phase, state.winner)

    @property
    def figures(self) -> dict[int, Figure]:
        return {each.uid: each for side in self.sides for each in (side.hero, *side.units)}

    def apply(self, event: ev.Event, library: Library) -> None:
        self._apply_to_match(event)
        self._apply_to_hands(event, library)
        self._apply_to_play(event, library)
        self._apply_to_figures(event)

    def _apply_to_match(self, event: ev.Event) -> None:
        match event:
            case ev.TurnStarted():
                self.active, self.sides[event.seat].turns = event.seat, event.turns
            case ev.MulliganOffered():
                self.active = event.seat
            case ev.PhaseChanged():
                self.phase = event.phase
            case ev.AetherChanged():
                self.sides[event.seat].aether = event.aether
            case ev.PricesChanged():
                self.sides[event.seat].prices = event.prices
            case ev.Fatigued():
                self.sides[event.seat].fatigue = event.amount
            case ev.GameEnded():
                self.winner = event.winner

    def _apply_to_hands(self, event: ev.Event, library: Library) -> None:
        match event:
            case ev.CardDrawn() | ev.CardAdded():
                self.sides[event.seat].hand.append(Piece(event.uid, library[event.card]))
                self.sides[event.seat].deck -= isinstance(event, ev.CardDrawn)
            case ev.CardPlayed() | ev.CardPutBack():
                self.sides[event.seat].take_from_hand(event.uid)
                self.sides[event.seat].deck += isinstance(event, ev.CardPutBack)
            case ev.UnitReturned():
                self.sides[event.seat].take_from_row(event.uid)
                self.sides[event.seat].hand.append(Piece(event.hand_uid, library[event.card]))

    def _apply_to_play(self, event: ev.Event, library: Library) -> None:
        match event:
            case ev.UnitEntered(seat=seat, health=health):
                unit = Figure(event.uid, seat, library[event.card], event.attack, health, health, event.keywords)
                self.sides[seat].units.insert(event.place, unit)
            case ev.UnitDied(seat=seat):
                self.sides[seat].take_from_row(event.uid)
                self.sides[seat].fallen += (library[event.card],)
            case ev.WeaponEquipped(seat=seat):
                self.sides[seat].arm(Weapon(event.uid, library[event.card], event.attack, event.durability))
            case ev.WeaponChanged(seat=seat) if weapon := self.sides[seat].weapon:
                self.sides[seat].arm(Weapon(weapon.uid, weapon.card, event.attack, event.durability, event.below_zero))
            case ev.WeaponBroke(seat=seat):
                self.sides[seat].arm(None)
                self.sides[seat].fallen += (library[event.card],)
            case ev.RelicPlaced(seat=seat):
                side = self.sides[seat]
                side.fallen += (side.relic.card,) if side.relic else ()
                side.relic = Piece(event.uid, library[event.card])
            case ev.WorldOpened():
                self.world = Piece(event.uid, library[event.card])

    def _apply_to_figures(self, event: ev.Event) -> None:
        match event:
            case ev.Damaged() | ev.Healed():
                self.figures[event.target].health = event.health
            case ev.StatsChanged():
                unit = self.figures[event.target]
                unit.attack, unit.health, unit.max_health = event.attack, event.health, event.max_health
            case ev.KeywordsChanged():
                self.figures[event.target].keywords = event.keywords
            case ev.Burned() | ev.BurnFaded():
                figure = self.figures[event.target]
                figure.burn, figure.burn_turns = event.stacks, event.turns
            case ev.Frozen() | ev.FreezeFaded():
                self.figures[event.target].frozen = event.turns
            case ev.Voided():
                self.figures[event.target].void = True
            case ev.Silenced():
                self.figures[event.target].silenced = True
