"""Choosing one of the cards on offer."""

from collections.abc import Callable
from functools import partial

from game.catalog.library import Library
from game.play.campaign import rewards
from game.play.campaign.suiting import partners
from game.rules.cards import Card
from game.storage.journeys import Slot
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import CARD, LARGE_ZOOM
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import CardButton, copies_in_words
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, CAPTION
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.card_cell import compare, deal_face_down

_MOST_SHOWN = 3


class SpoilsScene(PanelScene):
    """Closing it keeps the offer for later."""

    def __init__(self, app: Context, slot: Slot, library: Library, edit_deck: Callable[[Card], None]) -> None:
        super().__init__(app, "Choose a Reward", 1400, 940)
        self._slot = slot
        offer = rewards.offered(slot.journey, library)[:_MOST_SHOWN]
        deck = list(slot.journey.deck_cards(library).elements())
        self._partners = {card: partners(card, deck) for card in offer}
        places = button_row((SCREEN.centerx, self.inside.top + 330), CARD.width * LARGE_ZOOM, len(offer), gap=56)
        self.cards = [
            CardButton(card, place.center, LARGE_ZOOM, partial(self._choose, card))
            for card, place in zip(offer, places, strict=True)
        ]
        compare(self.cards)
        deal_face_down(self.cards, app.settings)
        take, edit = button_row((SCREEN.centerx, self.panel.bottom - 86), 460, 2, 78)
        self._buttons = [
            Button("Take and Edit Deck", take, partial(self._take, edit_deck), "green"),
            Button("Take", edit, partial(self._take, None)),
        ]
        for button in self._buttons:
            button.enabled = False
        self.widgets = [*self.cards, *self._buttons]
        self.add_close_button()
        app.audio.play("reveal")

    def _choose(self, card: Card) -> None:
        for each in self.cards:
            each.chosen = each.card is card
        for button in self._buttons:
            button.enabled = True

    def _take(self, then: Callable[[Card], None] | None) -> None:
        card = next(each.card for each in self.cards if each.chosen)
        rewards.take(self._slot.journey, card)
        self._slot.save()
        self.app.audio.play("draw")
        self.app.scenes.pop()
        if then:
            then(card)

    def draw_content(self, canvas: Canvas) -> None:
        text = "The card you choose joins your collection. Edit your deck to play with it."
        canvas.text(text, (SCREEN.centerx, self.inside.top + 16), BODY, max_width=self.inside.width)
        for each in filter(lambda each: each.is_face_up, self.cards):
            copies = rewards.copies_gained(self._slot.journey, each.card)
            allies = self._partners[each.card]
            words = copies_in_words(copies) + f" · works with {allies} in your deck" * bool(allies)
            pill = around((each.rect.centerx, each.rect.bottom + 34), 410 if allies else 190, 44)
            canvas.plate("panel/pill", pill)
            canvas.text(words, pill.center, CAPTION.sized(24), max_width=pill.width - 36)
