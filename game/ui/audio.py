"""Sound effects and music. With no audio device, every call does nothing."""

import random
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import mixer

from game.folders import ASSETS
from game.storage.settings import Settings

_SOUND = ASSETS / "sound"
_FADE_SECONDS = 0.7
_REPEAT_SECONDS = 0.06


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[Path]] = defaultdict(list)
        for path in sorted((_SOUND / "effects").glob("*.ogg")):
            self._takes[path.stem.rpartition("-")[0]].append(path)
        self._loaded: dict[Path, mixer.Sound] = {}
        self._decoder = ThreadPoolExecutor(1, "sounds")
        self._last: dict[str, tuple[float, Path]] = {}
        self._clock = 0.0
        self._wanted: str | None = None
        self._playing: str | None = None
        self._fade = 0.0
        self._music_volume = -1.0
        try:
            mixer.init(44100, buffer=1024)
            mixer.set_num_channels(24)
            self.audible = True
        except pygame.error:
            self.audible = False
        else:
            # Short sounds first: they are the menus', and the first to be needed.
            paths = [path for takes in self._takes.values() for path in takes]
            for path in sorted(paths, key=lambda path: path.stat().st_size):
                self._decoder.submit(self._decode, path)

    def play(self, name: str, volume: float = 1) -> None:
        """One of the effect's takes, never the same twice running. Hits of one step make one sound."""
        if name not in self._takes:
            raise KeyError(f"there is no sound effect {name}")
        when, previous = self._last.get(name, (-1.0, None))
        if not self.audible or self._clock - when < _REPEAT_SECONDS:
            return
        take = random.choice([each for each in self._takes[name] if each != previous] or self._takes[name])
        self._last[name] = (self._clock, take)
        if sound := self._loaded.get(take):
            sound.set_volume(volume * self._settings.effects_volume * self._settings.master_volume)
            sound.play()

    def play_music(self, track: str | None) -> None:
        self._wanted = track

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if not self.audible:
            return
        step = seconds / _FADE_SECONDS
        self._fade = min(1.0, self._fade + step) if self._wanted == self._playing else max(0.0, self._fade - step)
        if not self._fade and self._wanted != self._playing:
            self._playing = self._wanted
            mixer.music.stop()
            if self._playing:
                mixer.music.load(_SOUND / "music" / f"{self._playing}.ogg")
                mixer.music.play(-1)
        volume = self._fade * self._settings.music_volume * self._settings.master_volume
        if volume != self._music_volume:  # setting it waits for the mixer's thread
            self._music_volume = volume
            mixer.music.set_volume(volume)

    def pause(self, *, paused: bool) -> None:
        if self.audible:
            (mixer.music.pause if paused else mixer.music.unpause)()

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)

    def _decode(self, path: Path) -> None:
        self._loaded[path] = mixer.Sound(path)
