"""A deck's cards, to read before choosing it."""

from game.catalog.decks import Deck
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.widgets.deck_sheet import DeckSheet


class ContentsScene(PanelScene):
    def __init__(self, app: Context, deck: Deck) -> None:
        super().__init__(app, deck.name, 640, 1040)
        self.sheet = DeckSheet(self.inside)
        self.sheet.show(deck.cards)
        self.add_close_button()
        self.widgets += self.sheet.widgets
