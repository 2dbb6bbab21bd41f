"""A match on a stage: the core runs ahead, and its events bring the screen after it."""

from collections.abc import Callable

from game.play.chronicle import Chronicle
from game.play.match import Match
from game.rules.actions import Action
from game.rules.choice import Choice
from game.rules.events import Event
from game.rules.legal import legal_actions, refusal
from game.rules.prices import ability_cost
from game.rules.state import Piece, Unit
from game.rules.targeting import fixtures
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.draw.canvas import Canvas
from game.ui.table.arranging import Handling, arrange
from game.ui.table.board import Board
from game.ui.table.choreography.turns import say_who_starts, toss_coin
from game.ui.table.director import Director
from game.ui.table.flourishes import draw_notice
from game.ui.table.options import Options
from game.ui.table.stage import Stage
from game.ui.table.timeline import Clip
from game.ui.theme import GOLD

_NO_OPTIONS = Options()
_LONGER_THAN_ANY_CHAIN = 3600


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
        self._objection: Callable[[Action], str | None] = lambda _: None
        self._options: Options | None = None
        self._skip_offer: Clip | None = None
        if match.moves or not match.opening:
            self.catch_up()
        else:
            self.director.hold(toss_coin(self.stage) if match.setup.tossed else say_who_starts(self.stage))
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
        """The moves that glow."""
        if not self.may_act:
            return _NO_OPTIONS
        if self._options is None:
            self._options = Options(each for each in legal_actions(self.match.state) if not self._objection(each))
        return self._options

    @property
    def choice(self) -> Choice | None:
        """What the viewer has to answer, once the screen has come to it."""
        return self.match.state.choice if self.director.idle and self.may_act else None

    @property
    def ability_costs(self) -> dict[int, int]:
        """For the viewer's cards while they are to move, since only the core knows every discount."""
        state = self.match.state
        if not (state.intricate and self.may_act):
            return {}
        sources: list[Unit | Piece] = [*state.players[state.active].units, *fixtures(state, state.active)]
        return {each.uid: ability_cost(state, each) for each in sources if each.card.activated}

    def restrict(self, objection: Callable[[Action], str | None]) -> None:
        """Offer no move that meets an objection. Call it again if its answers change between actions."""
        self._objection, self._options = objection, None

    def why_not_offered(self, action: Action) -> str | None:
        """Why the action's card or character does not glow."""
        state = self.match.state
        return self._objection(action) if Options(legal_actions(state)).has_any_like(action) else refusal(state, action)

    def do(self, action: Action) -> None:
        """Raises IllegalActionError."""
        self.director.add(self.match.do(action))
        self._options = None

    def catch_up(self) -> None:
        """Skip to the match as it stands, as after an undo."""
        self.director.clear()
        self.stage.cut_to(Board.of(self.match.state))
        arrange(self.stage, Handling())
        self._options = self._skip_offer = None
        self.chronicle = self._new_chronicle()
        for event in self.match.events:
            self.chronicle.record(event)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.director.hurry)
        self.director.update(seconds)
        if self.director.can_skip and self._skip_offer is None:
            self._skip_offer = self.stage.show(_LONGER_THAN_ANY_CHAIN, self._draw_skip_offer, to_be_read=True)
        elif self._skip_offer and not self.director.can_skip:
            self._skip_offer.age, self._skip_offer = _LONGER_THAN_ANY_CHAIN, None

    def _draw_skip_offer(self, canvas: Canvas, _progress: float) -> None:
        draw_notice(canvas, "Click to skip", self.stage.zones.phase.center, GOLD)

    def _new_chronicle(self) -> Chronicle:
        return Chronicle([seat.name for seat in self.match.setup.seats], self.match.library, self.match.start)
