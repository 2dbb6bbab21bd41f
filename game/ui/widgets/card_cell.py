"""A card among others on a screen."""

import math
from collections.abc import Callable, Sequence

from pygame import Vector2

from game.rules.cards import Card
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import CARD, card_back, card_face, card_halo
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term, terms_on
from game.ui.theme import GOLD
from game.ui.widgets.buttons import Clickable, Painted

_READABLE_ZOOM = 0.7
_FIRST_TURN_SECONDS, _LAST_TURN_SECONDS = 0.7, 1.3
_TURNING_SECONDS, _FLARE_SECONDS = 0.3, 0.6


class CardCell(Painted):
    """Its owner draws the card, and sets the `terms` that show beside it under the pointer."""

    terms: Sequence[Term] = ()

    def draw_tip(self, canvas: Canvas) -> None:
        if not self.held:
            draw_beside(canvas, self.rect, None, self.terms)


class CardButton(Clickable):
    """A card that explains itself under the pointer."""

    def __init__(self, card: Card, at: Point, zoom: float, on_click: Callable[[], object]) -> None:
        super().__init__(around(at, CARD.width * zoom, CARD.height * zoom), on_click)
        self.card = card
        self.label = card.name
        self.chosen = False
        self.faded = False
        self.turns_in = -math.inf  # seconds until it is edge on, if it was dealt face down
        self.among = self.rect  # its tips open beside this, so as not to hide what it is compared with
        self._zoom = zoom

    @property
    def is_face_up(self) -> bool:
        return self.turns_in <= 0

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self.turns_in -= seconds

    def draw(self, canvas: Canvas) -> None:
        at = Vector2(self.rect.center)
        face = card_face(canvas, self.card, self._zoom)
        if self.turns_in > -_TURNING_SECONDS / 2:
            side = face if self.is_face_up else card_back(canvas, self.card.realm, self._zoom)
            width = math.sin(min(0.5, abs(self.turns_in) / _TURNING_SECONDS) * math.pi)
            canvas.put(canvas.stretched(side, width, 1) if width < 1 else side, at)
            return
        flare = max(0.0, 1 + (self.turns_in + _TURNING_SECONDS / 2) / _FLARE_SECONDS)
        if light := 1 if self.chosen else max(flare, self.glow * 0.6):
            canvas.put(card_halo(canvas, self.card, self._zoom, GOLD, 18), at, alpha=light)
        canvas.put(face, at, alpha=0.4 if self.faded else 1)
        if self.chosen:
            canvas.draw("panel/round", (at.x, self.rect.top + 4), 60)
            canvas.draw("icon/check", (at.x, self.rect.top + 4), 38)

    def draw_tip(self, canvas: Canvas) -> None:
        if self.is_face_up:
            face = card_face(canvas, self.card) if self._zoom < _READABLE_ZOOM else None
            draw_beside(canvas, self.among, face, terms_on(self.card))


def compare(cards: Sequence[CardButton]) -> None:
    """One of them is to be chosen, so no card's tips may hide another."""
    for each in cards:
        each.among = each.rect.unionall([other.rect for other in cards])


def deal_face_down(cards: Sequence[CardButton], settings: Settings) -> None:
    """A reward's cards turn up one after another, and all in the same time however many there are."""
    if settings.speed != "instant" and not settings.reduced_motion:
        gap = (_LAST_TURN_SECONDS - _FIRST_TURN_SECONDS) / max(1, len(cards) - 1)
        for index, card in enumerate(cards):
            card.turns_in = _FIRST_TURN_SECONDS + index * gap
