"""What lies under a map's markers: its terrain, and the dots of its paths."""

from concurrent.futures import Future

from pygame import Surface

from game.ui.campaign_map.loading import map_file
from game.ui.campaign_map.terrain import Terrain
from game.ui.draw.canvas import Canvas, around
from game.ui.maps import MapError
from game.ui.services import Services
from game.ui.theme import NIGHT

_FADE_SECONDS = 0.3


class Ground:
    """A map's terrain, made behind the window and faded in."""

    def __init__(self, app: Services, map_id: str) -> None:
        self._app = app
        self._map_id = map_id
        self._canvas: Canvas | None = None
        self._coming: Future[Terrain] | None = None
        self._terrain: Terrain | None = None
        self._shown = 0.0

    def update(self, seconds: float) -> None:
        if self._terrain:
            self._shown += seconds / _FADE_SECONDS

    def draw(self, canvas: Canvas, seconds: float) -> None:
        if canvas is not self._canvas:
            if self._coming:
                self._coming.cancel()
            self._canvas, self._terrain, self._shown = canvas, None, 0
            self._coming = canvas.pictures.in_background(lambda: Terrain(map_file(self._map_id), canvas))
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            try:
                self._terrain = coming.result()
            except MapError as error:  # the places can still be played
                self._app.toasts.add(str(error))
        if self._terrain is None:
            canvas.fill(NIGHT)
            return
        self._terrain.show(canvas, seconds)
        if self._shown < 1 and self._app.settings.speed != "instant":
            canvas.fill(NIGHT, alpha=1 - self._shown)


def path_dot(canvas: Canvas, *, walkable: bool) -> Surface:
    """A step of a path: large and gold where the hero can go, small and grey where not."""
    size, colour = (11, "#ffe49a") if walkable else (7, "#c9c2d4")

    def paint(sheet: Canvas) -> None:
        sheet.box(around((8, 8), size + 3, size + 3), "#1a1008b0", radius=8)
        sheet.box(around((8, 8), size - 1, size - 1), colour, radius=8)

    return canvas.sheet(("path dot", walkable), 16, paint)
