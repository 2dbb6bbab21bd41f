"""The air, stars and clouds for each hour."""

import numpy as np

from painter import tiles
from painter.canvas import Canvas
from painter.maths import Array, bell, luminance, ramp, step, tint
from painter.strokes import Strokes

DAYLIGHT = {"night": 0.3, "dusk": 0.85, "day": 1.15, "storm": 0.6, "deep": 0.45}
CLOUD_LINE = {"night": 0.3, "dusk": -0.2, "day": -0.1, "storm": -0.7}


def _bands(canvas: Canvas) -> list[Array]:
    """Four colours from the top of the sky to the horizon."""
    p = canvas.palette
    grey = p.sky * 0.55 + luminance(p.sky) * 0.45
    hours: dict[str, list[Array]] = {
        "night": [
            p.night * 0.7,
            p.night + p.zenith * 0.15,
            p.sky * 0.6 + p.zenith * 0.2,
            p.blush * 0.6 + p.glow * 0.12,
        ],
        "dusk": [
            p.night + p.zenith * 0.5,
            p.sky * 0.5 + p.zenith * 0.5,
            p.blush * 0.75,
            p.blush * 0.7 + p.glow * 0.3 + p.light * 0.2,
        ],
        "day": [
            p.zenith * 1.3,
            p.zenith * 2 + p.sky * 0.4,
            p.blush * 0.5 + p.sky + p.light * 0.08,
            (p.glow + p.light) * 0.42,
        ],
        "storm": [p.night, grey * 0.45, grey + p.blush * 0.06, p.blush * 0.5 + p.glow * 0.4],
        "deep": [p.glow * 0.3 + p.sky, p.sky * 0.9, p.sky * 0.4 + p.zenith * 0.25, p.sky * 0.3 + p.zenith * 0.2],
    }
    return hours[canvas.scene.hour]


def paint_air(canvas: Canvas) -> None:
    palette, hour = canvas.palette, canvas.scene.hour
    gradient = ramp(canvas.y / canvas.horizon, [0, 0.3, 0.66, 0.95], _bands(canvas))
    reach, _ = canvas.polar(canvas.sun)
    halo = tint(bell(reach, 0.42) * 0.22, palette.blush) + tint(np.exp(-reach * 7) * 0.6, palette.glow)
    canvas.air = gradient * (0.62 + 0.45 * bell(canvas.x - canvas.sun[0], 0.6))[..., None] + halo * DAYLIGHT[hour]
    canvas.light = canvas.air.copy()
    if hour == "night":
        nebula = step(canvas.noise(canvas.x * 0.4, canvas.y * 0.5), -0.3, 2.6)
        canvas.add(palette.blush * 0.16 + palette.zenith * 0.3, nebula)
    if hour in ("night", "dusk"):
        _stars(canvas, 1.0 if hour == "night" else 0.4)


def _stars(canvas: Canvas, power: float) -> None:
    stars = Strokes(canvas)
    for across, down, size in canvas.rng.random((int(230 * canvas.aspect), 3)):
        radius = (0.0004 + size**9 * 0.0016) / canvas.aspect**0.5
        stars.disc((across * canvas.aspect, down * canvas.horizon), radius, 0.15 + size**3 * 0.85)
    canvas.add(canvas.palette.light * power, stars.mask() * step(canvas.y, canvas.horizon * 0.85, 0))


def paint_clouds(canvas: Canvas) -> None:
    """A cloud deck in perspective, lit on the edges that face the sun."""
    palette, hour = canvas.palette, canvas.scene.hour
    if hour == "deep":
        _surface(canvas)
        return
    offset = canvas.between(0, 1)

    def density(x: Array, y: Array) -> Array:
        far = 1 / (np.maximum(canvas.horizon - y, 0) + 0.3)
        across, down = (x - canvas.aspect / 2) * far * 0.17 + offset, far * 0.26 + offset * 7
        billow = tiles.sample(tiles.cells()[1], across * 1.6, down * 1.6)
        return np.asarray(tiles.sample(tiles.clouds(), across, down) + 0.2 - billow * 0.45 - CLOUD_LINE[hour])

    reach, _ = canvas.polar(canvas.sun)
    nudge = 0.016 / (reach + 0.05)
    here = density(canvas.x, canvas.y)
    sunward = density(canvas.x + (canvas.sun[0] - canvas.x) * nudge, canvas.y + (canvas.sun[1] - canvas.y) * nudge)
    lit = step(here - sunward, -0.25, 0.9) * 0.7 + step(here, 0.7, 0) * 0.4
    near = np.exp(-reach * 3.2)
    colour = canvas.air * 0.36 + palette.zenith * 0.1
    colour += tint(lit * (0.18 + near * 0.5), palette.blush * DAYLIGHT[hour])
    colour += tint(
        lit * lit * (near + (0.35 if hour == "day" else 0)), (palette.glow + palette.light * 0.6) * DAYLIGHT[hour]
    )
    clearing = 1 - 0.8 * bell(reach, 0.15)
    canvas.cover(colour, step(here, 0, 0.55) * step(canvas.y, canvas.horizon, canvas.horizon - 0.2) * clearing * 0.92)


def _surface(canvas: Canvas) -> None:
    """The rippled underside of the sea."""
    far = 1 / (np.maximum(0.45 - canvas.y, 0) + 0.1)
    ripple = canvas.noise((canvas.x - canvas.aspect / 2) * far * 0.1, far * 0.2, tiles.blobs())
    canvas.add(canvas.palette.glow * 0.4, bell(ripple, 0.35) * step(canvas.y, 0.3, -0.1))


def paint_shafts(canvas: Canvas) -> None:
    """Sunbeams, in front of the land."""
    deep = canvas.scene.hour == "deep"
    reach, angle = canvas.polar((canvas.sun[0], -0.3) if deep else canvas.sun)
    beams = step(canvas.noise(angle * (2 if deep else 1), reach * 0.004, tiles.blobs()), -0.4, 2.2)
    power = 0.45 if deep else DAYLIGHT[canvas.scene.hour] ** 2 * 0.13
    canvas.add(
        canvas.palette.glow * 0.4 + canvas.palette.light * 0.6,
        beams * np.exp(-reach * 2.8) * step(reach, 0, 0.15) * power,
    )
