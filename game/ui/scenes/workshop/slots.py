"""The places of a position that can hold a card, all reached in one way."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.catalog.positions import PlacedSide, PlacedUnit, Position
from game.play.puzzles.exercise import MOST_CARDS
from game.play.sandbox import name_of, units_of
from game.rules.cards import Card
from game.rules.limits import MAX_UNITS

Zone = Literal["hero", "unit", "weapon", "relic", "world", "hand", "deck"]
ROOM: dict[Zone, int] = {"unit": MAX_UNITS, "hand": MOST_CARDS, "deck": MOST_CARDS}


class Slot(NamedTuple):
    seat: int
    zone: Zone
    place: int = 0

    def side(self, position: Position) -> PlacedSide:
        return position.p2 if self.seat else position.p1

    def names(self, position: Position) -> list[str]:
        """Of all the cards in its zone."""
        side = self.side(position)
        found: dict[Zone, Sequence[str | None]] = {
            "hero": [],
            "unit": [unit.name for unit in units_of(side)],
            "weapon": [name_of(side.weapon or "")],
            "relic": [side.relic],
            "world": [position.world],
            "hand": side.hand,
            "deck": side.deck,
        }
        return [name for name in found[self.zone] if name]

    def name(self, position: Position) -> str | None:
        names = self.names(position)
        return names[self.place] if self.place < len(names) else None

    def takes(self, card: Card) -> bool:
        return self.zone in ("hand", "deck", card.type)

    def put(self, position: Position, name: str | None) -> None:
        """With no name it is emptied, and the cards after it close up."""
        side, here, names = self.side(position), slice(self.place, self.place + 1), [name] if name else []
        match self.zone:
            case "unit":
                side.units[here] = [PlacedUnit(each) for each in names]
            case "hand" | "deck":
                getattr(side, self.zone)[here] = names
            case "weapon" | "relic":
                setattr(side, self.zone, name)
            case "world":
                position.world = name
