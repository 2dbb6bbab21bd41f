"""Places within a zone: the row of units and the fan of cards."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.limits import MAX_UNITS

TRINKET = 60
_CARD_STEP = 1.02  # of a card's width, when there is room
_FAN_DEGREES = 9


class Pose(NamedTuple):
    at: Vector2
    angle: float = 0
    zoom: float = 1


def row_places(zone: FRect, count: int) -> list[Vector2]:
    step = zone.width / MAX_UNITS
    return [Vector2(zone.centerx + (index - (count - 1) / 2) * step, zone.centery) for index in range(count)]


def gap_nearest(zone: FRect, count: int, x: float) -> int:
    """Where in a row of `count` a unit let go at `x` would stand."""
    return sum(place.x < x for place in row_places(zone, count))


def lined_up(zone: FRect, count: int) -> list[Vector2]:
    """Trinkets along the zone's longer side, closing up to stay within it."""
    way = Vector2(1, 0) if zone.width > zone.height else Vector2(0, 1)
    step = min(TRINKET + 4, (max(zone.size) - TRINKET) / max(1, count - 1))
    return [Vector2(zone.topleft) + Vector2(TRINKET / 2) + way * step * index for index in range(count)]


def fan(zone: FRect, count: int, card_width: float, *, downward: bool = False) -> list[Pose]:
    """Left to right, closing up to stay within the zone. The far player's fan hangs downward."""
    step = min(card_width * _CARD_STEP, (zone.width - card_width) / max(1, count - 1))
    bend = -1 if downward else 1
    poses = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * step
        reach = offset / (zone.width / 2)
        at = Vector2(zone.centerx + offset, zone.centery + bend * 20 * reach**2)
        poses.append(Pose(at, -bend * round(_FAN_DEGREES * reach)))
    return poses
