"""The scene stack, and the fade between its scenes."""

import gc
import math
from collections.abc import Iterator

import pytweening
from pygame import Surface

from game.ui.draw.afterimage import Afterimage
from game.ui.draw.canvas import Canvas
from game.ui.draw.shaping import dimmed
from game.ui.scene import Scene

_FADE_SECONDS = 0.22
_LONGEST_HOLD_SECONDS = 0.7
_PREPARING_SECONDS_PER_FRAME = 0.01
_FAINTEST = 0.03


class SceneStack:
    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._on_screen: Scene | None = None
        self._behind: tuple[Canvas, Surface] | None = None
        self._fading: Afterimage | None = None
        self._fade_left = 0.0
        self._hold_left = 0.0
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
        """A scene's clock waits while the old screen is held, or its opening would play unseen."""
        is_held = self._fading is not None and self._fading.canvas.postponed and self._hold_left > 0
        self._fade_left -= seconds
        self._hold_left -= seconds
        self.top.update(0 if is_held else seconds)

    def draw(self, canvas: Canvas, *, fade: bool) -> None:
        has_changed = self.top is not self._on_screen
        if has_changed:
            self._fading = Afterimage(canvas) if fade and self._on_screen else None
            self._on_screen, self._fade_left, self._hold_left = self.top, _FADE_SECONDS, _LONGEST_HOLD_SECONDS
        elif self._has_litter and not self._fading:
            # A closed screen is a knot of callbacks round screen-sized surfaces, whose weight the collector cannot see.
            self._has_litter = False
            gc.collect()
        if self._fading and self._fading.canvas is canvas:
            # Making the scene and copying the old screen have used up the first frame.
            self._draw_fading(canvas, self._fading, 0 if has_changed else _PREPARING_SECONDS_PER_FRAME)
        else:
            self._fading = None
            self._draw_top(canvas)

    def _draw_fading(self, canvas: Canvas, old: Afterimage, allowance: float) -> None:
        """The old screen stays up while the new one makes its pictures, a few in each frame."""
        old.copy_more()
        with canvas.postponing(allowance if self._hold_left > 0 else math.inf):
            self._draw_top(canvas)
        if canvas.postponed:
            self._fade_left = _FADE_SECONDS
        else:
            self._hold_left = 0
        opacity = pytweening.easeInQuad(max(0.0, self._fade_left) / _FADE_SECONDS)
        if opacity > 1 - _FAINTEST:
            old.draw()
        elif opacity > _FAINTEST:
            old.draw(opacity)
        else:
            self._fading = None

    def _draw_top(self, canvas: Canvas) -> None:
        if self.top.overlay:
            if self._behind is None or self._behind[0] is not canvas:
                below = next(scene for scene in reversed(self._scenes) if not scene.overlay)
                below.draw(canvas)  # it too may have pictures to make
                if canvas.postponed:
                    return
                canvas.before_slow_work()
                with canvas.postponing(math.inf):
                    self._behind = (canvas, dimmed(canvas.photograph(below.draw), in_place=True))
            canvas.backdrop(self._behind[1])
        self.top.draw(canvas)
