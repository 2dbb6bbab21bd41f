"""Buying cards with the coins that wins give."""

from functools import partial

from pygame import FRect

from game.catalog.library import Library
from game.play.campaign import rewards
from game.play.campaign.atlas import Place
from game.rules.cards import Card, Realm
from game.storage.journeys import Slot
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import CARD
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import SPEECH, CardButton, copies_in_words, draw_coins, draw_portrait, said_at
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import PanelScene
from game.ui.theme import CAPTION, MUTED, SMALL, SUBHEADING
from game.ui.widgets.buttons import Button, button_row

_ZOOM = 0.72
_MOST_SHOWN = 5


class TraderScene(PanelScene):
    def __init__(self, app: Context, slot: Slot, place: Place, realm: Realm, library: Library) -> None:
        super().__init__(app, place.name, 1720, 980)
        self._slot, self._place, self._realm = slot, place, realm
        wares = rewards.wares(slot.journey, place, library)[:_MOST_SHOWN]
        slot.save()
        places = button_row((SCREEN.centerx, self.inside.top + 416), CARD.width * _ZOOM, len(wares), gap=32)
        self.cards = [
            CardButton(card, each.center, _ZOOM, partial(self._ask, card))
            for card, each in zip(wares, places, strict=True)
        ]
        self.widgets = [
            *self.cards,
            Button("Leave", around((SCREEN.centerx, self.panel.bottom - 78), 320, 74), self.back),
        ]
        self.add_close_button()
        self._fade_owned()

    def _fade_owned(self) -> None:
        for each in self.cards:
            each.faded = not rewards.copies_gained(self._slot.journey, each.card)

    def _ask(self, card: Card) -> None:
        journey = self._slot.journey
        if obstacle := rewards.obstacle_to_buying(journey, card):
            self.app.refuse(obstacle)
            return
        text = f"{card.name} costs {rewards.PRICES[card.rarity]} of your {journey.coins} coins."
        buy = partial(self._buy, card)
        self.app.scenes.push(Dialog(self.app, "Buy this card?", text, ("Buy", "Not Now"), buy, finish="green"))

    def _buy(self, card: Card) -> None:
        rewards.buy(self._slot.journey, self._place, card)
        self._slot.save()
        self.app.audio.play("coin")
        self._fade_owned()

    def draw_content(self, canvas: Canvas) -> None:
        inside, place, journey = self.inside, self._place, self._slot.journey
        draw_portrait(canvas, self._realm, (inside.left + 130, inside.top + 80), 0.9, place.portrait)
        canvas.text(place.opponent, (inside.left + 260, inside.top + 44), SUBHEADING, "midleft", max_width=1000)
        canvas.paragraph(said_at(place, place.intro), FRect(inside.left + 260, inside.top + 74, 1020, 110), SPEECH)
        purse = around((inside.right - 130, inside.top + 84), 230, 130)
        canvas.plate("panel/inset", purse)
        draw_coins(canvas, journey.coins, (purse.centerx, purse.top + 48), 54)
        canvas.text("Your coins", (purse.centerx, purse.top + 100), SMALL)
        for each in self.cards:
            pill = around((each.rect.centerx, each.rect.bottom + 42), 250, 56)
            canvas.plate("panel/pill", pill)
            if copies := rewards.copies_gained(journey, each.card):
                draw_coins(canvas, rewards.PRICES[each.card.rarity], (pill.left + 62, pill.centery), 36)
                canvas.text(copies_in_words(copies), (pill.right - 74, pill.centery), CAPTION.sized(24))
            else:
                canvas.text("Yours", pill.center, CAPTION.sized(24).coloured(MUTED))
