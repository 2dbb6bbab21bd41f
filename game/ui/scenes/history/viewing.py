"""A table to be looked at and not played on."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.play.match import Match
from game.rules.actions import Action
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.scene import Context, Scene
from game.ui.scenes.log import LogScene
from game.ui.table.arranging import Handling
from game.ui.table.table import Table
from game.ui.table.view import TableView
from game.ui.widgets.buttons import Button, IconButton

PlayOn = Callable[[Match], None]

_SECONDS_BETWEEN_MOVES = 0.55
_FASTEST_PACE = 2.5  # with instant animations, each move still stays long enough to be seen
_PLAY_ON = Term("turn", "Play on from here", "Take over from this position. It does not count in your win rates.")


class ViewingScene(Scene):
    """Shows `whole` after some of its moves. Everything on the table can be hovered, as in a match."""

    def __init__(self, app: Context, whole: Match, count: int, seat: int, play_on: PlayOn) -> None:
        super().__init__(app)
        self.whole = whole
        self.table = Table(whole.up_to(count), app.audio, app.settings)
        self.stage = self.table.stage
        self.stage.turn_to(seat)
        self.stage.is_watched = True
        self.view = TableView(self.table)
        self._rested = 0.0
        zones = self.stage.zones
        self.play_on_button = Button(
            "Play On", zones.end_turn, lambda: play_on(whole.up_to(self.count)), "green", _PLAY_ON
        )
        self.widgets = [
            self.play_on_button,
            IconButton("left", "Back", zones.menu.center, self.back),
            IconButton("log", "Log", zones.menu.move(96, 0).center, lambda: app.scenes.push(LogScene(app, self.table))),
        ]
        self.view.arrange()

    @property
    def count(self) -> int:
        """How many moves of the whole match lead to the position."""
        return len(self.table.match.moves)

    @property
    def handling(self) -> Handling:
        return self.view.handling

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
        self.view.arrange()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.view.update(seconds)
        if self.table.director.idle:
            self._rested += seconds * min(_FASTEST_PACE, self.stage.pace)
        self.play_on_button.enabled = self.count < len(self.whole.moves) or self.whole.state.winner is None
        self.view.arrange()

    def draw(self, canvas: Canvas) -> None:
        self.view.draw_ground(canvas)
        self.view.draw_pieces(canvas)
        self.draw_content(canvas)
        super().draw(canvas)
        self.view.draw_details(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """What lies between the table and the widgets."""

    def stops(self) -> list[FRect]:
        return super().stops() + self.view.stops()

    def rings_focus(self) -> bool:
        return not self.view.raises_a_card

    def pressed(self, at: Vector2) -> None:
        if self.hovered or not self.table.director.skip():
            super().pressed(at)

    def pointer_moved(self, at: Vector2) -> None:
        super().pointer_moved(at)
        self.view.point_at(None if self.hovered else at)
