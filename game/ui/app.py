"""The game put together: the loop, and the screens that its router leads to."""

from game.cpu.worker import Worker
from game.storage.folder import DataFolder
from game.ui.draw.pictures import Pixels
from game.ui.loop import Loop
from game.ui.scenes.routes import Routes

FRAMES_PER_SECOND = 60


class App(Loop):
    def __init__(self, folder: DataFolder, size: Pixels | None = None) -> None:
        super().__init__(folder, Worker(), Routes, size)
