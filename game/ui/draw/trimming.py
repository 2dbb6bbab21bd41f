"""The part of a picture that is not clear. The rest need not be painted, nor anything beneath it when it moves."""

from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from game.ui.draw.strokes import Box

_WORTH_TRIMMING = 150  # units across
_BLUR = 2  # pixels by which smooth scaling can spread an edge


class Trimmer:
    """For pictures that never change."""

    def __init__(self, scale: float) -> None:
        self.least_pixels = (_WORTH_TRIMMING * scale) ** 2
        self._parts: WeakKeyDictionary[Surface, Box] = WeakKeyDictionary()

    def part_of(self, picture: Surface) -> Box:
        part = self._parts.get(picture)
        return self._note(picture, picture.get_bounding_rect()) if part is None else part

    def stretched(self, source: Surface, copy: Surface) -> Surface:
        """Gives back the copy. It is shown for a frame or two, too few to repay a search of its own."""
        if source.width * source.height < self.least_pixels:
            return self.leave_whole(copy)
        (x, y, width, height), across, down = (
            self.part_of(source),
            copy.width / source.width,
            copy.height / source.height,
        )
        reach = 2 * (_BLUR + max(across, down))
        self._note(copy, Rect(x * across, y * down, width * across, height * down).inflate(reach, reach))
        return copy

    def leave_whole(self, picture: Surface) -> Surface:
        self._note(picture, picture.get_rect())
        return picture

    def _note(self, picture: Surface, part: Rect) -> Box:
        x, y, width, height = part.clip(picture.get_rect())
        self._parts[picture] = box = (x, y, width, height)
        return box


def trimmed_evenly(picture: Surface, part: Rect) -> Surface:
    """Cut down to hold `part`, with its middle where it was."""
    across, down = min(part.left, picture.width - part.right), min(part.top, picture.height - part.bottom)
    return picture.subsurface(picture.get_rect().inflate(-2 * across, -2 * down)).copy()
