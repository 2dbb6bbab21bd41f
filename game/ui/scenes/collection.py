"""Browsing every card."""

from pygame import FRect

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.panels import LandscapeScene
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_browser import CardBrowser


class CollectionScene(LandscapeScene):
    brightness = 100

    def __init__(self, app: Context) -> None:
        super().__init__(app, title="Collection")
        self._lay_out()

    def _lay_out(self) -> None:
        app = self.app
        self._library = app.collection.library
        self.browser = CardBrowser(FRect(40, 116, 1840, 940), list(self._library), self._inspect, app.audio)
        self.page_with(self.browser.pager)
        own_cards = Button("Your Own Cards", FRect(1520, 984, 360, 68), lambda: app.scenes.push(WorkshopScene(app)))
        self.widgets = [*self.browser.widgets, own_cards]
        self.add_back_button()

    def shown(self) -> None:
        if self._library is not self.app.collection.library:
            self._lay_out()

    def _inspect(self, card: Card) -> None:
        self.app.scenes.push(CardDetailScene(self.app, self.browser.found, card))

    def key_pressed(self, key: Key) -> bool:
        return super().key_pressed(key) or self.browser.key_pressed(key)

    def draw_content(self, canvas: Canvas) -> None:
        self.browser.draw(canvas)
