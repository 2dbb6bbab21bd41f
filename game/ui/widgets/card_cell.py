"""A card among others on a screen."""

from collections.abc import Callable, Sequence

from pygame import Vector2

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import CARD, card_face, card_halo
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term, terms_on
from game.ui.theme import GOLD
from game.ui.widgets.buttons import Clickable, Painted

_READABLE_ZOOM = 0.7


class CardCell(Painted):
    """Its owner draws the card, and sets the `terms` that show beside it under the pointer."""

    terms: Sequence[Term] = ()

    def draw_tip(self, canvas: Canvas) -> None:
        if not self.held:
            draw_beside(canvas, self.rect, None, self.terms)


class CardButton(Clickable):
    """A card that explains itself under the pointer."""

    def __init__(self, card: Card, at: Point, zoom: float, on_click: Callable[[], object]) -> None:
        super().__init__(around(at, CARD.width * zoom, CARD.height * zoom), on_click)
        self.card = card
        self.label = card.name
        self.chosen = False
        self.faded = False
        self._zoom = zoom

    def draw(self, canvas: Canvas) -> None:
        at = Vector2(self.rect.center)
        if light := 1 if self.chosen else self.glow * 0.6:
            canvas.put(card_halo(canvas, self.card, self._zoom, GOLD, 18), at, alpha=light)
        canvas.put(card_face(canvas, self.card, self._zoom), at, alpha=0.4 if self.faded else 1)
        if self.chosen:
            canvas.draw("panel/round", (at.x, self.rect.top + 4), 60)
            canvas.draw("icon/check", (at.x, self.rect.top + 4), 38)

    def draw_tip(self, canvas: Canvas) -> None:
        face = card_face(canvas, self.card) if self._zoom < _READABLE_ZOOM else None
        draw_beside(canvas, self.rect, face, terms_on(self.card))
