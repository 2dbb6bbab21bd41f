"""Turns a Tiled map's object layers into a RealmMap. It needs no window."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytmx

from game.catalog.problems import one_of, quoted, suggestion
from game.catalog.tables import checked, folded_keys
from game.catalog.typed_text import name_key, slug
from game.folders import ASSETS
from game.play.campaign.atlas import KINDS, Kind, Place, Point, RealmMap, Trail
from game.rules.cards import REALMS
from game.ui.campaign_map.geometry import BETWEEN_BARS, layer_offset, to_units
from game.ui.maps import MapError, object_layer, read_map

MAPS = ASSETS / "maps" / "campaign"
MAX_PLACES = 60
MAX_PATHS = 200
SNAP_UNITS = 40

_FROM_THE_OBJECT = ("id", "name", "kind", "x", "y")
_PROPERTIES = ("key", *(field for field in Place.__struct_fields__ if field not in _FROM_THE_OBJECT))
_REQUIRED: dict[Kind, tuple[str, ...]] = {
    "duel": ("opponent", "deck"),
    "boss": ("opponent", "deck"),
    "puzzle": ("puzzle",),
    "gate": ("realm",),
}


def map_file(map_id: str) -> Path:
    return MAPS / f"{map_id}.tmx"


@cache
def load_campaign_map(map_id: str) -> RealmMap:
    return read_campaign_map(map_file(map_id))


def read_campaign_map(path: Path) -> RealmMap:
    """Raises MapError, naming the file, the object and the cause."""
    tiled = read_map(path)
    places = _places(path, tiled)
    trails = []
    for each, points in _objects(path, tiled, "paths", MAX_PATHS):
        with _blaming(path, each):
            trails.append(_trail(each, points, places))
    told = {key.strip().lower(): str(value or "").strip() for key, value in tiled.properties.items()}
    if not told.get("title"):
        raise MapError(f'{path}: the map needs the property "title"')
    found = RealmMap(path.stem, told["title"], told.get("intro", ""), told.get("outro", ""), places, tuple(trails))
    _check_ways(path, found)
    return found


def _objects(
    path: Path, tiled: pytmx.TiledMap, name: str, limit: int
) -> Iterator[tuple[pytmx.TiledObject, list[Point]]]:
    """Each object with its points; one that is not a line has only its middle."""
    layer = object_layer(path, tiled, name)
    if len(layer) > limit:
        raise MapError(f"{path}: has more than the limit of {limit} {name}")
    right, down = layer_offset(layer)
    for each in layer:
        is_line = hasattr(each, "points")
        points = each.apply_transformations() if is_line else [(each.x + each.width / 2, each.y + each.height / 2)]
        yield each, [to_units(tiled, x + right, y + down) for x, y in points]


@contextmanager
def _blaming(path: Path, culprit: pytmx.TiledObject) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        named = f" ({quoted(culprit.name)})" if culprit.name else ""
        raise MapError(f"{path}: object {culprit.id}{named}: {error}") from error


def _places(path: Path, tiled: pytmx.TiledMap) -> dict[str, Place]:
    places: dict[str, Place] = {}
    for each, points in _objects(path, tiled, "places", MAX_PLACES):
        with _blaming(path, each):
            place = _place(each, points[0])
            if place.id in places:
                raise ValueError(f"the key {quoted(place.id)} is already used by {quoted(places[place.id].name)}")
            places[place.id] = place
    return places


def _place(each: pytmx.TiledObject, at: Point) -> Place:
    name = (each.name or "").strip()
    kind = name_key(each.type or getattr(each, "class", ""))  # Tiled 1.9 writes "class"
    if not name:
        raise ValueError("a place needs a name")
    if kind not in KINDS:
        raise ValueError(f"its type {quoted(kind)} should be {one_of(KINDS)}")
    if not BETWEEN_BARS.collidepoint(at):
        raise ValueError('it is off the screen or under a bar; move it inside the rectangle on the layer "guides"')
    written = _properties(each)
    if missing := [key for key in _REQUIRED.get(kind, ()) if key not in written]:
        raise ValueError(f'a {kind} needs the property "{missing[0]}"')
    key = written.pop("key", slug(name))
    return checked({**written, "id": key, "name": name, "kind": kind, "x": at[0], "y": at[1]}, Place)


def _properties(each: pytmx.TiledObject) -> dict[str, str]:
    written = {key: text for key, value in folded_keys(each.properties).items() if (text := str(value or "").strip())}
    for key, value in written.items():
        if key not in _PROPERTIES:
            raise ValueError(f"{quoted(key)} is not a property of places{suggestion(key, _PROPERTIES)}")
        if key in ("portrait", "deck", "twist", "puzzle", "reward", "realm"):
            written[key] = name_key(value)
        if key in ("reward", "realm") and written[key] not in REALMS:
            raise ValueError(f"{key} {quoted(value)} should be {one_of(REALMS)}")
    return written


def _trail(each: pytmx.TiledObject, points: list[Point], places: dict[str, Place]) -> Trail:
    if each.closed or len(points) < 2:
        raise ValueError("a path must be a polyline")
    if not all(math.isfinite(x + y) for x, y in points):
        raise ValueError("one of its points is not a number")
    first, last = _place_at(points[0], places, "start"), _place_at(points[-1], places, "end")
    if first is last:
        raise ValueError(f"both ends of the path are at {quoted(first.name)}")
    return Trail((first.id, last.id), ((first.x, first.y), *points[1:-1], (last.x, last.y)))


def _place_at(point: Point, places: dict[str, Place], which: str) -> Place:
    gaps = {key: math.dist(point, (place.x, place.y)) for key, place in places.items()}
    if min(gaps.values(), default=math.inf) > SNAP_UNITS:
        raise ValueError(f"the path does not {which} at a place")
    return places[min(gaps, key=gaps.__getitem__)]


def _check_ways(path: Path, found: RealmMap) -> None:
    starts = sum(place.kind == "start" for place in found.places.values())
    if starts != 1:
        raise MapError(f"{path}: needs exactly one place of type start, and has {starts}")
    for place in found.places.values():
        if found.route(found.start.id, place.id, lambda _: True) is None:
            raise MapError(f"{path}: no path leads from the start to {quoted(place.name)}")
