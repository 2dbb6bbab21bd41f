"""A card shown large, with its terms explained beside it."""

import math
from collections.abc import Sequence
from itertools import combinations, product

from pygame import FRect, Surface, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import card_face
from game.ui.glossary import Term
from game.ui.theme import CREAM, GOLD, Style

TIP_WIDTH = 340
_GAP = 6
_TOKEN_ZOOM = 0.66
_LEAST_ROOM = 600  # for an enlarged card
_TITLE = Style("bold", 25, GOLD, grows=True)
_TEXT = Style("body", 22, CREAM, grows=True)
_Layout = list[tuple[Surface, FRect]]


def tip(canvas: Canvas, term: Term) -> Surface:
    if term.card:
        return card_face(canvas, term.card, _TOKEN_ZOOM * canvas.text_growth)
    width = TIP_WIDTH * canvas.text_growth
    words = canvas.wrapped(term.text, _TEXT, width - 36, max_height=620)
    top = 18 + 30 * canvas.text_growth
    size = (width, top + canvas.size_of(words).y + 14)

    def paint(sheet: Canvas) -> None:
        sheet.plate("panel/tooltip", FRect((0, 0), size))
        sheet.draw(f"icon/{term.icon}", (33, top / 2 + 5), 30)
        sheet.text(term.title, (56, top / 2 + 5), _TITLE, "midleft", max_width=width - 72)
        sheet.put(words, (18, top), "topleft")

    return canvas.sheet(("tip", term, canvas.text_growth), size, paint)


def draw_beside(
    canvas: Canvas, subject: FRect, face: Surface | None, terms: Sequence[Term], keep_clear: Sequence[FRect] = ()
) -> None:
    """The card next to `subject` on the roomier side, and the tips beyond it, all kept on the screen.

    They take the other side, or move up, if that covers less of the subject and of what is to be kept clear.
    """
    screen = canvas.bounds.inflate(-16, -16)
    roomier = 1 if subject.centerx <= screen.centerx + 1 else -1
    rooms = [screen, *(FRect(screen.topleft, (screen.width, rect.top - _GAP - screen.top)) for rect in keep_clear)]
    pieces = [tip(canvas, term) for term in terms]
    layouts = [
        _laid_out(canvas, subject, face, pieces, side, room)
        for side in (roomier, -roomier)
        for room in rooms
        if room is screen or room.height > _LEAST_ROOM
    ]
    for surface, rect in min(layouts, key=lambda layout: _hidden_by(layout, [subject, *keep_clear])):
        canvas.put(surface, rect.topleft, "topleft")


def _laid_out(
    canvas: Canvas, subject: FRect, face: Surface | None, pieces: Sequence[Surface], side: int, room: FRect
) -> _Layout:
    layout: _Layout = []
    edge, middle = subject.right if side > 0 else subject.left, subject.centery
    for column in ([] if face is None else [[face]]) + _columns(canvas, pieces, room.height):
        sizes = [canvas.size_of(each) for each in column]
        size = Vector2(max(each.x for each in sizes), sum(each.y + _GAP for each in sizes) - _GAP)
        rect = _placed(size, edge, middle, side).clamp(room)
        edge, middle = rect.right if side > 0 else rect.left, middle if layout else rect.centery
        for surface, (width, height) in zip(column, sizes, strict=True):
            layout.append((surface, FRect(rect.centerx - width / 2, rect.top, width, height)))
            rect.top += height + _GAP
    return layout


def _hidden_by(layout: _Layout, wanted: Sequence[FRect]) -> int:
    """The area that the layout covers of what is wanted, and of itself."""
    rects = [rect for _, rect in layout]
    pairs = [*product(rects, wanted), *combinations(rects, 2)]
    return round(sum(math.prod(one.clip(other).size) for one, other in pairs))


def _placed(size: Vector2, edge: float, middle: float, side: int) -> FRect:
    return FRect(edge + _GAP if side > 0 else edge - _GAP - size.x, middle - size.y / 2, *size)


def _columns(canvas: Canvas, pieces: Sequence[Surface], height: float) -> list[list[Surface]]:
    columns: list[list[Surface]] = []
    room = 0.0
    for surface in pieces:
        needed = canvas.size_of(surface).y + _GAP
        if needed > room:
            columns.append([])
            room = height
        columns[-1].append(surface)
        room -= needed
    return columns
