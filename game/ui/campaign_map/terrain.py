"""A map's tile layers at one window size: the still tiles as one picture, and the animated ones over it."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

import pygame
import pytmx
from pygame import Rect, Surface, Vector2, transform
from pytmx.util_pygame import handle_transformation

from game.ui.campaign_map.geometry import PIXELS_PER_UNIT, extent, layer_offset
from game.ui.draw import strokes
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import multiply
from game.ui.maps import MapError, read_map
from game.ui.theme import NIGHT


class _Animation(NamedTuple):
    frames: list[tuple[Surface, Vector2]]  # each cropped to what shows, with where that begins
    ends: list[int]  # in milliseconds

    def at(self, seconds: float) -> tuple[Surface, Vector2]:
        return self.frames[bisect_right(self.ends, seconds * 1000 % self.ends[-1])]


class Terrain:
    """Slow to make, so make it on the picture loader's thread. Raises MapError."""

    def __init__(self, path: Path, canvas: Canvas) -> None:
        self._path = path
        self._tiled = read_map(path)
        self._sheet = cache(self._read_sheet)
        self._zoom = canvas.scale / PIXELS_PER_UNIT
        self._moving: list[tuple[_Animation, Vector2]] = []
        area = canvas.area(extent(self._tiled))
        whole = transform.smoothscale(self._compose(Vector2(area.topleft)), area.size)
        self._still = _filling(whole, area, canvas.resolution)
        _darken_edges(self._still)
        self._sheet.cache_clear()

    def show(self, canvas: Canvas, seconds: float) -> None:
        canvas.backdrop(self._still)
        canvas.stamp(self._moving_tiles(seconds))

    def draw(self, surface: Surface, seconds: float) -> None:
        strokes.paint(surface, [strokes.whole(self._still), *self._moving_tiles(seconds)])

    def _moving_tiles(self, seconds: float) -> Iterator[strokes.Stroke]:
        for animation, corner in self._moving:
            frame, inset = animation.at(seconds)
            yield strokes.whole(frame, (int(corner.x + inset.x), int(corner.y + inset.y)))

    def _compose(self, origin: Vector2) -> Surface:
        tiled, animated = self._tiled, cache(self._animation)
        whole = Surface((tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight), 0, 32)
        whole.fill(NIGHT)
        for gid, corner, opacity in self._cells():
            if (tiled.get_tile_properties_by_gid(gid) or {}).get("frames"):
                self._moving.append((animated(gid, opacity), origin + corner * self._zoom))
            else:
                whole.blit(self._tile(gid, opacity), corner)
        return whole

    def _cells(self) -> Iterator[tuple[int, Vector2, float]]:
        """Each tile and its top left corner. As in Tiled, a large tile stands on its cell's bottom left corner."""
        tiled = self._tiled
        for layer in tiled.visible_layers:
            if not isinstance(layer, pytmx.TiledTileLayer):
                continue
            for column, row, gid in layer.iter_data():
                if gid:
                    height = self._tile(gid).get_height()
                    corner = Vector2(column * tiled.tilewidth, (row + 1) * tiled.tileheight - height)
                    shift = Vector2([int(each) for each in tiled.get_tileset_from_gid(gid).offset])
                    yield gid, corner + shift + layer_offset(layer), float(layer.opacity)

    def _tile(self, gid: int, opacity: float = 1) -> Surface:
        if self._tiled.images[gid] is None:
            raise MapError(f"{self._path}: uses tile {self._tiled.tiledgidmap[gid]}, which is in no tileset")
        file, rect, flips = self._tiled.images[gid]
        sheet = self._sheet(file)
        if rect and not sheet.get_rect().contains(rect):
            raise MapError(f"{self._path}: the picture {Path(file).name} is smaller than its tileset says")
        tile: Surface = sheet.subsurface(rect) if rect else sheet
        if flips:
            tile = handle_transformation(tile, flips)
        return tile if opacity == 1 else multiply(tile.copy(), f"#ffffff{round(opacity * 255):02x}")

    def _read_sheet(self, file: str) -> Surface:
        try:
            return pygame.image.load(file).convert(Surface((1, 1), pygame.SRCALPHA))
        except (pygame.error, OSError) as error:
            raise MapError(f"{self._path}: the picture {Path(file).name} cannot be read: {error}") from error

    def _animation(self, gid: int, opacity: float) -> _Animation:
        steps = self._tiled.get_tile_properties_by_gid(gid)["frames"]
        frames = []
        for step in steps:
            frame = transform.smoothscale_by(self._tile(step.gid, opacity), self._zoom)
            shown = frame.get_bounding_rect(3)
            frames.append((frame.subsurface(shown).copy(), Vector2(shown.topleft)))
        return _Animation(frames, list(accumulate(max(1, step.duration) for step in steps)))


def _darken_edges(picture: Surface) -> None:
    """Draws the eye to the middle, and sets off the bars at the top and bottom."""
    shade = Surface((33, 33), 0, 32)
    for x, y in product(range(33), repeat=2):
        across, down = abs(x / 16 - 1), abs(y / 16 - 1)
        light = (1 - 0.26 * across**4) * (1 - 0.3 * down**4)
        shade.set_at((x, y), [round(255 * light**power) for power in (1.1, 1.1, 0.75)])
    picture.blit(transform.smoothscale(shade, picture.get_size()), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def _filling(picture: Surface, area: Rect, size: tuple[int, int]) -> Surface:
    """The picture at `area`, mirrored outwards wherever the window is larger still."""
    filled = Surface(size, 0, 32)
    across, down = (max(0, -(-gap // side)) for gap, side in zip(area.topleft, area.size, strict=True))
    for column in range(-across, across + 1):
        for row in range(-down, down + 1):
            mirrored = transform.flip(picture, bool(column % 2), bool(row % 2))
            filled.blit(mirrored, area.move(column * area.width, row * area.height))
    return filled
