"""Where a baked picture is not empty, so that a large ring need not pay for its middle and its corners."""

from functools import cache

from pygame import Rect

from game.ui.draw.pictures import Pixels, load

_BANDS = 10


def pieces_of(name: str, size: Pixels) -> list[Rect]:
    """Rectangles that do not overlap and hold all that shows, for the picture at that size."""
    (width, height), pieces = _outline(name)

    def scaled(piece: Rect) -> Rect:
        left, right = piece.left * size[0] // width, piece.right * size[0] // width
        top, bottom = piece.top * size[1] // height, piece.bottom * size[1] // height
        return Rect(left, top, right - left, bottom - top)

    return [scaled(piece) for piece in pieces]


@cache
def _outline(name: str) -> tuple[Pixels, list[Rect]]:
    picture = load(name)
    pieces: list[Rect] = []
    width, height = picture.get_size()
    for band in range(_BANDS):
        top, bottom = height * band // _BANDS, height * (band + 1) // _BANDS
        halves = Rect(0, top, width // 2, bottom - top), Rect(width // 2, top, width - width // 2, bottom - top)
        left, right = (picture.subsurface(half).get_bounding_rect(2).move(half.topleft) for half in halves)
        pieces += [left.union(right)] if left and right and left.right == right.left else filter(None, (left, right))
    return (width, height), pieces
