"""Flat silhouettes: trees and ruins scattered over the land, and the blurred fringe in front of everything."""

import numpy as np

from artkit.fields import rgb
from painter import tiles
from painter.canvas import Canvas
from painter.maths import mix, shift, soften, tint
from painter.outline import stencil
from painter.sky import DAYLIGHT
from painter.terrain import fog

SCATTER_DEPTHS = (4.5, 34.0)


def paint_scatter(canvas: Canvas) -> None:
    """Stand each shape on the ground seen at a random pixel, farthest first."""
    standing = []
    for scatter in canvas.scene.land.scatter:
        for across, down, size in canvas.rng.random((int(scatter.count * canvas.aspect * 3), 3)):
            row, column = int((canvas.horizon - 0.25 + down * 0.47) * canvas.height), int(across * canvas.width)
            row = min(max(row, 0), canvas.height - 1)
            depth = float(canvas.depth[row, column])
            in_the_way = abs(across - 0.5) < 1.9 / depth - 0.06
            if SCATTER_DEPTHS[0] < depth < SCATTER_DEPTHS[1] and not in_the_way and canvas.water[row, column] < 0.5:
                standing.append((depth, row, column, scatter.size * (0.6 + size * 0.8), scatter))
    palette = canvas.palette
    sunlight = (palette.glow + palette.light) * 0.5 * DAYLIGHT[canvas.scene.hour]
    for depth, row, column, size, scatter in sorted(standing, key=lambda each: -each[0]):
        pixels = max(4, round(size / depth * canvas.height))
        mask = stencil(scatter.shape, pixels)[:, :: 1 if (row + column) % 2 else -1]
        sunward = pixels * (0.05 if canvas.sun[0] * canvas.height > column else -0.05)
        lit = soften(mask - shift(mask, pixels * 0.04, -sunward), pixels * 0.015).clip(0, 1)
        window, alpha = canvas.overlap(row - int(pixels * 0.9), column - pixels // 2, mask)
        _, lit = canvas.overlap(row - int(pixels * 0.9), column - pixels // 2, lit)
        plain = rgb(scatter.colour) * (palette.zenith * 0.5 + palette.blush * 0.2 + 0.05 + tint(lit * 0.9, sunlight))
        mottle = tiles.sample(tiles.clouds(), canvas.x[:, window[1]] * depth, canvas.y[window[0]] * depth)
        colour = tint(1 + 0.3 * mottle.clip(-2, 2), plain)
        alpha = alpha * (canvas.depth[window] > depth * 0.93)
        canvas.cover(mix(colour, canvas.air[window] * 0.8, fog(np.full(alpha.shape, depth * 1.1))), alpha, window)
        canvas.water[window] *= 1 - alpha


def paint_fringe(canvas: Canvas) -> None:
    """Dark, out-of-focus growth in the lower corners."""
    shapes = canvas.scene.fringe
    if not shapes:
        return
    mask = np.zeros((canvas.height, canvas.width), np.float32)
    for side in (0, 1):
        for inset, size in ((0.0, 0.3), (0.13, 0.16), (0.26, 0.1)):
            pixels = int(size * canvas.between(0.8, 1.25) * canvas.height)
            patch = stencil(shapes[canvas.rng.integers(len(shapes))], pixels)[:, :: 1 - 2 * side]
            centre = abs(side * canvas.aspect - inset - canvas.between(0, 0.05)) * canvas.height
            window, patch = canvas.overlap(canvas.height - int(pixels * 0.86), int(centre - pixels / 2), patch)
            mask[window] = np.maximum(mask[window], patch)
    blur = canvas.height * 0.005 / canvas.aspect**2
    edge = soften((mask - shift(mask, canvas.height * 0.008, 0)).clip(0, 1), blur)
    canvas.cover(canvas.palette.night * 0.6 + tint(edge * 0.09, canvas.palette.glow), soften(mask, blur))
