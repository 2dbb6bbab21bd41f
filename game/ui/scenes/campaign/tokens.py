"""Small things that several of the campaign's screens draw."""

from pygame import FRect

from game.play.campaign.atlas import Place
from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.faces import hero_token
from game.ui.theme import CREAM, NUMBER, Style, look_of
from game.ui.widgets.card_cell import CardButton as CardButton

SPEECH = Style("italic", 30, CREAM, grows=True)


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
