"""Dividing the screen into places. A Row, a Column or a Grid is a list of rectangles, so it unpacks and nests."""

from collections.abc import Sequence
from typing import Final, Self

from pygame import FRect

from game.ui.draw.canvas import Point, around

REST: Final = None  # as a length: an equal share of what the others leave
Length = float | None


def inset(area: FRect, sides: float = 0, top: float = 0, bottom: float = 0) -> FRect:
    return FRect(area.left + sides, area.top + top, area.width - 2 * sides, area.height - top - bottom)


def _spans(start: float, room: float, lengths: Sequence[Length], gap: float) -> list[tuple[float, float]]:
    spare = room - gap * (len(lengths) - 1) - sum(length or 0 for length in lengths)
    spans = []
    for wanted in lengths:
        length = spare / lengths.count(REST) if wanted is None else wanted
        spans.append((start, length))
        start += length + gap
    return spans


class _Line(list[FRect]):
    def __init__(self, area: FRect, *lengths: Length, gap: float = 0) -> None:
        super().__init__(self._divide(area, lengths, gap))

    @staticmethod
    def _divide(area: FRect, lengths: Sequence[Length], gap: float) -> list[FRect]:
        raise NotImplementedError

    @classmethod
    def even(cls, area: FRect, count: int, gap: float = 0) -> Self:
        return cls(area, *[REST] * count, gap=gap)

    @classmethod
    def repeated(cls, area: FRect, count: int, length: float, gap: float = 0) -> Self:
        """From the start of the area, however much of it they take."""
        return cls(area, *[length] * count, gap=gap)


class Row(_Line):
    """Places of the given widths, from the left: `cards, notes = Row(area, 470, REST, gap=32)`."""

    @staticmethod
    def _divide(area: FRect, lengths: Sequence[Length], gap: float) -> list[FRect]:
        return [FRect(x, area.top, width, area.height) for x, width in _spans(area.left, area.width, lengths, gap)]

    @classmethod
    def centred(cls, centre: Point, count: int, size: tuple[float, float], gap: float = 24) -> Self:
        return cls.repeated(around(centre, count * (size[0] + gap) - gap, size[1]), count, size[0], gap)


class Column(_Line):
    """Places of the given heights, from the top."""

    @staticmethod
    def _divide(area: FRect, lengths: Sequence[Length], gap: float) -> list[FRect]:
        return [FRect(area.left, y, area.width, height) for y, height in _spans(area.top, area.height, lengths, gap)]

    @classmethod
    def centred(cls, centre: Point, count: int, size: tuple[float, float], gap: float = 24) -> Self:
        return cls.repeated(around(centre, size[0], count * (size[1] + gap) - gap), count, size[1], gap)


class Grid(list[FRect]):
    """Equal places that fill the area, in reading order. `gap` is across and down."""

    def __init__(self, area: FRect, columns: int, rows: int, gap: tuple[float, float] = (0, 0)) -> None:
        super().__init__(place for row in Column.even(area, rows, gap[1]) for place in Row.even(row, columns, gap[0]))
