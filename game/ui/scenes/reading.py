"""Reading files for a screen, while the window goes on."""

from collections.abc import Callable
from typing import TypeVar

from game.ui.preloading import FOR_MENUS, Files
from game.ui.scene import Context

T = TypeVar("T")


def when_read(
    app: Context, read: Callable[[], T], then: Callable[[T], object], abandon: Callable[[T], object] = lambda _: None
) -> None:
    """`read` runs on another thread. Its result goes to `abandon` if the player has moved to another screen."""
    asker = app.scenes.top
    app.errands.send(read, lambda result: then(result) if app.scenes and app.scenes.top is asker else abandon(result))


def when_preloaded(app: Context, then: Callable[[], object], files: Files = FOR_MENUS) -> None:
    """At once, unless the player has been quicker than the preloading."""
    if files.are_read:
        then()
    else:
        when_read(app, files.read, lambda _: then())
