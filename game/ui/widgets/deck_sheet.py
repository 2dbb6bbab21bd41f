"""A deck at a glance: its size, whether it is legal, its cost curve and its cards."""

from collections import Counter
from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.catalog.decks import MIN_DECK_SIZE, UnknownCard, card_problem, deck_problems
from game.catalog.problems import capitalised, counted
from game.rules.cards import CARD_TYPES, Card
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.layout import REST, Column
from game.ui.theme import BOOSTED, GOLD, HOSTILE, HURT, NUMBER, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.card_list import ROW, CardList
from game.ui.widgets.deck_picker import draw_curve

_SUMMARY_HEIGHT = 196
_FLASH_SECONDS = 0.7
_PROBLEMS_IN_A_TIP = 5
_HOW_TO_BUILD = (
    "Click a card to add it, or drag it here.\n\nClick its row to take it out again.\n\n"
    "Right click, or press I, to read about a card."
)


def sentence(problem: str) -> str:
    return f"{capitalised(problem)}{'.' * (not problem.endswith('?)'))}"


def verdict(cards: Sequence[Card]) -> tuple[bool, str]:
    """Whether the deck is legal, and in a few words what it most needs."""
    if unknown := sum(isinstance(card, UnknownCard) for card in cards):
        return False, counted(unknown, "unknown card")
    if over := sum(bool(card_problem(*held)) for held in Counter(cards).items()):
        return False, f"{counted(over, 'card')} over the limit"
    if len(cards) < MIN_DECK_SIZE:
        return False, f"Needs {MIN_DECK_SIZE - len(cards)} more"
    return True, "Ready to play"


def size_of(cards: Sequence[Card]) -> str:
    """Thirty is a deck's least, so it is a goal only until it is passed."""
    return f"{len(cards)}/{MIN_DECK_SIZE}" if len(cards) <= MIN_DECK_SIZE else counted(len(cards), "card")


def draw_verdict(canvas: Canvas, cards: Sequence[Card], left: Vector2, width: float) -> None:
    legal, words = verdict(cards)
    canvas.draw("icon/check" if legal else "icon/close", left + Vector2(13, 0), 26)
    style = STRONG.sized(23).coloured(BOOSTED if legal else HURT)
    canvas.text(words, left + Vector2(32, 0), style, "midleft", max_width=width - 32)


class DeckRows(CardList):
    """Rows that break a deck rule are marked."""

    def __init__(self, rect: FRect, on_pick: Callable[[Card], object] | None) -> None:
        super().__init__(rect, {}, on_pick)
        self._flashing: Card | None = None
        self._flash_left = 0.0

    def flash(self, card: Card) -> None:
        """Scroll to its row, and light it for a moment."""
        top = self.cards.index(card) * ROW
        self.offset = min(top, max(self.offset, top + ROW - self.rect.height))
        self._flashing, self._flash_left = card, _FLASH_SECONDS

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self._flash_left = max(0.0, self._flash_left - seconds)

    def _paint_rows(self, canvas: Canvas, page: FRect) -> float:
        if not self.copies:
            words = _HOW_TO_BUILD if self._on_pick else "No cards yet."
            canvas.paragraph(words, FRect(page.left + 12, page.top + 60, page.width, 400), SMALL, "center")
            return 0
        height = super()._paint_rows(canvas, page)
        for index, card in enumerate(self.cards):
            body = FRect(page.left + 44, page.top + index * ROW + 3, page.width - 44, ROW - 6)
            if not isinstance(card, UnknownCard) and card_problem(card, self.copies[card]):
                canvas.box(body, HOSTILE, radius=8, line=3)
                canvas.draw("icon/close", (body.right - 62, body.centery), 28)
            if card is self._flashing:
                canvas.draw(
                    "fx/glow", body.center, (body.width, 90), tint=GOLD, alpha=self._flash_left / _FLASH_SECONDS
                )
        return height


class DeckSheet:
    def __init__(self, rect: FRect, on_pick: Callable[[Card], object] | None = None) -> None:
        above, below = Column(rect, _SUMMARY_HEIGHT, REST)
        self._summary = _Summary(above)
        self.rows = DeckRows(below, on_pick)
        self.widgets: list[Widget] = [self._summary, self.rows]

    def show(self, cards: Sequence[Card]) -> None:
        self._summary.cards, self.rows.copies = cards, Counter(cards)
        problems = " ".join(map(sentence, deck_problems(cards)[:_PROBLEMS_IN_A_TIP]))
        self._summary.tip = Term("deck", "Not legal yet", problems) if problems else None


class _Summary(Widget):
    sound = None

    def __init__(self, rect: FRect) -> None:
        super().__init__(rect)
        self.cards: Sequence[Card] = ()

    def stops(self) -> list[FRect]:
        return [self.rect] if self.tip else []

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        taken = canvas.text(size_of(self.cards), (rect.right - 8, rect.top + 20), NUMBER.sized(32), "midright")
        draw_verdict(canvas, self.cards, Vector2(rect.left + 6, rect.top + 20), rect.width - taken - 28)
        draw_curve(canvas, self.cards, FRect(rect.left + 20, rect.top + 42, rect.width - 40, 112))
        types = Counter(card.type for card in self.cards if not isinstance(card, UnknownCard))
        kinds = " · ".join(counted(types[kind], kind.title()) for kind in CARD_TYPES if types[kind])
        canvas.text(kinds, (rect.centerx, rect.top + 172), SMALL.sized(21), max_width=rect.width)
