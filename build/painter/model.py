"""A figure built from overlapping pieces, each with its own material and volume, so that limbs can cross and hold."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pygame

from painter import tiles
from painter.canvas import Canvas, Window
from painter.grains import SHAGGY, pattern
from painter.library import material
from painter.maths import Array, distance, shift, soften, step
from painter.outline import Outline, inflate
from painter.pieces import Piece, read_pieces
from painter.recipe import Figure

OVERSAMPLING = 3
SHADOW_REACH = 6
FAR_LIGHT = 0.45


@dataclass(frozen=True)
class Patch:
    """A piece as it lies in the figure's window."""

    material: str
    manners: frozenset[str]
    window: Window
    alpha: Array


def _draw(sheet: pygame.Surface, form: Array) -> None:
    if form.shape[1] == 2:
        pygame.draw.polygon(sheet, "white", form.tolist())
        return
    travelled = np.concatenate([[0], np.hypot(*np.diff(form[:, :2], axis=0).T).cumsum()])
    stops = np.arange(0, travelled[-1] + 1, 2)
    for x, y, radius in np.column_stack([np.interp(stops, travelled, column) for column in form.T]).tolist():
        pygame.draw.circle(sheet, "white", (x, y), max(radius, 1))


class Model(Outline):
    def __init__(self, canvas: Canvas, figure: Figure) -> None:
        self.pieces = read_pieces(figure.pieces)
        self.patches: list[Patch] = []
        super().__init__(canvas, figure)

    def _radius(self, figure: Figure) -> float:
        forms = (form for piece in self.pieces for form in piece.forms)
        return max(float((np.hypot(*(form[:, :2] - 50).T) + form[:, 2:].sum(1)).max()) for form in forms)

    def _lay(self, piece: Piece, figure: Figure) -> Patch | None:
        corner = np.array([self.u[0, 0], self.v[0, 0]])
        to_pixels = np.linalg.inv(np.array([[self.u[0, 1], self.v[0, 1]], [self.u[1, 0], self.v[1, 0]]]) - corner)
        forms = [np.column_stack([(form[:, :2] - corner) @ to_pixels, form[:, 2:] * self.unit]) for form in piece.forms]
        margin = max(form[:, 2:].max(initial=0) for form in forms) + SHADOW_REACH * self.unit
        places = np.concatenate([form[:, :2] for form in forms])
        left, top = np.maximum(places.min(0) - margin, 0).astype(int).tolist()
        right, bottom = np.minimum(places.max(0) + margin, self.u.shape[::-1]).astype(int).tolist()
        if min(right - left, bottom - top) < 4:
            return None
        sheet = pygame.Surface(((right - left) * OVERSAMPLING, (bottom - top) * OVERSAMPLING))
        for form in forms:
            _draw(sheet, (form - [left, top, 0][: form.shape[1]]) * OVERSAMPLING)
        small = pygame.transform.smoothscale(sheet, (right - left, bottom - top))
        alpha = step(pygame.surfarray.array_red(small).T.astype(np.float32), 0, 245)
        window = slice(top, bottom), slice(left, right)
        name = {"skin": figure.skin, "trim": figure.trim}.get(piece.material, piece.material)
        if "mist" in piece.manners:
            billows = tiles.sample(tiles.clouds(), self.u[window] / 110, self.v[window] / 150)
            edge = soften(alpha, self.unit * 2.4)
            alpha = step(edge + billows * 0.2, 0.05, 1.35) * step(edge, 0.02, 0.4)
        elif "cut" not in piece.manners and (grain := material(name).grain) in SHAGGY:
            tufts = pattern(grain, self.u[window], self.v[window], figure.head).relief
            edge = soften(alpha, self.unit * 0.7)
            alpha = step(edge + tufts * 0.55, 0.3, 0.55) * step(edge, 0.03, 0.15)
        return Patch(name, piece.manners, window, alpha)

    def _ink(self, figure: Figure) -> Array:
        ink: Array = np.zeros_like(self.u)
        for patch in filter(None, (self._lay(piece, figure) for piece in self.pieces)):
            under = ink[patch.window]
            if "cut" in patch.manners:
                under *= 1 - patch.alpha
            elif "stain" not in patch.manners:
                np.maximum(under, patch.alpha, out=under)
            self.patches.append(patch)
        return ink

    def _close_gaps(self, figure: Figure) -> None:
        solid = np.zeros(self.ink.shape, bool)
        for patch in self.patches:
            if not patch.manners & {"stain", "mist"}:
                solid[patch.window] |= patch.alpha > 0.5
        self.body, self.alpha = solid & (self.ink > 0.5), self.ink
        self.hollow = self.groove = np.zeros_like(self.ink)

    def coats(self) -> Iterator[tuple[str, Window, Array]]:
        covered = np.zeros_like(self.ink)
        for patch in self.patches:
            if "stain" in patch.manners:
                yield patch.material, patch.window, soften(patch.alpha, self.unit * 0.35)
            elif "cut" not in patch.manners:
                # A thin piece with nothing under it is still all of its own material.
                covered[patch.window] += (1 - covered[patch.window]) * patch.alpha
                yield patch.material, patch.window, patch.alpha / np.maximum(covered[patch.window], 1e-3)

    def _slopes(self, patch: Patch) -> Array:
        inside, chisel = patch.alpha > 0.5, material(patch.material).chisel
        height = inflate(inside) * 1.15
        if chisel:
            height += (np.minimum(distance(inside), self.unit * 7) * 0.9 - height) * chisel * 0.7
        if "flat" in patch.manners:
            height = np.minimum(height, self.unit * 0.9) + height * 0.2
        return np.array(np.gradient(soften(height, self.unit * 1.1 if "swell" in patch.manners else 1.1)))

    def sculpt(self, chisel: Array) -> tuple[Array, Array, Array]:
        """Each piece keeps its own slopes, and shades what lies under it."""
        slopes = np.zeros((2, *self.ink.shape), np.float32)
        light: Array = np.ones_like(self.ink)
        for patch in self.patches:
            if patch.manners & {"stain", "cut"}:
                continue
            under, lit = slopes[:, patch.window[0], patch.window[1]], light[patch.window]
            if "swell" in patch.manners:
                under += self._slopes(patch) * 0.7 - under * soften(patch.alpha, self.unit) * 0.5
                continue
            misty = "mist" in patch.manners
            under += ((0 if misty else self._slopes(patch)) - under) * patch.alpha
            if not misty and material(patch.material).radiance < 0.4:
                lit *= 1 - 0.8 * soften(shift(patch.alpha, self.unit * 0.8, 0), self.unit * 1.1)
            lit += ((FAR_LIGHT if "far" in patch.manners else 1) - lit) * patch.alpha
        return soften(inflate(self.body), self.unit) * 0.25, slopes, light
