"""All drawing, in design units whatever the resolution. On the window's canvas it is recorded, a frame at a time."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.draw import lettering, shaping, strokes
from game.ui.draw.film import Film
from game.ui.draw.motion import Motion
from game.ui.draw.pictures import Art, NotYetError, Pictures, Pixels
from game.ui.draw.strokes import OPAQUE, Stroke
from game.ui.theme import Colour, Style

Point = Vector2 | tuple[float, float]
Size = float | tuple[float, float]
Anchor = Literal["center", "midleft", "midright", "midtop", "midbottom", "topleft"]

SCREEN = FRect(0, 0, 1920, 1080)
LARGER_TEXT = 1.2
_CORNERS = {"panel/panel": (48, 480), "panel/tooltip": (20, 160), "panel/inset": (20, 160)}  # corner, whole side
_HALVES_BEFORE = {
    "topleft": (0, 0), "midtop": (1, 0), "topright": (2, 0),
    "midleft": (0, 1), "center": (1, 1), "midright": (2, 1),
    "bottomleft": (0, 2), "midbottom": (1, 2), "bottomright": (2, 2),
}  # fmt: skip
_SOFT = ("fx/glow", "fx/ring", "fx/rays", "fx/smoke")
_FILL_ROWS, _VEIL_ROWS = 128, 40
_MOTE = 48


class Canvas:
    def __init__(self, surface: Surface, pictures: Pictures, scale: float, origin: Point = (0, 0)) -> None:
        self._film = Film(surface)
        self.pictures = pictures
        self.scale = scale
        self.origin = Vector2(origin)
        self.text_growth = 1.0
        self.postponed = False  # whether this frame lacks something; see `postponing`
        self._motion = Motion(pictures, scale)

    @classmethod
    def filling(cls, surface: Surface) -> "Canvas":
        """The design screen, as large as fits, in the middle of `surface`."""
        scale = min(surface.get_width() / SCREEN.width, surface.get_height() / SCREEN.height)
        return cls(surface, Pictures(scale), scale, (Vector2(surface.get_size()) - Vector2(SCREEN.size) * scale) // 2)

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
        self.postponed = False

    def record(self) -> None:
        """From now until `end_frame`, drawing is only noted."""
        self._film.start(self._flat("#000000"))

    def end_frame(self) -> list[Rect]:
        """Paints where the recorded frame differs from the last, and gives those parts of the surface."""
        if self.postponed:
            self._film.drop_layers()
        return self._film.develop()

    @property
    def stirred(self) -> bool:
        """Whether anything larger than a mote came, went or moved in the last frame."""
        return self._film.largest_move > _MOTE * self.scale

    def still(self, key: Hashable, draw: Callable[[], None]) -> None:
        """A layer that is drawn anew only when `key` changes, which must hold all that the drawing depends on."""
        self._film.layer((key, *self.origin, self.text_growth), draw)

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

    def before_slow_work(self) -> None:
        """A sheet, once begun, is finished."""
        if self._film.recording and perf_counter() > self.pictures.deadline:
            raise NotYetError

    def snapshot(self) -> Surface:
        """A copy of the last finished frame."""
        return self._film.snapshot()

    def photograph(self, draw: Callable[["Canvas"], None]) -> Surface:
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
        return math.floor(origin.x + at[0] * scale + 0.5), math.floor(origin.y + at[1] * scale + 0.5)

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

    # Making surfaces

    def picture(self, name: Art, size: Size, tint: Colour | None = None) -> Surface:
        return self.pictures.sized(name, self.pixels(size), tint)

    def sheet(self, key: Hashable, size: Size, paint: Callable[["Canvas"], None], zoom: float = 1) -> Surface:
        """A transparent surface that `paint` draws once; `key` must hold all that the drawing depends on."""
        scale = self.scale * zoom
        surface = self.pictures.composed.find((key, scale))
        if surface is not None:
            return surface
        width, height = size if isinstance(size, tuple) else (size, size)
        pixels = max(1, round(width * scale)), max(1, round(height * scale))
        self.before_slow_work()
        blank = Canvas(Surface(pixels, pygame.SRCALPHA), self.pictures, scale)
        blank.text_growth = self.text_growth
        paint(blank)
        return self.pictures.composed.keep((key, scale), blank.surface)

    def lettered(self, text: str, style: Style, max_width: float = 0) -> Surface:
        key = (text, style, max_width, self.scale, self.text_growth)
        surface = self.pictures.composed.find(key)
        if surface is None:
            self.before_slow_work()
            width, outline = round(max_width * self.scale), style.outline * self.scale
            surface = lettering.line(text, style.face, self._font_size(style), style.colour, outline, width)
            self.pictures.composed.keep(key, surface)
        return surface

    def wrapped(
        self, text: str, style: Style, width: float, align: lettering.Align = "left", max_height: float = 4000
    ) -> Surface:
        """Several lines, in smaller type if they would be taller than `max_height`."""
        size, room = self._font_size(style), self.pixels((width, max_height))
        return self._kept(
            (text, style, size, room, align),
            lambda: lettering.render(
                lettering.wrap_to_fit(text, style.face, size, *room, style.names), style.colour, align
            ),
        )

    def halo(self, name: str, size: Size, colour: Colour, spread: float = 14) -> Surface:
        """A glow, or in black a shadow, in the outline of a picture."""
        pixels, reach = self.pixels(size), self.px(spread)
        return self._kept(
            ("halo", name, pixels, colour, reach),
            lambda: shaping.halo(self.pictures.decoded(name), pixels, colour, reach),
        )

    def _kept(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.pictures.composed.find(key)
        if surface is None:
            self.before_slow_work()
            surface = self.pictures.composed.keep(key, make())
        return surface

    def _font_size(self, style: Style) -> int:
        return self.px(style.size * (self.text_growth if style.grows else 1))

    # Drawing

    def put(self, surface: Surface, at: Point, anchor: Anchor = "center", *, alpha: float = 1, zoom: float = 1) -> None:
        if alpha <= 0.01 or zoom <= 0.01:
            return
        if not 0.996 <= zoom <= 1.004:
            surface = self._motion.stretched(surface, zoom, zoom)
        film = self._film
        if not self.pictures.made(surface) and film.recording:
            surface = surface.copy()  # its owner may draw on it again
        (x, y), (width, height), (left, above) = self.place(at), surface.get_size(), _HALVES_BEFORE[anchor]
        place = (x - width * left // 2, y - height * above // 2, width, height)
        film.add((surface, place, None, OPAQUE if alpha == 1 else strokes.opacity_of(alpha), 0))

    def stamp(self, marks: Iterable[Stroke]) -> None:
        """Strokes made by hand, in pixels: for blend modes, and for things that come in hundreds."""
        self._film.extend(marks)

    def fill(self, colour: Colour, *, alpha: float = 1) -> None:
        if alpha >= 0.99:
            self._film.cover(self._flat(colour))
        elif opacity := strokes.opacity_of(max(0, alpha)):
            # A veil with its own alpha is laid three times as fast as an opaque strip that is given one.
            size = (self.resolution[0], _VEIL_ROWS)
            veil = self.pictures.passing.get((colour, opacity, size), lambda: shaping.veil(size, colour, opacity))
            self._film.extend(strokes.stacked(veil, self.resolution[1]))

    def _flat(self, colour: Colour) -> list[Stroke]:
        size = (self.resolution[0], _FILL_ROWS)
        strip = self.pictures.composed.get(("flat", colour, size), lambda: shaping.flat(size, colour))
        return strokes.stacked(strip, self.resolution[1])

    def backdrop(self, picture: Surface, jolt: Point = (0, 0)) -> None:
        """An opaque picture of the canvas's resolution, which must not change afterwards."""
        self._cover([strokes.whole(picture)], jolt)

    def wipe(self, new: Surface, old: Surface | Colour, edge: int, jolt: Point = (0, 0)) -> None:
        """Two backdrops that meet `edge` pixels from the left."""
        behind = [strokes.whole(old)] if isinstance(old, Surface) else self._flat(old)
        self._cover(strokes.wiped([strokes.whole(new)], behind, Rect((0, 0), self.resolution), edge), jolt)

    def _cover(self, ground: list[Stroke], jolt: Point) -> None:
        shake = self._whole_pixels(jolt)
        self._film.cover(strokes.shaken(ground, Rect((0, 0), self.resolution), *shake), shake)

    def _whole_pixels(self, offset: Point) -> Pixels:
        return round(offset[0] * self.scale), round(offset[1] * self.scale)

    def landscape(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """A backdrop that `make` makes once, perhaps on another thread."""
        picture = self.pictures.screen(key, make, wait=self.pictures.deadline == math.inf)
        if picture is None:
            self.postponed = True
        else:
            self.backdrop(picture)

    def blend(self, picture: Surface, blend: int = 0, *, alpha: float = 1) -> None:
        """Lays a picture of the canvas's resolution over all of it, by one of pygame's blend flags."""
        self._film.add(strokes.whole(picture, opacity=int(alpha * OPAQUE), blend=blend))

    def stretched(self, surface: Surface, across: float, down: float) -> Surface:
        return self._motion.stretched(surface, across, down)

    def turned(self, surface: Surface, angle: float, *, resting: bool) -> Surface:
        """A cached surface turned anticlockwise, in degrees. One that is not at rest turns in coarser steps."""
        return self._motion.turned(surface, angle, resting=resting)

    def tumbled(self, surface: Surface, angle: float) -> Surface:
        """A quick, coarse turn, for debris. The surface must not change afterwards."""
        return self._motion.tumbled(surface, angle)

    def draw(
        self, name: Art, at: Point, size: Size, *, tint: Colour | None = None, alpha: float = 1, zoom: float = 1
    ) -> None:
        if alpha <= 0.01 or zoom <= 0.01:
            return
        picture = self.picture(name, size, tint)
        if not 0.996 <= zoom <= 1.004:
            picture = self._motion.stretched(picture, zoom, zoom, soft=name in _SOFT)
        self.put(picture, at, alpha=alpha)

    def draw_through(self, name: Art, at: Point, size: Size, window: str, window_rect: FRect) -> None:
        """A picture cut to the shape of the mask `window`."""
        area, picture = self.area(window_rect), self.pictures.scaled(name, self.pixels(size))
        place = picture.get_rect(center=self.place(at))
        mask = self.pictures.part(window, area.size)
        picture.blit(mask, (area.x - place.x, area.y - place.y), special_flags=pygame.BLEND_RGBA_MULT)
        self._film.add(strokes.cropped(strokes.whole(picture, place.topleft), area))

    def plate(self, name: str, rect: FRect, *, tint: Colour | None = None, alpha: float = 1) -> None:
        """A panel or button stretched to `rect`, with its corners or end caps kept in shape."""
        size = self.pixels(rect.size)

        def make() -> Surface:
            if name in _CORNERS:
                corner, side = _CORNERS[name]
                return shaping.nine_slice(self.picture(name, side, tint), size, self.px(corner))
            return shaping.three_slice(self.pictures.decoded(name), size, tint)

        self.put(self._kept(("plate", name, size, tint), make), rect.topleft, "topleft", alpha=alpha)

    def text(
        self, text: str, at: Point, style: Style, anchor: Anchor = "center", *, max_width: float = 0, alpha: float = 1
    ) -> float:
        """Gives the width it took."""
        surface = self.lettered(text, style, max_width)
        self.put(surface, at, anchor, alpha=alpha)
        return surface.get_width() / self.scale

    def paragraph(self, text: str, rect: FRect, style: Style, align: lettering.Align = "left") -> float:
        """From the top of `rect`, and within it. Gives the height it took."""
        surface = self.wrapped(text, style, rect.width, align, rect.height)
        self.put(surface, rect.topleft, "topleft")
        return surface.get_height() / self.scale

    def box(self, rect: FRect, colour: Colour, *, radius: float = 0, line: float = 0) -> None:
        """A filled rectangle, or with `line` its outline. The colour may have alpha, as in "#00000080"."""
        size, corner, width = self.pixels(rect.size), round(radius * self.scale), self.px(line) if line else 0
        key = ("box", size, colour, corner, width)
        self.put(self._kept(key, lambda: shaping.rounded_box(size, colour, corner, width)), rect.topleft, "topleft")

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


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
