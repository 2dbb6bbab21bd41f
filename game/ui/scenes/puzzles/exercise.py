"""The table as puzzles and lessons both use it: it can start again at once, and has a menu to suit."""

from collections.abc import Callable

from game.play.match import Match
from game.play.puzzles.exercise import Exercise
from game.ui.app import App
from game.ui.draw.canvas import around
from game.ui.scenes.match import MatchScene
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.reference import ReferenceScene
from game.ui.scenes.settings import SettingsScene
from game.ui.table.scenery import Scenery
from game.ui.widgets.buttons import Button, Finish

Entry = tuple[str, Callable[[], object], Finish]


class ExerciseScene(MatchScene):
    def __init__(self, app: App, exercise: Exercise, match: Match) -> None:
        super().__init__(app, match)
        self._title = exercise.title
        self.stage.home_realm = exercise.realm
        self.stage.scenery = Scenery(self.stage.zones.table, self.stage.world_realm)

    def restart(self) -> None:
        self.app.audio.play("shuffle")
        self.match.state = self.match.start.clone()
        self.match.moves.clear()
        self.table.catch_up()
        self.position_changed()
        self.app.scenes.return_to(self)

    def leave(self) -> None:
        self.app.scenes.leave(self)

    def pause(self) -> None:
        app = self.app
        entries: list[Entry] = [
            ("Resume", app.scenes.pop, "green"),
            ("Start Again", self.restart, "gold"),
            ("Rules", lambda: app.scenes.push(ReferenceScene(app)), "gold"),
            ("Settings", lambda: app.scenes.push(SettingsScene(app)), "gold"),
            ("Leave", self.leave, "red"),
        ]
        menu = PanelScene(app, self._title, 560, 630)
        menu.widgets = [
            Button(label, around((menu.panel.centerx, menu.inside.top + 44 + row * 90), 380, 74), action, finish)
            for row, (label, action, finish) in enumerate(entries)
        ]
        app.audio.play("open")
        app.scenes.push(menu)
