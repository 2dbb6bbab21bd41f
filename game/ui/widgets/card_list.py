"""Cards as a list of strips, by cost, each with its number of copies."""

from collections.abc import Callable, Mapping, Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.catalog.decks import UnknownCard, in_order
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import art_of, card_face, gem
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term, terms_on
from game.ui.theme import CAPTION, GOLD, HOSTILE, HURT, NUMBER, SMALL, look_of
from game.ui.widgets.base import Key
from game.ui.widgets.scrolling import ScrollView

ROW = 48
_NAME = CAPTION._replace(size=23, grows=False)
_COPIES = NUMBER._replace(size=23, colour=GOLD)
_UNKNOWN = Term(
    "close", "Unknown card", "The game has no such card. The deck keeps it, but cannot be played while it is missing."
)


class CardList(ScrollView):
    """With `on_pick` a row can be clicked. Without, dragging the rows scrolls them."""

    def __init__(
        self,
        rect: FRect,
        copies: Mapping[Card, int],
        on_pick: Callable[[Card], object] | None = None,
        *,
        show_copies: bool = True,
    ) -> None:
        super().__init__(rect, self._paint_rows)
        self.keep_clear: Sequence[FRect] = ()  # what a row's preview must not cover
        self.copies = copies
        self._on_pick = on_pick
        self._show_copies = show_copies
        self._picking: Card | None = None
        self._pointer = Vector2()

    @property
    def cards(self) -> list[Card]:
        return in_order(self.copies)

    def _row(self, index: int) -> FRect:
        return FRect(self.rect.left, self.rect.top + index * ROW - self.offset, self.page_width, ROW)

    def card_at(self, at: Vector2) -> Card | None:
        index = int((at.y - self.rect.top + self.offset) // ROW)
        is_on_a_row = self.rect.collidepoint(at) and not self.bar_holds(at) and index < len(self.copies)
        return self.cards[index] if is_on_a_row else None

    def stops(self) -> list[FRect]:
        rows = (self._row(index) for index in range(len(self.copies)))
        return [row for row in rows if self.rect.collidepoint(row.center)]

    def hover(self, at: Vector2) -> None:
        self._pointer = at

    def press(self, at: Vector2) -> None:
        self._picking = self.card_at(at) if self._on_pick else None
        if not self._picking:
            super().press(at)

    def drag(self, at: Vector2) -> None:
        if not self._picking:
            super().drag(at)

    def release(self, at: Vector2) -> bool:
        if self._on_pick and self._picking and self._picking is self.card_at(at):
            self._on_pick(self._picking)
            return True
        return False

    def key(self, key: Key, *, hovered: bool) -> bool:
        """The arrows walk the rows, and scroll only from the first or last that shows."""
        if key.code not in (pygame.K_UP, pygame.K_DOWN):
            return super().key(key, hovered=hovered)
        step = ROW if key.code == pygame.K_DOWN else -ROW
        return hovered and not self.rect.collidepoint(self._pointer + Vector2(0, step)) and self.scroll_by(step)

    def _paint_rows(self, canvas: Canvas, page: FRect) -> float:
        if not self.copies:
            canvas.text("None", (self.rect.centerx, page.top + 40), SMALL)
        for index, card in enumerate(self.cards):
            if (row := self._row(index)).colliderect(self.rect):
                copies = self.copies[card] if self._show_copies else 0
                canvas.put(card_strip(canvas, card, copies, row.width), row.center)
        return len(self.copies) * ROW

    def draw_tip(self, canvas: Canvas) -> None:
        if card := self.card_at(self._pointer):
            row = self._row(self.cards.index(card))
            face, terms = (
                (None, [_UNKNOWN]) if isinstance(card, UnknownCard) else (card_face(canvas, card), terms_on(card))
            )
            draw_beside(canvas, FRect(row.topleft, (self.rect.width, ROW)), face, terms, self.keep_clear)


def card_strip(canvas: Canvas, card: Card, copies: int, width: float) -> Surface:
    look, body = look_of(card.realm), FRect(20, 3, width - 20, ROW - 6)

    def paint_known(sheet: Canvas) -> None:
        sheet.box(body, look.night, radius=8)
        window = FRect(body.right - 176, body.top + 2, 130, body.height - 4)
        with sheet.clipped(window):
            sheet.draw(art_of(card), (window.centerx, window.centery + 14), 130)
            for step in range(12):
                sheet.box(FRect(window.left, window.top, 6 + step * 6, window.height), look.night + "40")
        sheet.box(body, look.frame, radius=8, line=2)
        sheet.put(gem(sheet, "cost", card.cost, 46), (23, ROW / 2))
        sheet.text(card.name, (52, ROW / 2), _NAME, "midleft", max_width=width - 110)

    def paint_unknown(sheet: Canvas) -> None:
        sheet.box(body, "#3a1010", radius=8)
        sheet.box(body, HOSTILE, radius=8, line=2)
        sheet.draw("panel/round", (23, ROW / 2), 44)
        sheet.text("?", (23, ROW / 2), NUMBER)
        sheet.text(card.name, (52, ROW / 2), _NAME.coloured(HURT), "midleft", max_width=width - 190)
        sheet.text("unknown", (body.right - 50, ROW / 2), _NAME._replace(face="italic", size=19), "midright")

    def paint(sheet: Canvas) -> None:
        paint_unknown(sheet) if isinstance(card, UnknownCard) else paint_known(sheet)
        if copies:
            sheet.text(f"×{copies}", (body.right - 24, ROW / 2), _COPIES, max_width=42)

    return canvas.sheet(("strip", card, copies, width), (width, ROW), paint)
