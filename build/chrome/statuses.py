"""Overlays that change a unit or a hero: ice, cracks, a seal, smoke and fire."""

import numpy as np
from scipy import ndimage

from artkit.fields import ramp
from chrome.arrays import Field
from chrome.canvas import Canvas, Pictures, smoothstep
from chrome.geometry import path, polar
from chrome.jewels import crystal, glint
from chrome.materials import ICE, PARCHMENT, WAX, chiselled, colour, sunken, tinted
from chrome.patterns import cells, forked
from chrome.shapes import box, circle, polygon, stroke, union

WIDTH, HEIGHT = 200, 220
FIGURE = box(20, 18, 180, 202, 60)
SNOW = tinted("c4e8ff")
ICICLES = (
    *(
        (46, 26, 30),
        (56, 21, 44),
        (66, 19, 18),
        (88, 17, 12),
        (112, 17, 20),
        (134, 19, 14),
        (144, 21, 36),
        (155, 27, 20),
    ),
    *((78, 201, 11), (92, 202, 16), (113, 202, 9), (124, 200, 15)),
)
BURN_FRAMES = 8
FLAME_PERIOD = 112


def _frozen() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, seed=3)
    casing = polygon(
        path(
            "M 52 15 L 98 9 L 150 16 L 183 48 L 189 112 L 182 172 L 148 199 L 98 204 L 50 198 L 17 170 L 11 104 L 19 46"
        )
    )
    depth, facets = canvas.depth(casing), cells(canvas, 46)
    inside, border = canvas.cover(depth), smoothstep(42, 0, depth)
    canvas.paint("0870f0", inside * 0.32)
    canvas.paint(ICE.tone(0.62 + facets.piece * 0.5), inside * (0.05 + border * 0.64 + facets.piece * 0.2))
    canvas.paint("f0fcff", inside * np.exp(-facets.edge / 0.7) * (0.2 + border * 0.7))
    canvas.paint("ffffff", inside * smoothstep(0.55, 1.2, border + canvas.noise(9) * 0.9) * 0.6)
    for x, width in ((104, 15), (130, 5)):
        canvas.fill(stroke([(x, 10), (x - 110, 150)], width) & casing, "ffffff", 0.18)
    canvas.relief(casing.rim(5), ICE, 2.5, chiselled, 0)
    canvas.relief(stroke(path("M 34 34 Q 50 12 100 13 Q 150 12 166 34"), 3, 11, 9, 12, 3), SNOW, 5, lift=1)
    for x, top, length in ICICLES:
        canvas.relief(stroke([(x, top), (x, top + length)], 5 + length * 0.13, 0.4), SNOW, 5, chiselled, 0.4)
    for y, angle, length in ((142, -76, 54), (152, -104, 42), (62, -58, 32)):
        crystal(canvas, (178, y), angle, length, 15, ICE)
        crystal(canvas, (22, y), 180 - angle, length, 15, ICE)
    glint(canvas, (48, 26), 13)
    glint(canvas, (168, 96), 9)
    return canvas


def _void() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, seed=8)
    depth = canvas.depth(FIGURE)
    canvas.paint("1c0434", smoothstep(-3, 6, depth) * (0.16 + smoothstep(48, 4, depth + canvas.noise(30) * 50) * 0.6))
    lines = []
    for angle, length in ((-128, 78), (-48, 66), (4, 58), (84, 82), (168, 66)):
        trunk, *branches = forked(canvas.rng, polar(canvas.centre, 84, angle), angle + 186, length)
        lines += [stroke(trunk, 2, 6, 3.5, 2.4, 0.3), *(stroke(branch, 2.8, 0.2) for branch in branches)]
    cracks = union(lines).cached()
    canvas.fill(cracks.grown(2), "a830ff", 0.8, 8)
    canvas.fill(cracks.grown(1.4), "1a0230", 0.85)
    canvas.fill(cracks.grown(0.2), "cc5cff")
    canvas.fill(cracks.grown(-0.8), "fdf0ff")
    canvas.trim(canvas.margin_fade(10))
    return canvas


