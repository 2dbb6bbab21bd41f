"""The playing surface of each realm's table. Anything bright keeps to the `fringe`, away from the units."""

import numpy as np

from artkit.fields import blur
from chrome.arrays import Field
from chrome.canvas import INK, Canvas, smoothstep
from chrome.geometry import polar, ring_of, star
from chrome.materials import BRONZE, OLD_GOLD, Material, blend, chiselled, rounded, tinted
from chrome.ornaments import rivets
from chrome.patterns import Paving, cells, courses, fish_scales, forked, lozenges, rings
from chrome.realms import Realm, realms
from chrome.shapes import Shape, circle, gear, polygon, stroke
from chrome.sigils import sigil


def fringe(canvas: Canvas) -> Field:
    """0 where the units stand, rising to 1 at the table's ends and edges."""
    across, down = np.abs(canvas.x - canvas.centre[0]), np.abs(canvas.y - canvas.centre[1])
    return np.asarray(np.maximum(smoothstep(380, 620, across), smoothstep(190, 280, down) * 0.75), np.float32)


def pave(canvas: Canvas, paving: Paving, tone: str, bevel: float = 4, rough: float = 1) -> None:
    wear, grit = canvas.noise(34, 5), canvas.noise(4, 2)
    edge = paving.edge + (wear * 2.2 + grit * 0.8) * rough
    height = rounded(np.clip(edge / bevel, 0, 1)) * bevel * 0.8 + (wear * 5 + grit * 0.35) * rough
    variation = paving.piece * 0.16 + canvas.noise(170, 4) * 0.2 + grit * 0.05 - np.exp(-paving.edge / 9) * 0.07
    stone = tinted(tone, 0.1, shine=0.42)
    canvas.paint(stone.lit(blur(height.astype(np.float32), 0.6), canvas.scale, variation), np.ones_like(height))
    canvas.paint(INK, smoothstep(1.5, 0.2, edge) * 0.72)


def inlay(canvas: Canvas, shape: Shape, metal: Material = OLD_GOLD, opacity: float = 0.5) -> None:
    canvas.engrave(shape.grown(1), 0.55)
    canvas.fill(shape, metal.tones.split()[2], opacity)


def _great_seal(canvas: Canvas, realm: Realm) -> None:
    centre = canvas.centre
    slab = tinted(blend(blend(realm.night, realm.frame, 0.24), "282830", 0.3), 0.2, 0.35, 0.35)
    metal = tinted(blend(realm.frame, slab.tones.split()[2], 0.45), shine=0.55)
    canvas.relief(circle(centre, 152), slab, 4, chiselled, 3)
    canvas.inner_shadow(circle(centre, 118), 30, 0.6)
    for radius, width in ((152, 6), (120, 4)):
        canvas.relief(circle(centre, radius).rim(width), metal, width / 2, lift=1.2)
    for i, at in enumerate(ring_of(centre, 133, 40)):
        canvas.relief(polygon(ring_of(at, 4 if i % 2 else 7, 4, i * 9)), metal, 4, chiselled, 1)
    symbol = sigil(realm.key, centre, 186)
    canvas.fill(symbol, realm.glow, 0.14, 22)
    canvas.relief(symbol, metal, 6, chiselled, 2)


def _seams(canvas: Canvas, paving: Paving, realm: Realm, strength: Field) -> None:
    canvas.shine(realm.frame, np.exp(-paving.edge / 8) * strength * 0.55)
    core = smoothstep(0.8, -0.8, paving.edge - strength * 2.4)
    canvas.paint(realm.jewel.tone(0.25 + strength * 0.5 - paving.edge * 0.08), core * np.clip(strength * 2.5, 0, 1))


def _mist(canvas: Canvas, tone: str, strength: float) -> None:
    canvas.paint(tone, smoothstep(-0.1, 0.45, canvas.noise(90, 5, 3)) * (0.2 + fringe(canvas)) * strength)


