"""Showing one of the player's folders in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.ui.app import App


def open_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        show(folder.resolve())
    except OSError as error:
        app.toasts.add(f"No file manager could open {folder}: {error.strerror}.")


def show(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        command, quiet = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)], subprocess.DEVNULL
        subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True, env=_system_environment())


def _system_environment() -> dict[str, str]:
    """The download's library path would make another program load the game's copies of system libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
