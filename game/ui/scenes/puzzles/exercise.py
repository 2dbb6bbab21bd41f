"""What the modes of puzzles and lessons share: they can start again at once, and have a menu to suit."""

from collections.abc import Callable

from game.play.match import Match
from game.play.puzzles.exercise import Exercise
from game.ui.scene import Context, Scene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.pause import Entry, TableMenu


class ExerciseMode(Mode[MatchScene]):
    def __init__(self, app: Context, exercise: Exercise, match: Match) -> None:
        super().__init__(app, match)
        self.realm = exercise.realm
        self._title = exercise.title

    def restart(self) -> None:
        self.app.audio.play("shuffle")
        self.match.state = self.match.start.clone()
        self.match.moves.clear()
        self.scene.table.catch_up()
        self.scene.position_changed()
        self.app.scenes.return_to(self.scene)

    def menu(self, concede: Callable[[], None]) -> Scene:
        entries: list[Entry] = [("Start Again", self.restart, "gold"), ("Leave", self.leave, "red")]
        return TableMenu(self.app, self._title, entries)


class ExerciseScene(MatchScene):
    mode: ExerciseMode

    def __init__(self, app: Context, exercise: Exercise, match: Match, mode: ExerciseMode | None = None) -> None:
        super().__init__(app, match, mode or ExerciseMode(app, exercise, match))

    def restart(self) -> None:
        self.mode.restart()

    def leave(self) -> None:
        self.mode.leave()