def veil(canvas: Canvas, realm: Realm) -> None:
    centre = canvas.centre
    pave(canvas, rings(canvas, 80, 130), "37354c")
    canvas.relief(circle(centre, 240).rim(80), tinted("29273e", 0, 0.3, 0.3), 3, chiselled, 1.5)
    for radius, width in ((240, 4), (231, 1.3), (172, 1.3), (164, 4), (400, 2.5), (560, 2.5)):
        inlay(canvas, circle(centre, radius).rim(width), opacity=0.7)
    for i, other in enumerate(other for other in realms().values() if other is not realm):
        at = polar(centre, 201, i * 36 - 90)
        symbol = sigil(other.key, at, 46)
        canvas.fill(symbol, other.glow, 0.16, 12)
        inlay(canvas, symbol, other.jewel, 0.55)
        inlay(canvas, polygon(ring_of(polar(centre, 201, i * 36 - 72), 7, 4, i * 36 - 72)), opacity=0.7)
    inlay(canvas, polygon(star(centre, (158, 98), 10)).rim(1.6))
    canvas.relief(sigil("veil", centre, 220), tinted("413e5c", shine=0.3), 34, chiselled)
    _mist(canvas, realm.glow, 0.1)


def ember(canvas: Canvas, realm: Realm) -> None:
    paving = cells(canvas, 88, warp=22)
    pave(canvas, paving, "2f2326", 7, 1.7)
    _seams(canvas, paving, realm, np.clip(0.14 + fringe(canvas) * 0.8 + canvas.noise(130, 3) * 0.8, 0, 1.2))
    _great_seal(canvas, realm)


def frost(canvas: Canvas, realm: Realm) -> None:
    floes, crazing, edges = cells(canvas, 170, warp=8), cells(canvas, 46), fringe(canvas)
    level = 0.42 + floes.piece * 0.12 + crazing.piece * 0.04 + canvas.noise(120, 5) * 0.22 + edges * 0.12
    canvas.paint(realm.enamel.tone(level), np.ones_like(level))
    canvas.shine(realm.glow, np.exp(-floes.edge / 12) * 0.1 + np.exp(-np.roll(floes.edge, 9, 0) / 2) * 0.06)
    canvas.paint(realm.light, np.exp(-floes.edge / 0.8) * 0.45)
    canvas.paint(realm.glow, np.exp(-crazing.edge / 0.6) * smoothstep(-0.1, 0.3, canvas.noise(110, 2)) * 0.35)
    _great_seal(canvas, realm)
    drift = edges + canvas.noise(60, 5) * 0.7
    snow = tinted("a4c4e4", 0).lit(smoothstep(0.7, 1.4, drift) * 9, canvas.scale, canvas.noise(3, 1) * 0.1)
    canvas.paint(snow, smoothstep(0.72, 0.98, drift) * 0.9)


def void(canvas: Canvas, realm: Realm) -> None:
    shards, edges = cells(canvas, 104, 0.55), fringe(canvas)
    pave(canvas, shards, "271c3a", 7, 0.4)
    _great_seal(canvas, realm)
    gap = smoothstep(0.2, 1, edges) * (12 + shards.piece * 16)
    abyss = realm.jewel.tone(0.24 + canvas.noise(70, 5) * 0.55)
    stars = blur((canvas.rng.random(edges.shape) > 0.997).astype(np.float32), 0.8) * 5
    canvas.shine(realm.glow, np.exp(-np.abs(shards.edge - gap) / 2) * (0.07 + edges * 0.45))
    canvas.paint(abyss + stars[..., None], canvas.cover(gap - shards.edge - 0.5))


def storm(canvas: Canvas, realm: Realm) -> None:
    pave(canvas, lozenges(canvas, 106), "2c3354", 3, 0.7)
    _great_seal(canvas, realm)
    _mist(canvas, "8c98cc", 0.42)
    for start, heading in (((90, 150), 20), ((90, 500), -24), ((1310, 140), 156), ((1310, 490), 200)):
        for i, line in enumerate(forked(canvas.rng, start, heading, 270)):
            bolt = stroke(line, 1.8 if i else 4, 0.1)
            canvas.fill(bolt.grown(1), realm.glow, 0.25, 11)
            canvas.fill(bolt, "fff2a0", 0.8)


