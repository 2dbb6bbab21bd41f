"""How far a long job has got."""

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.theme import AETHER


def draw_progress(canvas: Canvas, track: FRect, done: float) -> None:
    """`done` is from 0 to 1."""
    canvas.plate("panel/pill", track.inflate(12, 10))
    with canvas.clipped(FRect(track.topleft, (track.width * done, track.height))):
        canvas.box(track, AETHER, radius=7)
