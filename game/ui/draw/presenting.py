"""The two ways in which a finished frame reaches the system window."""

import os
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from game.ui.draw.pictures import Pixels

_USUAL_RATE = 60


class SoftwarePresenter:
    """Frames are painted on the window's own surface. This works everywhere, but cannot wait for the display."""

    name = "software"
    rate = _USUAL_RATE

    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    @property
    def size(self) -> Pixels:
        return self._window.get_surface().get_size()

    def surface(self, size: Pixels) -> Surface:
        """One to paint frames on. If it is not of the window's size, they are shown stretched."""
        own = self._window.get_surface()
        return own if own.get_size() == size else Surface(size, 0, own)

    def present(self, frame: Surface, changed: Sequence[Rect]) -> None:
        if frame is not (own := self._window.get_surface()):
            pygame.transform.scale(frame, own.get_size(), own)
        self._window.flip()

    def close(self) -> None:
        """The surface goes with the window."""


class AcceleratedPresenter:
    """What changed is copied to a texture, which is shown in step with the display. Any call may raise RuntimeError."""

    name = "accelerated"

    def __init__(self, window: pygame.Window) -> None:
        self._renderer = Renderer(window, accelerated=1, vsync=True)
        self._texture: Texture | None = None
        # Vsync sets the pace, on whichever display the window is. This only limits a driver that ignores it.
        self.rate = max(_USUAL_RATE, *pygame.display.get_desktop_refresh_rates())

    @property
    def size(self) -> Pixels:
        return self._renderer.get_viewport().size

    def surface(self, size: Pixels) -> Surface:
        self._texture = None
        return Surface(size, 0, 32)

    def present(self, frame: Surface, changed: Sequence[Rect]) -> None:
        if self._texture is None:
            self._texture = Texture.from_surface(self._renderer, frame)
        else:
            for part in changed:
                self._texture.update(frame.subsurface(part), tuple(part))  # given a Rect, pygame ignores its place
        self._renderer.clear()
        self._texture.draw()
        self._renderer.present()

    def close(self) -> None:
        """The window can have a surface only once its renderer has gone."""
        self._texture = None
        del self._renderer


Presenter = SoftwarePresenter | AcceleratedPresenter


def best_presenter(window: pygame.Window) -> Presenter:
    """SDL's own switch for keeping clear of the graphics driver is obeyed here too."""
    if os.environ.get("SDL_FRAMEBUFFER_ACCELERATION", "").lower() in ("0", "false", "software"):
        return SoftwarePresenter(window)
    try:
        return AcceleratedPresenter(window)
    except RuntimeError:
        return SoftwarePresenter(window)
