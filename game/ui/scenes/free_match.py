"""A match outside the campaign: saved after every action, and kept in the history once it is over."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.play.match import Match
from game.play.seating import seated_again
from game.storage.folder import DataFolder
from game.storage.matches import Keeper, examine_match, is_in_play, unfinished
from game.storage.records import Replay, lend_pictures
from game.ui.scene import Context, Scene
from game.ui.scenes.history.remains import offer_remains
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.reading import when_read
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
        setup = seated_again(self.match.setup, self.app.settings.order, random.getrandbits(63))
        again = Match(setup, self.match.library)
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

    def failed() -> None:
        app.toasts.add("There is no unfinished match that can be opened.")
        app.scenes.top.shown()

    resume_first(app, unfinished(app.folder), failed)


def play_on(app: Context, match: Match) -> None:
    """Takes over a match cut short from a finished one, which stays in the history as it was."""
    app.scenes.push(FreeMatchScene(app, match, Keeper.begin(app.folder, match, retried=True)))


def resume_first(app: Context, names: Sequence[str], failed: Callable[[], object]) -> None:
    """The first of these matches that can be read, once it has been."""
    read = partial(_take_up, app.folder, names)
    when_read(app, read, lambda taken: _show(app, taken) or failed(), _put_down)


def resume(app: Context, name: str) -> bool:
    """Waits for it. Whether there was anything to show: the match, or why it cannot go on."""
    return _show(app, _take_up(app.folder, [name]))


def _take_up(folder: DataFolder, names: Sequence[str]) -> Keeper | Replay | None:
    for name in names:
        examined = None if is_in_play(folder, name) else examine_match(folder, name)
        if examined and examined.replay.problem:
            return examined.replay
        if examined and (keeper := Keeper.resume(folder, name)):
            return keeper
    return None


def _put_down(taken: Keeper | Replay | None) -> None:
    if isinstance(taken, Keeper):
        taken.close()


def _show(app: Context, taken: Keeper | Replay | None) -> bool:
    if isinstance(taken, Keeper):
        lend_pictures(app.collection.library, taken.match)
        app.scenes.push(FreeMatchScene(app, taken.match, taken))
    elif taken:
        offer_remains(app, taken, partial(play_on, app))
    return taken is not None
