"""The main loop: system events in, one frame out."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.cpu.worker import Worker
from game.storage.at_hand import read_for_the_menus
from game.storage.collection import Collection
from game.storage.folder import DataFolder
from game.storage.settings import load_settings, save_settings
from game.ui.audio import Audio
from game.ui.context import Router
from game.ui.draw.pictures import Pixels
from game.ui.errands import Errands
from game.ui.input.dispatch import Dispatcher
from game.ui.own_cards import OwnCards
from game.ui.pointer import Pointer
from game.ui.preloading import read_before_the_window
from game.ui.scene import Context
from game.ui.stack import SceneStack
from game.ui.toasts import Toasts
from game.ui.window import Window

_LONGEST_FRAME_SECONDS = 0.1
_DOZE_MILLISECONDS = 100
_TOAST_SECONDS = 0.005


class Loop:
    """It is the scenes' context, knows none of them, and runs until its stack is empty."""

    def __init__(
        self, folder: DataFolder, worker: Worker, routes: Callable[[Context], Router], size: Pixels | None = None
    ) -> None:
        read_before_the_window(folder)
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)  # SDL would keep the display awake, even when minimised
        pygame.font.init()
        pygame.key.set_repeat(350, 60)
        self.folder = folder
        self.settings = load_settings(folder)
        self.window = Window(self.settings, size)
        self.audio = Audio(self.settings)
        self.worker = worker
        self.scenes = SceneStack()
        self.pointer = Pointer()
        self.toasts = Toasts()
        self.errands = Errands()
        self.errands.send(partial(read_for_the_menus, folder))
        self.collection = Collection(folder, self.errands.start)
        self.own_cards = OwnCards(self)
        self.router: Router = routes(self)
        self.minimised = False
        self.input = Dispatcher(self.window, self._toggle_full_screen, self.router.import_clipboard)

    def run(self) -> None:
        while self.scenes:
            if self.minimised:
                pygame.time.wait(_DOZE_MILLISECONDS)  # event.wait would wake a thousand times a second
                for event in pygame.event.get():
                    self.handle(event)
            else:
                self.frame(min(_LONGEST_FRAME_SECONDS, self.window.wait_for_frame()))

    def frame(self, seconds: float) -> None:
        self.update(seconds)
        if self.scenes:
            self.draw(seconds)

    def update(self, seconds: float) -> None:
        for event in pygame.event.get():
            self.handle(event)
        if not self.scenes:
            return
        self.errands.deliver()
        self.input.update(seconds, self.scenes.top)
        self.pointer.keep_up(self.scenes.top)
        self.scenes.update(seconds)
        self.audio.play_music(self.scenes.music)
        self.audio.update(seconds)
        self.own_cards.update()
        while self.folder.notices:
            self.toasts.add(self.folder.notices.pop(0))
        self.toasts.update(seconds)

    def draw(self, seconds: float) -> None:
        canvas = self.window.begin_frame(seconds)
        self.scenes.draw(canvas, fade=self.settings.speed != "instant")
        self.pointer.draw(canvas)
        # A toast often comes with a new screen, and can wait for its pictures while that does.
        with canvas.postponing(_TOAST_SECONDS if canvas.postponed else math.inf):
            self.toasts.draw(canvas)
        self.window.show()

    def handle(self, event: pygame.Event) -> None:
        if not self.scenes:
            return
        self.window.handle(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.scenes.clear()
            case pygame.DROPFILE:
                if not self.scenes.top.dropped(Path(event.file)):
                    self.router.import_file(Path(event.file))
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.minimised = True
                self.audio.pause(paused=True)
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.minimised = False
                self.audio.pause(paused=False)
            case _:
                self.input.handle(event, self.scenes.top, self.pointer)

    def _toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen

    def reload_cards(self) -> None:
        """Waits for them. A screen calls `own_cards.reload`, which does not."""
        self.own_cards.reload()
        self.errands.deliver(wait=True)

    def refuse(self, reason: str) -> None:
        self.audio.play("refuse")
        self.toasts.refuse(reason)

    def save_settings(self) -> None:
        save_settings(self.folder, self.settings)

    def close(self) -> None:
        self.scenes.clear()
        if self.collection.shelf.unsaved:
            self.collection.shelf.refresh()  # which tries them again
        self.folder.retry_failed_saves()
        self.save_settings()
        self.errands.close()
        self.own_cards.close()
        self.worker.close()
        self.audio.close()
        self.window.close()
        pygame.quit()
