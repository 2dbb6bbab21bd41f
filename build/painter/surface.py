"""Dresses an outline in its materials."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from artkit.fields import rgb
from painter import tiles
from painter.canvas import EVERYWHERE, Window
from painter.grains import SHAGGY, pattern
from painter.library import material
from painter.maths import Array, soften, step, tint
from painter.outline import Outline
from painter.recipe import Figure, marks

EYE_SNAP = 7.0
LARGEST_EYE = 230


def _region(outline: Outline, mark: list[float]) -> Array:
    """Two numbers pick a connected part, three a soft disc, four a box."""
    match mark:
        case [u, v]:
            return outline.part_at(u, v).astype(np.float32)
        case [u, v, radius]:
            return step(outline.reach(u, v), radius * 1.2, radius * 0.75)
        case [left, top, right, bottom]:
            across = np.minimum(outline.u - left, right - outline.u)
            return step(np.minimum(across, np.minimum(outline.v - top, bottom - outline.v)), -0.5, 0.5)
    raise ValueError(f"A mark has two, three or four numbers, not {mark}")


def _coats(outline: Outline, figure: Figure) -> Iterator[tuple[str, Window, Array]]:
    """Each material and where it goes, undermost first."""
    yield figure.skin, EVERYWHERE, np.ones_like(outline.ink)
    yield from outline.coats()
    for name, text in figure.paint.items():
        yield name, EVERYWHERE, np.max([_region(outline, mark) for mark in marks(text)], 0)
    if figure.trim and figure.shape:
        yield figure.trim, EVERYWHERE, step(outline.gap, -1.3, -1.0)
    if figure.hollow:
        yield figure.hollow, EVERYWHERE, outline.hollow


class Surface:
    """What each pixel of a figure is made of."""

    def __init__(self, outline: Outline, figure: Figure) -> None:
        shape = outline.ink.shape
        self.albedo: Array = np.zeros((*shape, 3), np.float32)
        self.emission: Array = np.zeros((*shape, 3), np.float32)
        traits = np.zeros((*shape, 5), np.float32)
        near = (soften(outline.body, outline.unit) > 0.02) | (outline.ink > 0)
        core = step(outline.gap, 0.5, -7)
        for name, window, region in _coats(outline, figure):
            stuff, where = material(name), near[window] & (region > 0.004)
            weight = region[where][:, None]
            grain = pattern(stuff.grain, outline.u[window][where], outline.v[window][where], figure.head)
            tone = grain.tone + (core[window][where] - 0.5) * 0.6 * min(stuff.radiance, 1)
            colour = rgb(stuff.dark) + tint(tone.clip(0, 1) ** 1.7, rgb(stuff.pale) - rgb(stuff.dark))
            emission = colour * stuff.radiance
            if stuff.veins:
                emission = emission + tint(np.asarray(grain.veins) * 2, rgb(stuff.veins))
            constants = (stuff.gloss, stuff.metal, stuff.chisel, stuff.grain in SHAGGY)
            values = np.stack([grain.relief, *(np.full_like(tone, each) for each in constants)], -1)
            for layer, value in ((self.albedo, colour), (self.emission, emission), (traits, values)):
                layer[window][where] += (value - layer[window][where]) * weight
        self.relief, self.gloss, self.metal, self.chisel, shaggy = np.moveaxis(traits, -1, 0)
        edge = soften(outline.body, outline.unit * 0.9)
        tufts = step(edge + self.relief * 0.55, 0.3, 0.5) * step(edge, 0.03, 0.15)
        self.alpha: Array = outline.alpha + (tufts - outline.alpha) * (0 if figure.pieces else shaggy)
        self.alpha *= _melted(outline, figure)


def _melted(outline: Outline, figure: Figure) -> Array:
    """Hides the straight edges where a shape is cut off."""
    insets = {"left": outline.u, "right": 100 - outline.u, "top": outline.v, "bottom": 100 - outline.v}
    kept: Array = np.ones_like(outline.ink)
    for side in figure.melt:
        kept *= step(insets[side] + tiles.sample(tiles.clouds(), outline.u / 150, outline.v / 150) * 2.2, 5, 19)
    return kept


def eye_mask(outline: Outline, figure: Figure) -> Array:
    """An eye of two numbers lights the small hole or part nearest to it; one of three is drawn with that radius."""
    mask: Array = np.zeros_like(outline.ink)
    if not figure.eyes:
        return mask
    holes, _ = ndimage.label(outline.parts == 0)
    islands = np.where(holes > 0, holes + outline.parts.max(), outline.parts)
    small = np.bincount(islands.ravel())[islands] < LARGEST_EYE * outline.unit**2
    for u, v, *radius in marks(figure.eyes):
        reach = np.where(small, outline.reach(u, v), np.inf)
        if not radius and reach.min() < EYE_SNAP:
            eye = soften(islands == islands.flat[reach.argmin()], 0.7)
        else:
            size, slant = radius[0] if radius else 2.4, 0.3 if u < 50 else -0.3
            across, down = (outline.u - u) / size, (outline.v - v - (outline.u - u) * slant) / size
            eye = step(np.abs(down) * 1.5 + across**2 * 0.65, 1.05, 0.8)
        mask = np.maximum(mask, eye)
    return mask
