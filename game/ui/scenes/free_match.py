"""A match outside the campaign: saved after every action, and kept in the history once it is over."""

from functools import partial

from game.play.match import Match
from game.storage.matches import Keeper, is_in_play, unfinished
from game.ui.app import App
from game.ui.scenes.match import MatchScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.result import ResultScene


class FreeMatchScene(MatchScene):
    def __init__(self, app: App, match: Match, keeper: Keeper | None = None) -> None:
        """With no `keeper`, the match is a new one."""
        super().__init__(app, match)
        if keeper is None and can_continue(app):
            app.toasts.add("Your unfinished match is kept in History.")
        self._keeper = keeper or Keeper.begin(app.folder, match)

    def position_changed(self) -> None:
        self._keeper.save()
        super().position_changed()

    def pause(self) -> None:
        if not self._keeper.safe:
            self._keeper.save()
        self._open(PauseScene(self.app, self, self.concede, saved=self._keeper.safe))

    def finish(self) -> None:
        self.app.scenes.push(ResultScene(self.app, self, self.table, partial(FreeMatchScene, self.app)))

    def closed(self) -> None:
        self._keeper.close()
        super().closed()


def can_continue(app: App) -> bool:
    return any(not is_in_play(app.folder, name) for name in unfinished(app.folder))


def continue_match(app: App) -> None:
    """The unfinished match that was played last, of those that will open."""
    if not any(resume(app, name) for name in unfinished(app.folder)):
        app.toasts.add("There is no unfinished match that can be opened.")
        app.scenes.top.shown()


def resume(app: App, name: str) -> bool:
    if keeper := Keeper.resume(app.folder, name):
        app.scenes.push(FreeMatchScene(app, keeper.match, keeper))
    return keeper is not None
