"""An effect has several takes, of which only the next is held in memory."""

from itertools import pairwise

import pygame

from game.storage.settings import Settings
from game.ui.audio import Audio


def test_every_take_is_heard_and_none_twice_running(monkeypatch):
    heard = []

    class Sound(pygame.mixer.Sound):
        def __init__(self, path):
            super().__init__(path)
            self.play = lambda: heard.append(path)

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    audio = Audio(Settings())
    for _ in range(60):
        audio._decoder.submit(int).result()
        audio.play("hover")
        audio.update(1)
    audio.close()
    pygame.mixer.quit()
    assert len(heard) == 60
    assert set(heard) == set(audio._takes["hover"])
    assert all(first != second for first, second in pairwise(heard))
