"""A card shown large, with its terms explained beside it."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.theme import CREAM, GOLD, Style

TIP_WIDTH = 340
_GAP = 6
_TITLE = Style("bold", 25, GOLD, grows=True)
_TEXT = Style("body", 22, CREAM, grows=True)


def tip(canvas: Canvas, term: Term) -> Surface:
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


def draw_beside(canvas: Canvas, subject: FRect, face: Surface | None, terms: Sequence[Term]) -> None:
    """The card next to `subject` on the roomier side, and the tips beyond it, all kept on the screen."""
    screen = canvas.bounds.inflate(-16, -16)
    side = 1 if subject.centerx <= screen.centerx + 1 else -1
    edge = subject.right if side > 0 else subject.left
    middle = subject.centery
    if face is not None:
        rect = _placed(canvas.size_of(face), edge, middle, side).clamp(screen)
        canvas.put(face, rect.center)
        edge, middle = rect.right if side > 0 else rect.left, rect.centery
    for column in _columns(canvas, terms, screen.height):
        size = Vector2(canvas.size_of(column[0]).x, sum(canvas.size_of(each).y + _GAP for each in column))
        rect = _placed(size, edge, middle, side).clamp(screen)
        edge = rect.right if side > 0 else rect.left
        for surface in column:
            canvas.put(surface, rect.topleft, "topleft")
            rect.top += canvas.size_of(surface).y + _GAP


def _placed(size: Vector2, edge: float, middle: float, side: int) -> FRect:
    return FRect(edge + _GAP if side > 0 else edge - _GAP - size.x, middle - size.y / 2, *size)


def _columns(canvas: Canvas, terms: Sequence[Term], height: float) -> list[list[Surface]]:
    columns: list[list[Surface]] = []
    room = 0.0
    for surface in (tip(canvas, term) for term in terms):
        needed = canvas.size_of(surface).y + _GAP
        if needed > room:
            columns.append([])
            room = height
        columns[-1].append(surface)
        room -= needed
    return columns
