"""Carrying on after an error that nobody expected."""

import traceback
from collections.abc import Callable
from contextlib import suppress

from game.play.match import Match
from game.storage.error_logs import write_error_log
from game.ui.app import App
from game.ui.pointer import Pointer
from game.ui.scene import Scene
from game.ui.scenes.error import ErrorScene
from game.ui.stack import SceneStack
from game.ui.table.table import Table
from game.ui.toasts import Toasts


def run_guarded(app: App, home: Callable[[App], Scene]) -> None:
    """Runs until the player quits. It raises only if the error screen itself fails."""
    while app.scenes:
        try:
            app.run()
        except Exception as error:
            if isinstance(next(iter(app.scenes), None), ErrorScene):
                raise
            recover(app, error, home)


def recover(app: App, error: Exception, home: Callable[[App], Scene]) -> None:
    """Logs the error, closes every scene, and shows the error screen."""
    scenes = list(app.scenes)[::-1]
    log = write_error_log(app.folder, error, next(filter(None, map(_match_in, scenes)), None))
    for scene in scenes:
        with suppress(Exception):  # one broken scene must not keep another from saving
            scene.closed()
    app.scenes, app.pointer, app.toasts = SceneStack(), Pointer(), Toasts()
    cause = traceback.format_exception_only(error)[0].strip()
    app.scenes.push(ErrorScene(app, cause, log, lambda: app.scenes.replace(home(app))))


def _match_in(scene: Scene) -> Match | None:
    held = (each.match if isinstance(each, Table) else each for each in vars(scene).values())
    return next((each for each in held if isinstance(each, Match)), None)
