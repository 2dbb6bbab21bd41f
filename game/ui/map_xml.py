"""Rewrites what Tiled saves into the part of its format that pytmx reads rightly."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

MAX_MAP_BYTES = 2_000_000
_LAYERS = ("layer", "objectgroup", "group")


def plain_map(path: Path) -> Element:
    """Raises OSError or ParseError over the map's own file, and ValueError that names any feature it cannot use."""
    root = _root_of(path)
    if root.tag != "map":
        raise ValueError("it is not a Tiled map")
    if root.get("infinite", "0") != "0" or root.find(".//chunk") is not None:
        raise ValueError("infinite maps are not supported; untick Infinite in the map's properties")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ValueError(f"{orientation} maps are not supported; set the map's Orientation to Orthogonal")
    _apply_templates(root, path.parent)
    for tileset in root.findall("tileset"):
        _embed(tileset, path.parent)
    root[:] = [each for each in root if each.tag not in (*_LAYERS, "imagelayer")] + _flattened(root)
    for data in root.iterfind("layer/data"):
        if not data.get("encoding") or data.get("compression") == "zstd":
            written = "Zstandard" if data.get("encoding") else "XML"
            raise ValueError(f"{written} tile layers are not supported; set the Tile Layer Format to CSV or zlib")
    for each in root.iterfind(".//property[@type='class']"):  # its members are in a project file, and mean nothing here
        each.attrib = {"name": each.get("name", ""), "value": f"a {each.get('propertytype', '')} class"}
    return root


def _root_of(path: Path) -> Element:
    if path.stat().st_size > MAX_MAP_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_MAP_BYTES // 10**6} MB")
    return parse(path).getroot()


def _part(kind: str, folder: Path, name: str) -> Element:
    try:
        return _root_of(folder / name)
    except OSError as error:
        raise ValueError(f"its {kind} {name} cannot be read: {error.strerror}") from error
    except ParseError as error:
        raise ValueError(f"its {kind} {name} is not valid XML: {error}") from error
    except ValueError as error:
        raise ValueError(f"its {kind} {name}: {error}") from error


def _apply_templates(root: Element, folder: Path) -> None:
    """An object has whatever its template has, unless it says otherwise."""
    template = cache(lambda name: _part("template", folder, name).find("object"))
    for each in root.findall(".//object[@template]"):
        name = each.attrib.pop("template")
        if (base := template(name)) is None or "gid" in base.attrib:
            raise ValueError(f"its template {name} is of a tile, or of nothing; detach object {each.get('id')} from it")
        each.attrib = base.attrib | each.attrib
        has_shape = any(part.tag != "properties" for part in each)
        # Of two properties with one name, pytmx keeps the later.
        each[:0] = [deepcopy(part) for part in base if part.tag == "properties" or not has_shape]


def _embed(tileset: Element, folder: Path) -> None:
    if source := tileset.attrib.pop("source", None):
        outside = _part("tileset", folder, source)
        tileset.attrib = outside.attrib | tileset.attrib
        tileset.extend(outside)
        for image in tileset.iterfind(".//image[@source]"):
            image.set("source", str(Path(source).parent / image.attrib["source"]))
    for tile in tileset.findall("tile"):
        tile[:] = [part for part in tile if part.tag != "objectgroup"]  # collision shapes would pass for layers


def _flattened(group: Element) -> list[Element]:
    """Its layers, each with the offset, opacity and visibility of the groups round it. Image layers are not drawn."""
    layers = []
    for layer in (each for each in group if each.tag in _LAYERS):
        for axis in ("offsetx", "offsety"):
            layer.set(axis, str(round(float(group.get(axis, 0)) + float(layer.get(axis, 0)))))
        layer.set("opacity", str(float(group.get("opacity", 1)) * float(layer.get("opacity", 1))))
        if group.get("visible") == "0":
            layer.set("visible", "0")
        layers += _flattened(layer) if layer.tag == "group" else [layer]
    return layers
