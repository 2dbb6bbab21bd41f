"""The question before leaving something that the disk has not taken."""

from collections.abc import Callable

from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog


def leave_once_saved(app: Context, what: str, make_safe: Callable[[], bool], leave: Callable[[], None]) -> None:
    if make_safe():
        leave()
        return

    def leave_anyway() -> None:
        make_safe()  # room may have been made while the question stood
        leave()

    text = f"{what} could not be saved. It is lost unless the disk can take it by the time you quit."
    app.scenes.push(Dialog(app, "Leave without saving?", text, ("Leave", "Stay"), leave_anyway))
