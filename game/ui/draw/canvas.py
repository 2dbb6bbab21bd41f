"""A surface drawn on in design units, whatever its resolution."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2, transform

from game.ui.draw import lettering, shaping
from game.ui.draw.pictures import Art, Pictures, Pixels
from game.ui.theme import Colour, Style

Point = Vector2 | tuple[float, float]
Size = float | tuple[float, float]
Anchor = Literal["center", "midleft", "midright", "midtop", "midbottom", "topleft"]

SCREEN = FRect(0, 0, 1920, 1080)
LARGER_TEXT = 1.2
_CORNERS = {"panel/panel": (48, 480), "panel/tooltip": (20, 160), "panel/inset": (20, 160)}  # corner, whole side
_SMOOTH_PIXELS_PER_FRAME = 70_000


class Canvas:
    def __init__(self, surface: Surface, pictures: Pictures, scale: float, origin: Point = (0, 0)) -> None:
        self.surface = surface
        self.pictures = pictures
        self.scale = scale
        self.origin = Vector2(origin)
        self.text_growth = 1.0
        self._smoothing_left = _SMOOTH_PIXELS_PER_FRAME

    @classmethod
    def filling(cls, surface: Surface) -> "Canvas":
        """The design screen, as large as fits, in the middle of `surface`."""
        scale = min(surface.get_width() / SCREEN.width, surface.get_height() / SCREEN.height)
        return cls(surface, Pictures(scale), scale, (Vector2(surface.get_size()) - Vector2(SCREEN.size) * scale) // 2)

    def begin_frame(self) -> None:
        self._smoothing_left = _SMOOTH_PIXELS_PER_FRAME

    # Units and pixels

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def pixels(self, size: Size) -> Pixels:
        return (self.px(size[0]), self.px(size[1])) if isinstance(size, tuple) else (self.px(size),) * 2

    def place(self, at: Point) -> Pixels:
        return round(self.origin.x + at[0] * self.scale), round(self.origin.y + at[1] * self.scale)

    def area(self, rect: FRect) -> Rect:
        return Rect(self.place(rect.topleft), self.pixels(rect.size))

    def to_units(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.scale

    def size_of(self, surface: Surface) -> Vector2:
        return Vector2(surface.get_size()) / self.scale

    @property
    def bounds(self) -> FRect:
        """The whole surface, which is wider or taller than SCREEN unless it is 16:9."""
        return FRect(self.to_units((0, 0)), self.size_of(self.surface))

    # Making surfaces

    def picture(self, name: Art, size: Size, tint: Colour | None = None) -> Surface:
        return self.pictures.sized(name, self.pixels(size), tint)

    def sheet(self, key: Hashable, size: Size, paint: Callable[["Canvas"], None], zoom: float = 1) -> Surface:
        """A transparent surface that `paint` draws once; `key` must hold all that the drawing depends on."""
        scale = self.scale * zoom
        surface = self.pictures.composed.find((key, scale))
        if surface is None:
            blank = Canvas(self.surface, self.pictures, scale)
            blank.surface, blank.text_growth = Surface(blank.pixels(size), pygame.SRCALPHA), self.text_growth
            paint(blank)
            surface = self.pictures.composed.keep((key, scale), blank.surface)
        return surface

    def lettered(self, text: str, style: Style, max_width: float = 0) -> Surface:
        key = (text, style, max_width, self.scale, self.text_growth)
        surface = self.pictures.composed.find(key)
        if surface is None:
            width, outline = round(max_width * self.scale), style.outline * self.scale
            surface = lettering.line(text, style.face, self._font_size(style), style.colour, outline, width)
            self.pictures.composed.keep(key, surface)
        return surface

    def wrapped(
        self, text: str, style: Style, width: float, align: lettering.Align = "left", max_height: float = 4000
    ) -> Surface:
        """Several lines, in smaller type if they would be taller than `max_height`."""
        size, room = self._font_size(style), self.pixels((width, max_height))
        return self.pictures.composed.get(
            (text, style, size, room, align),
            lambda: lettering.render(lettering.wrap_to_fit(text, style.face, size, *room), style.colour, align),
        )

    def halo(self, name: str, size: Size, colour: Colour, spread: float = 14) -> Surface:
        """A glow, or in black a shadow, in the outline of a picture."""
        pixels, reach = self.pixels(size), self.px(spread)
        return self.pictures.composed.get(
            ("halo", name, pixels, colour, reach),
            lambda: shaping.halo(self.pictures.decoded(name), pixels, colour, reach),
        )

    def _font_size(self, style: Style) -> int:
        return self.px(style.size * (self.text_growth if style.grows else 1))

    # Drawing

    def put(self, surface: Surface, at: Point, anchor: Anchor = "center", *, alpha: float = 1, zoom: float = 1) -> None:
        if alpha <= 0.01 or zoom <= 0.01:
            return
        if abs(zoom - 1) > 0.004:
            surface = self.stretched(surface, zoom, zoom)
        rect = surface.get_rect()
        setattr(rect, anchor, self.place(at))
        if alpha >= 0.99:
            self.surface.blit(surface, rect)
        else:
            surface.set_alpha(int(alpha * 255))
            self.surface.blit(surface, rect)
            surface.set_alpha(255)

    def stretched(self, surface: Surface, across: float, down: float) -> Surface:
        """For things in motion: smooth while this frame can afford it, and quick after that."""
        size = (max(1, round(surface.get_width() * across)), max(1, round(surface.get_height() * down)))
        return (transform.smoothscale if self._can_smooth(surface) else transform.scale)(surface, size)

    def turned(self, surface: Surface, angle: float, *, resting: bool) -> Surface:
        """Turned anticlockwise, in degrees. A cached surface at rest gets a smooth turn, which is kept."""
        angle = round(angle * 2) / 2
        if not angle:
            return surface
        if (kept := self.pictures.composed.find((surface, angle))) is not None:
            return kept
        if resting and self._can_smooth(surface):
            return self.pictures.composed.keep((surface, angle), transform.rotozoom(surface, angle, 1))
        return transform.rotate(surface, angle)

    def _can_smooth(self, surface: Surface) -> bool:
        affordable = self._smoothing_left > 0
        self._smoothing_left -= surface.get_width() * surface.get_height()
        return affordable

    def draw(
        self, name: Art, at: Point, size: Size, *, tint: Colour | None = None, alpha: float = 1, zoom: float = 1
    ) -> None:
        self.put(self.picture(name, size, tint), at, alpha=alpha, zoom=zoom)

    def draw_through(self, name: Art, at: Point, size: Size, window: str, window_rect: FRect) -> None:
        """A picture cut to the shape of the mask `window`."""
        area = self.area(window_rect)
        cut = Surface(area.size, pygame.SRCALPHA)
        picture = self.pictures.scaled(name, self.pixels(size))
        cut.blit(picture, picture.get_rect(center=Vector2(self.place(at)) - area.topleft))
        cut.blit(self.pictures.sized(window, area.size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        self.surface.blit(cut, area)

    def plate(self, name: str, rect: FRect, *, tint: Colour | None = None, alpha: float = 1) -> None:
        """A panel or button stretched to `rect`, with its corners or end caps kept in shape."""
        size = self.pixels(rect.size)

        def make() -> Surface:
            if name in _CORNERS:
                corner, side = _CORNERS[name]
                return shaping.nine_slice(self.picture(name, side, tint), size, self.px(corner))
            return shaping.three_slice(self.pictures.decoded(name), size, tint)

        self.put(self.pictures.composed.get(("plate", name, size, tint), make), rect.topleft, "topleft", alpha=alpha)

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
        surface = self.pictures.composed.get(key, lambda: shaping.rounded_box(size, colour, corner, width))
        self.put(surface, rect.topleft, "topleft")

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.area(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        before = self.origin
        self.origin = before + Vector2(by) * self.scale
        try:
            yield
        finally:
            self.origin = before


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
