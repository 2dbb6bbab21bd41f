"""The builder, for a journey's own cards. Those gained since the last visit are marked."""

from collections import Counter

from game.catalog.library import Library
from game.rules.cards import Card
from game.storage.journeys import Slot
from game.ui.draw.canvas import Canvas, around
from game.ui.scene import Context
from game.ui.scenes.decks.editor import DeckEditorScene
from game.ui.theme import BUTTON


class JourneyDeckScene(DeckEditorScene):
    def __init__(self, app: Context, slot: Slot, library: Library, newcomer: Card | None = None) -> None:
        journey = slot.journey

        def changed(copies: Counter[Card]) -> None:
            journey.set_deck(copies, library)
            slot.save()

        super().__init__(app, "Campaign Deck", journey.deck_cards(library), journey.owned(library), changed)
        self._slot = slot
        self.new = [card for card in self.browser.found if card.id in journey.new]
        self._seen: set[str] = set()
        if first := newcomer if newcomer in self.browser.found else next(iter(self.new), None):
            self.browser.pager.reveal(first)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seen.update(card.id for card in self.browser.pager.showing)

    def closed(self) -> None:
        """A card on a page that was never turned to is still new next time."""
        super().closed()
        if self._slot.journey.new & self._seen:
            self._slot.journey.new -= self._seen
            self._slot.save()

    def draw_widgets(self, canvas: Canvas) -> None:
        super().draw_widgets(canvas)
        for card, cell in self.browser.showing():
            if card in self.new:
                ribbon = around((cell.rect.right - 46, cell.rect.top + 14), 104, 42)
                canvas.plate("panel/button-green", ribbon)
                canvas.text("New", ribbon.center, BUTTON.sized(24))
