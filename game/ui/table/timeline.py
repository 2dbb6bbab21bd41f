"""Things that run for a while: tweens, and drawings that come and go."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.draw.canvas import Canvas

Drawing = Callable[[Canvas, float], None]


@dataclass
class Clip:
    """`move` and `draw` are given the progress, from 0 to 1."""

    seconds: float
    move: Callable[[float], None] | None = None
    draw: Drawing | None = None
    then: Callable[[], None] | None = None
    to_be_read: bool = False  # keeps its own time, whatever the animation speed
    age: float = 0
    large: bool = False  # covers much of the screen
    held_at: float | None = None  # the progress that it goes on showing for one frame

    @property
    def progress(self) -> float:
        return min(1.0, self.age / self.seconds)


class Timeline:
    def __init__(self) -> None:
        self._clips: list[Clip] = []

    def add(self, clip: Clip) -> Clip:
        self._clips.append(clip)
        if clip.move:
            clip.move(0)
        return clip

    def update(self, seconds: float, pace: float, *, hold_large: bool = False) -> None:
        for clip in list(self._clips):
            clip.held_at = clip.progress if hold_large and clip.large else None
            clip.age += seconds if clip.to_be_read else seconds * pace
            if clip.move:
                clip.move(clip.progress)
            if clip.progress == 1 and clip.then:
                clip.then()
        self._clips = [clip for clip in self._clips if clip.progress < 1]

    def draw(self, canvas: Canvas) -> None:
        for clip in sorted(self._clips, key=lambda clip: clip.to_be_read):
            if clip.draw:
                clip.draw(canvas, clip.progress if clip.held_at is None else clip.held_at)

    def clear(self) -> None:
        self._clips.clear()
