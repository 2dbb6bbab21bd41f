"""Lights a model and draws it as a tile, with its shadow."""

from typing import NamedTuple

import numpy as np

from artkit.fields import GAMMA, rgb
from cartography.biomes import Biome
from cartography.grid import FORESHORTENING
from cartography.light import SUN, SUN_STRENGTH
from cartography.solids import Model, Paint
from painter import tiles
from painter.maths import Array, mix, soften, step, tint

OVERSAMPLING = 2
_TO_EYE = np.array([0, 1, FORESHORTENING], np.float32)
_FIXED = {"dark": "201a28", "pale": "f0e8d8"}
_SHADOW = 0.5


class Frame(NamedTuple):
    """A tile's size in pixels, and the pixel where its model stands."""

    width: int
    height: int
    foot_x: int
    foot_y: int


def draw_model(model: Model, look: Biome, frame: Frame, scale: float) -> Array:
    """Red, green, blue and alpha from 0 to 1, premultiplied, as shown on a screen."""
    scale, shape = scale * OVERSAMPLING, (frame.height * OVERSAMPLING, frame.width * OVERSAMPLING)
    points = np.concatenate([patch.points for patch in model.patches])
    above = np.flatnonzero(points[:, 2] >= 0)
    points = points[above]

    def pixels(x: Array, y: Array) -> Array:
        column = np.clip((x * scale + frame.foot_x * OVERSAMPLING).astype(np.int32), 0, shape[1] - 1)
        row = np.clip((y * scale + frame.foot_y * OVERSAMPLING).astype(np.int32), 0, shape[0] - 1)
        return np.asarray(row * shape[1] + column)

    x, y, z = points.T
    pixel, nearness = pixels(x, y * FORESHORTENING - z), points @ _TO_EYE
    nearest = np.full(shape[0] * shape[1], -1e4, np.float32)
    np.maximum.at(nearest, pixel, nearness)
    seen = np.flatnonzero(nearness == nearest[pixel])
    owners = np.searchsorted(np.cumsum([len(patch.points) for patch in model.patches]), above[seen], "right")
    normals = np.concatenate([patch.normals for patch in model.patches])[above[seen]]
    normals *= (np.sign(normals @ _TO_EYE) / (np.linalg.norm(normals, axis=1) + 1e-9))[:, None]

    colour, glowing = _colours(model, look, owners, points[seen], normals)
    covered = (nearest > -1e4).reshape(shape).astype(np.float32)
    open_air = _openness(nearest.reshape(shape), covered, scale).ravel()[pixel[seen]]
    sunlit = np.maximum(normals @ SUN, 0) * _unshadowed(points, points[seen] + normals * 1.2)
    sky = (0.95 + normals[:, 2] * 0.25 + normals[:, 1] * 0.55) * (0.7 + 0.3 * step(z[seen], 0, 16))
    light = tint(sunlit * SUN_STRENGTH * 1.15, rgb(look["sun"])) + tint(sky, rgb(look["shade"]) + 0.05)
    lit = mix(colour * tint(open_air, light), colour * (0.75 + light * 0.7) + tint(sunlit**2, rgb("808080")), glowing)
    picture, glow, shadow = np.zeros((nearest.size, 3), np.float32), np.zeros_like(nearest), np.zeros_like(nearest)
    picture[pixel[seen]], glow[pixel[seen]] = np.clip(lit, 0, 1) ** (1 / GAMMA), glowing
    shadow[pixels(x - z * SUN[0] / SUN[2] * 0.7, (y - z * SUN[1] / SUN[2] * 0.7) * FORESHORTENING)[z < 170]] = 1
    shadow = np.maximum(soften(shadow.reshape(shape), scale * 1.5), soften(covered, scale * 2.5) * 0.6)
    halo = np.minimum(soften(glow.reshape(shape), scale * 6) * 1.1, 0.55)
    return _layered(picture.reshape((*shape, 3)), covered, shadow * _SHADOW, halo, rgb(look["glow"]) ** (1 / GAMMA))


