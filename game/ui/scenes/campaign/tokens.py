"""Small things that several of the campaign's screens draw."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.play.campaign.atlas import Place
from game.rules.cards import Card, Realm
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import CARD, card_face, card_halo, hero_token
from game.ui.draw.tips import draw_beside
from game.ui.glossary import terms_on
from game.ui.theme import CREAM, GOLD, NUMBER, Style, look_of
from game.ui.widgets.buttons import Clickable

SPEECH = Style("italic", 30, CREAM, grows=True)
_READABLE_ZOOM = 0.7


class CardButton(Clickable):
    """A card that explains itself under the pointer."""

    def __init__(self, card: Card, at: Point, zoom: float, on_click: Callable[[], object]) -> None:
        super().__init__(around(at, CARD.width * zoom, CARD.height * zoom), on_click)
        self.card = card
        self.label = card.name
        self.chosen = False
        self.faded = False
        self._zoom = zoom

    def draw(self, canvas: Canvas) -> None:
        at = Vector2(self.rect.center)
        if light := 1 if self.chosen else self.glow * 0.6:
            canvas.put(card_halo(canvas, self.card, self._zoom, GOLD, 18), at, alpha=light)
        canvas.put(card_face(canvas, self.card, self._zoom), at, alpha=0.4 if self.faded else 1)
        if self.chosen:
            canvas.draw("panel/round", (at.x, self.rect.top + 4), 60)
            canvas.draw("icon/check", (at.x, self.rect.top + 4), 38)

    def draw_tip(self, canvas: Canvas) -> None:
        face = card_face(canvas, self.card) if self._zoom < _READABLE_ZOOM else None
        draw_beside(canvas, self.rect, face, terms_on(self.card))


def draw_amount(canvas: Canvas, picture: str, amount: int | str, at: Point, size: float = 44) -> None:
    """A picture and a number, centred together."""
    digits = canvas.lettered(str(amount), NUMBER.sized(size * 0.7))
    left = at[0] - (size + 8 + canvas.size_of(digits).x) / 2
    canvas.draw(picture, (left + size / 2, at[1]), size)
    canvas.put(digits, (left + size + 8, at[1]), "midleft")


def draw_coins(canvas: Canvas, amount: int | str, at: Point, size: float = 44) -> None:
    draw_amount(canvas, "gem/coin-first", amount, at, size)


def draw_portrait(canvas: Canvas, realm: Realm, at: Point, zoom: float = 1, portrait: str = "") -> None:
    canvas.draw("fx/glow", at, 320 * zoom, tint=look_of(realm).glow, alpha=0.6)
    canvas.put(hero_token(canvas, realm, zoom, portrait), at)


def draw_centred(canvas: Canvas, text: str, rect: FRect, style: Style) -> None:
    canvas.put(canvas.wrapped(text, style, rect.width, "center", rect.height), rect.center)


def said_at(place: Place, line: str) -> str:
    """In quotation marks, if somebody is there to say it."""
    return f"“{line}”" if line and place.opponent else line


def copies_in_words(copies: int) -> str:
    return "1 copy" if copies == 1 else f"{copies} copies"
