"""A card among others on a screen."""

from collections.abc import Sequence

from game.ui.draw.canvas import Canvas
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term
from game.ui.widgets.buttons import Painted


class CardCell(Painted):
    """Its owner draws the card, and sets the `terms` that show beside it under the pointer."""

    terms: Sequence[Term] = ()

    def draw_tip(self, canvas: Canvas) -> None:
        if not self.held:
            draw_beside(canvas, self.rect, None, self.terms)
