"""The table as puzzles and lessons both use it: it can start again at once, and has a menu to suit."""

from game.play.match import Match
from game.play.puzzles.exercise import Exercise
from game.ui.app import App
from game.ui.scenes.match import MatchScene
from game.ui.scenes.pause import Entry, TableMenu
from game.ui.table.scenery import Scenery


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
        entries: list[Entry] = [("Start Again", self.restart, "gold"), ("Leave", self.leave, "red")]
        self._open(TableMenu(self.app, self._title, entries))
