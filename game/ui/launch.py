"""Opening the game."""

import os
import sys
from contextlib import closing

import pygame

from game.storage.folder import DataFolder, default_root
from game.ui.app import App
from game.ui.scenes.title import TitleScene


def launch() -> int:
    # Without this, Windows draws at a lower resolution on a scaled display and blurs the result up.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if problem := _display_problem():
        print(f"Aetherion cannot open a window: {problem}", file=sys.stderr)
        return 1
    with closing(App(DataFolder(default_root()))) as app:
        app.scenes.push(TitleScene(app))
        app.frame(0)
        app.window.canvas.pictures.prefetch_interface()
        app.worker.start()
        app.run()
    return 0


def _display_problem() -> str | None:
    try:
        pygame.display.init()
    except pygame.error as error:
        return str(error)
    # With no display SDL falls back on an invisible window, in which the game would seem to hang.
    fell_back = pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ
    return "there is no display" if fell_back else None
