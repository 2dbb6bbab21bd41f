"""The scene stack, and the fade between its scenes."""

import gc
from collections.abc import Iterator

import pytweening
from pygame import Surface

from game.ui.draw.canvas import Canvas
from game.ui.draw.shaping import dimmed
from game.ui.scene import Scene

_FADE_SECONDS = 0.22


class SceneStack:
    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._on_screen: Scene | None = None
        self._behind: tuple[Canvas, Surface] | None = None
        self._fading: Surface | None = None
        self._fade_left = 0.0
        self._has_litter = False

    def __len__(self) -> int:
        return len(self._scenes)

    def __iter__(self) -> Iterator[Scene]:
        return iter(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene) -> None:
        self._change([*self._scenes, scene])

    def pop(self) -> None:
        self._change(self._scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._change([*self._scenes[:-1], scene])

    def leave(self, scene: Scene, then: Scene | None = None) -> None:
        """Close `scene` and all above it, and perhaps open another in its place."""
        self._change(self._scenes[: self._scenes.index(scene)] + ([then] if then else []))

    def return_to(self, scene: Scene) -> None:
        self._change(self._scenes[: self._scenes.index(scene) + 1])

    def home(self) -> None:
        self._change(self._scenes[:1])

    def clear(self) -> None:
        self._change([])

    def _change(self, scenes: list[Scene]) -> None:
        before, self._scenes, self._behind = self._scenes, scenes, None
        if before:
            before[-1].interrupted()
        for scene in reversed(before):
            if scene not in scenes:
                scene.closed()
                self._has_litter = self._has_litter or not scene.overlay
        if scenes:
            self.top.shown()

    @property
    def music(self) -> str | None:
        return next((scene.music for scene in reversed(self._scenes) if scene.music), None)

    def update(self, seconds: float) -> None:
        self._fade_left -= seconds
        self.top.update(seconds)

    def draw(self, canvas: Canvas, *, fade: bool) -> None:
        if self.top is not self._on_screen:
            self._fading = canvas.surface.copy() if fade and self._on_screen else None
            self._on_screen, self._fade_left = self.top, _FADE_SECONDS
        elif self._has_litter:
            # A closed screen is a knot of callbacks round screen-sized surfaces, whose weight the collector cannot see.
            self._has_litter = False
            gc.collect()
        if self.top.overlay:
            canvas.surface.blit(self._backdrop(canvas), (0, 0))
        self.top.draw(canvas)
        if self._fade_left <= 0:
            self._fading = None
        if self._fading is not None:
            # At exactly 255 SDL takes a path that is twenty times slower.
            self._fading.set_alpha(int(254 * pytweening.easeInQuad(self._fade_left / _FADE_SECONDS)))
            canvas.surface.blit(self._fading, (0, 0))

    def _backdrop(self, canvas: Canvas) -> Surface:
        if self._behind is None or self._behind[0] is not canvas:
            next(scene for scene in reversed(self._scenes) if not scene.overlay).draw(canvas)
            self._behind = (canvas, dimmed(canvas.surface))
        return self._behind[1]