def stone(canvas: Canvas, realm: Realm) -> None:
    pave(canvas, courses(canvas, 160, 88), "473c32", 7, 1.8)
    for _ in range(12):
        start = (canvas.rng.uniform(100, 1300), canvas.rng.uniform(80, 560))
        for line in forked(canvas.rng, start, canvas.rng.uniform(0, 360), 70):
            canvas.engrave(stroke(line, 1.8, 0.2), 0.5)
    _great_seal(canvas, realm)
    _mist(canvas, "b08c5c", 0.25)


def shade(canvas: Canvas, realm: Realm) -> None:
    pave(canvas, cells(canvas, 54, 0.3, 14), "243234", 11)
    _great_seal(canvas, realm)
    pools = canvas.noise(120, 4, 1.6) + fringe(canvas) * 0.28
    canvas.paint(realm.enamel.tone(0.42 + canvas.noise(14, 2, 7) * 0.3), smoothstep(0.16, 0.19, pools) * 0.9)
    canvas.shine(realm.glow, np.exp(-(((pools - 0.19) / 0.012) ** 2)) * 0.12)
    _mist(canvas, "48a890", 0.3)


def wild(canvas: Canvas, realm: Realm) -> None:
    paving = cells(canvas, 104, warp=26)
    pave(canvas, paving, "353c32", 10, 1.5)
    _great_seal(canvas, realm)
    tufts, edges = canvas.noise(5, 2), fringe(canvas)
    growth = np.exp(-paving.edge / 9) * 0.5 + edges * 0.5 + canvas.noise(80, 5) + tufts * 0.35
    moss = Material("040c04 142a0e 2c4c18 5c8428 a8cc50", 0).lit(tufts * 2, canvas.scale, edges * 0.16 - 0.08)
    canvas.paint(moss, smoothstep(0.3, 0.5, growth))


def tide(canvas: Canvas, realm: Realm) -> None:
    pave(canvas, fish_scales(canvas, 50), "123e4e", 5, 0.4)
    _great_seal(canvas, realm)
    ripples = cells(canvas, 72, warp=60)
    caustics = np.exp(-ripples.edge / 1.8) + np.exp(-ripples.edge / 9) * 0.5
    canvas.shine(realm.glow, caustics * (0.05 + fringe(canvas) * 0.26) * (1 + canvas.noise(110, 2) * 1.6))


def dawn(canvas: Canvas, realm: Realm) -> None:
    pave(canvas, rings(canvas, 152, 170), "4c3440", 2.5, 0.25)
    canvas.paint(realm.frame, np.exp(-np.abs(canvas.noise(150, 6)) * 90) * 0.13)
    sunburst = polygon(star(canvas.centre, (620, 160, 330, 160), 8, 0)) - circle(canvas.centre, 152)
    canvas.fill(sunburst, realm.glow, 0.09)
    inlay(canvas, sunburst.rim(2), opacity=0.9)
    for radius in (305, 457, 609):
        inlay(canvas, circle(canvas.centre, radius).rim(2.5), opacity=0.8)
    _great_seal(canvas, realm)
    canvas.shine(realm.glow, fringe(canvas) * 0.12)


def forge(canvas: Canvas, realm: Realm) -> None:
    plates = courses(canvas, 220, 132)
    pave(canvas, plates, "463420", 3, 0.15)
    canvas.shine(realm.glow, np.clip(canvas.noise(3, 2, 50), 0, 1) * 0.1)
    canvas.paint("28483c", smoothstep(0.1, 0.5, canvas.noise(60, 5) + np.exp(-plates.edge / 14) * 0.2) * 0.4)
    dull = tinted("5e4628", shine=0.5)
    for row in range(-2, 2):
        heads = [(x, 320 + row * 132 + y) for x in range(67, 1360, 55) for y in (12, 120)]
        rivets(canvas, heads, 3.4, dull)
    canvas.relief(gear(canvas.centre, 182, 28), tinted("3c2c1c", shine=0.4), 4, chiselled, 4)
    _great_seal(canvas, realm)
    rivets(canvas, ring_of(canvas.centre, 161, 28, 0), 3, BRONZE)
    _seams(canvas, plates, realm, smoothstep(0.5, 1, fringe(canvas)) * 0.5)


FLOORS = {floor.__name__: floor for floor in (ember, frost, void, storm, stone, shade, wild, tide, dawn, forge, veil)}
