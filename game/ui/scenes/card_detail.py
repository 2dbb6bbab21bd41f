"""One card, large, with its flavour, its terms and the cards it makes."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import card_face, card_halo
from game.ui.glossary import terms_on
from game.ui.keywords import cards_named_by
from game.ui.scene import Context, Scene
from game.ui.scenes.reference import draw_terms
from game.ui.theme import GOLD, HEADING, SMALL, SUBHEADING, Style, look_of
from game.ui.widgets.buttons import IconButton
from game.ui.widgets.scrolling import ScrollView

_ZOOM = 1.5
_CARD_AT = (520, 540)
_PANEL = FRect(880, 110, 850, 860)
_MADE_ZOOM = 0.56


class CardDetailScene(Scene):
    overlay = True

    def __init__(self, app: Context, cards: Sequence[Card], card: Card) -> None:
        super().__init__(app)
        self._cards = cards
        self.card = card
        self._view = ScrollView(FRect(_PANEL.left + 50, _PANEL.top + 150, _PANEL.width - 90, 670), self._paint)
        self.widgets = [
            IconButton("right", "Next", (1820, 540), lambda: self._step(1), 80),
            IconButton("left", "Previous", (110, 540), lambda: self._step(-1), 80),
            IconButton("close", "", (_PANEL.right - 58, _PANEL.top + 58), self.back, 60),
            self._view,
        ]

    def _step(self, by: int) -> None:
        self.card = self._cards[(self._cards.index(self.card) + by) % len(self._cards)]
        self._view.offset = 0

    def released(self, at: Vector2) -> None:
        outside = not (self.hovered or _PANEL.collidepoint(at) or around(_CARD_AT, 600, 840).collidepoint(at))
        self.back() if outside else super().released(at)

    def draw(self, canvas: Canvas) -> None:
        card, look = self.card, look_of(self.card.realm)
        canvas.put(card_halo(canvas, card, _ZOOM, look.glow, 30), _CARD_AT, alpha=0.55)
        canvas.put(card_face(canvas, card, _ZOOM), _CARD_AT)
        canvas.plate("panel/panel", _PANEL)
        left = _PANEL.left + 54
        canvas.text(card.name, (left, _PANEL.top + 66), HEADING.sized(44), "midleft", max_width=680)
        canvas.draw(f"emblem/{card.realm}", (left + 20, _PANEL.top + 118), 40)
        kind = f"{look.name} · {'Token' if card.token else card.rarity.title()} {card.type.title()}"
        if file := self.app.collection.cards.files.get(card):
            kind += f" · Custom, from {file}"
        canvas.text(kind, (left + 50, _PANEL.top + 118), SMALL.sized(26), "midleft", max_width=690)
        super().draw(canvas)

    def _paint(self, canvas: Canvas, page: FRect) -> float:
        y = page.top + 6
        if self.card.flavor:
            y += 22 + canvas.paragraph(
                self.card.flavor, FRect(page.left + 4, y, page.width, 600), Style("italic", 31, GOLD, grows=True)
            )
        if made := cards_named_by(self.card):
            canvas.text("Makes", (page.left + 4, y + 16), SUBHEADING.sized(26), "midleft")
            for index, card in enumerate(made):
                canvas.put(
                    card_face(canvas, card, _MADE_ZOOM),
                    (page.left + index % 3 * 236, y + 36 + index // 3 * 320),
                    "topleft",
                )
            y += 46 + 320 * ((len(made) + 2) // 3)
        terms = [term for term in terms_on(self.card) if term.card is None]
        return y - page.top + draw_terms(canvas, FRect(page.left, y, page.width, 0), terms, 1)
