"""Try It: the match scene's mode for a table that the player sets up."""

import random
from collections.abc import Callable

from pygame import FRect

from game.play.match import Match
from game.play.sandbox import Sandbox
from game.rules.actions import END_TURN, Action
from game.rules.legal import refusal
from game.rules.state import DRAW
from game.ui.layout import Column, Row, inset
from game.ui.scene import Context, Scene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.pause import Entry, TableMenu
from game.ui.scenes.workshop.set_up import SetUpScene
from game.ui.table.opponent import Opponent
from game.ui.widgets.buttons import Button


def sandbox_table(app: Context, sandbox: Sandbox) -> MatchScene:
    match = sandbox.begin(random.getrandbits(63))
    return MatchScene(app, match, SandboxMode(app, match, sandbox))


class Bystander(Opponent):
    """It ends its turn as soon as it may. A choice that a card forces on it is still the CPU's."""

    def think(self, match: Match) -> None:
        if refusal(match.state, END_TURN):
            super().think(match)

    def decision(self, match: Match) -> Action | None:
        return END_TURN if match.level_to_move and not refusal(match.state, END_TURN) else super().decision(match)


class SandboxMode(Mode[MatchScene]):
    confirms = False
    hides_hands = False

    def __init__(self, app: Context, match: Match, sandbox: Sandbox) -> None:
        super().__init__(app, match)
        self._sandbox = sandbox
        self.realm = sandbox.card.realm

    def begin(self) -> None:
        actions = (("Set Up", self._set_up), ("Start Again", self.restart), ("Edit the Card", self.leave))
        places = Row.repeated(FRect(24, 790, 680, 60), len(actions), 216, gap=10)
        self.scene.widgets += [
            Button(label, place, action) for (label, action), place in zip(actions, places, strict=True)
        ]

    def new_opponent(self) -> Opponent:
        return Bystander(self.app.worker) if self._sandbox.enemy == "passes" else super().new_opponent()

    def restart(self) -> None:
        self.app.audio.play("shuffle")
        self.app.scenes.leave(self.scene, sandbox_table(self.app, self._sandbox))

    def _set_up(self) -> None:
        self.app.scenes.return_to(self.scene)
        self.app.scenes.push(SetUpScene(self.app, self._sandbox, self.match.state, self.restart))

    def _entries(self) -> list[Entry]:
        return [("Start Again", self.restart, "gold"), ("Set Up", self._set_up, "gold"), ("Leave", self.leave, "red")]

    def menu(self, concede: Callable[[], None]) -> Scene:
        return TableMenu(self.app, "Sandbox", self._entries(), 720)

    def finish(self) -> None:
        title = {0: "You Win", DRAW: "A Draw"}.get(self.match.state.winner or 0, "The Enemy Wins")
        self.app.scenes.push(SandboxOverScene(self.app, title, self._entries(), self.restart))


class SandboxOverScene(PanelScene):
    def __init__(self, app: Context, title: str, entries: list[Entry], restart: Callable[[], None]) -> None:
        super().__init__(app, title, 560, 460)
        self._restart = restart
        places = Column.repeated(inset(self.inside, 34, 7), len(entries), 74, gap=16)
        self.widgets = [
            Button(label, place, action, finish) for (label, action, finish), place in zip(entries, places, strict=True)
        ]

    def back(self) -> None:
        self._restart()
