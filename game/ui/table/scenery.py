"""The backdrop, the table and the air above them, which a new World transforms."""

from concurrent.futures import Future

import pygame
import pytweening
from pygame import FRect, Rect, Surface, Vector2

from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import covering, load, multiply
from game.ui.draw.weather import Weather
from game.ui.theme import look_of

_SWEEP_SECONDS = 1.1


class Scenery:
    """The two pictures are composed into one on the loader's thread, and sweep in from the left when ready."""

    def __init__(self, table: FRect, realm: Realm) -> None:
        self._table = table
        self._weather = Weather(realm)
        self._canvas: Canvas | None = None
        self._shown: tuple[Realm, Surface] | None = None
        self._coming: tuple[Realm, Future[Surface]] | None = None
        self._sweep = 0.0

    @property
    def realm(self) -> Realm:
        return self._weather.realm

    def become(self, realm: Realm) -> None:
        self._weather.realm = realm

    def update(self, seconds: float, *, still: bool) -> None:
        self._weather.update(seconds, still=still)
        if self._coming and self._coming[1].done():
            self._sweep += 1 if still else seconds / _SWEEP_SECONDS

    def draw(self, canvas: Canvas, jolt: Vector2) -> None:
        if self._shown is None or canvas is not self._canvas:
            self._canvas, self._coming = canvas, None
            self._shown = (self.realm, _compose(self.realm, canvas.surface.get_size(), canvas.area(self._table)))
        if self._coming and self._sweep >= 1:
            self._shown, self._coming = (self._coming[0], self._coming[1].result()), None
        if self._coming is None and self._shown[0] != self.realm:
            realm, size, table = self.realm, self._shown[1].get_size(), canvas.area(self._table)
            self._coming, self._sweep = (realm, canvas.pictures.in_background(lambda: _compose(realm, size, table))), 0
        if self._coming and self._sweep:
            self._draw_sweep(canvas, self._shown[1], self._coming[1].result())
        else:
            canvas.surface.blit(self._shown[1], jolt * canvas.scale)
        self._weather.draw(canvas)

    def _draw_sweep(self, canvas: Canvas, old: Surface, new: Surface) -> None:
        width, height = old.get_size()
        edge = round(width * pytweening.easeInOutSine(self._sweep))
        canvas.surface.blit(new, (0, 0), Rect(0, 0, edge, height))
        canvas.surface.blit(old, (edge, 0), Rect(edge, 0, width - edge, height))
        colour = look_of(self.realm).glow
        light = canvas.pictures.composed.get(("sweep", colour), lambda: _light(canvas, colour, height))
        canvas.surface.blit(light, (edge - light.get_width() // 2, 0), special_flags=pygame.BLEND_RGB_ADD)


def _light(canvas: Canvas, colour: str, height: int) -> Surface:
    glow = canvas.picture("fx/glow", (320, 16), colour).premul_alpha()
    across = glow.subsurface((0, glow.get_height() // 2, glow.get_width(), 1))
    return pygame.transform.scale(across, (across.get_width(), height))


def _compose(realm: Realm, size: tuple[int, int], table: Rect) -> Surface:
    surface = multiply(covering(f"art/backdrops/{realm}", size), (168, 164, 178))
    surface.blit(pygame.transform.smoothscale(load(f"table/{realm}"), table.size), table)
    return surface
