import gc
import threading
import weakref

import pygame
import pytest

from game.folders import ASSETS
from game.storage.folder import default_root
from game.storage.settings import Settings, load_settings
from game.ui.audio import Audio
from game.ui.scenes.match import MatchScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import TitleScene
from game.ui.widgets.values import Choice, Slider
from tests.matches import staged


def open_settings(driver):
    driver.open(TitleScene(driver.app))
    driver.open(SettingsScene(driver.app))
    return [[each for each in driver.scene.widgets if isinstance(each, kind)] for kind in (Choice, Slider)]


def test_settings_are_remembered(driver):
    (_, speed), (overall, _, _) = open_settings(driver)
    driver.click(speed.stops()[2].center)
    driver.drag(overall.rect.center, (0, overall.rect.centery))
    driver.push_button("Larger text")
    driver.key(pygame.K_ESCAPE)
    stored = load_settings(driver.app.folder)
    assert (stored.speed, stored.master_volume, stored.larger_text) == ("fast", 0, True)


def test_the_keyboard_works_a_slider(driver):
    _, (_, music, _) = open_settings(driver)
    while driver.scene.hovered is not music:
        driver.key(pygame.K_TAB)
    for code in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN):
        driver.key(code)
    assert driver.app.settings.music_volume == pytest.approx(0.5)


def test_a_resized_window_is_drawn_at_its_new_resolution(driver):
    open_settings(driver)
    driver.app.window.system.size = (1600, 1000)
    for _ in range(14):
        surface = driver.draw()
    assert (surface.get_size(), driver.app.window.canvas.scale) == ((1600, 1000), pytest.approx(1600 / 1920))


def test_a_minimised_window_draws_nothing(driver, monkeypatch):
    open_settings(driver)
    driver.post(pygame.WINDOWMINIMIZED)
    monkeypatch.setattr(driver.app, "draw", lambda _seconds: pytest.fail("drew a frame"))
    threading.Timer(0.1, pygame.event.post, [pygame.Event(pygame.QUIT)]).start()
    driver.app.run()
    assert not driver.app.scenes


def test_with_no_audio_device_the_game_is_silent(driver):
    driver.app.audio.play("click")
    driver.app.audio.play_music("menu")
    driver.app.audio.update(1)
    assert not driver.app.audio.audible


def test_with_a_device_music_plays_at_the_set_volume(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio = Audio(Settings(master_volume=0.5, music_volume=0.5))
    try:
        for track in (path.stem for path in (ASSETS / "sound/music").glob("*.ogg")):
            audio.play_music(track)
            audio.update(1)
            audio.update(1)
            assert (pygame.mixer.music.get_busy(), pygame.mixer.music.get_volume()) == (True, 0.25)
    finally:
        audio.close()
        pygame.mixer.quit()


def test_aetherion_home_overrides_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("AETHERION_HOME", str(tmp_path))
    assert default_root() == tmp_path


def test_a_closed_screen_gives_its_memory_back(driver):
    driver.open(TitleScene(driver.app))
    closed = weakref.ref(driver.open(MatchScene(driver.app, staged())))
    driver.draw()
    gc.collect()  # makes it old, as a whole match would
    driver.app.scenes.home()
    driver.draw()
    driver.draw()
    assert closed() is None
