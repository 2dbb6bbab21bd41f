"""Choosing a bundle of cards, or a treasure."""

from functools import partial

from game.play.expedition import steps
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import Term
from game.ui.layout import Row, inset
from game.ui.scene import Context
from game.ui.scenes.expedition.deck import CardChoiceScene, show_deck
from game.ui.scenes.expedition.party import Party
from game.ui.scenes.expedition.stop import StopScene
from game.ui.theme import GOLD, SMALL, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_cell import CardButton, deal_face_down

_ZOOM = 0.54
_PYRAMID = ((-128, 238), (128, 238), (0, 522))  # from the top middle of a bundle's place
_NO_BUNDLE = Term("hand", "Pass It Up", "Take coins instead. A small deck draws its best cards sooner.")
_NO_TREASURE = Term("hand", "Pass It Up", "Take coins, and none of these treasures.")


class BundleScene(StopScene):
    def __init__(self, app: Context, party: Party) -> None:
        super().__init__(app, party, "Choose a Bundle", height=1060)
        self._offers = self.run.due("bundle").offers
        self._places = Row.centred(inset(self.body, top=-8).center, len(self._offers), (532, self.body.height + 8), 26)
        cards: list[CardButton] = []
        self.takers: list[Button] = []
        for index, (offer, place) in enumerate(zip(self._offers, self._places, strict=True)):
            take = partial(self._take, index)
            self.takers.append(Button("Take", around((place.centerx, place.bottom - 54), 300, 68), take, "green"))
            for card, (x, y) in zip(self.content.cards(offer.cards), _PYRAMID, strict=False):
                at = (place.centerx + x, place.top + y + 12)
                cards.append(CardButton(card, at, _ZOOM, partial(self.inspect, card)))
        deal_face_down(cards, app.settings)
        self.lay_out(*self.takers, *cards, _pass_button(self, _NO_BUNDLE), show_deck=partial(show_deck, app, party))
        app.audio.play("reveal")

    def _take(self, index: int) -> None:
        steps.take(self.run, index)
        self.app.audio.play("shuffle")
        self.party.go_on()

    def draw_content(self, canvas: Canvas) -> None:
        for offer, place, taker in zip(self._offers, self._places, self.takers, strict=True):
            canvas.plate("panel/inset", place)
            if taker.glow > 0.5:
                canvas.box(place, GOLD, radius=12, line=2)
            canvas.text(offer.title, (place.centerx, place.top + 36), SUBHEADING, max_width=place.width - 40)
            canvas.text(offer.about, (place.centerx, place.top + 72), SMALL.sized(24), max_width=place.width - 40)


class TreasureScene(CardChoiceScene):
    caption = "Click one. It works in every fight from now on, takes no slot, and cannot be destroyed."

    def __init__(self, app: Context, party: Party) -> None:
        super().__init__(app, party, "Choose a Treasure", 1600, 940)
        self._ids = [offer.cards[0] if offer.cards else "" for offer in self.run.due("treasure").offers]
        take = Button("Take", around((self.body.centerx, self.body.bottom - 46), 360, 76), self._take, "green")
        self.offer(self.content.cards(self._ids), self.body.centerx, take)
        deal_face_down(self.cards, app.settings)
        self.lay_out(*self.cards, take, _pass_button(self, _NO_TREASURE), show_deck=partial(show_deck, app, party))
        app.audio.play("reveal")

    def _take(self) -> None:
        steps.take(self.run, self._ids.index(self.chosen.id))
        self.app.audio.play("relic")
        self.party.go_on()

    def draw_content(self, canvas: Canvas) -> None:
        for each in self.cards:
            canvas.draw("fx/rays", each.rect.center, 620, tint=GOLD, alpha=0.9 if each.chosen else 0.3)
        super().draw_content(canvas)


def _pass_button(scene: StopScene, tip: Term) -> Button:
    def pass_up() -> None:
        steps.move_on(scene.run)
        scene.app.audio.play("coin")
        scene.party.go_on()

    button = scene.foot_button(f"Take {steps.COINS_FOR_PASSING} Coins", pass_up)
    button.tip = tip
    return button
