"""Puts baked tile layers into a map, and leaves everything else in it as it was."""

import base64
import gzip
import zlib
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, parse

import numpy as np

from cartography.tilesets import Layer, Tileset, write_xml
from painter.maths import Array

_FLIPS = np.uint32(0xF0000000)
_UNPACKERS: dict[str, Callable[[bytes], bytes]] = {"zlib": zlib.decompress, "gzip": gzip.decompress, "": bytes}


def replace_layers(path: Path, layers: dict[str, Layer], tilesets: list[Tileset]) -> None:
    root = parse(path).getroot()
    firsts = _renumber(root, tilesets)
    for position, (name, layer) in enumerate(
        layers.items(), len(root.findall("tileset")) + len(root.findall("properties"))
    ):
        node = root.find(f".//layer[@name='{name}']")
        if node is None:
            number = _next_layer_id(root)
            node = Element("layer", id=number, name=name, width=root.attrib["width"], height=root.attrib["height"])
            SubElement(node, "data")
            root.insert(position, node)
        gids = np.zeros((int(root.attrib["height"]), int(root.attrib["width"])), np.uint32)
        for (column, row), (tileset, index) in layer.items():
            gids[row, column] = firsts[tileset] + index
        _pack(next(node.iter("data")), gids)
    root.set("nextlayerid", _next_layer_id(root))
    draft = path.with_suffix(".part")
    write_xml(root, draft)
    draft.replace(path)


def _next_layer_id(root: Element) -> str:
    """Above every layer's, whatever the map said: Tiled gives it to the next new layer unchecked."""
    used = [
        int(each.get("id", 0)) for each in root.iter() if each.tag in ("layer", "objectgroup", "imagelayer", "group")
    ]
    return str(max(int(root.get("nextlayerid", 1)), max(used, default=0) + 1))


def _renumber(root: Element, tilesets: list[Tileset]) -> dict[Tileset, int]:
    """Puts the baked tilesets first. Tiles placed by hand follow their tilesets to the new numbers."""
    nodes = root.findall("tileset")
    before = np.array([0, *(int(node.attrib["firstgid"]) for node in nodes)])
    by_source = {node.get("source"): node for node in nodes}
    firsts, following, ordered = {}, 1, []
    for tileset in tilesets:
        source = f"{tileset.name}.tsx"
        ordered.append(by_source.get(source, Element("tileset", firstgid="", source=source)))
        ordered[-1].set("firstgid", str(following))
        firsts[tileset], following = following, following + tileset.count
    for index, node in enumerate(nodes, 1):
        root.remove(node)
        if node not in ordered:
            ordered.append(node)
            node.set("firstgid", str(following))
            following += int(before[index + 1] - before[index]) if index < len(nodes) else 0
    start = len(root.findall("properties"))
    root[start:start] = ordered
    moves = np.array([0, *(int(node.attrib["firstgid"]) for node in nodes)]) - before

    def moved(gids: Array) -> Array:
        return np.asarray(gids + moves[np.searchsorted(before, gids & ~_FLIPS, "right") - 1])

    for data in root.iterfind(".//layer/data"):
        _pack(data, moved(_unpack(data)))
    for each in root.iterfind(".//object[@gid]"):
        each.set("gid", str(moved(np.array(int(each.attrib["gid"]), np.uint32))))
    return firsts


def _unpack(data: Element) -> Array:
    text, packing = data.text or "", data.get("compression", "")
    if data.get("encoding") == "csv":
        return np.array([int(gid) for gid in text.split(",")], np.uint32)
    if data.get("encoding") != "base64" or packing not in _UNPACKERS:
        raise ValueError("set the map's Tile Layer Format to CSV or to Base64 (zlib compressed)")
    return np.frombuffer(_UNPACKERS[packing](base64.b64decode(text)), "<u4")


def _pack(data: Element, gids: Array) -> None:
    data.attrib = {"encoding": "base64", "compression": "zlib"}
    data.text = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), 9)).decode()
