"""A cache of surfaces, bounded by the memory they take."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from weakref import WeakValueDictionary

from pygame import Surface

_OVERHEAD_BYTES = 600  # a surface's own structures and its key, which outweigh a particle's pixels


class SurfaceCache:
    """Drops what was used longest ago. The picture loader's thread shares it with the window's."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        # A still layer shows its pictures without asking for them, so one that is dropped may well live on.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.members: set[Surface] = set()
        self._lock = Lock()
        self.bytes = 0

    def find(self, key: Hashable) -> Surface | None:
        # Called hundreds of times a frame, so it takes no lock: a key evicted in between is just a miss.
        try:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        except KeyError:
            surface = self._dropped.get(key)
            return None if surface is None else self.keep(key, surface)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        return self.keep(key, make()) if surface is None else surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        with self._lock:
            if key in self._surfaces:
                return self._surfaces[key]
            self._surfaces[key] = surface
            self.members.add(surface)
            self.bytes += _weight(surface)
            while self.bytes > self._max_bytes and len(self._surfaces) > 1:
                its_key, oldest = self._surfaces.popitem(last=False)
                self._dropped[its_key] = oldest
                self.members.discard(oldest)
                self.bytes -= _weight(oldest)
        return surface

    def clear(self) -> None:
        with self._lock:
            self._surfaces.clear()
            self._dropped.clear()
            self.members.clear()
            self.bytes = 0


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + _OVERHEAD_BYTES
