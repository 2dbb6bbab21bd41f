"""A table that the player sets up by hand, to try a card or to make a puzzle."""

from copy import deepcopy
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from game.catalog.decks import Deck, starter_decks
from game.catalog.library import Library, built_in
from game.catalog.parser import MAX_NUMBER
from game.catalog.positions import NoHealthError, PlacedSide, PlacedUnit, PlacedWeapon, Position, set_up
from game.play.match import Match, Seat, Setup
from game.play.puzzles.exercise import MOST_CARDS, MOST_TURNS
from game.play.puzzles.files import Goal
from game.play.puzzles.solver import Solver, TooLargeError
from game.play.puzzles.wording import spoken
from game.rules.cards import Card, Realm
from game.rules.limits import MAX_AETHER
from game.rules.state import Character, HouseRules, Piece, Player, State, Unit

Enemy = Literal["passes", "cpu", "person"]
RULES: Final = HouseRules(no_fatigue=True)  # as in a puzzle
_EXTRAS: Final = ("grove-wolf", "caravan-camel", "orc-freebooter")  # with no text to get in the way


class Sandbox:
    """The player is p1, and is to move."""

    def __init__(self, card: Card, library: Library) -> None:
        self.card = card
        self.library = library
        self.enemy: Enemy = "passes"
        self.realms: tuple[Realm, Realm] = (card.realm, "frost" if card.realm == "stone" else "stone")
        self.position = self._opening()
        self.notices: list[str] = []  # of units that had to be taken off

    def _opening(self) -> Position:
        """Something for most cards to act on: units small and large on both sides, one of them hurt, and decks."""
        small, middling, large = (built_in()[each] for each in _EXTRAS)
        own, theirs = (_deck_of(realm) for realm in self.realms)
        friends: list[str | PlacedUnit] = [PlacedUnit(small.name), PlacedUnit(middling.name, middling.health - 2)]
        foes: list[str | PlacedUnit] = [PlacedUnit(card.name) for card in (small, middling, large)]
        return Position(
            p1=PlacedSide(health=25, hand=[self.card.name, middling.name], deck=own, units=friends),
            p2=PlacedSide(hand=theirs[:2], deck=theirs[2:], units=foes),
        )

    def take(self, card: Card, library: Library) -> None:
        """The card has been edited. It keeps its places under its new name, and what no longer fits is taken off."""
        old, self.card, self.library = self.card.name, card, library

        def kept(name: str, wanted: str | None = None) -> str | None:
            found = card if name == old else next((each for each in library if each.name == name), None)
            return found.name if found and wanted in (None, found.type) else None

        position = self.position
        position.world = position.world and kept(position.world, "world")
        for side in (position.p1, position.p2):
            side.hand, side.deck = ([*filter(None, map(kept, names))] for names in (side.hand, side.deck))
            side.relic = side.relic and kept(side.relic, "relic")
            side.weapon = side.weapon and kept(name_of(side.weapon), "weapon")
            side.units = [replace(each, name=name) for each in units_of(side) if (name := kept(each.name, "unit"))]
        if card.name not in position.p1.hand:
            position.p1.hand = [card.name, *position.p1.hand][:MOST_CARDS]
        self.realms = (card.realm, self.realms[1])
        self.settle()

    def settle(self) -> State:
        """The position as it would begin. Units are first brought within the Health that Passives now allow them."""
        unhurt = deepcopy(self.position)
        for side in (unhurt.p1, unhurt.p2):
            side.units = [replace(each, health=None) for each in units_of(side)]
        try:
            players = set_up(unhurt, self.library).players
        except NoHealthError as error:
            self.notices.append(f"{error}.")
            del (self.position.p1, self.position.p2)[error.seat].units[error.place]
            return self.settle()
        for side, player in zip((self.position.p1, self.position.p2), players, strict=True):
            for placed, unit in zip(units_of(side), player.units, strict=True):
                if placed.health is not None and placed.health >= unit.max_health:
                    placed.health = None
        return set_up(self.position, self.library, rules=RULES)

    def begin(self, seed: int) -> Match:
        def deck(side: PlacedSide, name: str, realm: Realm) -> Deck:
            return Deck("sandbox", name, realm, "", tuple(map(self.library.named, side.hand + side.deck)))

        position = deepcopy(self.position)
        own = Seat("You", deck(position.p1, "Sandbox", self.realms[0]))
        theirs = deck(position.p2, "Only passes" if self.enemy == "passes" else "Sandbox", self.realms[1])
        other = Seat("The Enemy", theirs, None if self.enemy == "person" else "normal")
        return Match(Setup((own, other), seed, RULES, position, dealt=False), self.library)

    def copy_from(self, state: State) -> None:
        """As far as a position can say it: cards are as printed, with their damage and statuses."""
        p1, p2 = (self._side(player, to_move=seat == 0 == state.active) for seat, player in enumerate(state.players))
        self.position = Position(
            "p1", state.world.card.name if self._has(state.world) and state.world else None, p1, p2
        )
        self.settle()

    def _has(self, piece: Piece | Unit | None) -> bool:
        return piece is not None and self._can_name(piece.card)

    def _can_name(self, card: Card) -> bool:
        """A token that a card's text describes has no name to be set up by."""
        return card.described_by is None and self.library.find(card.id) is not None

    def _side(self, player: Player, *, to_move: bool) -> PlacedSide:
        weapon, relic = player.weapon, player.relic
        side = PlacedSide(
            health=min(max(1, player.hero.health), MAX_NUMBER),
            armour=min(player.hero.armour, MAX_NUMBER),
            turns=min(player.turns, MOST_TURNS),
            aether=min(player.aether, MAX_AETHER) if to_move else None,
            hand=[piece.card.name for piece in player.hand if self._has(piece)][:MOST_CARDS],
            deck=[card.name for card in reversed(player.deck) if self._can_name(card)][:MOST_CARDS],
            relic=relic.card.name if relic and self._has(relic) else None,
        )
        if weapon and self._has(weapon):
            side.weapon = PlacedWeapon(
                weapon.card.name, min(weapon.attack, MAX_NUMBER), min(weapon.durability, MAX_NUMBER)
            )
        _afflict_like(side, player.hero)
        for unit in filter(self._has, player.units):
            side.units.append(placed := PlacedUnit(unit.card.name, max(1, unit.health), unit.silenced))
            _afflict_like(placed, unit)
        return side


def units_of(side: PlacedSide) -> list[PlacedUnit]:
    return [PlacedUnit(each) if isinstance(each, str) else each for each in side.units]


def name_of(weapon: str | PlacedWeapon) -> str:
    return weapon if isinstance(weapon, str) else weapon.name


def _afflict_like(placed: PlacedSide | PlacedUnit, character: Character) -> None:
    placed.burn, placed.frozen, placed.void = min(character.burn, MAX_NUMBER), bool(character.frozen), character.void


def _deck_of(realm: Realm) -> list[str]:
    deck = next((deck for deck in starter_decks() if deck.realm == realm), starter_decks()[0])
    return list(dict.fromkeys(card.name for card in deck.cards))[: MOST_CARDS - 2]


class Proof(NamedTuple):
    verdict: Literal["proved", "unsolvable", "too large"]
    moves: tuple[str, ...] = ()  # the shortest solution, in words


def prove(goal: Goal, start: State) -> Proof:
    try:
        line = Solver(goal, start).shortest(start)
    except TooLargeError:
        return Proof("too large")
    if line is None:
        return Proof("unsolvable")
    return Proof("proved", tuple(spoken(step.before, step.action) for step in line))