def _silenced() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, seed=2)
    at = (100, 138)
    for tilt in (11, -11):
        band = box(16, 127, 184, 149, 2).turned(at, tilt)
        canvas.relief(band, PARCHMENT, 3, lift=2.5)
        canvas.inner_shadow(band, 8, 0.5, "7a4c1c")
        for y in (131, 145):
            canvas.fill(stroke([(20, y), (180, y)], 1.2).turned(at, tilt), "8c2020", 0.8)
        for x in range(26, 180, 12):
            canvas.fill(box(x - 2, 136, x + 2, 140).turned((x, 138), 45).turned(at, tilt), "5a3c1c", 0.7)
    drips = (circle(polar(at, 17, angle), canvas.rng.uniform(8, 11)) for angle in range(0, 360, 40))
    canvas.relief(union(drips) | circle(at, 24), WAX, 5, lift=2.5)
    canvas.relief(circle(at, 18), WAX, 2.5, sunken, 0)
    canvas.relief(circle(at, 12.5).rim(3.6) | stroke([(92, 146), (108, 130)], 3.6), WAX, 1.8, lift=1)
    return canvas


def _stealth() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, seed=5)
    rows = (canvas.y + canvas.noise(50, 2) * 60 + canvas.x * 0.3) * canvas.scale
    columns = (canvas.x + canvas.noise(50, 2) * 50) * canvas.scale
    smoke = ndimage.map_coordinates(canvas.noise(36, 4, 3), [rows, columns], order=1, mode="reflect")
    depth = canvas.depth(FIGURE)
    veil = smoothstep(-14, 8, depth + smoke * 30) * canvas.margin_fade(10)
    canvas.paint("070a14", veil * (0.26 + smoothstep(56, 6, depth) * 0.46 + smoke * 0.4))
    lower = 0.25 + smoothstep(60, 10, depth) * 0.65
    canvas.paint("667094", veil * smoothstep(-0.02, 0.36, smoke) * lower)
    canvas.paint("a4b8cc", veil * np.exp(-(((smoke - 0.14) / 0.045) ** 2)) * lower * 0.35)
    return canvas


def _bubble(tone: str, light: str) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, seed=4)
    depth, facets = canvas.depth(box(4, 3, 196, 217, 90)), cells(canvas, 30)
    inside, border = canvas.cover(depth), smoothstep(40, 0, depth)
    canvas.paint(tone, inside * (0.2 + border**1.5 * 0.62))
    canvas.paint(light, inside * np.exp(-facets.edge / 0.8) * border * 0.55)
    canvas.paint(light, np.exp(-(((depth - 2) / 2.2) ** 2)) * 0.95)
    canvas.fill(stroke(path("M 26 84 Q 32 34 82 20"), 1, 8, 1), "ffffff", 0.7, 1.5)
    glint(canvas, (46, 36), 14)
    return canvas


def _turbulence(seed: int, across: float, down: float) -> Field:
    """Noise that repeats every FLAME_PERIOD rows, so that scrolling it loops."""
    white = np.random.default_rng(seed).normal(size=(FLAME_PERIOD, WIDTH))
    smooth = ndimage.gaussian_filter(white, (down, across), mode="wrap")
    return np.asarray(smooth / smooth.std(), np.float32)


def _burn(frame: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, 1)
    rows = (np.arange(HEIGHT) + frame * FLAME_PERIOD // BURN_FRAMES) % FLAME_PERIOD
    columns = (np.arange(WIDTH) + _turbulence(1, 14, 9)[rows] * 3.5).astype(np.float32)
    licks = _turbulence(2, 4.2, 15) + _turbulence(3, 2, 6) * 0.35
    flicker = ndimage.map_coordinates(
        licks[rows], np.broadcast_arrays(canvas.y - 0.5, columns), order=1, mode="nearest"
    )
    depth = canvas.depth(FIGURE)
    low = canvas.y / HEIGHT
    reach = np.where(depth > 4, 9 + low**3 * 44, 11)
    fuel = np.exp(-(((depth - 4) / reach) ** 2)) * smoothstep(0.02, 0.75, low)
    heat = (fuel * (1 + flicker * 0.3) + flicker * 0.16 * smoothstep(0, 0.3, fuel) - 0.36) * canvas.margin_fade(10)
    canvas.paint("ff4a08", smoothstep(0, 0.9, fuel) * 0.4 * canvas.margin_fade(10))
    fire = [colour(code) for code in ("b81804", "ff5a0c", "ffa820", "ffe470", "fffad8")]
    canvas.paint(ramp(heat, (0, 0.2, 0.5, 0.85, 1.3), fire), smoothstep(0, 0.16, heat) * 0.94)
    return canvas


def statuses() -> Pictures:
    yield "unit/frozen.png", _frozen()
    yield "unit/void.png", _void()
    yield "unit/silenced.png", _silenced()
    yield "unit/stealth.png", _stealth()
    yield "unit/shield.png", _bubble("ffc830", "fff6c8")
    yield "unit/immune.png", _bubble("70c8ff", "f0fcff")
    for frame in range(BURN_FRAMES):
        yield f"unit/burn-{frame}.png", _burn(frame)
