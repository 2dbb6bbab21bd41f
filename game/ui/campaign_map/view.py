"""A campaign map on the screen. The scene that owns it adds `widgets` to its own, and draws its bars on top."""

import math
from collections.abc import Callable
from concurrent.futures import Future

from pygame import Surface

from game.play.campaign.atlas import Place
from game.rules.cards import REALMS, Realm
from game.ui.campaign_map.loading import load_campaign_map, map_file
from game.ui.campaign_map.markers import Marker, Status
from game.ui.campaign_map.terrain import Terrain
from game.ui.campaign_map.walker import Walker, spaced
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.weather import Weather
from game.ui.maps import MapError
from game.ui.services import Services
from game.ui.theme import NIGHT

_FADE_SECONDS = 0.3
_DOT_GAP = 24
_HASTE = {"slow": 0.7, "normal": 1.0, "fast": 1.8}


class MapView:
    def __init__(
        self,
        app: Services,
        map_id: str,
        hero_realm: Realm,
        at: str,
        status: Callable[[Place], Status],
        on_arrive: Callable[[Place], None],
        portrait: str = "",
    ) -> None:
        """Raises MapError. If the map no longer has the place `at`, the hero stands at its start."""
        self.map = load_campaign_map(map_id)
        self.at = self.map.places.get(at, self.map.start)
        self.heading: Place | None = None
        self._app = app
        self._status = status
        self._on_arrive = on_arrive
        realm: Realm = map_id if map_id in REALMS else "veil"
        markers = {place.id: Marker(place, realm, status, self.walk_to) for place in self.map.places.values()}
        # The keyboard starts at the first stop, so that is somewhere worth going.
        self.widgets = sorted(markers.values(), key=lambda marker: marker.status != "open")
        self._dots = [
            ([markers[end] for end in trail.ends], list(spaced(trail.points, _DOT_GAP))) for trail in self.map.paths
        ]
        self._walker = Walker(hero_realm, portrait, (self.at.x, self.at.y))
        self._weather = Weather(realm)
        self._seconds = 0.0
        self._canvas: Canvas | None = None
        self._coming: Future[Terrain] | None = None
        self._terrain: Terrain | None = None
        self._shown = 0.0

    def walk_to(self, place: Place) -> None:
        """An unbeaten opponent or a locked place bars the way. Asking again during a walk ends that walk at once."""
        if self.heading:
            self._arrive(self.heading)
        elif self._status(place) != "locked" and (route := self.map.route(self.at.id, place.id, self._is_passable)):
            self.heading = place
            self._walker.set_out(self.map.course(route))

    def _is_passable(self, place: Place) -> bool:
        status = self._status(place)
        return status == "done" or (status == "open" and place.kind not in ("duel", "boss"))

    def _arrive(self, place: Place) -> None:
        self._walker.set_out([(place.x, place.y)])
        self.at, self.heading = place, None
        self._on_arrive(place)

    def update(self, seconds: float) -> None:
        settings = self._app.settings
        self._seconds += 0 if settings.reduced_motion else seconds
        self._weather.update(seconds, still=settings.reduced_motion)
        for marker in self.widgets:
            marker.refresh()
        if self._terrain:
            self._shown += seconds / _FADE_SECONDS
        if self.heading:
            at_once = settings.reduced_motion or settings.speed == "instant"
            self._walker.advance(math.inf if at_once else seconds * _HASTE[settings.speed])
            if not self._walker.left:
                self._arrive(self.heading)

    def draw(self, canvas: Canvas) -> None:
        self._draw_terrain(canvas)
        canvas.still((self, *(marker.status for marker in self.widgets)), lambda: self._draw_paths(canvas))
        self._weather.draw(canvas)
        pulse = 0.75 + 0.25 * math.sin(self._seconds * 3)
        for marker in self.widgets:
            marker.paint(canvas, pulse)
        self._walker.draw(canvas, self._seconds)

    def _draw_paths(self, canvas: Canvas) -> None:
        for ends, dots in self._dots:
            dot = _dot(canvas, walkable=all(end.status != "locked" for end in ends))
            for at in dots:
                canvas.put(dot, at)

    def _draw_terrain(self, canvas: Canvas) -> None:
        if canvas is not self._canvas:
            if self._coming:
                self._coming.cancel()
            self._canvas, self._terrain, self._shown = canvas, None, 0
            self._coming = canvas.pictures.in_background(lambda: Terrain(map_file(self.map.id), canvas))
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            try:
                self._terrain = coming.result()
            except MapError as error:  # the places can still be played
                self._app.toasts.add(str(error))
        if self._terrain is None:
            canvas.fill(NIGHT)
            return
        self._terrain.show(canvas, self._seconds)
        if self._shown < 1 and self._app.settings.speed != "instant":
            canvas.fill(NIGHT, alpha=1 - self._shown)


def _dot(canvas: Canvas, *, walkable: bool) -> Surface:
    """A step of a path: large and gold where the hero can go, small and grey where not."""
    size, colour = (11, "#ffe49a") if walkable else (7, "#c9c2d4")

    def paint(sheet: Canvas) -> None:
        sheet.box(around((8, 8), size + 3, size + 3), "#1a1008b0", radius=8)
        sheet.box(around((8, 8), size - 1, size - 1), colour, radius=8)

    return canvas.sheet(("path dot", walkable), 16, paint)
