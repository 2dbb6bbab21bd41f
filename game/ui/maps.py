"""The one place that opens Tiled maps."""

from pathlib import Path
from xml.etree.ElementTree import ParseError

import pytmx
from pygame import FRect

MAX_MAP_BYTES = 2_000_000


class MapError(ValueError):
    pass


def read_map(path: Path) -> pytmx.TiledMap:
    """Without its pictures: each of `images` is a file's name, a rectangle in it, and how it is flipped."""
    try:
        if path.stat().st_size > MAX_MAP_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_MAP_BYTES // 10**6} MB")
        return pytmx.TiledMap(str(path), load_all=False)
    except OSError as error:
        raise MapError(f"{path}: cannot be read: {error.strerror}") from error
    except ParseError as error:
        raise MapError(f"{path}: is not valid XML: {error}") from error
    except Exception as error:  # pytmx raises bare Exception for what it does not support
        raise MapError(f"{path}: cannot be loaded: {error}") from error


def object_layer(path: Path, tiled: pytmx.TiledMap, name: str) -> pytmx.TiledObjectGroup:
    for group in tiled.objectgroups:
        if (group.name or "").strip().casefold() == name.casefold():
            return group
    raise MapError(f'{path}: has no object layer named "{name}"')


def named_rectangles(path: Path, layer: str) -> dict[str, FRect]:
    objects = object_layer(path, read_map(path), layer)
    return {each.name: FRect(each.x, each.y, each.width, each.height) for each in objects}
