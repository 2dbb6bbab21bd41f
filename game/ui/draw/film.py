"""Where a canvas's strokes go: straight onto its surface or, during a frame, into a list. Sizes here are pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.draw.damage import Repainter
from game.ui.draw.strokes import Stroke, cropped, moved, paint

# A layer is drawn afresh now and then, each in a frame of its own, or the caches would take its pictures for unused.
_LAYER_FRAMES = 60


class _Layer(NamedTuple):
    strokes: list[Stroke]
    origin: tuple[int, int]
    until: int


class Film:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.size = surface.get_size()
        self.clip: Rect | None = None
        self._repainter = Repainter()
        self._strokes: list[Stroke] | None = None
        self.shake = (0, 0)
        self.frozen = False  # whether this frame is left unpainted
        self._frame = 0
        self._layers: dict[Hashable, _Layer] = {}
        self._last_layers: dict[Hashable, _Layer] = {}

    def start(self, ground: Iterable[Stroke]) -> None:
        """Begins to record a frame. `ground` covers the surface."""
        self._strokes, self.shake, self.frozen = list(ground), (0, 0), False
        self._last_layers, self._layers = self._layers, {}
        self._frame += 1

    def develop(self) -> list[Rect]:
        """Brings the surface up to the recorded frame, and gives the parts that changed."""
        strokes, self._strokes = self._strokes, None
        if self.frozen:
            return []
        if strokes is None:
            return [self._surface.get_rect()]
        self._surface.set_clip(None)
        return self._repainter.repaint(self._surface, strokes, self.shake)

    def exposed(self) -> Surface:
        """The surface, for drawing that cannot be followed: the rest of this frame and all of the next are painted."""
        if self._strokes is not None:
            self.develop()
            self._surface.set_clip(self.clip)
        self.forget()
        return self._surface

    @property
    def largest_move(self) -> int:
        return self._repainter.largest_move

    def forget(self) -> None:
        self._repainter.forget()

    def snapshot(self, part: Rect | None = None) -> Surface:
        return (self._surface if part is None else self._surface.subsurface(part)).copy()

    def blank(self) -> Surface:
        return Surface(self.size, 0, self._surface)

    def limit(self, clip: Rect | None) -> None:
        self.clip = clip
        self._surface.set_clip(clip)

    def add(self, stroke: Stroke) -> None:
        if self.clip is not None:
            stroke = cropped(stroke, self.clip)
        if self._strokes is None:
            paint(self.exposed(), (stroke,))
        else:
            self._strokes.append(stroke)

    def extend(self, strokes: Iterable[Stroke]) -> None:
        if self._strokes is None or self.clip is not None:
            for stroke in strokes:
                self.add(stroke)
        else:
            self._strokes += strokes

    def cover(self, strokes: Iterable[Stroke], shake: tuple[int, int] = (0, 0)) -> None:
        """Opaque strokes that hide all that came before."""
        if self.clip is None:
            self._strokes, self.shake = [] if self.recording else None, shake
        self.extend(strokes)

    @property
    def recording(self) -> bool:
        return self._strokes is not None

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """What is drawn meanwhile is noted, and then thrown away."""
        before, self._strokes = (self._strokes, self.shake), []
        try:
            yield
        finally:
            self._strokes, self.shake = before

    def layer(self, key: Hashable, origin: tuple[int, int], draw: Callable[[], None]) -> None:
        """Repeats what `draw` recorded in the last frame under this key, moved with the origin, or else calls it."""
        strokes = self._strokes
        if strokes is None or self.clip is not None:
            draw()
        elif (kept := self._last_layers.get(key)) is not None and self._frame < kept.until:
            across, down = origin[0] - kept.origin[0], origin[1] - kept.origin[1]
            strokes += moved(kept.strokes, across, down) if across or down else kept.strokes
            self._layers[key] = kept
        else:
            start = len(strokes)
            draw()
            if self._strokes is strokes:
                self._layers[key] = _Layer(strokes[start:], origin, self._frame + _LAYER_FRAMES + len(self._layers))

    def drop_layers(self) -> None:
        self._layers.clear()