def _layered(picture: Array, covered: Array, shadow: Array, halo: Array, glow: Array) -> Array:
    rows, columns = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in covered.shape)
    inset = step(np.minimum(rows[:, None], columns).astype(np.float32), 1, 24)
    shadow, halo = shadow * inset * (1 - covered), halo * inset
    picture = mix(picture + tint(shadow, np.array([0.03, 0.02, 0.08], np.float32)), glow, halo)
    whole = np.dstack([picture, 1 - (1 - covered - shadow) * (1 - halo)])
    whole[[0, -1]] = whole[:, [0, -1]] = 0  # whatever fell outside the frame is piled up here
    corners = [whole[row::OVERSAMPLING, column::OVERSAMPLING] for row, column in np.ndindex(OVERSAMPLING, OVERSAMPLING)]
    return np.asarray(np.mean(corners, 0), np.float32)


def _colours(model: Model, look: Biome, owners: Array, points: Array, normals: Array) -> tuple[Array, Array]:
    def wearing(*paints: Paint) -> Array:
        return np.array([patch.paint in paints for patch in model.patches], np.float32)[owners]

    colour = np.array([rgb((look | _FIXED)[patch.paint]) * patch.tone for patch in model.patches])[owners]
    x, y, z = points.T
    course = np.floor(z / 4.5)
    along = (x + y * 0.6) / 8 + course * 0.5
    bricks = tiles.sample(tiles.blobs(), np.floor(along) * 0.137, course * 0.291) * 0.09
    bricks -= np.maximum(step(z / 4.5 % 1, 0.25, 0.1), step(along % 1, 0.12, 0.04)) * 0.24 * (normals[:, 2] < 0.7)
    stains = tiles.sample(tiles.clouds(), (x + y) / 160, (z - y) / 260)
    grain = tiles.sample(tiles.blobs(), x / 110, (z - y * FORESHORTENING) / 110)
    furrows = tiles.sample(tiles.blobs(), x / 120, z / 900)
    tone = 1 + stains * 0.09 + bricks * wearing("wall") + (z / 3.6 % 1 - 0.5) * -0.4 * wearing("roof")
    tone += grain * (0.17 * wearing("leaf", "blossom") + 0.07 * wearing("crag", "road")) + furrows * 0.2 * wearing(
        "wood"
    )
    tone += np.maximum(normals @ np.array([-0.45, 0.65, 0.61]), 0) ** 14 * 1.3 * wearing("trim", "roof")
    tone += np.sin((x + z) / 9 + stains) * 0.3 * wearing("trim")
    colour = tint(np.maximum(tone, 0.2), colour)
    snow = step(normals[:, 2] + stains * 0.1 + grain * 0.06, 0.6, 0.72) * look["frosted"] * (1 - wearing("glow"))
    return mix(colour, rgb("d4e0f0"), snow), wearing("glow")


def _openness(nearest: Array, covered: Array, scale: float) -> Array:
    """Darker in crevices, where the surface lies behind what is round it."""
    around = soften(nearest * covered, scale * 3) / (soften(covered, scale * 3) + 1e-4)
    return np.asarray(np.clip(1 + (nearest - around) * 0.06, 0.5, 1.15))


def _unshadowed(points: Array, spots: Array) -> Array:
    across = np.cross(SUN, (0, 0, 1))
    across = across / np.linalg.norm(across)
    axes = np.stack([across, np.cross(SUN, across), SUN], 1).astype(np.float32)
    points, spots = points[::2] @ axes, spots @ axes
    corner = np.array([points[:, 0].min(), points[:, 1].min()]) - 4
    cells, wanted = (((each[:, :2] - corner) * 1.2).astype(np.int32) for each in (points, spots))
    width = int(cells[:, 1].max()) + 9
    highest = np.full((int(cells[:, 0].max()) + 9) * width, -1e4, np.float32)
    np.maximum.at(highest, cells[:, 0] * width + cells[:, 1], points[:, 2])
    return step(highest[wanted[:, 0] * width + wanted[:, 1]] - spots[:, 2], 3.5, 1)
