"""Turning the last frame into the next by painting only where the two differ. Sizes here are pixels."""

from itertools import zip_longest

from pygame import Rect, Surface

from game.ui.draw.strokes import Box, Stroke, moved, paint, uncovered

_REGION_OVERHEAD = 3000  # one more region costs about as much as painting this many pixels
_MOST_OF_THE_SCREEN = 0.8  # past this share, one pass over all of it is quicker


class Repainter:
    """Each frame must begin with opaque strokes that cover the screen, so that a region may be painted twice."""

    def __init__(self) -> None:
        self._shown: list[Stroke] | None = None
        self._shake = (0, 0)
        self.largest_move = 0  # the longest side of what came, went or moved in the last frame

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = None

    def repaint(self, surface: Surface, strokes: list[Stroke], shake: tuple[int, int] = (0, 0)) -> list[Rect]:
        """Gives the parts of the surface that changed. `shake` is how far most strokes are from their usual places."""
        screen, before = surface.get_rect(), self._shown
        across, down = shake[0] - self._shake[0], shake[1] - self._shake[1]
        self._shown, self._shake = strokes, shake
        if before is None:
            self.largest_move = screen.width
            paint(surface, strokes)
            return [screen]
        if before == strokes and not (across or down):
            self.largest_move = 0
            return []
        moves = {stroke[1] for stroke in before} ^ {stroke[1] for stroke in strokes}
        self.largest_move = max((max(box[2:]) for box in moves), default=0)
        # In a shake the pixels slide, which leaves to paint only the edges and what did not shake with them.
        slides = bool(across or down)
        boxes = differences(moved(before, across, down) if slides else before, strokes)
        regions = merged(boxes, screen) + uncovered(screen, across, down)
        if sum(each.width * each.height for each in regions) > screen.width * screen.height * _MOST_OF_THE_SCREEN:
            paint(surface, strokes)
            return [screen]
        if slides:
            surface.scroll(across, down)
        _paint_within(surface, strokes, regions)
        return [screen] if slides else regions


def differences(before: list[Stroke], after: list[Stroke]) -> list[Box]:
    """Outside these boxes, every pixel gets the same strokes in the same order."""
    changed = set(before).symmetric_difference(after)
    boxes = [stroke[1] for stroke in changed]
    kept_before, kept_after = ([each for each in strokes if each not in changed] for strokes in (before, after))
    if kept_before != kept_after:
        for pair in zip_longest(kept_before, kept_after):
            if pair[0] != pair[1]:
                boxes += [stroke[1] for stroke in pair if stroke]
    return boxes


def merged(boxes: list[Box], screen: Rect) -> list[Rect]:
    """Regions that hold all that the boxes have on the screen. Two are joined where that is less to paint."""
    regions: list[Rect] = []
    for box in sorted(boxes, key=lambda box: -box[2] * box[3]):
        if not (rect := screen.clip(box)):
            continue
        for index in rect.collidelistall(regions):
            other = regions[index]
            both = other.union(rect)
            if both.w * both.h <= other.w * other.h + rect.w * rect.h + _REGION_OVERHEAD:
                regions[index] = both
                break
        else:
            regions.append(rect)
    return regions


def _paint_within(surface: Surface, strokes: list[Stroke], regions: list[Rect]) -> None:
    places = [Rect(stroke[1]) for stroke in strokes] if regions else []
    for region in regions:
        surface.set_clip(region)
        paint(surface, map(strokes.__getitem__, region.collidelistall(places)))
    surface.set_clip(None)
