"""The one place that opens Tiled maps."""

from pathlib import Path
from xml.etree.ElementTree import ParseError

import pytmx
from pygame import FRect

from game.ui.map_xml import MAX_MAP_BYTES, plain_map

__all__ = ["MAX_MAP_BYTES", "MapError", "named_rectangles", "object_layer", "read_map"]


class MapError(ValueError):
    pass


def read_map(path: Path) -> pytmx.TiledMap:
    """Without its pictures: each of `images` is a file's name, a rectangle in it, and how it is flipped."""
    try:
        tiled = pytmx.TiledMap(load_all=False, allow_duplicate_names=True)
        tiled.filename = str(path)
        tiled.parse_xml(plain_map(path))
        _flip_tiles(tiled)
        return tiled
    except OSError as error:
        raise MapError(f"{path}: cannot be read: {error.strerror}") from error
    except ParseError as error:
        raise MapError(f"{path}: is not valid XML: {error}") from error
    except Exception as error:  # pytmx raises bare Exception for what it does not support
        raise MapError(f"{path}: cannot be loaded: {error}") from error


def _flip_tiles(tiled: pytmx.TiledMap) -> None:
    """pytmx forgets the flips of an animation's frames, and of a tile that has a picture to itself."""

    def flipped(gid: int, flips: pytmx.TileFlags) -> int:
        twin: int = tiled.register_gid(tiled.tiledgidmap[gid], flips)
        tiled.images += [None] * (twin + 1 - len(tiled.images))
        tiled.images[twin] = tiled.images[gid] and (*tiled.images[gid][:2], flips)
        return twin

    for gid, flips in [use for uses in tiled.gidmap.values() for use in uses if any(use[1])]:
        flipped(gid, flips)
        if frames := (properties := tiled.get_tile_properties_by_gid(gid) or {}).get("frames"):
            frames = [frame._replace(gid=flipped(frame.gid, flips)) for frame in frames]
            tiled.set_tile_properties(gid, properties | {"frames": frames})


def object_layer(path: Path, tiled: pytmx.TiledMap, name: str) -> pytmx.TiledObjectGroup:
    for group in tiled.objectgroups:
        if (group.name or "").strip().casefold() == name.casefold():
            return group
    raise MapError(f'{path}: has no object layer named "{name}"')


def named_rectangles(path: Path, layer: str) -> dict[str, FRect]:
    objects = object_layer(path, read_map(path), layer)
    return {each.name: FRect(each.x, each.y, each.width, each.height) for each in objects}
