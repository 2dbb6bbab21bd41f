"""Bakes one map: its ground, then the tilesets of what stands and moves on it, then its tile layers."""

import zlib
from pathlib import Path

import numpy as np

from cartography import motion, planting
from cartography.biomes import biome
from cartography.buildings import BUILDINGS
from cartography.ground import Ground, paint_ground
from cartography.plan import PIXELS_PER_UNIT, Plan, read_plan
from cartography.props import PROPS, WALLS, Builder
from cartography.seats import SEATS
from cartography.solids import Model, ring
from cartography.sprites import OVERSAMPLING, Frame, draw_model
from cartography.tilesets import Layer, Tileset, write_ground, write_sprites
from cartography.tmx import replace_layers
from painter.maths import Array, resize

_PROP = Frame(144, 136, 56, 104)
_BUILDING = Frame(320, 290, 130, 220)
_SEAT = Frame(520, 500, 220, 360)
_MOTION = {"motion-small": (motion.SMALL, 80), "motion-large": (motion.LARGE, 240)}
_PHASES = 4


def bake_motion(folder: Path, tile: int) -> None:
    for name, (effects, side) in _MOTION.items():
        sprites = [frame for effect in effects.values() for frame in motion.frames(effect, side)]
        loops = [(motion.FRAMES, motion.MILLISECONDS.get(effect, 90)) for effect in effects]
        write_sprites(folder, name, sprites, Frame(side, side, side // 2, side // 2), tile, loops)


def bake_map(path: Path, detail: float = 1) -> None:
    """With `detail` below 1 the ground is painted smaller and enlarged, for a quick draft."""
    plan = read_plan(path)
    _check_names(plan)
    ground = paint_ground(plan, PIXELS_PER_UNIT * detail)
    picture = resize(ground.picture, plan.rows * plan.tile, plan.columns * plan.tile)
    painted = write_ground(path.parent, f"{plan.name}-ground", picture, plan.tile)
    layers: dict[str, Layer] = {
        "ground": {(index % plan.columns, index // plan.columns): (painted, index) for index in range(painted.count)},
        "props": _props(path.parent, plan, ground)
        | _landmarks(path.parent, plan, ground, "buildings", BUILDINGS, _BUILDING)
        | _landmarks(path.parent, plan, ground, "seats", SEATS, _SEAT),
        "motion": _motion(plan, ground),
    }
    used = dict.fromkeys(tileset for layer in layers.values() for tileset, _ in layer.values())
    replace_layers(path, layers, list(used | dict.fromkeys(map(_motion_tileset, _MOTION))))


def _check_names(plan: Plan) -> None:
    for kind, known in (("landmark", [*BUILDINGS, *SEATS]), ("effect", [*motion.SMALL, *motion.LARGE])):
        for feature in plan.features(kind):
            if feature.name not in known:
                raise ValueError(f'there is no {kind} "{feature.name}"; choose from {", ".join(known)}')


def _sprite(build: Builder, look: str, frame: Frame, zoom: float, variant: int | None = None, clump: int = 1) -> Array:
    """A `variant` stands off-centre and has a size of its own, which hides the grid."""
    model = Model(PIXELS_PER_UNIT * OVERSAMPLING, zlib.crc32(f"{build.__name__} {look} {variant}".encode()))
    if variant is None:
        with model.placed(size=zoom):
            build(model)
    else:
        for x, y in ring(clump, 15 * (clump > 1), model.between(0, 360)):
            at = (x + model.between(-12, 12) / clump, y * 1.3 + model.between(-17, 17) / clump, 0)
            with model.placed(at, size=model.between(0.78, 1.2) * zoom):
                build(model)
    return draw_model(model, biome(look), frame, PIXELS_PER_UNIT)


def _props(folder: Path, plan: Plan, ground: Ground) -> Layer:
    sprites: list[Array] = []
    choices: dict[tuple[str, str], range] = {}
    for look in dict.fromkeys(ground.climate.names):
        for group in ("trees", "strays"):
            kinds = biome(look)[group]
            count, clump = (9, 1) if plan.zoom == 1 else (3, 3 if group == "trees" else 1)
            choices[look, group] = range(len(sprites), len(sprites) + count)
            for variant in range(count):
                sprites.append(_sprite(PROPS[kinds[variant % len(kinds)]], look, _PROP, plan.zoom, len(sprites), clump))
    random = np.random.default_rng(ground.grid.seed)
    chosen = {cell: int(random.choice(choices[look, group])) for cell, look, group in planting.plants(plan, ground)}
    if walls := planting.walls(plan, ground):
        chosen |= {cell: len(sprites) + list(WALLS).index(piece) for cell, piece in walls.items()}
        sprites += [_sprite(build, plan.biome, _PROP, 1) for build in WALLS.values()]
    tileset = write_sprites(folder, f"{plan.name}-props", sprites, _PROP, plan.tile)
    return {cell: (tileset, index) for cell, index in chosen.items()}


def _landmarks(folder: Path, plan: Plan, ground: Ground, sort: str, builders: dict[str, Builder], full: Frame) -> Layer:
    wanted = {
        planting.cell_of(plan, each.middle): (each.name, ground.climate.name_at(*each.middle))
        for each in plan.features("landmark")
        if each.name in builders
    }
    if not (kinds := list(dict.fromkeys(wanted.values()))):
        return {}
    frame = Frame(*(round(each * plan.zoom) for each in full))
    sprites = [_sprite(builders[name], look, frame, plan.zoom) for name, look in kinds]
    tileset = write_sprites(folder, f"{plan.name}-{sort}", sprites, frame, plan.tile)
    return {cell: (tileset, kinds.index(kind)) for cell, kind in wanted.items()}


def _motion_tileset(name: str) -> Tileset:
    return Tileset(name, len(_MOTION[name][0]) * motion.FRAMES)


def _motion(plan: Plan, ground: Ground) -> Layer:
    rows = {effect: (name, row) for name, (effects, _) in _MOTION.items() for row, effect in enumerate(effects)}
    layer: Layer = {}
    for count, (cell, effect) in enumerate(planting.effects(plan, ground).items()):
        name, row = rows[effect]
        layer[cell] = (_motion_tileset(name), row * motion.FRAMES + count % _PHASES * motion.FRAMES // _PHASES)
    return layer
