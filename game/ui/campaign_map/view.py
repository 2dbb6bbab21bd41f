"""A campaign map on the screen. The scene that owns it adds `widgets` to its own, and draws its bars on top."""

import math
from collections.abc import Callable

from game.play.campaign.atlas import Place
from game.rules.cards import REALMS, Realm
from game.ui.campaign_map.ground import Ground, path_dot
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.campaign_map.markers import Marker, Status
from game.ui.campaign_map.walker import Walker, spaced, walking_time
from game.ui.draw.canvas import Canvas
from game.ui.draw.weather import Weather
from game.ui.services import Services

_DOT_GAP = 24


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
        self._ground = Ground(app, map_id)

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
        self._ground.update(seconds)
        if self.heading:
            self._walker.advance(walking_time(settings, seconds))
            if not self._walker.left:
                self._arrive(self.heading)

    def draw(self, canvas: Canvas) -> None:
        self._ground.draw(canvas, self._seconds)
        canvas.still((self, *(marker.status for marker in self.widgets)), lambda: self._draw_paths(canvas))
        self._weather.draw(canvas)
        pulse = 0.75 + 0.25 * math.sin(self._seconds * 3)
        for marker in self.widgets:
            marker.paint(canvas, pulse)
        self._walker.draw(canvas, self._seconds)

    def _draw_paths(self, canvas: Canvas) -> None:
        for ends, dots in self._dots:
            dot = path_dot(canvas, walkable=all(end.status != "locked" for end in ends))
            for at in dots:
                canvas.put(dot, at)
