"""A transparent picture that shapes are painted and embossed on."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from artkit.fields import blur, noise
from chrome.arrays import Field
from chrome.geometry import Point
from chrome.materials import Material, Profile, colour, rounded
from chrome.shapes import Shape

Patch = tuple[slice, slice]
WHOLE: Patch = (slice(None), slice(None))
INK = "08040a"


def smoothstep(low: float, high: float, level: Field) -> Field:
    share = np.clip((level - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


class Canvas:
    def __init__(self, width: int, height: int, scale: float = 2, seed: int = 0, weathered: bool = True) -> None:
        """Pictures that get stretched are not `weathered`, since their grain would smear."""
        self.width, self.height, self.scale, self.weathered = width, height, scale, weathered
        self.centre: Point = (width / 2, height / 2)
        self.rng = np.random.default_rng(seed)
        rows, columns = round(height * scale), round(width * scale)
        self.x: Field = ((np.arange(columns, dtype=np.float32) + 0.5) / scale)[None, :]
        self.y: Field = ((np.arange(rows, dtype=np.float32) + 0.5) / scale)[:, None]
        self.premultiplied: Field = np.zeros((rows, columns, 3), np.float32)
        self.alpha: Field = np.zeros((rows, columns), np.float32)

    def noise(self, size: float, octaves: int = 4, stretch: float = 1) -> Field:
        """Cloudy noise from -0.5 to 0.5 whose largest blobs are about `size` units across."""
        rows, columns = self.alpha.shape
        return noise(self.rng, rows, columns, max(1, round(self.height / size)), octaves, stretch) - 0.5

    def radius(self, centre: Point | None = None) -> Field:
        x, y = centre or self.centre
        return np.asarray(np.hypot(self.x - x, self.y - y), np.float32)

    def angle(self, centre: Point | None = None) -> Field:
        x, y = centre or self.centre
        return np.asarray(np.arctan2(self.y - y, self.x - x), np.float32)

    def depth(self, shape: Shape) -> Field:
        return shape.depth(self.x, self.y)

    def cover(self, depth: Field) -> Field:
        return np.asarray(np.clip(depth * self.scale + 0.5, 0, 1), np.float32)

    def paint(self, tone: str | Field, cover: Field, patch: Patch = WHOLE) -> None:
        weight = np.clip(cover, 0, 1)
        paint = colour(tone) if isinstance(tone, str) else np.clip(tone, 0, 1)
        self.premultiplied[patch] += (paint - self.premultiplied[patch]) * weight[..., None]
        self.alpha[patch] += (1 - self.alpha[patch]) * weight

    def shine(self, tone: str, strength: Field) -> None:
        """Adds light to what is already there."""
        self.premultiplied += colour(tone) * (strength * self.alpha)[..., None]
        np.minimum(self.premultiplied, self.alpha[..., None], out=self.premultiplied)

    def trim(self, cover: Field) -> None:
        self.premultiplied *= cover[..., None]
        self.alpha *= cover

    def underlay(self, tone: str, softness: float, strength: float = 1, drop: float = 0) -> None:
        """A glow or shadow behind everything painted so far, fading out before the picture's edge."""
        halo = np.roll(blur(self.alpha, softness * self.scale), round(drop * self.scale), 0)
        weight = np.clip(halo * strength, 0, 1) * self.margin_fade(softness * 1.5) * (1 - self.alpha)
        self.premultiplied += colour(tone) * weight[..., None]
        self.alpha += weight

    def margin_fade(self, width: float) -> Field:
        across, down = np.minimum(self.x, self.width - self.x), np.minimum(self.y, self.height - self.y)
        return smoothstep(0, width, across) * smoothstep(0, width, down)

    def fill(self, shape: Shape, tone: str, opacity: float = 1, softness: float = 0) -> None:
        patch, depth = self._measure(shape, softness)
        cover = smoothstep(-softness, softness, depth) if softness else self.cover(depth)
        self.paint(tone, cover * opacity, patch)

    def gradient(self, shape: Shape, material: Material, top: float, bottom: float) -> None:
        patch, depth = self._measure(shape, 0)
        level = np.interp(self.y[patch[0]], shape.bounds[1::2], (top, bottom)).astype(np.float32)
        self.paint(material.tone(level), self.cover(depth), patch)

    def inner_shadow(self, shape: Shape, reach: float, opacity: float = 0.8, tone: str = INK) -> None:
        patch, depth = self._measure(shape, 0)
        _, lowered = self._measure(shape.moved(reach * 0.1, reach * 0.25), 0, patch)
        self.paint(tone, self.cover(depth) * np.clip(1 - lowered / reach, 0, 1) ** 2 * opacity, patch)

    def relief(
        self, shape: Shape, material: Material, bevel: float, profile: Profile = rounded, lift: float = 2
    ) -> None:
        """Embosses the shape; `lift` is how far it stands off its ground, and so how long its shadow is."""
        patch, depth = self._measure(shape, lift * 3 + 1)
        if min(depth.shape) < 2:
            return
        if lift:
            offset = (round(lift * self.scale * 0.7), round(lift * self.scale * 0.25))
            padded = np.pad(self.cover(depth), ((offset[0], 0), (offset[1], 0)))
            self.paint(INK, blur(padded[: depth.shape[0], : depth.shape[1]], lift * self.scale * 0.7) * 0.7, patch)
            self.paint(INK, self.cover(depth + min(0.8, lift * 0.6)) * 0.8, patch)
        height = blur(profile(np.clip(depth / bevel, -0.3, 1)) * bevel, 0.55)
        fall = np.interp(self.y[patch[0]], shape.bounds[1::2], (0.07, -0.07)).astype(np.float32)
        variation = fall * self.weathered + self._grain[patch] * material.grain + self._sheen[patch] * material.polish
        self.paint(material.lit(height, self.scale, variation), self.cover(depth), patch)

    def engrave(self, shape: Shape, strength: float = 0.6, lip: str = "fff4dc") -> None:
        self.fill(shape.moved(0.4, 0.9) - shape, lip, strength * 0.4)
        self.fill(shape, INK, strength)

    def _measure(self, shape: Shape, margin: float, patch: Patch | None = None) -> tuple[Patch, Field]:
        left, top, right, bottom = (edge * self.scale for edge in shape.grown(margin + 1).bounds)
        rows, columns = patch or (
            slice(max(0, math.floor(top)), max(0, math.ceil(bottom))),
            slice(max(0, math.floor(left)), max(0, math.ceil(right))),
        )
        return (rows, columns), shape.depth(self.x[:, columns], self.y[rows])

    @cached_property
    def _grain(self) -> Field:
        return self.noise(22, 5) if self.weathered else np.zeros_like(self.alpha)

    @cached_property
    def _sheen(self) -> Field:
        """Broad diagonal reflections, which tell metal from paint."""
        along = (self.x + self.y * 0.8) / min(self.width, self.height, 260)
        return np.asarray((np.sin(along * 9) * 0.055 + np.sin(along * 21 + 1) * 0.035) * self.weathered, np.float32)


Pictures = Iterator[tuple[str, Canvas]]


def mask(shape: Shape, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    canvas.fill(shape, "ffffff")
    return canvas
