"""A match outside the campaign: saved after every action, and kept in the history once it is over."""

import random
from collections.abc import Callable
from functools import partial

from game.play.match import Match, toss
from game.storage.matches import Keeper, examine_match, is_in_play, unfinished
from game.storage.records import lend_pictures
from game.ui.scene import Context, Scene
from game.ui.scenes.history.remains import offer_remains
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.result import ResultScene, Sequels


class FreeMatch(Mode[MatchScene]):
    def __init__(self, app: Context, match: Match, keeper: Keeper | None = None) -> None:
        """With no `keeper`, the match is a new one, and any unfinished one stays as it is."""
        super().__init__(app, match)
        if keeper is None and can_continue(app):
            app.toasts.add("Your unfinished match is kept in History.")
        self._keeper = keeper or Keeper.begin(app.folder, match)

    def position_changed(self) -> None:
        self._keeper.save()

    def closed(self) -> None:
        self._keeper.close()

    def menu(self, concede: Callable[[], None]) -> Scene:
        return PauseScene(self.app, self.scene, concede, saved=self._keeper.make_safe())

    def finish(self) -> None:
        sequels = Sequels(self._rematch, self._review, self._new_match)
        self.app.scenes.push(ResultScene(self.app, self.scene, self.scene.table, sequels, self._keeper.make_safe))

    def _rematch(self) -> None:
        setup = self.match.setup
        again = Match(toss(*setup.seats, random.getrandbits(63), setup.rules), self.match.library)
        self.app.scenes.leave(self.scene, FreeMatchScene(self.app, again, Keeper.begin(self.app.folder, again)))

    def _review(self, seat: int) -> None:
        self.app.scenes.push(ReviewScene(self.app, self.match, seat, partial(play_on, self.app)))

    def _new_match(self) -> None:
        self.leave()
        self.app.router.set_up_match()


class FreeMatchScene(MatchScene):
    def __init__(self, app: Context, match: Match, keeper: Keeper | None = None) -> None:
        super().__init__(app, match, FreeMatch(app, match, keeper))


def can_continue(app: Context) -> bool:
    return any(not is_in_play(app.folder, name) for name in unfinished(app.folder))


def continue_match(app: Context) -> None:
    """The unfinished match that was played last, of those that can be read."""
    if not any(resume(app, name) for name in unfinished(app.folder)):
        app.toasts.add("There is no unfinished match that can be opened.")
        app.scenes.top.shown()


def play_on(app: Context, match: Match) -> None:
    """Takes over a match cut short from a finished one, which stays in the history as it was."""
    app.scenes.push(FreeMatchScene(app, match, Keeper.begin(app.folder, match, retried=True)))


def resume(app: Context, name: str) -> bool:
    """Whether there was anything to show: the match, or why it cannot go on."""
    examined = None if is_in_play(app.folder, name) else examine_match(app.folder, name)
    if examined and examined.replay.problem:
        offer_remains(app, examined.replay, partial(play_on, app))
        return True
    if keeper := examined and Keeper.resume(app.folder, name):
        lend_pictures(app.collection.library, keeper.match)
        app.scenes.push(FreeMatchScene(app, keeper.match, keeper))
    return keeper is not None
