"""The baked pictures in assets/, at one window scale. A name is a path there: `ui/gem/cost.png` is `gem/cost`."""

import math
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, TypeVar

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.folders import ASSETS
from game.ui.draw.cache import SurfaceCache
from game.ui.draw.placeholders import Placeholder, painted
from game.ui.draw.trimming import Trimmer
from game.ui.memory import give_back_free_memory
from game.ui.own_pictures import read_own_picture
from game.ui.theme import Colour

T = TypeVar("T")
Pixels = tuple[int, int]
BAKED_PIXELS_PER_UNIT = 2
LARGE_ZOOM = 0.9  # of a card that is shown to be read
_MEGABYTE = 2**20
_MOST_GROWTH = 1.25
_STRIP = 128  # pixels
_QUICK_TO_READ = 40_000  # bytes
_SLOW_TO_SCALE = 500_000  # pixels
_FIRST_TO_GO = ("back/", "panel/logo", "panel/laurel")  # when the cache is full
_SELDOM_WANTED = ("art/cards", "art/portraits", "art/realms", "art/backdrops", "table/", "app-icon")


class OwnPicture(NamedTuple):
    """A player's file, and the baked picture to show if it cannot be read."""

    path: Path
    stand_in: str
    loaded_with: object  # the card, so that one loaded anew reads its file anew


Art = str | OwnPicture | Placeholder


@cache
def baked_files() -> dict[str, Path]:
    return {
        path.relative_to(ASSETS).with_suffix("").as_posix().removeprefix("ui/"): path
        for folder in ("ui", "art")
        for path in sorted((ASSETS / folder).rglob("*.*"))
    }


@cache
def _file_bytes(name: str) -> int:
    return baked_files()[name].stat().st_size


def load(name: Art) -> Surface:
    """Straight from disk, in the one pixel format that blits fastest."""
    if isinstance(name, str):
        return _read(baked_files()[name])
    if isinstance(name, Placeholder):
        return painted(name, load(f"art/realms/{name.land}"))
    try:
        whole = read_own_picture(name.path)
    except ValueError:
        return load(name.stand_in)
    square = pygame.Rect((0, 0), (min(whole.get_size()),) * 2)
    square.center = whole.get_rect().center
    backed = load(name.stand_in)  # shows through a transparent picture
    backed.blit(smoothscale(whole.subsurface(square), backed.get_size()), (0, 0))
    return backed


def _read(path: Path) -> Surface:
    surface = pygame.image.load(path).convert(Surface((1, 1), pygame.SRCALPHA))
    surface.set_alpha(255)  # one made from a JPEG has no blend mode, and a blit onto it would clear its alpha
    return surface


def _is_art(name: Art) -> bool:
    return not isinstance(name, str) or name.startswith("art/")


class NotYetError(Exception):
    """A picture is left for a later frame; see `Canvas.postponing`."""


