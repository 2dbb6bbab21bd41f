"""A way of playing: who the opponent is, what a hint gives, what is saved, and how it ends."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.play.match import Match
from game.rules.actions import Action
from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context, Scene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.table import TableScene
from game.ui.table.advice import Advice
from game.ui.table.opponent import Opponent
from game.ui.widgets.base import Key

S = TypeVar("S", bound=TableScene)


class Mode(Generic[S]):
    """A plain match that nothing keeps. Extend `Mode[MatchScene]` with what differs, and give it to a `MatchScene`."""

    scene: S  # from `begin` on
    realm: Realm | None = None  # whose scenery the table has, if not that of the player's deck
    table = ""  # one that stays, whatever the player has chosen and whatever World is played
    music = ""  # in place of a match's
    confirms = True  # asks before a move that throws something away, as the settings say
    hides_hands = True  # behind a cover between turns, when two people play

    def __init__(self, app: Context, match: Match) -> None:
        self.app = app
        self.match = match

    def begin(self) -> None:
        """The scene is built, and may be given more widgets."""

    # The opponent and hints

    def new_opponent(self) -> Opponent:
        return Opponent(self.app.worker)

    def new_advice(self) -> Advice:
        return Advice(self.app.worker)

    def give_hint(self) -> bool:
        """Whether it gave one of its own, in place of the advice."""
        return False

    # What the player may do

    def objection(self, action: Action) -> str | None:
        """Why a legal action is not allowed here."""
        return None

    def undo_obstacle(self) -> str | None:
        return self.match.undo_obstacle() if self.scene.table.may_act else "Wait for your turn"

    def refused(self) -> None:
        """The player has been told no."""

    # Following the match, and saving it

    def acting(self, action: Action) -> None:
        """Either side is about to do this."""

    def position_changed(self) -> None:
        """After every action and undo."""

    def closed(self) -> None:
        """The scene has left the stack."""

    # Leaving and ending

    def menu(self, concede: Callable[[], None]) -> Scene:
        return PauseScene(self.app, self.scene, concede)

    def is_over(self) -> bool:
        return self.match.state.winner is not None

    def finish(self) -> None:
        """It is over, and the last event has been shown. This is called each frame until another scene is on top."""
        self.leave()

    def leave(self) -> None:
        self.app.scenes.leave(self.scene)

    # Its own part of the screen; these are as in `Scene`

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        """Over the ground, and under the buttons and the pieces."""

    def key_pressed(self, key: Key) -> bool:
        return False

    def first_stop(self) -> FRect | None:
        """Where the keyboard should start."""
        return None

    def moment(self) -> object:
        return None


class OfMode:
    """An attribute of a scene that is really its mode's."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, scene: Any, owner: type | None = None) -> Any:
        return self if scene is None else getattr(scene.mode, self._name)

    def __set__(self, scene: Any, value: object) -> None:
        setattr(scene.mode, self._name, value)
