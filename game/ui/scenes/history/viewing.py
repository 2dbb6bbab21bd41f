"""A table to be looked at and not played on."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.play.match import Match
from game.rules.actions import Action
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.glossary import Term
from game.ui.scene import Scene
from game.ui.scenes.log import LogScene
from game.ui.table.arranging import Handling, arrange
from game.ui.table.inspector import draw_details
from game.ui.table.log_strip import log_spots
from game.ui.table.painting import draw_ground, draw_pieces, prefetch_pictures
from game.ui.table.spots import Spot, table_spots
from game.ui.table.table import Table
from game.ui.widgets.buttons import Button, IconButton

PlayOn = Callable[[Match], None]

_DETAILS_DELAY = 0.3
_SECONDS_BETWEEN_MOVES = 0.55
_FASTEST_PACE = 2.5  # with instant animations, each move still stays long enough to be seen
_PLAY_ON = Term("turn", "Play on from here", "Take over from this position. It does not count in your win rates.")


class ViewingScene(Scene):
    """Shows `whole` after some of its moves. Everything on the table can be hovered, as in a match."""

    def __init__(self, app: App, whole: Match, count: int, seat: int, play_on: PlayOn) -> None:
        super().__init__(app)
        self.whole = whole
        self.table = Table(whole.up_to(count), app.audio, app.settings)
        self.stage = self.table.stage
        self.stage.turn_to(seat)
        self._spots: list[Spot] = []
        self._spot: Spot | None = None
        self._dwelt = self._rested = 0.0
        self._prefetched_for: Canvas | None = None
        zones = self.stage.zones
        self.play_on_button = Button(
            "Play On", zones.end_turn, lambda: play_on(whole.up_to(self.count)), "green", _PLAY_ON
        )
        self.widgets = [
            self.play_on_button,
            IconButton("left", "Back", zones.menu.center, self.back),
            IconButton("log", "Log", zones.menu.move(96, 0).center, lambda: app.scenes.push(LogScene(app, self.table))),
        ]
        self._arrange()

    @property
    def count(self) -> int:
        """How many moves of the whole match lead to the position."""
        return len(self.table.match.moves)

    @property
    def has_rested(self) -> bool:
        """Whether the last move has been on the table long enough for the next to follow."""
        return self._rested > _SECONDS_BETWEEN_MOVES

    def do(self, action: Action) -> None:
        self._rested = 0
        self.table.do(action)

    def seek(self, count: int) -> None:
        self.table.match = self.whole.up_to(max(0, count))
        self.table.catch_up()
        self._arrange()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._dwelt += seconds
        self.table.update(seconds)
        if self.table.director.idle:
            self._rested += seconds * min(_FASTEST_PACE, self.stage.pace)
        self.play_on_button.enabled = self.count < len(self.whole.moves) or self.whole.state.winner is None
        self._arrange()

    def _arrange(self) -> None:
        self.handling = Handling(self._spot.key if self._spot and self._spot.kind == "card" else None)
        arrange(self.stage, self.handling)
        self._spots = table_spots(self.stage) + log_spots(self.table.chronicle, self.stage.zones.log)

    def draw(self, canvas: Canvas) -> None:
        draw_ground(canvas, self.table)
        if canvas is not self._prefetched_for:
            self._prefetched_for = canvas
            prefetch_pictures(canvas, self.table)
        draw_pieces(canvas, self.table, self.handling)
        self.draw_content(canvas)
        super().draw(canvas)
        if self._spot and self._dwelt > _DETAILS_DELAY:
            draw_details(canvas, self.table, self._spot)

    def draw_content(self, canvas: Canvas) -> None:
        """What lies between the table and the widgets."""

    def stops(self) -> list[FRect]:
        return super().stops() + [spot.rect.clip(SCREEN) for spot in self._spots if spot[:2] != ("phase", 1)]

    def rings_focus(self) -> bool:
        return self.handling.hovered_card is None

    def pressed(self, at: Vector2) -> None:
        if self.hovered or not self.table.director.skip():
            super().pressed(at)

    def pointer_moved(self, at: Vector2) -> None:
        super().pointer_moved(at)
        spot = None if self.hovered else next((spot for spot in self._spots if spot.rect.collidepoint(at)), None)
        if (spot and spot[:2]) != (self._spot and self._spot[:2]):
            self._dwelt = 0
        self._spot = spot
