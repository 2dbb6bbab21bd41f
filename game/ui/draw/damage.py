"""Turning the last frame into the next by painting only where the two differ. Sizes here are pixels."""

from itertools import compress, count, zip_longest
from operator import itemgetter, ne

from pygame import Rect, Surface

from game.ui.draw.strokes import Box, Stroke, moved, paint, uncovered

_REGION_OVERHEAD = 3000  # one more region costs about as much as painting this many pixels
_WORTH_CUTTING = 3 * _REGION_OVERHEAD
_MOST_OF_THE_SCREEN = 0.8  # past this share, one pass over all of it is quicker
_STRIP_PIXELS = 2**18
_PAGE_BYTES, _CACHE_LINE_BYTES = 4096, 64
_ALIGNED_PIXELS = 4  # SDL copies rows so aligned past the processor's cache, which slows all that is laid on them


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
        self._shown, self._shake, self.largest_move = strokes, shake, screen.width
        if before is None:
            _paint_within(surface, strokes, _strips(screen))
            return [screen]
        # In a shake the pixels slide, which leaves to paint only the edges and what did not shake with them.
        slides = bool(across or down)
        left, entered = differences(moved(before, across, down) if slides else before, strokes)
        if not slides:
            self.largest_move = max([box[2] if box[2] > box[3] else box[3] for box in left ^ entered], default=0)
        regions = merged(left | entered, screen) + uncovered(screen, across, down)
        if sum(each.width * each.height for each in regions) > screen.width * screen.height * _MOST_OF_THE_SCREEN:
            _paint_within(surface, strokes, _strips(screen))
            return [screen]
        if slides:
            _slide(surface, across, down)
        _paint_within(surface, strokes, regions)
        return [screen] if slides else regions


def differences(before: list[Stroke], after: list[Stroke]) -> tuple[set[Box], set[Box]]:
    """Boxes from each frame. Outside them, every pixel gets the same strokes in the same order."""
    if before == after:
        return set(), set()
    before, after = _without_common_ends(before, after)
    old, new = set(before), set(after)
    left, entered = {stroke[1] for stroke in old - new}, {stroke[1] for stroke in new - old}
    kept_before, kept_after = list(filter(new.__contains__, before)), list(filter(old.__contains__, after))
    if kept_before != kept_after:
        for pair in zip_longest(kept_before, kept_after):
            if pair[0] != pair[1]:
                entered.update(stroke[1] for stroke in pair if stroke)
    return left, entered


def _without_common_ends(before: list[Stroke], after: list[Stroke]) -> tuple[list[Stroke], list[Stroke]]:
    """Comparing the strokes of a still layer is several times quicker than hashing them."""
    shorter = min(len(before), len(after))
    head = next(compress(count(), map(ne, before, after)), shorter)
    tail = min(shorter - head, next(compress(count(), map(ne, reversed(before), reversed(after))), shorter))
    return before[head : len(before) - tail], after[head : len(after) - tail]


def merged(boxes: set[Box], screen: Rect) -> list[Rect]:
    """Regions that hold all that the boxes have on the screen. They are joined, or cut, where that is less to paint."""
    regions: list[Rect] = []
    waiting = sorted(filter(None, map(screen.clip, boxes)), key=lambda rect: rect.w * rect.h)
    while waiting:
        rect = waiting.pop()
        for index in rect.inflate(2, 0).collidelistall(regions):  # long rows are quicker, so neighbours may join
            other = regions[index]
            if other.contains(rect):
                break
            both, shared = other.union(rect), other.clip(rect)
            is_worth_cutting = (twice := shared.w * shared.h) > _WORTH_CUTTING
            if both.w * both.h <= other.w * other.h + rect.w * rect.h - twice * is_worth_cutting + _REGION_OVERHEAD:
                regions[index] = both
                for swallowed in reversed(both.collidelistall(regions)):
                    if swallowed != index and both.contains(regions[swallowed]):
                        del regions[swallowed]
                break
            if is_worth_cutting:
                waiting += _around(shared, rect)
                break
        else:
            regions.append(rect)
    return regions


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    above = Rect(whole.left, whole.top, whole.w, hole.top - whole.top)
    below = Rect(whole.left, hole.bottom, whole.w, whole.bottom - hole.bottom)
    left = Rect(whole.left, hole.top, hole.left - whole.left, hole.h)
    right = Rect(hole.right, hole.top, whole.right - hole.right, hole.h)
    return [part for part in (above, below, left, right) if part]


def _strips(screen: Rect) -> list[Rect]:
    """All of it, in parts that stay in the processor's cache from their first stroke to their last."""
    rows = max(1, _STRIP_PIXELS // screen.width)
    strips = [Rect(1, top, screen.width - 1, rows) for top in range(0, screen.height, rows)]
    return [Rect(0, 0, 1, screen.height), *strips]


def _slide(surface: Surface, across: int, down: int) -> None:
    """Some processors copy six times slower to just past a whole number of pages away, so that takes two steps."""
    if 0 < (down * surface.get_pitch() + across * surface.get_bytesize()) % _PAGE_BYTES < _CACHE_LINE_BYTES:
        # A band at a time, so that the second step finds it in the processor's cache.
        rows = max(1, _STRIP_PIXELS // 2 // surface.width)
        for top in range(0, surface.height, rows)[:: -1 if down > 0 else 1]:
            band = Rect(0, top, surface.width, rows)
            surface.set_clip(band.union(band.move(0, down)))
            surface.scroll(0, down)
            surface.set_clip(band.move(0, down))
            surface.scroll(across, 0)
        surface.set_clip(None)
    else:
        surface.scroll(across, down)


def _paint_within(surface: Surface, strokes: list[Stroke], regions: list[Rect]) -> None:
    places = list(map(Rect, map(itemgetter(1), strokes))) if regions else []
    for region in regions:
        if region.left and not region.left % _ALIGNED_PIXELS:
            region.left, region.width = region.left - 1, region.width + 1
        surface.set_clip(region)
        paint(surface, map(strokes.__getitem__, region.collidelistall(places)))
    surface.set_clip(None)
