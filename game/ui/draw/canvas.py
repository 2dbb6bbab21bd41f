"""Making pictures and text, and placing them, in design units whatever the resolution."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.draw import lettering, shaping, strokes
from game.ui.draw.outlines import pieces_of
from game.ui.draw.pictures import Art, Pictures, Pixels
from game.ui.draw.screen import SCREEN as SCREEN
from game.ui.draw.screen import Point as Point
from game.ui.draw.screen import Screen
from game.ui.draw.screen import Size as Size
from game.ui.draw.strokes import OPAQUE, Stroke
from game.ui.theme import Colour, Style

Anchor = Literal["center", "midleft", "midright", "midtop", "midbottom", "topleft"]
Painter = Callable[["Canvas"], None]

LARGER_TEXT = 1.2
_CORNERS = {"panel/panel": (48, 480), "panel/tooltip": (20, 160), "panel/inset": (20, 160)}  # corner, whole side
_HALVES_BEFORE = {
    "topleft": (0, 0), "midtop": (1, 0), "topright": (2, 0),
    "midleft": (0, 1), "center": (1, 1), "midright": (2, 1),
    "bottomleft": (0, 2), "midbottom": (1, 2), "bottomright": (2, 2),
}  # fmt: skip
_SOFT = ("fx/glow", "fx/ring", "fx/rays", "fx/smoke")
_LARGE_SOFT = 400  # pixels


class Canvas(Screen):
    @classmethod
    def filling(cls, surface: Surface) -> "Canvas":
        """The design screen, as large as fits, in the middle of `surface`."""
        scale = min(surface.get_width() / SCREEN.width, surface.get_height() / SCREEN.height)
        return cls(surface, Pictures(scale), scale, (Vector2(surface.get_size()) - Vector2(SCREEN.size) * scale) // 2)

    # Making surfaces

    def picture(self, name: Art, size: Size, tint: Colour | None = None) -> Surface:
        return self.pictures.sized(name, self.pixels(size), tint)

    def sheet(
        self, key: Hashable, size: Size, paint: Painter, zoom: float = 1, *, finish: Painter | None = None
    ) -> Surface:
        """A transparent surface that `paint` draws once; `key` must hold all that the drawing depends on.

        `finish` draws over that. While postponing, the pictures that it puts are made first, over several frames.
        """
        scale = self.scale * zoom
        surface = self.pictures.composed.find((key, scale))
        if surface is not None:
            return surface
        width, height = size if isinstance(size, tuple) else (size, size)
        pixels = max(1, round(width * scale)), max(1, round(height * scale))
        if finish and self._film.recording and self.pictures.deadline < math.inf:
            trial = self._blank((1, 1), scale)
            with trial._film.unseen():
                finish(trial)
        self.before_slow_work()
        self._motion.make_way()
        blank = self._blank(pixels, scale)
        paint(blank)
        if finish:
            finish(blank)
        return self.pictures.composed.keep((key, scale), blank.surface)

    def _blank(self, size: Pixels, scale: float) -> "Canvas":
        blank = Canvas(Surface(size, pygame.SRCALPHA), self.pictures, scale)
        blank.text_growth = self.text_growth
        return blank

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
        key, pictures = ("halo", name, pixels, colour, reach), self.pictures
        if (surface := pictures.composed.find(key)) is not None:
            return surface
        self.before_slow_work()
        make = partial(shaping.halo, pictures.at_hand(name), pixels, colour, reach)
        return pictures.unless_large(pixels, partial(pictures.composed.get, key, make))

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
        film, trimmer, part = self._film, self.pictures.trimmer, None
        (x, y), (width, height), (left, above) = self.place(at), surface.get_size(), _HALVES_BEFORE[anchor]
        x, y = x - width * left // 2, y - height * above // 2
        if film.recording and not self.pictures.made(surface):
            surface = surface.copy()  # its owner may draw on it again
        elif film.recording and width * height >= trimmer.least_pixels:
            part = trimmer.part_of(surface)
            x, y, width, height = x + part[0], y + part[1], part[2], part[3]
        film.add((surface, (x, y, width, height), part, OPAQUE if alpha == 1 else strokes.opacity_of(alpha), 0))

    def stamp(self, marks: Iterable[Stroke]) -> None:
        """Strokes made by hand, in pixels: for blend modes, and for things that come in hundreds."""
        self._film.extend(marks)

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
        if name in _SOFT and zoom != 1 and max(self.pixels(size)) * zoom > _LARGE_SOFT:
            self._draw_swollen(str(name), at, size, tint, alpha, zoom)
            return
        picture = self.picture(name, size, tint)
        if not 0.996 <= zoom <= 1.004:
            picture = self._motion.stretched(picture, zoom, zoom, soft=name in _SOFT)
        self.put(picture, at, alpha=alpha)

    def _draw_swollen(self, name: str, at: Point, size: Size, tint: Colour | None, alpha: float, zoom: float) -> None:
        """In pieces, and from a smaller picture: one of its full size would push the whole table out of the cache."""
        width, height = self.pixels(size)
        source = self.pictures.sized(name, (min(width, 2 * _LARGE_SOFT), min(height, 2 * _LARGE_SOFT)), tint)
        whole, opacity = Rect(0, 0, round(width * zoom), round(height * zoom)), strokes.opacity_of(alpha)
        whole.center = self.place(at)
        for part, piece in zip(pieces_of(name, source.get_size()), pieces_of(name, whole.size), strict=True):
            place = piece.move(whole.topleft)
            if part and place.colliderect((0, 0), self.resolution):
                self._film.add(strokes.whole(self._motion.enlarged(source, part, place.size), place.topleft, opacity))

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
            return shaping.three_slice(self.pictures.at_hand(name), size, tint)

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


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
