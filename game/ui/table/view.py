"""A table as it is seen: what lies where, what the pointer rests on, and the drawing of it all."""

from msgspec.structs import astuple
from pygame import FRect, Vector2

from game.rules.cards import Card
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.table.arranging import Handling, arrange
from game.ui.table.gestures import Aiming
from game.ui.table.inspector import draw_details
from game.ui.table.log_strip import log_spots
from game.ui.table.painting import draw_ground, draw_pieces, prefetch_cards, prefetch_pictures
from game.ui.table.spots import Spot, table_spots
from game.ui.table.table import Table

_DETAILS_DELAY = 0.3


class TableView:
    """Any scene may hold one. It draws in three layers, so that the scene can put its own things between them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.spots: list[Spot] = []
        self.spot: Spot | None = None  # under the pointer
        self.handling = Handling()
        self._dwelt = 0.0
        self._arranged: object = None
        self._prefetched_for: Canvas | None = None
        self._prefetched_at: int | None = None  # how many moves had been made
        self._prefetched: set[Card] = set()

    def update(self, seconds: float) -> None:
        self._dwelt += seconds
        self.table.update(seconds)

    def arrange(self, handling: Handling | None = None) -> None:
        """With no `handling`, nothing is held, and only a card under the pointer stands out."""
        stage, hovered = self.table.stage, self.spot.key if self.spot and self.spot.kind == "card" else None
        self.handling = Handling(hovered) if handling is None else handling
        if self._arranged != self._arrangement():
            arrange(stage, self.handling)
            self.spots = table_spots(stage) + log_spots(self.table.chronicle, stage.zones.log)
            self._arranged = self._arrangement()

    def _arrangement(self) -> object:
        """All that places and spots depend on. In most frames it is as it was."""
        stage, chronicle = self.table.stage, self.table.chronicle
        sides = [(side.furnishings, *side.hand, *map(astuple, side.units)) for side in stage.board.sides]
        goals = [sprite.goal for sprites in (stage.figures, stage.cards) for sprite in sprites.values()]
        viewing = stage.viewer, stage.hand_is_open, stage.settings.larger_text, self.handling
        return sides, stage.board.world, goals, viewing, chronicle, len(chronicle.entries)

    # The pointer

    def point_at(self, at: Vector2 | None) -> bool:
        """None is for a pointer that something else has taken. Gives whether it has come to another spot."""
        spot = None if at is None else next((spot for spot in self.spots if spot.rect.collidepoint(at)), None)
        has_moved = (spot and spot[:2]) != (self.spot and self.spot[:2])
        if has_moved:
            self.put_off_details()
        self.spot = spot
        return has_moved

    def put_off_details(self, extra_seconds: float = 0) -> None:
        self._dwelt = -extra_seconds

    def let_go(self) -> None:
        self.spot, self.handling = None, Handling()

    def stops(self) -> list[FRect]:
        return [spot.rect.clip(SCREEN) for spot in self.spots if spot[:2] != ("phase", 1)]

    @property
    def raises_a_card(self) -> bool:
        return self.handling.hovered_card is not None or bool(self.handling.lifted)

    # Drawing

    def prefetch(self, canvas: Canvas) -> None:
        if canvas is not self._prefetched_for:
            self.table.stage.scenery.draw(canvas, Vector2())  # its picture goes to the loader ahead of the cards'
            self._prefetched_for, self._prefetched_at, self._prefetched = canvas, None, set()
            prefetch_pictures(canvas, self.table)
        if self._prefetched_at != (moves := len(self.table.match.moves)):
            self._prefetched_at = moves
            self._prefetched = prefetch_cards(canvas, self.table, self._prefetched)

    def draw_ground(self, canvas: Canvas) -> None:
        self.prefetch(canvas)
        draw_ground(canvas, self.table)

    def draw_pieces(self, canvas: Canvas, aiming: Aiming | None = None) -> None:
        draw_pieces(canvas, self.table, self.handling, aiming, self.spot)

    def draw_details(self, canvas: Canvas) -> None:
        if self.spot and self._dwelt > _DETAILS_DELAY:
            draw_details(canvas, self.table, self.spot)
