"""A copy of the last screen, for the next to fade in from. Sizes here are pixels."""

from pygame import Rect

from game.ui.draw import strokes
from game.ui.draw.canvas import Canvas
from game.ui.draw.strokes import OPAQUE, Stroke

_PIXELS_PER_FRAME = 1920 * 1080 // 2


class Afterimage:
    """Fresh memory is slow to touch, so it is copied a band at a time while the window stands still."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        width, height = canvas.resolution
        rows = max(1, _PIXELS_PER_FRAME // width)
        self._uncopied = [Rect(0, top, width, min(rows, height - top)) for top in range(0, height, rows)]
        self._bands: list[Stroke] = []

    def copy_more(self) -> None:
        """Once a frame. Until it is whole, nothing that is drawn in the frame is shown."""
        if self._uncopied:
            band = self._uncopied.pop()
            self._bands.append(strokes.whole(self.canvas.snapshot(band), band.topleft))
        if self._uncopied:
            self.canvas.stand_still()

    def draw(self, alpha: float = 1) -> None:
        if alpha == 1:
            self.canvas.cover(self._bands)
        else:
            self.canvas.stamp((picture, place, None, int(alpha * OPAQUE), 0) for picture, place, *_ in self._bands)
