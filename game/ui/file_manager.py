"""Showing one of the player's folders in the system's file manager."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from game.ui.services import Services

_PATIENCE_SECONDS = 5


def open_folder(app: Services, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        app.toasts.add(f"The folder {folder} could not be made: {error.strerror}.")
        return
    failure = f"No file manager could be opened. The folder is {folder}"
    try:
        opener = show(folder.resolve())
    except OSError:
        app.toasts.add(failure)
        return

    def watch(opener: "subprocess.Popen[bytes]") -> None:
        with suppress(subprocess.TimeoutExpired):  # some stay for as long as their window does
            if opener.wait(_PATIENCE_SECONDS):
                app.folder.notices.append(failure)

    if opener:
        threading.Thread(target=watch, args=[opener], daemon=True).start()


def show(folder: Path) -> subprocess.Popen[bytes] | None:
    """The program that was asked to, which fails if it finds no file manager."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    command, quiet = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)], subprocess.DEVNULL
    return subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True, env=_system_environment())


def _system_environment() -> dict[str, str]:
    """The download's library path would make another program load the game's copies of system libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
