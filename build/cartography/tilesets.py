"""Writes tilesets: a picture, and the .tsx file that cuts it into tiles."""

import io
import math
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from PIL import Image
from scipy.cluster.vq import kmeans2, vq

from artkit.fields import to_bytes
from cartography.sprites import Frame
from painter.maths import Array

# JPEG and PNG, because Tiled reads WebP only with a plug-in.
_GROUND_BYTES = 398_000
_COLOURS = 127


@dataclass(frozen=True)
class Tileset:
    name: str
    count: int


Tile = tuple[Tileset, int]
Layer = dict[tuple[int, int], Tile]
"""By column and row."""


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    path.write_bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def write_ground(folder: Path, name: str, picture: Array, tile: int) -> Tileset:
    image = Image.fromarray(to_bytes(picture))
    for quality in range(80, 20, -2):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True, progressive=True)
        if file.tell() <= _GROUND_BYTES:
            break
    (folder / f"{name}.jpg").write_bytes(file.getvalue())
    root = _description(f"{name}.jpg", image.size, (tile, tile))
    write_xml(root, folder / f"{name}.tsx")
    return Tileset(name, int(root.attrib["tilecount"]))


def write_sprites(
    folder: Path, name: str, sprites: list[Array], frame: Frame, tile: int, loops: list[tuple[int, int]] | None = None
) -> Tileset:
    """A sprite's foot falls in the middle of its cell. `loops` has the length and frame time of each animation."""
    columns = loops[0][0] if loops else min(len(sprites), 8)
    sheet = np.zeros((math.ceil(len(sprites) / columns) * frame.height, columns * frame.width, 4), np.float32)
    for index, sprite in enumerate(sprites):
        top, left = index // columns * frame.height, index % columns * frame.width
        sheet[top : top + frame.height, left : left + frame.width] = sprite
    image = _quantised(sheet)
    image.save(folder / f"{name}.png", optimize=True)
    root = _description(f"{name}.png", image.size, (frame.width, frame.height))
    right, down = tile // 2 - frame.foot_x, frame.height - frame.foot_y - tile // 2
    root.insert(0, Element("tileoffset", x=str(right), y=str(down)))
    for row, (length, milliseconds) in enumerate(loops or []):
        for start in range(0, length, 4):  # the same loop at several phases, so that neighbours are out of step
            animation = SubElement(SubElement(root, "tile", id=str(row * length + start)), "animation")
            for step in range(start, start + length):
                SubElement(animation, "frame", tileid=str(row * length + step % length), duration=str(milliseconds))
    write_xml(root, folder / f"{name}.tsx")
    return Tileset(name, int(root.attrib["tilecount"]))


def _description(picture: str, size: tuple[int, int], tile: tuple[int, int]) -> Element:
    columns, rows = size[0] // tile[0], size[1] // tile[1]
    numbers = {"tilewidth": tile[0], "tileheight": tile[1], "tilecount": columns * rows, "columns": columns}
    root = Element("tileset", version="1.8", name=Path(picture).stem)
    root.attrib |= {key: str(number) for key, number in numbers.items()}
    SubElement(root, "image", source=picture, width=str(size[0]), height=str(size[1]))
    return root


def _quantised(sheet: Array) -> Image.Image:
    shown = sheet[..., 3] > 0.015
    pixels = sheet[shown]
    random = np.random.default_rng(0)
    palette, _ = kmeans2(random.choice(pixels, 8000), _COLOURS, 8, minit="++", rng=random)
    indices = np.zeros(shown.shape, np.uint8)
    indices[shown] = vq(pixels, palette)[0] + 1
    palette[:, :3] /= palette[:, 3:]
    image = Image.fromarray(indices)
    image.putpalette(bytes(4) + (np.clip(palette, 0, 1) * 255 + 0.5).astype(np.uint8).tobytes(), "RGBA")
    return image
