"""A campaign map as plain data: its places, and the paths between them. Positions are in design units."""

import heapq
import math
from collections.abc import Callable
from itertools import pairwise
from typing import Literal, get_args

from msgspec import Struct

from game.cpu.levels import Level
from game.rules.cards import REALMS

Kind = Literal["start", "duel", "puzzle", "trader", "shrine", "boss", "gate"]
Point = tuple[float, float]

KINDS: tuple[Kind, ...] = get_args(Kind)
OVERWORLD = "overworld"
MAP_IDS: tuple[str, ...] = (OVERWORLD, *REALMS)


class Place(Struct, frozen=True):
    id: str
    name: str
    kind: Kind
    x: float = 0
    y: float = 0
    opponent: str = ""  # the name shown for whoever is met here
    portrait: str = ""  # a portrait's name or a card's id, or empty for the realm's hero
    deck: str = ""  # the stem of a campaign deck's file, or a starter deck's id
    level: Level = "normal"
    world: str = ""  # the name of a World card that the opponent starts with
    reward: str = ""  # the realm whose cards are offered
    twist: str = ""
    puzzle: str = ""
    realm: str = ""  # where a gate leads
    intro: str = ""
    victory: str = ""  # told when the player wins
    defeat: str = ""  # told when the player loses


class Trail(Struct, frozen=True):
    """A path that can be walked either way. Its points run from the first place to the second."""

    ends: tuple[str, str]
    points: tuple[Point, ...]

    @property
    def length(self) -> float:
        return sum(math.dist(*leg) for leg in pairwise(self.points))


class RealmMap(Struct, frozen=True):
    id: str
    name: str
    intro: str
    outro: str
    places: dict[str, Place]
    paths: tuple[Trail, ...]

    @property
    def start(self) -> Place:
        return next(place for place in self.places.values() if place.kind == "start")

    def neighbours(self, place_id: str) -> list[Place]:
        return [self.places[trail.ends[1]] for trail in self._leaving(place_id)]

    def route(self, start: str, end: str, passable: Callable[[Place], bool]) -> list[Place] | None:
        """The shortest way, both ends included, or None. Only the places between the ends need be `passable`."""
        ways, reached = [(0.0, [start])], set()
        while ways:
            walked, way = heapq.heappop(ways)
            here = way[-1]
            if here == end:
                return [self.places[each] for each in way]
            if here not in reached and (here == start or passable(self.places[here])):
                reached.add(here)
                for trail in self._leaving(here):
                    heapq.heappush(ways, (walked + trail.length, [*way, trail.ends[1]]))
        return None

    def course(self, route: list[Place]) -> list[Point]:
        """Every bend along a route."""
        points = [(route[0].x, route[0].y)]
        for here, there in pairwise(route):
            trails = (trail for trail in self._leaving(here.id) if trail.ends[1] == there.id)
            points += min(trails, key=lambda trail: trail.length).points[1:]
        return points

    def _leaving(self, place_id: str) -> list[Trail]:
        """The paths that touch a place, each turned to start there."""
        return [
            trail if trail.ends[0] == place_id else Trail((place_id, trail.ends[0]), trail.points[::-1])
            for trail in self.paths
            if place_id in trail.ends
        ]
