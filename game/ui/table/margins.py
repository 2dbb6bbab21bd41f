"""A card in play shown large beside the table, where it hides none of the units that it is being compared with."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.ui.draw import tips
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.glossary import Term
from game.ui.table.stage import Stage

_GAP = 6
_Layout = list[tuple[Surface, FRect]]


def draw_in_the_margins(canvas: Canvas, stage: Stage, subject: FRect, face: Surface, terms: Sequence[Term]) -> None:
    """On the nearer side, unless that hides the subject or what is to be kept clear. The rest goes on the other."""
    columns = _columns(canvas, [face, *(tips.tip(canvas, term) for term in terms)])
    nearer = -1 if subject.centerx < SCREEN.centerx else 1
    layouts = [_laid_out(canvas, stage, columns, side) for side in (nearer, -nearer)]
    wanted = [subject, *stage.keep_clear]
    for surface, rect in min(layouts, key=lambda layout: sum(rect.collidelist(wanted) >= 0 for _, rect in layout)):
        canvas.put(surface, rect.topleft, "topleft")


def _columns(canvas: Canvas, pieces: Sequence[Surface]) -> list[list[Surface]]:
    columns: list[list[Surface]] = []
    room = 0.0
    for surface in pieces:
        needed = canvas.size_of(surface).y + _GAP
        if needed > room:
            columns.append([])
            room = SCREEN.height - _GAP
        columns[-1].append(surface)
        room -= needed
    return columns


def _laid_out(canvas: Canvas, stage: Stage, columns: list[list[Surface]], first_side: int) -> _Layout:
    layout: _Layout = []
    row = stage.zones.near.row
    for number, column in enumerate(columns):
        sizes = [canvas.size_of(each) for each in column]
        side, inward = first_side * (-1) ** number, number // 2
        box = FRect(0, 0, max(size.x for size in sizes), sum(size.y + _GAP for size in sizes))
        box.center = (
            row.centerx + side * (row.width / 2 + _GAP + box.width * (0.5 - inward)),
            stage.zones.table.centery,
        )
        box = box.clamp(SCREEN)
        for surface, size in zip(column, sizes, strict=True):
            layout.append((surface, FRect(box.centerx - size.x / 2, box.top, *size)))
            box.top += size.y + _GAP
    return layout
