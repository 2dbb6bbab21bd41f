"""Choosing one card from many."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context
from game.ui.scenes.panels import LandscapeScene
from game.ui.widgets.base import Key
from game.ui.widgets.card_browser import CardBrowser


class CardPickerScene(LandscapeScene):
    """It closes itself before calling `picked`."""

    brightness = 100
    music = None

    def __init__(self, app: Context, title: str, cards: Iterable[Card], picked: Callable[[Card], object]) -> None:
        super().__init__(app, title=title)
        self._picked = picked
        self.browser = CardBrowser(FRect(40, 116, 1840, 940), list(cards), self._pick, app.audio)
        self.page_with(self.browser.pager)
        self.widgets = [*self.browser.widgets]
        self.add_back_button()
        if not app.pointer.by_keyboard:
            self.focus(self.browser.search)

    def _pick(self, card: Card) -> None:
        self.app.scenes.leave(self)
        self._picked(card)

    def key_pressed(self, key: Key) -> bool:
        return super().key_pressed(key) or self.browser.key_pressed(key)

    def draw_content(self, canvas: Canvas) -> None:
        self.browser.draw(canvas)
