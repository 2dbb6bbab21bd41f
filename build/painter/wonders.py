"""Things in the sky."""

from collections.abc import Callable

import numpy as np

from artkit.fields import rgb
from painter import tiles
from painter.canvas import Canvas
from painter.library import realms
from painter.maths import Array, bell, ramp, soften, step, tint
from painter.recipe import Point, Wonder
from painter.strokes import Strokes

RAINBOW = ("ember", "forge", "storm", "wild", "shade", "tide", "frost", "void", "dawn", "stone")


def realm_lights(level: Array) -> Array:
    """The glow of the ten realms in turn, as `level` goes from 0 to 1."""
    colours = [rgb(realms()[realm]["glow"]) ** 1.4 for realm in RAINBOW]
    return ramp(level, np.linspace(0, 1, len(colours)).tolist(), colours)


def _sun(canvas: Canvas) -> None:
    reach, _ = canvas.polar(canvas.sun)
    canvas.add(canvas.palette.light, step(reach, 0.058, 0.05) * 1.6 + bell(reach, 0.11) * 0.4)


def _globe(canvas: Canvas, centre: Point, radius: float, colour: Array) -> None:
    across, down = (canvas.x - centre[0]) / radius, (canvas.y - centre[1]) / radius
    reach = np.sqrt(across**2 + down**2)
    bulge = np.sqrt(np.clip(1 - reach**2, 0, 1))
    seas = canvas.noise(across * 0.22 / (1 + bulge), down * 0.22 / (1 + bulge))
    lit = step(bulge * 0.6 - across * 0.6 - down * 0.35, -0.35, 0.6) * (0.55 + 0.45 * step(seas, -1, 0.7))
    canvas.add(colour * 0.16, np.exp(-np.maximum(reach - 1, 0) * 2.2))
    canvas.cover(canvas.air * 0.8 + tint(lit, colour), step(reach, 1, 0.98))


def _moon(canvas: Canvas) -> None:
    _globe(
        canvas,
        canvas.sun,
        canvas.between(0.13, 0.2) / canvas.aspect**0.6,
        canvas.palette.light * 0.7 + canvas.palette.glow * 0.2,
    )


def _moons(canvas: Canvas) -> None:
    _moon(canvas)
    inward = 0.27 if canvas.sun[0] < canvas.aspect / 2 else -0.27
    _globe(canvas, (canvas.sun[0] + inward, canvas.sun[1] - 0.09), 0.05, canvas.palette.blush + 0.3)


def _eclipse(canvas: Canvas) -> None:
    reach, angle = canvas.polar(canvas.sun)
    beyond = np.maximum(reach - 0.13, 0)
    streamers = 1 + 0.3 * canvas.noise(angle, reach * 0.08)
    canvas.add(canvas.palette.glow, np.exp(-beyond * 16 / np.maximum(streamers, 0.2)) * 1.1)
    canvas.add(canvas.palette.light, np.exp(-beyond * 110) * 2)
    canvas.cover(canvas.palette.night * 0.2, step(reach, 0.13, 0.126))


def _vortex(canvas: Canvas) -> None:
    reach, angle = canvas.polar(canvas.sun)
    spiral = np.log(reach + 0.02)
    arms = canvas.noise(angle + spiral * 0.4, spiral * 0.3)
    canvas.darken(step(arms, 0.3, -1) * bell(reach, 0.7) * 0.8)
    canvas.add(canvas.palette.glow * 0.7 + canvas.palette.blush * 0.5, step(arms, -0.2, 2.4) * bell(reach, 0.45))


def _aurora(canvas: Canvas) -> None:
    for hem, low, high in ((0.62, "30ffa0", "7040ff"), (0.38, "40e0ff", "ff40c0")):
        sway = canvas.noise(canvas.x * 0.09, canvas.x * 0, tiles.blobs()) * 0.035
        above = canvas.horizon * hem + sway + (canvas.x - canvas.aspect / 2) * canvas.between(-0.2, 0.2) - canvas.y
        pleats = step(canvas.noise(canvas.x * 1.6 + canvas.y * 0.2, canvas.y * 0.02), -2, 2)
        curtain = (
            step(above + pleats * 0.012, -0.02, 0.025) * np.exp(-np.abs(above) * (15 - pleats * 9)) * (0.25 + pleats)
        )
        canvas.light += tint(curtain * hem, ramp(above, [0, 0.2], [rgb(low), rgb(high)]))


def _lightning(canvas: Canvas) -> None:
    bolts = Strokes(canvas)
    for across, width in ((canvas.sun[0], 0.005), (canvas.aspect - canvas.sun[0], 0.003)):
        bolts.bolt((across, -0.02), (across + canvas.between(-0.15, 0.15), canvas.horizon), width, 2)
    bolts.blaze(canvas.palette.glow * 0.7 + canvas.palette.sky)


def _rift(canvas: Canvas) -> None:
    """The Veil shattering like glass from side to side, with the light of the ten realms falling through."""
    along = canvas.x / canvas.aspect
    knots = np.linspace(0, 1, 20)
    course = canvas.sun[1] - (knots - 0.5) ** 2 * 0.55 + canvas.rng.normal(0, 0.012, len(knots))
    below = canvas.y - np.interp(along, knots, course).astype(np.float32)
    away, colours = np.abs(below), realm_lights(along)

    fan = (canvas.x - canvas.aspect / 2) / (canvas.y + 0.9)
    beams = step(canvas.noise(fan * 1.1, canvas.y * 0.03), -1.6, 2)
    fall = step(below, -0.02, 0.04) * np.exp(-away * 6) * beams
    canvas.light += tint(fall * 0.85, realm_lights(fan * 1.25 / canvas.aspect + 0.5))

    walls, _, planes = tiles.cells()
    across, down = canvas.x * 0.55, np.sign(below) * np.sqrt(away + 0.002) * 0.62
    wall, tilt = tiles.sample(walls, across, down), tiles.sample(planes, across, down)
    strain = np.exp(-away * (19 + canvas.noise(canvas.x * 0.5, canvas.y * 0.5).clip(-2, 2) * 5))
    # The gaps between shards widen towards the tear until no shard is left.
    gaps = step(strain**4 * 0.9 + 0.04 - wall, 0, 0.03) * step(strain, 0.03, 0.35)
    canvas.light *= (1 - step(strain, 0.1, 0.6) * 0.6)[..., None]
    canvas.light += tint(step(tilt, -0.3, 0.6) * strain * 0.3 + gaps * (0.25 + strain * 0.55), colours)
    canvas.add(canvas.palette.light, gaps * strain**6 * 0.5)
    canvas.light += tint(soften(gaps * strain, canvas.height * 0.045) * 0.5, colours)


BEHIND_CLOUDS: dict[Wonder, Callable[[Canvas], None]] = {"sun": _sun, "moon": _moon, "moons": _moons, "aurora": _aurora}
BEFORE_CLOUDS: dict[Wonder, Callable[[Canvas], None]] = {
    "vortex": _vortex,
    "eclipse": _eclipse,
    "lightning": _lightning,
    "rift": _rift,
}
