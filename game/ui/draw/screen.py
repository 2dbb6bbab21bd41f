"""A canvas as a whole: its units, its frames, and what covers all of it. The window's is recorded frame by frame."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Self

from pygame import FRect, Rect, Surface, Vector2

from game.ui.draw import shaping, strokes
from game.ui.draw.film import Film
from game.ui.draw.motion import Motion
from game.ui.draw.pictures import NotYetError, Pictures, Pixels, multiply
from game.ui.draw.strokes import OPAQUE, Stroke
from game.ui.theme import Colour

Point = Vector2 | tuple[float, float]
Size = float | tuple[float, float]

SCREEN = FRect(0, 0, 1920, 1080)
_FILL_ROWS, _VEIL_ROWS = 128, 16
_WIDEST_SHAKE = 40
_VIGNETTE_TILE = (250, 180)  # along an edge, and inwards
_MOTE = 48
_REHEARSAL_SECONDS = 0.001


class Screen:
    def __init__(self, surface: Surface, pictures: Pictures, scale: float, origin: Point = (0, 0)) -> None:
        self._film = Film(surface)
        self.pictures = pictures
        self.scale = scale
        self.origin = Vector2(origin)
        self.text_growth = 1.0
        self.postponed = False  # whether this frame lacks something; see `postponing`
        self._motion = Motion(pictures, scale)
        self._is_rehearsing = self._will_rehearse = False  # a rehearsal that lacks a picture books the next frame

    @property
    def surface(self) -> Surface:
        """Holds all that has been drawn. Asking for it makes this frame and the next full repaints."""
        return self._film.exposed()

    @surface.setter
    def surface(self, surface: Surface) -> None:
        self._film = Film(surface)

    # Frames

    def begin_frame(self) -> None:
        self._motion.begin_frame()
        self._is_rehearsing, self._will_rehearse = self._will_rehearse, False
        if self._is_rehearsing:
            self._motion.make_way()
        self.postponed = False

    def record(self) -> None:
        """From now until `end_frame`, drawing is only noted."""
        self._film.start(self._flat("#000000"))

    def end_frame(self) -> list[Rect]:
        """Paints where the recorded frame differs from the last, and gives those parts of the surface."""
        if self.postponed or self._motion.made_do:
            self._film.drop_layers()
        return self._film.develop()

    @property
    def stirred(self) -> bool:
        """Whether anything larger than a mote came, went or moved in the last frame."""
        return self._film.largest_move > _MOTE * self.scale

    def still(self, key: Hashable, draw: Callable[[], None]) -> None:
        """A layer that is drawn anew only when `key` changes, which must hold all that the drawing depends on."""
        self._film.layer((key, self.text_growth), (round(self.origin.x), round(self.origin.y)), draw)

    @contextmanager
    def postponing(self, after_seconds: float) -> Iterator[None]:
        """For drawing that is not yet shown. Past that time, the next slow step ends the block and sets `postponed`."""
        before, self.pictures.deadline = self.pictures.deadline, perf_counter() + after_seconds
        try:
            yield
        except NotYetError:
            self.postponed = True
        finally:
            self.pictures.deadline = before

    def rehearse(self, draw: Callable[[Self], object]) -> None:
        """Shows nothing, but makes a picture or two of those that `draw` needs. For the frames before it is wanted."""
        if self._film.recording and self.pictures.deadline == math.inf:
            was_postponed, self.postponed = self.postponed, False
            with self._film.unseen(), self.postponing(_REHEARSAL_SECONDS if self._is_rehearsing else -1):
                draw(self)
            self._will_rehearse |= self.postponed
            self.postponed = was_postponed

    def before_slow_work(self) -> None:
        """A sheet, once begun, is finished."""
        if self._film.recording and perf_counter() > self.pictures.deadline:
            raise NotYetError

    def stand_still(self) -> None:
        """The frame being recorded is dropped, and the last one stays."""
        self.postponed = self._film.frozen = True

    def snapshot(self, part: Rect | None = None) -> Surface:
        """A copy of the last finished frame."""
        return self._film.snapshot(part)

    def photograph(self, draw: Callable[[Self], None]) -> Surface:
        """What `draw` draws, on a new surface instead of this canvas's."""
        film, picture = self._film, self._film.blank()
        self._film = Film(picture)
        try:
            draw(self)
        finally:
            self._film = film
        return picture

    # Units and pixels

    @property
    def resolution(self) -> Pixels:
        return self._film.size

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def pixels(self, size: Size) -> Pixels:
        return (self.px(size[0]), self.px(size[1])) if isinstance(size, tuple) else (self.px(size),) * 2

    def place(self, at: Point) -> Pixels:
        origin, scale = self.origin, self.scale
        # Not round(), whose halves go to the even side: things shifted together must keep their distances.
        return round(origin.x) + math.floor(at[0] * scale + 0.5), round(origin.y) + math.floor(at[1] * scale + 0.5)

    def area(self, rect: FRect) -> Rect:
        return Rect(self.place(rect.topleft), self.pixels(rect.size))

    def to_units(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.scale

    def size_of(self, surface: Surface) -> Vector2:
        return Vector2(surface.get_size()) / self.scale

    @property
    def bounds(self) -> FRect:
        """The whole surface, which is wider or taller than SCREEN unless it is 16:9."""
        return FRect(self.to_units((0, 0)), Vector2(self.resolution) / self.scale)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        film, before = self._film, self._film.clip
        film.limit(self.area(rect) if before is None else self.area(rect).clip(before))
        try:
            yield
        finally:
            film.limit(before)

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        before = self.origin
        self.origin = before + self._whole_pixels(by)  # so that all of it moves as one
        try:
            yield
        finally:
            self.origin = before

    # Covering all of it

    def fill(self, colour: Colour, *, alpha: float = 1) -> None:
        if alpha >= 0.99:
            self._film.cover(self._flat(colour))
        elif opacity := strokes.opacity_of(max(0, alpha)):
            # A veil with its own alpha is laid three times as fast as an opaque strip that is given one.
            cover = self._overhanging()
            size = (cover.width, _VEIL_ROWS)
            veil = self.pictures.composed.get((colour, opacity, size), lambda: shaping.veil(size, colour, opacity))
            self._film.extend(strokes.moved(strokes.stacked(veil, cover.height), *cover.topleft))

    def vignette(self, colour: Colour, *, alpha: float = 1) -> None:
        """A glow inwards from the edges. It leaves the middle alone, and so costs a fraction of a `fill`."""
        if not (opacity := strokes.opacity_of(max(0, alpha))):
            return
        size = self.pixels(_VIGNETTE_TILE)

        def tile(turn: int) -> Surface:
            return self.pictures.composed.get(("rim", colour, size, turn), lambda: shaping.rim(size, colour, turn))

        self._film.extend(strokes.lining(self._overhanging(), tile(0), tile(90), tile(180), tile(270), opacity))

    def _overhanging(self) -> Rect:
        """The surface and a margin, shaken with the ground, so that the pixels under what lies there can slide."""
        reach = self.px(_WIDEST_SHAKE)
        across, down = (max(-reach, min(reach, each)) for each in self._film.shake)
        return Rect((across, down), self.resolution).inflate(2 * reach, 2 * reach)

    def _flat(self, colour: Colour) -> list[Stroke]:
        size = (self.resolution[0], _FILL_ROWS)
        strip = self.pictures.composed.get(("flat", colour, size), lambda: shaping.flat(size, colour))
        return strokes.stacked(strip, self.resolution[1])

    def backdrop(self, picture: Surface, jolt: Point = (0, 0)) -> None:
        """An opaque picture of the canvas's resolution, which must not change afterwards."""
        self.cover([strokes.whole(picture)], jolt)

    def wipe(self, new: Surface, old: Surface | Colour, edge: int, jolt: Point = (0, 0)) -> None:
        """Two backdrops that meet `edge` pixels from the left."""
        behind = [strokes.whole(old)] if isinstance(old, Surface) else self._flat(old)
        self.cover(strokes.wiped([strokes.whole(new)], behind, Rect((0, 0), self.resolution), edge), jolt)

    def cover(self, ground: list[Stroke], jolt: Point = (0, 0)) -> None:
        """Opaque strokes that hide all that came before."""
        shake = self._whole_pixels(jolt)
        self._film.cover(strokes.shaken(ground, Rect((0, 0), self.resolution), *shake), shake)

    def _whole_pixels(self, offset: Point) -> Pixels:
        return round(offset[0] * self.scale), round(offset[1] * self.scale)

    def landscape(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """A backdrop that `make` makes once, perhaps on another thread."""
        if (picture := self.screenful(key, make)) is not None:
            self.backdrop(picture)

    def screenful(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        """A picture as large as the window. None postpones the frame, while another thread makes it."""
        picture = self.pictures.screen(key, make, wait=self.pictures.deadline == math.inf)
        self.postponed |= picture is None
        return picture

    def tint(self, colour: Colour) -> None:
        """Multiplies all that has been drawn. For a sheet: on the window it would cost a full repaint."""
        multiply(self.surface, colour)

    def blend(self, picture: Surface, blend: int = 0, *, alpha: float = 1) -> None:
        """Lays a picture of the canvas's resolution over all of it, by one of pygame's blend flags."""
        self._film.add(strokes.whole(picture, opacity=int(alpha * OPAQUE), blend=blend))
