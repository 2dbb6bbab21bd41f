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
        self._ready: dict[str, tuple[Path, mixer.Sound]] = {}  # only each effect's next take is kept decoded
        self._decoder = ThreadPoolExecutor(1, "sounds")
        self._played_at: dict[str, float] = {}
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
            for name in sorted(self._takes, key=lambda name: self._takes[name][0].stat().st_size):
                self._decoder.submit(self._decode, name, random.choice(self._takes[name]))

    def play(self, name: str, volume: float = 1) -> None:
        """One of the effect's takes, never the same twice running. Hits of one step make one sound."""
        if name not in self._takes:
            raise KeyError(f"there is no sound effect {name}")
        if name not in self._ready or self._clock - self._played_at.get(name, -1.0) < _REPEAT_SECONDS:
            return
        self._played_at[name] = self._clock
        take, sound = self._ready[name]
        sound.set_volume(volume * self._settings.effects_volume * self._settings.master_volume)
        sound.play()
        if others := [each for each in self._takes[name] if each != take]:
            self._decoder.submit(self._decode, name, random.choice(others))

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
        self._ready.clear()

    def _decode(self, name: str, take: Path) -> None:
        self._ready[name] = take, mixer.Sound(take)
