"""Lights a figure and sets it into the picture."""

import numpy as np

from artkit.fields import rgb
from painter.auras import AURAS
from painter.canvas import Canvas
from painter.maths import Array, bell, luminance, mix, ramp, shift, soften, step, tint
from painter.model import Model
from painter.outline import Outline
from painter.recipe import Figure
from painter.surface import Surface, eye_mask

KEY_COLOUR = rgb("fff2e0")
DISTANT_LIGHT = 0.65


def _shade(canvas: Canvas, outline: Outline, surface: Surface) -> Array:
    """A key light from the front, a coloured rim from the sun behind, and fill from the sky."""
    palette, unit = canvas.palette, outline.unit
    volume, slopes, unshaded = outline.sculpt(surface.chisel)
    height = volume + soften(surface.relief, 0.6) * unit
    down, across = np.gradient(height) + slopes
    front = 1 / np.sqrt(across**2 + down**2 + 1)
    up, sunward = down * front, across * front * (-1 if canvas.sun[0] > canvas.aspect / 2 else 1)

    open_air = step((height - soften(height, unit * 3)) / unit, -2.6, 0.5) * (1 - outline.groove * 0.8)
    overhang = shift(volume, unit * 2.5, 0) - volume
    spotlight = 1.25 - 0.75 * step(outline.v, 25, 115) + canvas.noise(outline.u / 500, outline.v / 500) * 0.1
    reached = spotlight * open_air * (1 - 0.45 * step(soften(overhang, unit * 0.5) / unit, 1.2, 4))
    key = step(up * 0.6 - sunward * 0.55 + front * 0.58, 0.08, 1.08) * reached
    fill = tint((0.7 - up * 0.3) * open_air, palette.sky * 0.5 + palette.zenith * 0.5 + palette.blush * 0.1 + 0.035)
    colour = surface.albedo * (tint(key * 1.6, KEY_COLOUR * 0.85 + palette.light * 0.15) + fill)

    studio = [
        palette.blush * 0.55,
        palette.night,
        palette.sky * 0.4 + 0.06,
        KEY_COLOUR * 0.75,
        KEY_COLOUR * 2,
        palette.sky + 0.3,
    ]
    mirror = ramp(up * 0.8 - sunward * 0.55, [-0.85, -0.4, -0.08, 0.12, 0.5, 0.95], studio)
    colour = mix(colour, surface.albedo * tint(reached, mirror), surface.metal * 0.75)
    glint = np.clip(up * 0.36 - sunward * 0.33 + front * 0.873, 0.5, 1) ** (14 + surface.gloss * 50)
    colour += tint(glint * surface.gloss * reached * 0.85, surface.albedo * 0.8 + 0.45)

    rim_side = soften(outline.body, unit * 4)
    outer = 0.3 + 0.7 * step(rim_side, 0.98, 0.62)
    rim = step(sunward * 0.85 + up * 0.35, 0.3, 0.95) * outer * (1 - outline.groove)
    colour += tint(rim * 1.4, (palette.glow + palette.light * 0.25) * (0.5 + surface.albedo * 0.7))
    colour += tint(step(-sunward * 0.6 - up * 0.7, 0.5, 1) * outer * 0.22, palette.blush)
    return tint(unshaded, colour) + tint((1 - outline.groove * 0.8) * (0.4 + 0.6 * unshaded), surface.emission)


def _set_off(canvas: Canvas, cover: Array, brightness: float) -> None:
    """Darken the scene round a pale figure and light it round a dark one, so that each reads when tiny."""
    around = step(soften(cover, canvas.height * 0.06), 0, 0.55)
    backdrop = float((luminance(canvas.light) * around).sum() / around.sum())
    if brightness > 0.135:
        canvas.darken(around * min(0.55, backdrop / brightness * 0.8))
    else:
        lift = (canvas.palette.glow * 0.7 + canvas.palette.blush * 0.5) * max(0.0, 0.7 - backdrop * 1.6)
        canvas.add(lift, around * step(canvas.y, 0.95, 0.5))


def _ground(canvas: Canvas, cover: Array) -> None:
    """A pool of light round the feet, and their shadow in it."""
    lowest = int(np.flatnonzero(cover.max(1) > 0.5)[-1])
    feet = cover[max(0, lowest - canvas.height // 12) : lowest + 1].max(0)[None, :]
    below = canvas.y - lowest / canvas.height
    spread = soften(np.repeat(feet, 64, 0), canvas.height * 0.035)[:1]
    canvas.light *= 1 + (bell(below, 0.09) * bell(canvas.x - canvas.aspect / 2, 0.42) * 1.3)[..., None]
    canvas.darken(bell(below + 0.008, 0.036) * step(spread, 0, 0.55) * 0.9)


def paint_figure(canvas: Canvas, figure: Figure, *, main: bool = False) -> None:
    outline = Model(canvas, figure) if figure.pieces else Outline(canvas, figure)
    window, unit = outline.window, outline.unit
    glow = rgb(figure.glow) if figure.glow else canvas.palette.glow
    surface = Surface(outline, figure)
    colour = _shade(canvas, outline, surface)
    if figure.seams:
        seams = (
            step(outline.gap, 0.8, 1.7) * step(outline.gap, 4.5, 2) * step(soften(outline.body, unit * 2), 0.75, 0.95)
        )
        colour += tint((seams * 1.3 + soften(seams, unit * 1.3) * 0.7) * figure.seams, glow)
    if figure.haze:
        colour = mix(colour * DISTANT_LIGHT, canvas.air[window] * 0.8, np.full_like(surface.alpha, figure.haze**1.5))

    cover = np.zeros_like(canvas.depth)
    cover[window] = surface.alpha
    if main and not canvas.scene.behind:
        _set_off(canvas, cover, float((luminance(colour).clip(0, 1) * surface.alpha).sum() / surface.alpha.sum()))
    if figure.stands:
        _ground(canvas, cover)
    if not figure.haze:
        canvas.darken(soften(shift(cover, unit * 1.5, 0), unit * 1.6) * 0.6)
    if figure.aura != "none":
        AURAS[figure.aura](canvas, cover, glow)
    canvas.cover(colour, surface.alpha, window)
    canvas.water *= 1 - cover

    if figure.eyes:
        eyes = eye_mask(outline, figure)
        canvas.darken(soften(eyes, unit * 1.3) * 2.2, window)
        canvas.cover(glow**1.5 * 0.7 + tint(step(soften(eyes, unit * 1.5), 0.3, 1.1), glow * 1.4 + 0.4), eyes, window)
        canvas.add(glow, soften(eyes, unit * 2.6) * 0.6, window)
