"""One leg of the route, drawn over its realm's map."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from pygame import Vector2
from pygame.math import clamp

from game.play.expedition.route import Leg
from game.ui.campaign_map.ground import Ground, path_dot
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.campaign_map.walker import Walker, spaced, walking_time
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.draw.weather import Weather
from game.ui.maps import MapError
from game.ui.scenes.expedition.markers import Standing, StopMarker
from game.ui.scenes.expedition.party import Party, champion_of, realm_name
from game.ui.services import Services
from game.ui.table.flourishes import banner
from game.ui.theme import NIGHT

Spot = tuple[int, int]  # a row and a lane
_START: Spot = (-1, 0)
_LANE_GAP = 255
_NARROWEST_COLUMN = 200
_DOT_GAP = 20
_GREETING_SECONDS = 1.8


class Chart:
    def __init__(self, app: Services, party: Party, on_pick: Callable[[Spot], None]) -> None:
        self._app, self._run = app, party.run
        self.leg = leg = party.run.leg
        self._places = lay_out(leg)
        self.markers = {
            (row, lane): StopMarker(party, stop, self._places[row, lane], partial(on_pick, (row, lane)))
            for row, stops in enumerate(leg.rows)
            for lane, stop in enumerate(stops)
        }
        self._paths = {
            (spot, onward): _curve(self._places[spot], self._places[onward])
            for spot in self._places
            for onward in self._onward(spot)
        }
        self._ground, self._weather, self._seconds = Ground(app, leg.realm), Weather(leg.realm), 0.0
        self._walker = Walker(self._run.champion, champion_of(self._run.champion).portrait, self._at(self._trail[-1]))
        self._greeting = 1.0 if self._run.trail[-1] else 0.0  # how far the realm's banner has got
        self.refresh()

    @property
    def walking(self) -> bool:
        return bool(self._walker.left)

    @property
    def _trail(self) -> list[Spot]:
        return [_START, *enumerate(self._run.trail[-1])]

    def _at(self, spot: Spot) -> tuple[float, float]:
        return self._places[spot].x, self._places[spot].y

    def _onward(self, spot: Spot) -> list[Spot]:
        row, lane = spot
        lanes = range(len(self.leg.rows[0])) if spot == _START else self.leg.rows[row][lane].onward
        return [(row + 1, each) for each in lanes]

    def _beyond(self, spot: Spot) -> Iterator[Spot]:
        for onward in self._onward(spot):
            yield onward
            yield from self._beyond(onward)

    def refresh(self) -> None:
        trail, busy = self._trail, bool(self._run.tasks)
        standings: dict[Spot, Standing] = dict.fromkeys(self._beyond(trail[-1]), "ahead")
        standings |= dict.fromkeys(trail, "passed")
        standings |= dict.fromkeys(trail[-1:] if busy else self._onward(trail[-1]), "open")
        for spot, marker in self.markers.items():
            marker.standing = standings.get(spot, "missed")

    def walk(self) -> None:
        """Along the path that the run has just taken."""
        before, here = self._trail[-2:]
        self._walker.set_out(self._paths[before, here])
        self.refresh()

    def hurry(self) -> None:
        self._walker.advance(math.inf)

    def update(self, seconds: float) -> None:
        settings = self._app.settings
        self._seconds += 0 if settings.reduced_motion else seconds
        self._weather.update(seconds, still=settings.reduced_motion)
        self._ground.update(seconds)
        self._greeting += seconds / _GREETING_SECONDS
        self._walker.advance(walking_time(settings, seconds))

    def draw(self, canvas: Canvas) -> None:
        self._ground.draw(canvas, self._seconds)
        canvas.still((self, *self._trail), lambda: self._draw_paths(canvas))
        self._weather.draw(canvas)
        for marker in self.markers.values():
            marker.paint(canvas, 0.75 + 0.25 * math.sin(self._seconds * 3))
        self._walker.draw(canvas, self._seconds)
        if self._greeting < 1:
            calm = self._app.settings.reduced_motion
            banner(realm_name(self.leg.realm), SCREEN.center, calm=calm)(canvas, self._greeting)

    def _draw_paths(self, canvas: Canvas) -> None:
        canvas.fill(NIGHT, alpha=0.28)  # or the map's own roads would outshine the route
        trail = self._trail
        ahead = set(self._beyond(trail[-1]))
        for (start, end), points in self._paths.items():
            lit = start == trail[-1] or (start in trail and end in trail)
            dot = path_dot(canvas, walkable=lit or start in ahead)
            for at in spaced(points, _DOT_GAP):
                canvas.put(dot, at, alpha=1 if lit or start in ahead else 0.45, zoom=1.25 if lit else 1)
        canvas.draw("panel/round", self._places[_START], 56)
        canvas.draw(f"emblem/{self.leg.realm}", self._places[_START], 46)


def lay_out(leg: Leg) -> dict[Spot, Vector2]:
    """Columns from the map's start to its boss's seat, with each stop drawn towards the nearest road."""
    start, end, roads = Vector2(170, SCREEN.centery), Vector2(1720, SCREEN.centery), list[Vector2]()
    with suppress(MapError):  # the ground says what is wrong with a map
        land = load_campaign_map(leg.realm)
        roads = [point for trail in land.paths for point in spaced(trail.points, 30)]
        start = Vector2(land.start.x, land.start.y)
        seats = [Vector2(place.x, place.y) for place in land.places.values() if place.kind == "boss"]
        far_side = min(roads, key=Vector2(SCREEN.right - start.x, SCREEN.centery).distance_to, default=end)
        end = next((seat for seat in seats if abs(seat.x - start.x) >= _NARROWEST_COLUMN * len(leg.rows)), far_side)
    column = (end.x - start.x) / len(leg.rows)
    places = {_START: start, (len(leg.rows) - 1, 0): end}
    for row, stops in enumerate(leg.rows[:-1]):
        for lane in range(len(stops)):
            at = Vector2(start.x + column * (row + 1), SCREEN.centery + (lane - (len(stops) - 1) / 2) * _LANE_GAP)
            pull, reach = min(roads, key=at.distance_to, default=at) - at, abs(column) * 0.14
            places[row, lane] = at + Vector2(clamp(pull.x, -reach, reach), clamp(pull.y, -45, 45))
    return places


def _curve(start: Vector2, end: Vector2) -> list[tuple[float, float]]:
    """It leaves and arrives a little flatter than it travels."""
    shares = [step / 16 for step in range(17)]
    eased = [(share + share * share * (3 - 2 * share)) / 2 for share in shares]
    return [
        (start.x + (end.x - start.x) * x, start.y + (end.y - start.y) * y) for x, y in zip(shares, eased, strict=True)
    ]
