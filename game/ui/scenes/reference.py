"""The rules reference."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.glossary import BASICS, CHOICES, CONTROLS, HEADINGS, HOUSE_RULES, KEYWORDS, MECHANICS, TRIBES, TYPES, Term
from game.ui.layout import REST, Column, inset
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.table.figures import badge
from game.ui.theme import BODY, SUBHEADING
from game.ui.widgets.scrolling import ScrollView
from game.ui.widgets.values import Choice, Value

_PAGES: dict[str, Sequence[Term]] = {
    "Basics": BASICS,
    "Cards": [*TYPES.values(), *HEADINGS.values(), TRIBES, CHOICES],
    "Keywords": [*KEYWORDS.values(), *MECHANICS.values()],
    "House Rules": list(HOUSE_RULES.values()),
    "Controls": CONTROLS,
}


class ReferenceScene(PanelScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "How to Play", 1640, 1020)
        self._page = "Basics"
        tabs, text = Column(inset(self.inside, top=-6), 60, REST, gap=18)
        self._view = ScrollView(text, lambda canvas, page: draw_terms(canvas, page, _PAGES[self._page], 2))
        self.widgets = [
            Choice(inset(tabs, 130), {name: name for name in _PAGES}, Value(lambda: self._page, self._turn_to)),
            self._view,
        ]
        self.add_close_button()

    def _turn_to(self, page: str) -> None:
        self._page, self._view.offset = page, 0


def draw_terms(canvas: Canvas, page: FRect, terms: Sequence[Term], columns: int) -> float:
    """Gives the height they took."""
    width, rows, bottom = page.width / columns, math.ceil(len(terms) / columns), page.top
    for column in range(columns):
        left, y = page.left + column * width, page.top
        for term in terms[column * rows : (column + 1) * rows]:
            canvas.put(badge(canvas, term.icon, 64), (left + 40, y + 44))
            canvas.text(term.title, (left + 90, y + 22), SUBHEADING.sized(26), "midleft", max_width=width - 110)
            y += 62 + max(44, canvas.paragraph(term.text, FRect(left + 90, y + 42, width - 120, 900), BODY.sized(25)))
        bottom = max(bottom, y)
    return bottom - page.top
