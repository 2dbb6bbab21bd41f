"""Opening the game."""

import gc
import os
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pygame

from game.storage.disk import sweep
from game.storage.error_logs import write_error_log
from game.storage.folder import DataFolder, default_root
from game.ui.app import App
from game.ui.preloading import preload
from game.ui.recovery import run_guarded
from game.ui.scenes.title import TitleScene
from game.ui.scenes.tutorial.lessons import offer_tutorial


def launch() -> int:
    # Without this, Windows draws at a lower resolution on a scaled display and blurs the result up.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if problem := _display_problem():
        print(f"Aetherion cannot open a window: {problem}", file=sys.stderr)
        return 1
    folder = DataFolder(default_root())
    try:
        _play(folder)
    except Exception as error:  # there is no window to show it in, or the error screen has failed too
        _report(error, write_error_log(folder, error, None))
        return 1
    finally:
        folder.flush()
    return 0


def _play(folder: DataFolder) -> None:
    with closing(App(folder)) as app:
        app.scenes.push(TitleScene(app))
        app.frame(0)
        app.window.canvas.pictures.prefetch_interface()
        app.worker.start()
        preload(app.errands)
        gc.freeze()  # what is loaded by now stays, so later collections need not walk it
        folder.later(partial(sweep, folder.root))
        offer_tutorial(app)
        run_guarded(app, TitleScene)


def _report(error: Exception, log: Path | None) -> None:
    where = f"The details are in {log}" if log else "No log could be written."
    message = f"Aetherion met an error and has to close: {error!r}\n{where}"
    print(message, file=sys.stderr)
    with suppress(pygame.error, UnicodeError):
        pygame.display.message_box("Aetherion", message, "error")


def _display_problem() -> str | None:
    try:
        pygame.display.init()
    except pygame.error as error:
        return str(error)
    # With no display SDL falls back on an invisible window, in which the game would seem to hang.
    fell_back = pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ
    return "there is no display" if fell_back else None