class Pictures:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        density = max(1.0, scale)
        # Each kind has its own room, so that a flood of one cannot push out another that is slower to make.
        self._interface = SurfaceCache(int((13 + 15 * density**2) * _MEGABYTE))
        self._art = SurfaceCache(int(min(12 * density, 18) * _MEGABYTE))
        self._thumbnails = SurfaceCache(int(density**2 * _MEGABYTE))  # they outlast the art that they were made from
        self.composed = SurfaceCache(int((30 * density - 6) * _MEGABYTE))
        self.passing = SurfaceCache(int(3 * density**2 * _MEGABYTE))  # what is wanted for a frame or two
        self._rays = SurfaceCache(int(3 * density * _MEGABYTE))  # one can be a third of the screen
        self.screens = SurfaceCache(17 * _MEGABYTE)  # pictures as large as the window; always holds the latest
        self.trimmer = Trimmer(scale)
        self._screens_coming: dict[Hashable, Future[Surface]] = {}
        self.deadline = math.inf  # while there is one, what must be read from disk is left to the loader
        self._unhurried: list[str] = []  # the next is last
        self._loader = ThreadPoolExecutor(1, "pictures")

    def made(self, surface: Surface) -> bool:
        """Whether it is one of those kept here, which never change."""
        return surface in self.composed.members or surface in self.passing.members or surface in self._rays.members

    def make_room_for_a_screen(self) -> None:
        """Drops the large pictures, before one that will be wanted for long."""
        self.screens.clear()
        self._rays.clear()
        give_back_free_memory()

    def screen(self, key: Hashable, make: Callable[[], Surface], *, wait: bool) -> Surface | None:
        """A picture as large as the window. Without `wait` it is made in the background, and None until then."""
        if (ready := self.screens.find(key)) is not None:
            return ready
        if wait:
            coming = self._screens_coming.pop(key, None)
            return self.screens.get(key, coming.result if coming and not coming.cancel() else make)
        if key not in self._screens_coming:
            self._screens_coming = {key: self.in_background(make)}
        return self.screen(key, make, wait=True) if self._screens_coming[key].done() else None

    def sized(self, name: Art, size: Pixels, tint: Colour | None = None) -> Surface:
        room = self._rays if name == "fx/rays" else self.composed
        return room.find((name, size, tint)) or self._keep_sized(room, name, size, tint)

    def part(self, name: str, size: Pixels) -> Surface:
        """For composing others from. Rarely wanted but slow to scale, it is kept out of the way of the flood."""
        source = self._interface.find(name)
        if source is not None and source.get_size() == size:
            return source
        room = self.composed if source is not None and size[0] > source.get_width() else self._interface
        return room.find((name, size, None)) or self._keep_sized(room, name, size, None)

    def _keep_sized(self, room: SurfaceCache, name: Art, size: Pixels, tint: Colour | None) -> Surface:
        keep = partial(room.get, (name, size, tint), partial(self.scaled, name, size, tint))
        if self.deadline < math.inf and not _is_art(name):
            source = self.at_hand(name)
            if self._is_too_small(name, source, size):
                self._loader.submit(keep)
                raise NotYetError
            return self.unless_large(size, keep)
        return keep()

    def unless_large(self, size: Pixels, keep: Callable[[], Surface]) -> Surface:
        """`keep` makes a picture and caches it. Under a deadline, a large one is left to the loader."""
        if self.deadline < math.inf and size[0] * size[1] > _SLOW_TO_SCALE:
            self._loader.submit(keep)
            raise NotYetError
        return keep()

    def at_hand(self, name: Art) -> Surface:
        """As `decoded`. Under a deadline only a small file is read here, since the loader's answer takes a frame."""
        if self.deadline < math.inf and isinstance(name, str) and not _is_art(name):
            is_quick = perf_counter() < self.deadline and _file_bytes(name) < _QUICK_TO_READ
            if not is_quick and self._interface.find(name) is None:
                self.prefetch([name])
                raise NotYetError
        return self.decoded(name)

    def scaled(self, name: Art, size: Pixels, tint: Colour | None = None) -> Surface:
        """A new surface, which the caller may change."""
        source = self._thumbnails.find((name, size)) or self.decoded(name)
        if self._is_too_small(name, source, size):
            source = load(name)
        surface = source.copy() if source.get_size() == size else smoothscale(source, size)
        if tint:
            multiply(surface, tint)
        return surface

    def _is_too_small(self, name: Art, decoded: Surface, size: Pixels) -> bool:
        return size[0] > decoded.get_width() * _MOST_GROWTH and self._shrink(name) < 1

    def decoded(self, name: Art) -> Surface:
        """The picture at the size it was designed for, or as baked if that is smaller."""
        return (self._art if _is_art(name) else self._interface).get(name, lambda: self._decode(name))

    def _decode(self, name: Art) -> Surface:
        surface, shrink = load(name), self._shrink(name)
        width, height = surface.get_size()
        return (
            smoothscale(surface, (max(1, round(width * shrink)), max(1, round(height * shrink))))
            if shrink < 1
            else surface
        )

    def _shrink(self, name: Art) -> float:
        if isinstance(name, str) and name.startswith(("fx/", "unit/burn")):
            return 1  # baked small
        is_card_frame = isinstance(name, str) and name.startswith("card/")
        return self._scale * (LARGE_ZOOM if is_card_frame else 1) / BAKED_PIXELS_PER_UNIT

    def prefetch(self, names: Iterable[Art], thumbnail: Pixels | None = None) -> None:
        """Decode on another thread, where SDL lets go of the interpreter, so that no frame has to."""
        for name in names:
            self._loader.submit(self.decoded, name)
            if thumbnail:
                self._loader.submit(self._thumbnails.get, (name, thumbnail), partial(self.scaled, name, thumbnail))

    def prefetch_interface(self) -> None:
        names = [name for name in baked_files() if not name.startswith(_SELDOM_WANTED)]
        self._unhurried = sorted(names, key=lambda name: not name.startswith(_FIRST_TO_GO))[::-1]
        self._loader.submit(self._decode_in_turn)

    def _decode_in_turn(self) -> None:
        """One at a time, so that what a screen is waiting for gets in between."""
        if self._unhurried:
            try:
                self.decoded(self._unhurried.pop())
            finally:
                self._loader.submit(self._decode_in_turn)

    def in_background(self, make: Callable[[], T]) -> Future[T]:
        """`make` must not use fonts, which belong to the window's thread."""
        return self._loader.submit(make)

    def wait(self) -> None:
        while self._unhurried:
            self._loader.submit(int).result()
        self._loader.submit(int).result()

    def close(self) -> None:
        self._loader.shutdown(cancel_futures=True)


def multiply(surface: Surface, colour: Colour | tuple[int, int, int]) -> Surface:
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def covering(name: str, size: Pixels) -> Surface:
    """The picture cropped and scaled to fill `size`, opaque and uncached."""
    source = pygame.image.load(baked_files()[name])
    crop = pygame.Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    # Across first and then down, a strip at a time and where it can in place, which holds less at once.
    wide = Surface((size[0], max(size[1], crop.height)), 0, 32)
    for top in range(0, crop.height, _STRIP):
        strip = source.subsurface(crop.clip(crop.left, crop.top + top, crop.width, _STRIP)).convert(wide)
        wide.blit(smoothscale(strip, (size[0], strip.get_height())), (0, top))
    del source
    whole = wide if wide.get_size() == size else Surface(size, 0, 32)
    _lay_in_columns(whole, wide.subsurface((0, 0, size[0], crop.height)), whole.get_rect())
    return whole


def lay_scaled(target: Surface, name: str, place: pygame.Rect) -> None:
    """A large picture, uncached. It is scaled across and then down a strip at a time, so it is never held whole."""
    wide = pygame.image.load(baked_files()[name])
    wide = smoothscale(wide, (place.width, wide.get_height()))
    _lay_in_columns(target, wide, place)


def _lay_in_columns(target: Surface, wide: Surface, place: pygame.Rect) -> None:
    for left in range(0, place.width, _STRIP):
        strip = wide.subsurface((left, 0, min(_STRIP, place.width - left), wide.get_height()))
        target.blit(smoothscale(strip, (strip.get_width(), place.height)), (place.left + left, place.top))
