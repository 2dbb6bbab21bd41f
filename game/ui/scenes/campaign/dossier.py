"""An opponent as they are shown before a fight, in the campaign or on an Expedition."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.catalog.decks import Deck
from game.play.campaign.atlas import Place
from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import Term
from game.ui.layout import Row
from game.ui.scenes.campaign.tokens import SPEECH, draw_amount, draw_centred, draw_portrait, said_at
from game.ui.theme import BODY, GOLD, SMALL, STRONG, SUBHEADING
from game.ui.widgets.base import Explained, Widget


class Fact(NamedTuple):
    label: str
    picture: str
    value: int | str
    tip: Term | None = None


class Dossier:
    def __init__(self, area: FRect, place: Place, realm: Realm, deck: Deck, facts: Sequence[Fact]) -> None:
        self._area, self._place, self._realm, self._deck = area, place, realm, deck
        self._plate = FRect(area.left, area.bottom - 208, area.width, 208)
        cells = Row.centred((area.centerx, area.bottom - 58), len(facts), (210, 100))
        self._facts = list(zip(facts, cells, strict=True))
        self.tips: list[Widget] = [Explained(cell, fact.tip) for fact, cell in self._facts if fact.tip]

    def draw(self, canvas: Canvas) -> None:
        place, plate, (x, top), width = self._place, self._plate, self._area.midtop, self._area.width
        draw_portrait(canvas, self._realm, (x, top + 126), 1.2, place.portrait)
        canvas.text(place.opponent, (x, top + 280), SUBHEADING.sized(36), max_width=width)
        speech = FRect(plate.left + 15, top + 306, width - 30, plate.top - top - 316)
        draw_centred(canvas, said_at(place, place.intro), speech, SPEECH)
        canvas.plate("panel/inset", plate)
        canvas.text(f"Deck: {self._deck.name}", (x, plate.top + 30), STRONG.coloured(GOLD), max_width=width - 40)
        draw_centred(canvas, self._deck.advice, around((x, plate.top + 72), width - 40, 52), BODY.sized(25))
        for fact, cell in self._facts:
            draw_amount(canvas, fact.picture, fact.value, (cell.centerx, cell.top + 34), 44)
            canvas.text(fact.label, (cell.centerx, cell.top + 78), SMALL)
