"""Copying a deck out, as a code, as a list or on paper."""

import pygame
from pygame import FRect

from game.catalog.deck_code import write_code
from game.catalog.deck_text import write_text
from game.catalog.decks import Deck
from game.ui.draw.canvas import Canvas, around
from game.ui.layout import Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.printing import print_deck
from game.ui.theme import BODY, MUTED, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import LinesView

_COPIED_SECONDS = 1.5
_ADVICE = "Your friend copies either one and presses Ctrl+V in the game, or drops a file that holds it on the window."
_CUSTOM_ADVICE = " This deck has custom cards, so send their files too."


class ShareScene(PanelScene):
    def __init__(self, app: Context, deck: Deck) -> None:
        super().__init__(app, f"Share {deck.name}", 1240, 860)
        left, self._list_box = Row.even(inset(self.inside, top=50, bottom=104), 2, gap=48)
        self._code_box, self._advice_box = Column(left, 290, 200, gap=30)
        self._advice = _ADVICE + _CUSTOM_ADVICE * any(card.custom for card in deck.cards)
        code, text, y = write_code(deck), write_text(deck), self.panel.bottom - 84
        self.widgets = [
            _CopyButton(app, "Copy Code", around((self._code_box.centerx, y), 300, 72), code),
            _CopyButton(app, "Copy List", around((self._list_box.centerx, y), 300, 72), text),
            Button("Print", around((self.panel.centerx, y), 210, 72), lambda: print_deck(app, deck), "blue"),
            LinesView(self._code_box.inflate(-36, -28), [code]),
            LinesView(self._list_box.inflate(-36, -28), text.splitlines(), gap=0),
        ]
        self.add_close_button()

    def draw_content(self, canvas: Canvas) -> None:
        for title, box in (("As a code", self._code_box), ("As a list", self._list_box)):
            canvas.text(title, (box.centerx, box.top - 28), SUBHEADING.sized(26))
            canvas.plate("panel/inset", box)
        canvas.paragraph(self._advice, inset(self._advice_box, 12), BODY.coloured(MUTED), "center")


class _CopyButton(Button):
    def __init__(self, app: Context, label: str, rect: FRect, text: str) -> None:
        super().__init__(label, rect, self._copy, "green")
        self._toasts = app.toasts
        self._usual_label = label
        self._text = text
        self._copied_for = 0.0

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._text)
            self._copied_for = _COPIED_SECONDS
        except pygame.error as error:
            self._toasts.add(f"It could not be copied: {error}.")

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self._copied_for -= seconds
        self.label = "Copied" if self._copied_for > 0 else self._usual_label
