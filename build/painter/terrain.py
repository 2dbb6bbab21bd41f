"""The land: a height field seen in perspective, lit and fogged. The eye is one unit above the plain."""

import numpy as np

from artkit.fields import rgb
from painter import tiles
from painter.canvas import SKY_DEPTH, Canvas
from painter.maths import Array, bell, mix, soften, step, tint
from painter.sky import DAYLIGHT

NEAR, FAR = 1.5, 60.0
VOLCANO_DEPTH, VOLCANO_HEIGHT = 30.0, 10.5


def fog(depth: Array) -> Array:
    return np.asarray(1 - np.exp(-((depth / 48) ** 1.8)), np.float32)


def _relief(canvas: Canvas, x: Array, z: Array) -> Array:
    """The realm's landform, from about 0 to 1."""
    crests = canvas.noise(x / 70, z / 70, tiles.ridges())
    match canvas.scene.land.form:
        case "peaks":
            return np.asarray(crests**1.5 * 1.35)
        case "spires":
            cones = np.maximum(0.62 - canvas.noise(x / 52 + crests * 0.01, z / 52, tiles.cells()[1]), 0)
            return np.asarray(crests**2 * 0.6 + cones**1.5 * 2.6 * crests)
        case "mesas":
            return np.asarray(step(crests, 0.36, 0.43) * 0.26 + step(crests, 0.55, 0.61) * 0.36 + crests * 0.22)
        case "hills":
            return np.asarray(step(canvas.noise(x / 130, z / 130), -2, 3) * 0.55 + crests * 0.25)


def _from_crater(canvas: Canvas, x: Array, z: Array, across: float) -> tuple[Array, Array]:
    east, north = x - (across / 100 - 0.5) * canvas.aspect * VOLCANO_DEPTH, z - VOLCANO_DEPTH
    return np.hypot(east, north), np.arctan2(east, -north) / (2 * np.pi)


def _heights(canvas: Canvas, x: Array, z: Array) -> Array:
    """A plain in front, opening through a valley onto high ground."""
    land = canvas.scene.land
    flank = step(np.abs(x / z) / canvas.aspect, 0.06, 0.55)
    rise = step(z, 4, 42) * (6.0 + flank * 5) + step(z, 3, 12) * flank * 2.2
    ground = _relief(canvas, x, z) * rise * land.height
    ground += canvas.noise(x / 26, z / 26) * 0.07 + canvas.noise(x / 7, z / 7, tiles.ridges()) * (0.12 + rise * 0.02)
    if land.volcano is not None:
        reach, angle = _from_crater(canvas, x, z, land.volcano)
        gullies = canvas.noise(angle, reach * 0.02, tiles.ridges()) * np.minimum(reach, 4) * 0.3
        ground = np.maximum(ground, np.minimum(14.5 * np.exp(-reach / 6) - 1 + gullies, VOLCANO_HEIGHT + gullies))
    return np.asarray(ground + 0.1 - land.flood * (1 + flank * -0.4), np.float32)


class View:
    """Which point of the height field each pixel sees."""

    def __init__(self, canvas: Canvas, z: Array, ground: Array) -> None:
        steps, width = ground.shape
        rows = (canvas.horizon + (1 - ground) / z) * canvas.height
        skyline = np.minimum.accumulate(rows)
        pixels = np.arange(canvas.height, dtype=np.float32) + 0.5
        first = np.stack([np.searchsorted(-column, -pixels) for column in skyline.T], 1)
        self.alpha: Array = np.clip(pixels[:, None] + 1 - skyline[-1], 0, 1)
        first = np.where(first == steps, rows.argmin(0), first)
        self.far = np.clip(first, 1, steps - 1) * width + np.arange(width)
        self.near = self.far - width
        low, high = rows.take(self.near), rows.take(self.far)
        self.weight = np.clip((low - pixels[:, None]) / np.maximum(low - high, 1e-4), 0, 1)

    def see(self, field: Array) -> Array:
        near = field.take(self.near)
        return np.asarray(near + (field.take(self.far) - near) * self.weight, np.float32)


