"""The main loop: system events in, one frame out."""

from pathlib import Path

import pygame

from game.cpu.worker import Worker
from game.storage.collection import Collection
from game.storage.folder import DataFolder
from game.storage.settings import load_settings, save_settings
from game.ui.audio import Audio
from game.ui.draw.pictures import Pixels
from game.ui.memory import return_large_blocks_at_once
from game.ui.own_cards import CardInspection
from game.ui.pointer import NOWHERE, Pointer
from game.ui.stack import SceneStack
from game.ui.toasts import Toasts
from game.ui.widgets.base import Key
from game.ui.window import Window

FRAMES_PER_SECOND = 60
_LONGEST_FRAME_SECONDS = 0.1
_DOZE_MILLISECONDS = 100


class App:
    """What the scenes share. It runs until its stack is empty."""

    def __init__(self, folder: DataFolder, size: Pixels | None = None) -> None:
        return_large_blocks_at_once()
        pygame.display.init()
        pygame.font.init()
        pygame.key.set_repeat(350, 60)
        self.folder = folder
        self.settings = load_settings(folder)
        self.window = Window(self.settings, size)
        self.audio = Audio(self.settings)
        self.worker = Worker()
        self.scenes = SceneStack()
        self.pointer = Pointer()
        self.toasts = Toasts()
        self.collection = Collection(folder)
        self._inspection: CardInspection | None = CardInspection(self.collection.cards)
        self.minimised = False
        self._keys_down: set[int] = set()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            if self.minimised:
                pygame.time.wait(_DOZE_MILLISECONDS)  # event.wait would wake a thousand times a second
                for event in pygame.event.get():
                    self.handle(event)
                clock.tick()
            else:
                self.frame(min(_LONGEST_FRAME_SECONDS, clock.tick(FRAMES_PER_SECOND) / 1000))

    def frame(self, seconds: float) -> None:
        self.update(seconds)
        if self.scenes:
            self.draw(seconds)

    def update(self, seconds: float) -> None:
        for event in pygame.event.get():
            self.handle(event)
        if not self.scenes:
            return
        self.pointer.keep_up(self.scenes.top)
        self.scenes.update(seconds)
        self.audio.play_music(self.scenes.music)
        self.audio.update(seconds)
        if self._inspection and self._inspection.done():
            if notice := self._inspection.conclude():
                self.toasts.add(notice)
            self._inspection = None
        while self.folder.notices:
            self.toasts.add(self.folder.notices.pop(0))
        self.toasts.update(seconds)

    def draw(self, seconds: float) -> None:
        canvas = self.window.begin_frame(seconds)
        self.scenes.draw(canvas, fade=self.settings.speed != "instant")
        self.pointer.draw(canvas)
        self.toasts.draw(canvas)
        self.window.show()

    def handle(self, event: pygame.Event) -> None:
        if not self.scenes:
            return
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.scenes.clear()
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._handle_mouse(event)
            case pygame.MOUSEWHEEL:
                self.scenes.top.scrolled(event.y)
            case pygame.KEYDOWN:
                self._handle_key(Key(event.key, event.mod, event.key in self._keys_down))
                self._keys_down.add(event.key)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                self.scenes.top.typed(event.text)
            case pygame.DROPFILE:
                self._import(Path(event.file))
            case _:
                self._handle_window(event)

    def _handle_window(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.scenes.top.interrupted()
            case pygame.WINDOWLEAVE if not self.pointer.by_keyboard:
                self.pointer.follow_mouse(self.scenes.top, NOWHERE)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.minimised = True
                self.audio.pause(paused=True)
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.minimised = False
                self.audio.pause(paused=False)

    def _handle_mouse(self, event: pygame.Event) -> None:
        scene, at = self.scenes.top, self.window.to_units(event.pos)
        self.pointer.follow_mouse(scene, at)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            scene.pressed(at)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            scene.right_clicked(at)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.released(at) if self.window.holds(event.pos) else scene.interrupted()

    def _handle_key(self, key: Key) -> None:
        scene = self.scenes.top
        if key.code == pygame.K_F11 or (key.code == pygame.K_RETURN and key.modifiers & pygame.KMOD_ALT):
            if not key.repeated:
                self.settings.full_screen = not self.settings.full_screen
        elif key.code == pygame.K_ESCAPE:
            if not key.repeated:
                scene.back()
        elif scene.key_pressed(key):
            return
        elif key.code == pygame.K_v and key.command:
            if not key.repeated:
                self._import(None)
        else:
            self.pointer.follow_key(scene, key)

    def _import(self, path: Path | None) -> None:
        """A file, or else the clipboard."""
        from game.ui.scenes.decks.importing import import_clipboard, import_file  # the scenes import this module

        import_file(self, path) if path else import_clipboard(self)

    def reload_cards(self) -> None:
        self._stop_inspecting()
        self.collection.reload_cards()
        self._inspection = CardInspection(self.collection.cards)

    def _stop_inspecting(self) -> None:
        if self._inspection:
            self._inspection.close()

    def save_settings(self) -> None:
        save_settings(self.folder, self.settings)

    def close(self) -> None:
        self.scenes.clear()
        self.save_settings()
        self._stop_inspecting()
        self.worker.close()
        self.audio.close()
        self.window.close()
        pygame.quit()
