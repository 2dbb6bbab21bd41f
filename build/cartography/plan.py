"""What a map's object layers ask for, in design units from its top left corner.

The types on the layer `land`:

    water                    area or line: water, or the biome's lava or ice
    chasm                    area or line: a gulf of cloud or stars, over which the land floats
    island                   area: land again, in water or a chasm drawn before it
    mountain, mesa, volcano  area: high ground, as tall as the property `rise`
    forest, field, paving    area: the biome's trees, crops, or cobbles
    wall                     line, running east or south: ramparts, with towers at corners and roads
    rift, vortex             line, point: a tear of light, a whirl in the gulf
    landmark                 point, named for a model in buildings.py or seats.py
    effect                   point, named for an animated tile in motion.py
    region                   point, named for the biome round it; a map with regions is drawn smaller

A line or a vortex is as wide as its property `breadth`. Both properties are in design units.
"""

import math
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

PIXELS_PER_UNIT = 1.25
Point = tuple[float, float]


@dataclass(frozen=True)
class Feature:
    kind: str
    name: str
    points: list[Point]
    closed: bool
    breadth: float
    """Of a line."""
    rise: float
    """How high it stands."""

    @property
    def middle(self) -> Point:
        across, down = zip(*self.points, strict=True)
        return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2


@dataclass(frozen=True)
class Plan:
    name: str
    biome: str
    columns: int
    rows: int
    tile: int
    land: list[Feature]
    paths: list[Feature]
    places: list[Feature]

    @property
    def cell(self) -> float:
        return self.tile / PIXELS_PER_UNIT

    @property
    def zoom(self) -> float:
        """A map of several regions is seen from further away."""
        return 0.55 if self.features("region") else 1

    def features(self, *kinds: str) -> list[Feature]:
        return [feature for feature in self.land if feature.kind in kinds]


def read_plan(path: Path) -> Plan:
    root = ElementTree.parse(path).getroot()
    land, paths, places = (
        [_feature(each) for each in root.iterfind(f"objectgroup[@name='{layer}']/object")]
        for layer in ("land", "paths", "places")
    )
    columns, rows, tile = (int(root.attrib[key]) for key in ("width", "height", "tilewidth"))
    return Plan(path.stem, _properties(root).get("biome", path.stem), columns, rows, tile, land, paths, places)


def _properties(node: ElementTree.Element) -> dict[str, str]:
    return {each.attrib["name"]: each.get("value", "") for each in node.iterfind("properties/property")}


def _feature(node: ElementTree.Element) -> Feature:
    x, y, turn = (float(node.get(key, 0)) for key in ("x", "y", "rotation"))
    cosine, sine = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    points = [
        ((x + right * cosine - down * sine) / PIXELS_PER_UNIT, (y + right * sine + down * cosine) / PIXELS_PER_UNIT)
        for right, down in _outline(node)
    ]
    kind, given = node.get("type") or node.get("class", ""), _properties(node)
    closed = len(points) > 2 and node.find("polyline") is None
    breadth, rise = float(given.get("breadth", 40)), float(given.get("rise", 150))
    return Feature(kind.strip().lower(), node.get("name", "").strip().lower(), points, closed, breadth, rise)


def _outline(node: ElementTree.Element) -> list[Point]:
    for line in (*node.iterfind("polygon"), *node.iterfind("polyline")):
        pairs = (pair.split(",") for pair in line.attrib["points"].split())
        return [(float(right), float(down)) for right, down in pairs]
    width, height = float(node.get("width", 0)), float(node.get("height", 0))
    if node.find("ellipse") is not None:
        turns = (step * math.tau / 40 for step in range(40))
        return [(width * (1 + math.cos(turn)) / 2, height * (1 + math.sin(turn)) / 2) for turn in turns]
    return [(0, 0), (width, 0), (width, height), (0, height)] if width else [(0, 0)]
