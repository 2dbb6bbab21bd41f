"""What a puzzle and a lesson share: a titled position, read from a file, with the player to move as p1."""

from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from game.catalog.decks import Deck
from game.catalog.library import Library
from game.catalog.positions import PlacedSide, PlacedUnit, PlacedWeapon, Position, set_up
from game.catalog.tables import checked
from game.cpu.levels import Level
from game.play.match import Match, Seat, Setup
from game.rules.cards import Realm
from game.rules.state import HouseRules

PLAYER: Final = 0
ENEMY: Final = 1
MOST_CARDS: Final = 10  # in a hand, and in a deck
MOST_TURNS: Final = 30

Words = Annotated[str, Meta(max_length=240)]


class Exercise(Struct, kw_only=True, frozen=True):
    id: str = ""
    title: Annotated[str, Meta(min_length=1, max_length=40)]
    realm: Realm = "veil"
    enemy: Realm = "veil"
    fatigue: bool = False
    world: str | None = None
    p1: PlacedSide
    p2: PlacedSide

    @property
    def position(self) -> Position:
        return Position("p1", self.world, self.p1, self.p2)

    def begin(self, library: Library, level: Level = "master") -> Match:
        """`level` is only shown: an exercise's enemy has its own way of choosing."""

        def deck(side: PlacedSide, realm: Realm) -> Deck:
            return Deck(self.id, realm.title(), realm, "", tuple(map(library.named, side.hand + side.deck)))

        seats = Seat("You", deck(self.p1, self.realm)), Seat("The CPU", deck(self.p2, self.enemy), level)
        return Match(Setup(seats, 0, HouseRules(no_fatigue=not self.fatigue), self.position, dealt=False), library)

    def check_position(self, library: Library) -> None:
        """Raises ValueError."""
        for name, side in (("p1", self.p1), ("p2", self.p2)):
            if max(len(side.hand), len(side.deck)) > MOST_CARDS:
                raise ValueError(f"{name}: a hand or a deck holds at most {MOST_CARDS} cards here")
            if not 1 <= side.turns <= MOST_TURNS:
                raise ValueError(f"{name}: turns should be from 1 to {MOST_TURNS}")
        set_up(self.position, library)


def with_sides_checked(document: dict[str, Any]) -> dict[str, Any]:
    """The inner tables are read as forgivingly as the outer one. Raises ValueError."""
    return document | {name: _side(name, document[name]) for name in ("p1", "p2") if name in document}


def _side(name: str, table: object) -> object:
    if not isinstance(table, dict):
        return table
    try:
        return checked({key: _pieces(key.strip().lower(), value) for key, value in table.items()}, PlacedSide)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error


def _pieces(key: str, value: object) -> object:
    if key == "weapon" and isinstance(value, dict):
        return checked(value, PlacedWeapon)
    if key == "units" and isinstance(value, list):
        return [checked(each, PlacedUnit) if isinstance(each, dict) else each for each in value]
    return value
