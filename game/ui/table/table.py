"""A match on a stage: the core runs ahead, and its events bring the screen after it."""

from collections.abc import Callable

from game.play.chronicle import Chronicle
from game.play.match import Match
from game.rules.actions import Action
from game.rules.events import Event
from game.rules.legal import legal_actions
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.table.arranging import Handling, arrange
from game.ui.table.board import Board
from game.ui.table.choreography.turns import toss_coin
from game.ui.table.director import Director
from game.ui.table.options import Options
from game.ui.table.stage import Stage

_NO_OPTIONS = Options()


class Table:
    def __init__(
        self, match: Match, audio: Audio, settings: Settings, may_play: Callable[[Event], bool] = lambda _: True
    ) -> None:
        """A match with no moves yet is dealt on screen. Any other is shown as it stands."""
        self.match = match
        self.stage = Stage(Board.of(match.start), match.setup.seats, match.library, audio, settings)
        self.stage.viewer = min(match.people, default=0)
        self.director = Director(self.stage, lambda event: self.chronicle.record(event), may_play)
        self.chronicle = self._new_chronicle()
        self._options = Options(legal_actions(match.state))
        if match.moves or not match.opening:
            self.catch_up()
        else:
            self.director.hold(toss_coin(self.stage))
            self.director.add(match.opening)
            arrange(self.stage, Handling())

    @property
    def may_act(self) -> bool:
        """Whether the viewer is to move and the screen has reached their turn, though it may still be animating."""
        state, stage = self.match.state, self.stage
        seat = stage.viewer
        if state.winner is not None or state.active != seat or seat not in self.match.people:
            return False
        board = stage.board
        return stage.hand_is_open and board.active == seat and board.sides[seat].turns == state.players[seat].turns > 0

    @property
    def options(self) -> Options:
        return self._options if self.may_act else _NO_OPTIONS

    def do(self, action: Action) -> None:
        """Raises IllegalActionError."""
        self.director.add(self.match.do(action))
        self._options = Options(legal_actions(self.match.state))

    def catch_up(self) -> None:
        """Skip to the match as it stands, as after an undo."""
        self.director.clear()
        self.stage.cut_to(Board.of(self.match.state))
        arrange(self.stage, Handling())
        self._options = Options(legal_actions(self.match.state))
        self.chronicle = self._new_chronicle()
        for event in self.match.events:
            self.chronicle.record(event)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.director.hurry)
        self.director.update(seconds)

    def _new_chronicle(self) -> Chronicle:
        return Chronicle([seat.name for seat in self.match.setup.seats], self.match.library, self.match.start)