def paint_land(canvas: Canvas) -> None:
    land, palette = canvas.scene.land, canvas.palette
    z = np.geomspace(NEAR, FAR, int(canvas.height * 1.1), dtype=np.float32)[:, None]
    bearing = canvas.x - canvas.aspect / 2
    ground = _heights(canvas, bearing * z, z)
    view = View(canvas, z, ground if land.liquid == "none" else np.maximum(ground, 0))
    east = np.gradient(ground, axis=1) * canvas.height / z
    north = np.gradient(ground, axis=0) / np.gradient(z, axis=0) - east * bearing
    east, north, altitude = view.see(east), view.see(north), view.see(ground)
    depth = view.see(z + ground * 0)
    x = bearing * depth

    upright = 1 / np.sqrt(east**2 + north**2 + 1)
    mottle = canvas.noise(x / 9, (depth + altitude) / 9)
    strata = canvas.noise(x / 90, altitude / 5)
    albedo = mix(
        tint(1 + strata * 0.22, rgb(land.rock)),
        rgb(land.cover),
        step(upright + mottle * 0.07, land.cling, land.cling + 0.2),
    )
    sun_east = 0.85 if canvas.sun[0] > canvas.aspect / 2 else -0.85
    sunlit = np.clip((0.27 - east * sun_east - north * 0.2) * upright, 0, 1) ** 1.4 * step(
        canvas.noise(x / 60, depth / 60), -2, 0.8
    )
    ambient = palette.sky * 0.35 + palette.zenith * 0.7 + 0.025
    sunlight = (palette.glow * 0.7 + palette.light * 1.5 + palette.blush * 0.3) * DAYLIGHT[canvas.scene.hour]
    colour = albedo * (tint(upright * 0.6 + 0.3, ambient) + tint(sunlit, sunlight))
    colour *= (0.45 + 0.55 * step(depth, 1.5, 7))[..., None]

    flooded = step(altitude, 0.012, -0.004)
    if land.liquid == "lava":
        crust = canvas.noise(x / 9 + mottle * 0.006, depth / 9, tiles.cells()[0])
        heat = step(crust, 0.3, 0) * 0.75 + step(mottle, -0.6, 2.2)
        colour += tint(bell(altitude, 0.09) * 0.1, palette.glow)
        colour = mix(
            colour, tint(heat * 0.9, palette.glow) + tint(heat**3 * 0.2, palette.light) + palette.sky * 0.2, flooded
        )
    elif land.liquid == "cloud":
        billows = step(canvas.noise(x / 22, depth / 22), -2, 2.2)
        vapour = ambient * 0.5 + tint(billows**2, sunlight * 0.2 + palette.blush * 0.2)
        colour = mix(colour, vapour, step(altitude + mottle * 0.1, 0.55, 0))
    elif land.liquid == "water":
        canvas.water = flooded * view.alpha

    mist = (
        np.exp(-np.maximum(altitude, 0) * 0.7)
        * step(depth, 8, 30)
        * step(canvas.noise(canvas.x * 0.3, canvas.y * 1.6), -2, 2)
    )
    colour = mix(colour, canvas.air * 0.8, fog(depth) + mist * 0.33)
    canvas.depth = np.where(view.alpha > 0.5, depth, np.float32(SKY_DEPTH))
    if land.volcano is not None:
        _plume(canvas, land.volcano)
        reach, angle = _from_crater(canvas, x, depth, land.volcano)
        flows = bell(canvas.noise(angle * 0.7, reach * 0.022), 0.16) * step(reach, 10, 1) + step(reach, 2.2, 1.2) * 0.6
        colour += tint(flows * 1.8, palette.glow)
    canvas.cover(soften(colour, 0.55), view.alpha)


def _plume(canvas: Canvas, across: float) -> None:
    """Ash and fire above the crater."""
    crater = (across / 100 * canvas.aspect, canvas.horizon - (VOLCANO_HEIGHT - 1) / VOLCANO_DEPTH)
    above = np.maximum(crater[1] + 0.03 - canvas.y, 0)
    billow = canvas.noise(canvas.x * 0.9, canvas.y * 0.9)
    column = step(np.abs(canvas.x - crater[0] - above**2) / (0.04 + above * 0.7) + billow * 0.22, 1.1, 0.7) * step(
        above, 0, 0.02
    )
    embers = np.exp(-above * (15 - billow.clip(-2, 2) * 4))
    canvas.cover(canvas.palette.night + tint(embers * 2.2 + step(billow, -0.5, 2) * 0.05, canvas.palette.glow), column)
    canvas.add(canvas.palette.glow + canvas.palette.light * 0.4, bell(canvas.polar(crater)[0], 0.06))


def paint_water(canvas: Canvas) -> None:
    """Mirror what stands above the horizon in whatever is flooded."""
    if not canvas.water.any():
        return
    below = np.maximum(canvas.y - canvas.horizon, 0.01)
    ripple = canvas.noise((canvas.x - canvas.aspect / 2) / below * 0.035, 0.16 / below, tiles.blobs())
    rows = (canvas.horizon + 0.06 - below + ripple * below * 0.07).clip(0, canvas.horizon) * canvas.height
    columns = (canvas.x + ripple * below * 0.02) * canvas.height
    mirrored = canvas.light[rows.astype(np.intp), columns.astype(np.intp).clip(0, canvas.width - 1)]
    colour = soften(mirrored, 0.8) * (0.35 + 0.5 * step(below, 0.4, 0))[..., None] + canvas.palette.sky * 0.12
    glitter = step(ripple, 0.9, 2.2) * (bell(canvas.x - canvas.sun[0], 0.1) * 0.7 + 0.05)
    canvas.cover(colour + tint(glitter, (canvas.palette.light + canvas.palette.glow) * 0.5), canvas.water)
