"""The one place that reads Tiled maps."""

from pathlib import Path
from xml.etree.ElementTree import ParseError

import pytmx
from pygame import FRect


class MapError(ValueError):
    pass


def read_map(path: Path) -> pytmx.TiledMap:
    """Without its pictures."""
    try:
        return pytmx.TiledMap(str(path))
    except ParseError as error:
        raise MapError(f"{path}: is not valid XML: {error}") from error
    except Exception as error:  # pytmx raises bare Exception for what it does not support
        raise MapError(f"{path}: cannot be loaded: {error}") from error


def named_rectangles(path: Path, layer: str) -> dict[str, FRect]:
    groups = {group.name: group for group in read_map(path).objectgroups}
    if layer not in groups:
        raise MapError(f'{path}: has no object layer named "{layer}"')
    return {each.name: FRect(each.x, each.y, each.width, each.height) for each in groups[layer]}
