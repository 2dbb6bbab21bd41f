"""The system window, and the canvas that matches its size."""

from time import perf_counter

import pygame

from game.storage.settings import Settings
from game.ui.draw.canvas import LARGER_TEXT, Canvas
from game.ui.draw.pictures import Pixels, load
from game.ui.draw.presenting import SoftwarePresenter, best_presenter
from game.ui.memory import return_large_blocks_at_once

SMALLEST = (1024, 576)
_SETTLE_SECONDS = 0.15
_SECONDS_BEFORE_REST = 2
_RESTING_FRAME_SECONDS = 0.03  # every other refresh at 60 Hz
_INPUT = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT)
_SPOILERS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET)


class Window:
    def __init__(self, settings: Settings, size: Pixels | None = None) -> None:
        """With `size`, the window is that large whatever the settings and the desktop."""
        self._settings = settings
        self.system = pygame.Window("Aetherion", size or _opening_size(settings), resizable=True, allow_high_dpi=True)
        self.presenter = best_presenter(self.system)
        desktop = pygame.display.get_desktop_sizes()[0]
        self.system.minimum_size = (min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1]))
        self.system.set_icon(load("app-icon"))
        if settings.maximised and not size:
            self.system.maximize()
        self._full_screen = self._minimised = False
        self._apply_display_mode()
        self._latest_size = self.presenter.size
        self._frame = self.presenter.surface(self._latest_size)
        self.canvas = _canvas_on(self._frame)
        self._spoiled = False  # the system may have lost or replaced what was last shown
        self._unsettled = self._quiet = 0.0
        self._clock = pygame.Clock()
        self._frame_began = perf_counter()

    @property
    def resting(self) -> bool:
        """For a while the player has done nothing, and only glows and the weather have moved."""
        return self._quiet > _SECONDS_BEFORE_REST

    def wait_for_frame(self) -> float:
        """Until the next frame is due. Gives the seconds since the last."""
        self._clock.tick(self.presenter.rate)  # its whole milliseconds would make motion uneven at a high rate
        while (
            self.resting
            and perf_counter() - self._frame_began < _RESTING_FRAME_SECONDS
            and not pygame.event.peek(_INPUT)
        ):
            self._clock.tick(self.presenter.rate)
        last, self._frame_began = self._frame_began, perf_counter()
        return self._frame_began - last

    def handle(self, event: pygame.Event) -> None:
        """Takes note of what the system has done to the window."""
        if event.type in _INPUT:
            self._quiet = 0
        elif event.type in _SPOILERS:
            self._spoiled = True
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            # Coming back from the task bar is a restoring too, but leaves a maximised window maximised.
            maximised = event.type == pygame.WINDOWMAXIMIZED
            if not self._full_screen and (maximised or not self._minimised):
                self._settings.maximised = maximised
            self._minimised = False

    def begin_frame(self, seconds: float) -> Canvas:
        """Rescaling every picture is slow, so while the size keeps changing, the old canvas is stretched."""
        self._apply_display_mode()
        if self.presenter.size != self._latest_size:
            self._latest_size, self._unsettled, self._spoiled = self.presenter.size, _SETTLE_SECONDS, True
        self._unsettled -= seconds
        self._quiet = 0 if self.canvas.stirred else self._quiet + seconds
        if self._latest_size != self.canvas.resolution and self._unsettled <= 0:
            self._rebuild()
        elif self._spoiled:
            self._renew_frame()
        self._spoiled = False
        self.canvas.text_growth = LARGER_TEXT if self._settings.larger_text else 1
        self.canvas.begin_frame()
        self.canvas.record()
        return self.canvas

    def show(self) -> None:
        if not (changed := self.canvas.end_frame()):
            return
        try:
            self.presenter.present(self._frame, changed)
        except RuntimeError:
            if isinstance(self.presenter, SoftwarePresenter):
                raise
            self.presenter.close()
            self.presenter, self._spoiled = SoftwarePresenter(self.system), True

    def _renew_frame(self) -> None:
        """It starts as a copy of the old one where it can, since a fade may begin from it."""
        old, self._frame = self._frame, self.presenter.surface(self.canvas.resolution)
        if old is not self._frame:
            self._frame.blit(old)
        self.canvas.surface = self._frame

    def _rebuild(self) -> None:
        self.canvas.pictures.close()
        self._frame = self.presenter.surface(self._latest_size)
        self.canvas = _canvas_on(self._frame)
        self.canvas.pictures.prefetch_interface()
        if not (self._full_screen or self._settings.maximised):
            self._settings.window_size = self.system.size

    def _apply_display_mode(self) -> None:
        if self._settings.full_screen != self._full_screen:
            self._full_screen = self._settings.full_screen
            self.system.set_fullscreen(desktop=True) if self._full_screen else self.system.set_windowed()

    def to_units(self, position: Pixels) -> pygame.Vector2:
        """On a dense display the mouse is reported in points, of which there are fewer than pixels."""
        density = self._latest_size[0] / self.system.size[0]
        return self.canvas.to_units(pygame.Vector2(position) * density)

    def holds(self, position: Pixels) -> bool:
        return pygame.Rect((0, 0), self.system.size).collidepoint(position)

    def close(self) -> None:
        self.canvas.pictures.close()
        self.presenter.close()
        self.system.destroy()


def _canvas_on(frame: pygame.Surface) -> Canvas:
    return_large_blocks_at_once(frame.get_pitch() * frame.get_height())
    return Canvas.filling(frame)


def _opening_size(settings: Settings) -> Pixels:
    desktop = pygame.display.get_desktop_sizes()[0]
    fill = min(desktop[0] / 16, desktop[1] / 9) * 0.85
    width, height = settings.window_size or desktop
    if width > desktop[0] or height >= desktop[1]:  # it would leave no room for its title bar
        width, height = round(fill) * 16, round(fill) * 9
    return min(max(width, SMALLEST[0]), desktop[0]), min(max(height, SMALLEST[1]), desktop[1])
