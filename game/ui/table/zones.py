"""Where things are on the table, from the object layer of assets/maps/table.tmx."""

from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path

from pygame import FRect

from game.folders import ASSETS
from game.ui.maps import MapError, named_rectangles


@dataclass(frozen=True)
class SideZones:
    """In the map these are named `near_row`, `far_row` and so on."""

    row: FRect
    hero: FRect
    weapon: FRect
    relic: FRect
    hand: FRect
    deck: FRect
    aether: FRect
    name: FRect
    promises: FRect = field(default_factory=FRect)
    power: FRect = field(default_factory=FRect)
    treasures: FRect = field(default_factory=FRect)
    spare: FRect = field(default_factory=FRect)


@dataclass(frozen=True)
class Zones:
    near: SideZones
    far: SideZones
    table: FRect
    play_area: FRect
    world: FRect
    log: FRect
    reveal: FRect
    advice: FRect
    phase: FRect
    phase_track: FRect
    end_turn: FRect
    undo: FRect
    hint: FRect
    menu: FRect
    log_button: FRect
    piles_button: FRect
    rules_button: FRect


@cache
def load_zones(path: Path = ASSETS / "maps/table.tmx") -> Zones:
    found = named_rectangles(path, "zones")

    def zone(name: str) -> FRect:
        if name not in found:
            raise MapError(f'{path}: the layer "zones" has no object named "{name}"')
        return found[name]

    near, far = (SideZones(*(zone(f"{side}_{each.name}") for each in fields(SideZones))) for side in ("near", "far"))
    return Zones(near, far, *(zone(each.name) for each in fields(Zones)[2:]))
