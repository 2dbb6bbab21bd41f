"""Arrows and particles. All but the burst are white or grey, for the game to tint."""

from collections.abc import Callable

import numpy as np

from chrome.arrays import Field
from chrome.canvas import Canvas, Pictures, smoothstep
from chrome.geometry import path, polar, star
from chrome.materials import AMBER, Material, chiselled
from chrome.shapes import Shape, box, circle, leaf, polygon, stroke, union
from chrome.sigils import sigil

WHITE_METAL = Material("505050 a0a0a0 e4e4e4 ffffff ffffff", 0.4, 0)


def _chevron(size: int, outline: str) -> Canvas:
    canvas = Canvas(size, size, 1, weathered=False)
    shape = polygon(path(outline))
    canvas.fill(shape.grown(3), "141414")
    canvas.relief(shape, WHITE_METAL, size * 0.15, chiselled, 0)
    return canvas


def _light(size: int, strength: Callable[[Canvas, Field], Field]) -> Canvas:
    """`strength` is given each point's distance from the middle, which is 1 at the picture's edge."""
    canvas = Canvas(size, size, 1, seed=4, weathered=False)
    radius = canvas.radius() / (size / 2)
    canvas.paint("ffffff", strength(canvas, radius) * smoothstep(1, 0.92, radius))
    return canvas


def _particle(shape: Shape, size: int = 64, glow: float = 0.7) -> Canvas:
    canvas = Canvas(size, size, 1)
    canvas.fill(shape, "ffffff")
    canvas.underlay("ffffff", size / 26, glow)
    return canvas


def _reticle() -> Shape:
    centre = (80, 80)
    hoop = circle(centre, 60).rim(7) - box(68, 0, 92, 160) - box(0, 68, 160, 92)
    points = (polygon(path("M 80 44 L 70 10 L 80 15 L 90 10")).turned(centre, angle) for angle in range(0, 360, 90))
    return hoop | union(points) | circle(centre, 46).rim(1.5)


def _rays(canvas: Canvas, radius: Field) -> Field:
    angle = canvas.angle()
    beams = np.cos(angle * 6 + np.sin(angle * 5) * 0.6) ** 8 * 0.7 + np.cos(angle * 17 + np.sin(angle * 3)) ** 6 * 0.35
    return np.asarray((beams + np.exp(-radius * 5)) * smoothstep(1, 0.05, radius), np.float32)


def _bubble(canvas: Canvas, radius: Field) -> Field:
    film = smoothstep(0.88, 0.83, radius) * (0.1 + (radius / 0.86) ** 7 * 0.85)
    return film + smoothstep(7, 3, canvas.radius((22, 20)))


def _smoke(canvas: Canvas, radius: Field) -> Field:
    billow = canvas.noise(36)
    return smoothstep(0.9, 0.1, radius + billow * 0.6) * (0.7 + billow * 0.7) * smoothstep(1, 0.7, radius)


def _ring(_: Canvas, radius: Field) -> Field:
    wake = smoothstep(0.5, 0.88, radius) ** 2 * smoothstep(0.92, 0.86, radius)
    return np.asarray(np.exp(-(((radius - 0.86) / 0.028) ** 2)) + wake * 0.45, np.float32)


def _flame() -> Canvas:
    canvas = Canvas(64, 64, 1)
    tongue = polygon(path("M 35 2 C 32 18 52 28 49 44 C 46 63 17 63 15 44 C 14 28 30 20 35 2"))
    canvas.fill(tongue.grown(-1), "ffffff", 1, 4)
    return canvas


def _shard() -> Canvas:
    canvas = Canvas(64, 64, 1)
    canvas.fill(polygon(path("M 38 3 L 46 34 L 27 61 L 18 27")), "ffffff", 0.65)
    canvas.fill(polygon(path("M 38 3 L 33 32 L 27 61 L 18 27")), "ffffff")
    return canvas


def _burst() -> Canvas:
    canvas = Canvas(128, 128, 1, seed=6)
    reaches = [canvas.rng.uniform(50, 61) if i % 2 else canvas.rng.uniform(34, 39) for i in range(24)]
    splat = polygon([polar(canvas.centre, reach, i * 15) for i, reach in enumerate(reaches)])
    canvas.fill(splat.grown(2.5), "3a0604")
    canvas.relief(splat, AMBER, 5, chiselled, 0)
    heart = Material("3a0404 8c0c0c d02410 f86420 ffc040")
    canvas.paint(heart.tone(0.3 + canvas.radius() / 85), canvas.cover(canvas.depth(splat) - 4.5))
    return canvas


def effects() -> Pictures:
    rune = stroke(path("M 24 54 L 24 10 L 43 22 L 24 33 L 44 54"), 5)
    slash = polygon(path("M 16 226 Q 70 60 240 28 Q 100 92 16 226")) | leaf((70, 200), (206, 82), 5, 0.14)
    pictures = {
        "arrow-head": _chevron(96, "M 8 7 L 90 48 L 8 89 L 28 48"),
        "arrow-link": _chevron(56, "M 6 8 L 28 8 L 51 28 L 28 48 L 6 48 L 24 28"),
        "reticle": _particle(_reticle(), 160, 0.5),
        "glow": _light(128, lambda _, radius: np.exp(-(radius**2) * 4.5) * smoothstep(1, 0.6, radius)),
        "spark": _particle(polygon(star((32, 32), (29, 4.5), 4)) | circle((32, 32), 7), glow=1.6),
        "star": _particle(polygon(star((32, 32), (29, 8, 17, 8), 4))),
        "smoke": _light(128, _smoke),
        "flame": _flame(),
        "shard": _shard(),
        "snow": _particle(sigil("frost", (32, 32), 52).grown(-0.4)),
        "leaf": _particle(leaf((10, 54), (56, 8), 25) - stroke(path("M 16 46 Q 28 28 46 15"), 2, 0), glow=0),
        "bubble": _light(64, _bubble),
        "rune": _particle(rune, glow=1.2),
        "ring": _light(256, _ring),
        "slash": _particle(slash, 256, 1),
        "rays": _light(512, _rays),
        "burst": _burst(),
    }
    for name, canvas in pictures.items():
        yield f"fx/{name}.png", canvas
