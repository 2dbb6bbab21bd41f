"""How long each screen takes to open, on the self-test's tour of them all."""

import time
from collections.abc import Callable
from statistics import median_high

from game.ui.app import App
from game.ui.draw.pictures import Pixels
from game.ui.frame_bench import SIZE, Clock, warmed_up
from game.ui.scene import Scene
from game.ui.selftest.robot import Robot
from game.ui.selftest.tour import tour

_FRAME_SECONDS = 1 / 60
_OPENING_FRAMES = 45


class _Timekeeper(Robot):
    """Charges a screen with all that happened since the last frame, and so with being made."""

    def __init__(self, app: App, clock: Clock) -> None:
        super().__init__(app)
        self.first: dict[str, float] = {}
        self.later: dict[str, float] = {}
        self.holds: list[int] = []  # for each opening, the frames before the fade could begin
        self._clock = clock
        self._since = clock()
        self._last: Scene = self.scene

    def frame(self) -> None:
        if (scene := self.scene) is not self._last:
            self._last = scene
            self.holds.append(0)
            self._time_frame(self.first)
            for _ in range(_OPENING_FRAMES):
                if self.scene is scene:
                    self.app.window.wait_for_frame()
                    self._since = self._clock()
                    self._time_frame(self.later)
        super().frame() if self.scene is scene else self.frame()
        self._since = self._clock()

    def _time_frame(self, longest: dict[str, float]) -> None:
        self.app.frame(_FRAME_SECONDS)
        self.holds[-1] += self.app.window.canvas.postponed
        name = type(self.scene).__name__
        longest[name] = max(longest.get(name, 0), round((self._clock() - self._since) * 1000, 1))

    def until(self, condition: Callable[[], object], what: str) -> None:
        def is_met() -> object:
            met = condition()
            self.app.settings.speed = "normal" if met else "instant"
            self._since = self._since if met else self._clock()
            return met

        super().until(is_met, what)


def measure_screens(size: Pixels = SIZE, clock: Clock = time.perf_counter) -> dict[str, float | str]:
    """Each screen's slowest first frame in milliseconds, slowest first, and the slowest frame of any fade."""
    with warmed_up(size) as app:
        robot = _Timekeeper(app, clock)
        tour(robot)
    ranked = dict(sorted(robot.first.items(), key=lambda item: -item[1]))
    slowest_later = max(robot.later, key=robot.later.__getitem__)
    return {
        "max_first_ms": max(ranked.values()),
        "max_later_ms": robot.later[slowest_later],
        "max_later_in": slowest_later,
        "median_hold_frames": median_high(robot.holds),
        "max_hold_frames": max(robot.holds),
        **ranked,
    }
