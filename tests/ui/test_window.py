from contextlib import closing

import pygame
import pytest

from game.storage.settings import Settings
from game.ui.window import Window


@pytest.fixture
def desktop(monkeypatch):
    """Sets the size of the desktop."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    yield lambda size: monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size])
    pygame.quit()


def system_does(window, *kinds, size=None):
    for kind in kinds:
        window.handle(pygame.Event(kind))
    window.system.size = size or window.system.size
    for _ in range(3):
        window.begin_frame(0.1)
        window.show()


@pytest.mark.parametrize("size", [(1366, 768), (1280, 720), (1280, 800), (1093, 614), (1536, 864), (3840, 2160)])
def test_the_first_window_leaves_room_for_its_title_and_a_task_bar(desktop, size):
    desktop(size)
    with closing(Window(Settings())) as window:
        assert window.system.minimum_size == (1024, 576)
        assert window.system.size[0] <= size[0]
        assert window.system.size[1] <= max(576, size[1] - 80)


def test_a_size_saved_on_a_larger_display_shrinks_to_fit(desktop):
    desktop((1366, 768))
    with closing(Window(Settings(window_size=(2560, 1440)))) as window:
        assert window.system.size[1] <= 768 - 80


def test_a_maximised_size_is_not_saved_as_the_normal_one(desktop):
    desktop((1920, 1080))
    settings = Settings()
    with closing(Window(settings)) as window:
        system_does(window, size=(1100, 620))
        system_does(window, pygame.WINDOWMAXIMIZED, size=(1920, 1010))
        system_does(window, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, size=(1920, 1000))
        assert (settings.window_size, settings.maximised) == ((1100, 620), True)
        system_does(window, pygame.WINDOWRESTORED, size=(1200, 700))
        assert (settings.window_size, settings.maximised) == ((1200, 700), False)
