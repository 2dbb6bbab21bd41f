"""Paints one picture from back to front and develops it."""

from collections.abc import Iterable, Iterator

import numpy as np
import pygame
from msgspec.structs import replace

from artkit.fields import GAMMA
from painter import scenery, sky, terrain, weather, wonders
from painter.canvas import Canvas
from painter.figure import paint_figure
from painter.library import Picture
from painter.maths import bell, soften, step
from painter.recipe import Figure, Lens
from painter.regalia import paint_regalia

BACKGROUND_BLUR = 0.0015
EXPOSURE = 1.12
SHOULDER = 0.6
MID_GREY, CONTRAST = 0.13, 1.12


def _with_mirror_images(figures: Iterable[Figure]) -> Iterator[Figure]:
    for figure in figures:
        yield figure
        if figure.pair:
            across, down = figure.at
            yield replace(figure, at=(100 - across, down), flip=not figure.flip, turn=-figure.turn)


def _through(lens: Lens, figure: Figure) -> Figure:
    across, down = (50 + (place - middle) * lens.zoom for place, middle in zip(figure.at, lens.on, strict=True))
    return replace(figure, at=(across, down), size=figure.size * lens.zoom)


def _paint_figures(canvas: Canvas, figures: Iterable[Figure], lens: Lens) -> None:
    for figure in _with_mirror_images(figures):
        paint_figure(canvas, _through(lens, figure))


def _paint_landscape(canvas: Canvas) -> None:
    scene = canvas.scene
    sky.paint_air(canvas)
    for wonder, paint_wonder in wonders.BEHIND_CLOUDS.items():
        if wonder in scene.wonders:
            paint_wonder(canvas)
    sky.paint_clouds(canvas)
    for wonder, paint_wonder in wonders.BEFORE_CLOUDS.items():
        if wonder in scene.wonders:
            paint_wonder(canvas)
    terrain.paint_land(canvas)
    scenery.paint_scatter(canvas)
    _paint_figures(canvas, scene.landmarks, Lens())
    terrain.paint_water(canvas)
    sky.paint_shafts(canvas)


def _develop(canvas: Canvas) -> pygame.Surface:
    """Bloom, vignette, a soft shoulder on the highlights, and dither against banding."""
    light = canvas.light.clip(0) * EXPOSURE
    excess = (light - 0.65).clip(0, 3)
    light += soften(excess, canvas.height * 0.012) * 0.3 + soften(excess, canvas.height * 0.05) * 0.35
    light *= (1 - 0.55 * step(np.hypot(canvas.x / canvas.aspect - 0.5, canvas.y - 0.46), 0.34, 0.8))[..., None]
    light += (light.max(-1, keepdims=True) - 1).clip(0) * 0.1
    light = MID_GREY * (light / MID_GREY) ** CONTRAST
    over = (light - SHOULDER).clip(0)
    light += (1 - SHOULDER) * np.tanh(over / (1 - SHOULDER)) - over
    dither = canvas.rng.random((canvas.height, canvas.width, 1), np.float32) * 2 - 0.5
    pixels = (light.clip(0, 1) ** (1 / GAMMA) * 255 + dither).clip(0, 255).astype(np.uint8)
    return pygame.surfarray.make_surface(pixels.transpose(1, 0, 2))


def paint(picture: Picture, width: int, height: int) -> pygame.Surface:
    canvas, scene = Canvas(picture, width, height), picture.scene
    _paint_landscape(canvas)
    if scene.figure:
        canvas.light = soften(canvas.light, canvas.height * BACKGROUND_BLUR)
    if scene.behind:
        # Layered figures are mostly busts, whose pale heads need a quiet sky.
        canvas.darken(bell(canvas.polar((0.5, 0.5))[0], 0.4) * 0.3)
    if scene.rank != "plain":
        paint_regalia(canvas)
    _paint_figures(canvas, scene.behind, scene.lens)
    if scene.figure:
        paint_figure(canvas, _through(scene.lens, scene.figure), main=True)
    _paint_figures(canvas, scene.before, scene.lens)
    weather.paint_ground_mist(canvas)
    scenery.paint_fringe(canvas)
    for drift in scene.weather:
        weather.paint_weather(canvas, drift)
    return _develop(canvas)
