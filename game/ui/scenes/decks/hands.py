"""Sample opening hands."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.catalog.decks import UnknownCard
from game.play.sample_hands import FEWEST_CARDS, LAST_TURN, SampleHand
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.faces import CARD
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, STRONG
from game.ui.widgets.buttons import Button, IconButton, button_row
from game.ui.widgets.card_cell import CardButton
from game.ui.widgets.values import Choice, attribute

_TIP = Term("draw", "Hands", "Deals sample opening hands from the deck.")
_LARGEST_ZOOM, _GAP = 0.78, 10


def hands_button(app: Context, at: Point, cards: Callable[[], Iterable[Card]]) -> IconButton:
    def deal() -> None:
        if len(known := [card for card in cards() if not isinstance(card, UnknownCard)]) < FEWEST_CARDS:
            app.refuse(f"A sample hand needs a deck of at least {FEWEST_CARDS} cards.")
        else:
            app.scenes.push(HandsScene(app, known))

    return IconButton("draw", "Hands", at, deal, 60, _TIP)


class HandsScene(PanelScene):
    def __init__(self, app: Context, deck: Sequence[Card]) -> None:
        super().__init__(app, "Sample Hand", 1840, 940)
        self._deck = deck
        self.seat = 0
        seats, self._heading, self._table, self._odds, buttons = Column(self.inside, 60, 70, REST, 56, 90)
        again, draw = button_row(buttons.center, 340, 2)
        self._draw = Button("Next Turn", draw, self._next_turn, "blue")
        order = {0: "Going First", 1: "Going Second"}
        self.widgets = [
            Button("New Hand", again, self._deal, "green"),
            self._draw,
            Choice(inset(seats, 580), order, attribute(self, "seat", self._deal)),
        ]
        self.add_close_button()
        self._controls = self.widgets
        self._deal()

    def _deal(self) -> None:
        self.hand = SampleHand(self._deck, self.seat, random.getrandbits(63), self.app.settings.house_rules)
        self.app.audio.play("shuffle")
        self._lay_out()

    def _next_turn(self) -> None:
        self.hand.turn += 1
        self.app.audio.play("draw")
        self._lay_out()

    def _lay_out(self) -> None:
        cards, turn = self.hand.cards, self.hand.turn
        zoom = min(_LARGEST_ZOOM, round(Row.even(self._table, len(cards), _GAP)[0].width / CARD.width, 2))
        places = Row.centred(self._table.center, len(cards), (CARD.width * zoom, CARD.height * zoom), _GAP)
        self.widgets = list(self._controls)
        for card, place in zip(cards, places, strict=True):
            button = CardButton(card, place.center, zoom, partial(self._inspect, card))
            button.faded = 0 < turn < card.cost
            self.widgets.append(button)
        self._draw.enabled = turn < LAST_TURN

    def _inspect(self, card: Card) -> None:
        self.app.scenes.push(CardDetailScene(self.app, list(dict.fromkeys(self.hand.cards)), card))

    def draw_content(self, canvas: Canvas) -> None:
        turn = self.hand.turn
        heading = f"Turn {turn}: {turn} Aether" if turn else "Your starting hand"
        canvas.text(heading, self._heading.move(0, 8).center, STRONG.sized(32).coloured(GOLD))
        odds = ", ".join(f"{_percent(self.hand.chance_of_a_play(each))} by turn {each}" for each in (1, 2, 3))
        canvas.text(f"The chance of a card that you can pay for: {odds}.", self._odds.center, BODY)


def _percent(chance: float) -> str:
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"
