"""A match begun from the set-up screen."""

from functools import partial

from game.ui.scenes.match import MatchScene
from game.ui.scenes.result import ResultScene


class FreeMatchScene(MatchScene):
    def finish(self) -> None:
        self.app.scenes.push(ResultScene(self.app, self, self.table, partial(FreeMatchScene, self.app)))
