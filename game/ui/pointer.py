"""One pointer, moved by the mouse or from stop to stop by the keyboard."""

import pygame
from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.scene import Scene
from game.ui.theme import NIGHT
from game.ui.widgets.base import Key

NOWHERE = Vector2(-9999, -9999)
_DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CLICK_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Pointer:
    def __init__(self) -> None:
        self.at = NOWHERE
        self.by_keyboard = False
        self._stop: FRect | None = None
        self._scene: Scene | None = None

    def follow_mouse(self, scene: Scene, at: Vector2) -> None:
        self.at, self.by_keyboard = at, False
        scene.pointer_moved(at)

    def follow_key(self, scene: Scene, key: Key) -> None:
        if key.code not in (*_DIRECTIONS, *CLICK_KEYS, pygame.K_TAB) or not (stops := scene.stops()):
            return
        if not self.by_keyboard:
            self.by_keyboard = True
            self._go(scene, stops[0])
            if key.code not in CLICK_KEYS:
                return
        here = self._nearest(stops)
        if key.code in CLICK_KEYS:
            if not key.repeated:
                self._go(scene, here)
                scene.pressed(self.at)
                scene.released(self.at)
        elif key.code == pygame.K_TAB:
            self._go(scene, stops[(stops.index(here) + (-1 if key.shift else 1)) % len(stops)])
        else:
            self._go(scene, _next_towards(here, Vector2(_DIRECTIONS[key.code]), stops))

    def keep_up(self, scene: Scene) -> None:
        """Each frame: what is under the pointer may have moved, or be another scene."""
        is_new, self._scene = scene is not self._scene, scene
        if self.by_keyboard and (stops := scene.stops()):
            self._go(scene, stops[0] if is_new else self._nearest(stops))
        else:
            self._stop = None
            scene.pointer_moved(self.at)

    def _nearest(self, stops: list[FRect]) -> FRect:
        return min(stops, key=lambda stop: self.at.distance_squared_to(stop.center))

    def _go(self, scene: Scene, stop: FRect) -> None:
        self._stop, self.at = stop, Vector2(stop.center)
        scene.pointer_moved(self.at)

    def draw(self, canvas: Canvas) -> None:
        if self.by_keyboard and self._stop and self._scene and self._scene.rings_focus():
            ring = FRect(self._stop.topleft, (round(self._stop.width), round(self._stop.height)))
            canvas.box(ring.inflate(18, 18), NIGHT, radius=18, line=8)
            canvas.box(ring.inflate(14, 14), "#ffffff", radius=16, line=4)


def _next_towards(here: FRect, direction: Vector2, stops: list[FRect]) -> FRect:
    def cost(stop: FRect) -> float:
        offset = Vector2(stop.center) - here.center
        overlap = (here.height + stop.height if direction.x else here.width + stop.width) / 2
        aside = abs(offset.cross(direction))
        return offset.dot(direction) + aside * 0.2 + max(0.0, aside - overlap) * 3

    ahead = [stop for stop in stops if (Vector2(stop.center) - here.center).dot(direction) > 12]
    return min(ahead, key=cost, default=here)
