"""Takes the self-test's tour, and prints each file that the window's thread parsed while there was a window.

It is a process of its own, so that nothing has been read before it starts.
"""

import sys
import threading
import traceback
from contextlib import closing
from pathlib import Path

import pygame

from game.storage import formats
from game.storage.folder import DataFolder
from game.ui import app as app_module
from game.ui.app import App
from game.ui.scenes.menu import MODES, TOOLS
from game.ui.scenes.title import TitleScene
from game.ui.selftest.robot import Robot, at_the_title
from game.ui.selftest.tour import tour
from game.ui.window import SMALLEST
from tests.ui.driver import InlineWorker

NOT_PARSED = (".py", ".pyc", ".bmp", ".png", ".jpg", ".webp", ".ttf", ".otf", ".ogg")
# These fetch a stored file's bytes, to compare or to back up. Whether they go on to parse it shows in `decode`.
ONLY_FETCH = ("known_files.py", "folder.py")

parsed = set()
windows = []


def note(what, excused=()):
    if not (windows and pygame.display.get_init() and threading.current_thread() is threading.main_thread()):
        return
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe(2))]
    files = [Path(frame.f_code.co_filename) for frame in frames]
    ours = [path for path in files if "game" in path.parts]
    is_the_robots_doing = not ours or ours[0].parent.name == "selftest"
    is_an_import = any("importlib._bootstrap" in path.name for path in files)
    if not (is_the_robots_doing or is_an_import or any(path.name in excused for path in ours)):
        parsed.add(f"{what}: {' < '.join(dict.fromkeys(path.stem for path in ours))}")


def watch():
    decode, window = formats.decode, pygame.Window

    def opened(event, arguments):
        if event == "open" and isinstance(arguments[0], str | Path) and arguments[1] in ("r", "rb"):
            path = Path(arguments[0])
            if path.suffix not in NOT_PARSED and not path.is_relative_to("/proc"):
                note(path.name, ONLY_FETCH)

    sys.addaudithook(opened)
    formats.decode = lambda text, form: note(form.name) or decode(text, form)
    pygame.Window = lambda *arguments, **options: windows.append(True) or window(*arguments, **options)


def outrun_the_preloading(home):
    """Nothing is preloaded at all here, so each menu has to ask for what it needs."""
    with closing(App(DataFolder(home), SMALLEST)) as app:
        app.settings.speed = "instant"
        robot = Robot(app)
        robot.open(TitleScene(app))
        open_every_menu(robot)
        app.folder.flush()


def open_every_menu(robot):
    for row in (*MODES, *TOOLS[:-1]):
        robot.press(row.label)
        robot.frame()
        assert not isinstance(robot.scene, TitleScene), row.label
        robot.app.scenes.home()


def main(folder):
    app_module.Worker = InlineWorker
    watch()
    outrun_the_preloading(folder / "hasty")
    for visit in (tour, open_every_menu):  # the second launch finds the files that the tour left
        windows.clear()
        with at_the_title(folder / "home") as robot:
            visit(robot)
    print(*sorted(parsed), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
