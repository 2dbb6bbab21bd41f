"""The backdrop, the table and the air above them, which a new World transforms."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

import pygame
import pytweening
from pygame import FRect, Rect, Surface, Vector2

from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import Pictures, Pixels, covering, lay_scaled, multiply
from game.ui.draw.strokes import whole
from game.ui.draw.weather import Weather
from game.ui.theme import NIGHT, look_of

_SWEEP_SECONDS = 1.1
_DARK_RIM = 0.07  # of a glow's width, on each side


class _Look(NamedTuple):
    realm: Realm
    table: str


class Scenery:
    """The two pictures are composed into one on the loader's thread, and sweep in from the left when ready."""

    def __init__(self, table: FRect, realm: Realm, chosen_table: str = "") -> None:
        self._table = table
        self._look = _Look(realm, chosen_table or realm)
        self._weather = Weather(realm)
        self._canvas: Canvas | None = None
        self._shown: tuple[_Look, Surface] | None = None
        self._coming: tuple[_Look, Future[Surface]] | None = None
        self._sweep = 0.0
        self._opens_from_dark = True

    @property
    def realm(self) -> Realm:
        return self._weather.realm

    def become(self, realm: Realm, chosen_table: str = "") -> None:
        self._weather.realm, self._look = realm, _Look(realm, chosen_table or realm)

    def hurry(self) -> None:
        """The next picture of the table may be the only one for a while, so it must be whole."""
        if self._shown is None:
            self._opens_from_dark, self._canvas = False, None

    def update(self, seconds: float, *, still: bool) -> None:
        self._weather.update(seconds, still=still)
        if self._coming and self._coming[1].done():
            self._sweep += 1 if still else seconds / _SWEEP_SECONDS * (1 if self._shown else 2.5)

    def draw(self, canvas: Canvas, jolt: Vector2) -> None:
        compose = partial(_composed, canvas.pictures, self._look, canvas.resolution, canvas.area(self._table))
        if canvas is not self._canvas:
            # A match opens out of the dark, so that its first frame need not wait. A resized window has to.
            key = _key(self._look)
            if self._opens_from_dark:
                ready = canvas.pictures.screens.find(key)
            elif (ready := canvas.screenful(key, compose)) is None:
                return
            self._opens_from_dark = False
            self._canvas, self._coming, self._shown = canvas, None, (self._look, ready) if ready else None
        if self._coming and self._sweep >= 1:
            self._shown, self._coming = (self._coming[0], self._coming[1].result()), None
        if self._coming is None and (self._shown is None or self._shown[0] != self._look):
            self._coming, self._sweep = (self._look, canvas.pictures.in_background(compose)), 0
        edge = round(canvas.resolution[0] * pytweening.easeInOutSine(self._sweep)) if self._coming else 0
        if self._coming and edge:
            canvas.wipe(self._coming[1].result(), self._shown[1] if self._shown else NIGHT, edge, jolt)
            self._draw_light(canvas, edge)
        elif self._shown:
            canvas.backdrop(self._shown[1], jolt)
        else:
            canvas.fill(NIGHT)
        with canvas.shifted(jolt):
            self._weather.draw(canvas)

    def _draw_light(self, canvas: Canvas, edge: int) -> None:
        colour = look_of(self.realm).glow
        light = canvas.pictures.composed.get(("sweep", colour), lambda: _light(canvas, colour, canvas.resolution[1]))
        canvas.stamp([whole(light, (edge - light.get_width() // 2, 0), blend=pygame.BLEND_RGB_ADD)])


def _light(canvas: Canvas, colour: str, height: int) -> Surface:
    glow = canvas.picture("fx/glow", (240, 16), colour).premul_alpha()
    dark = round(glow.get_width() * _DARK_RIM)
    across = glow.subsurface((dark, glow.get_height() // 2, glow.get_width() - 2 * dark, 1))
    return pygame.transform.scale(across, (across.get_width(), height))


def _key(look: _Look) -> tuple[str, _Look]:
    return "scenery", look


def _composed(pictures: Pictures, look: _Look, size: Pixels, table: Rect) -> Surface:
    def compose() -> Surface:
        pictures.make_room_for_a_screen()
        surface = multiply(covering(f"art/backdrops/{look.realm}", size), (168, 164, 178))
        lay_scaled(surface, f"table/{look.table}", table)
        return surface

    return pictures.screens.get(_key(look), compose)
