"""The words on a card's face. Places are in the card's own units."""

from pygame import FRect

from game.play.expedition.kinds import is_upgraded
from game.rules.cards import Card
from game.ui.draw import lettering
from game.ui.draw.canvas import Canvas
from game.ui.rules_text import clause_by_clause, names_on
from game.ui.theme import INK, Style

RULES_TEXT = Style("body", 30, INK)
TEXT_BOX = FRect(60, 356, 280, 130)

_TYPE_LINE = Style("bold", 19, "#e8dcc0")
_TRIBE_LINE = Style("bold", 24, "#ffe2a0")
_SHARED = Style("bold", 20, "#7a2410")
_NAME_WIDTH = 286
_TIGHTEST_NAME = 0.62  # a name that would shrink further takes two lines
_CHARACTERS_PER_UNIT = 1.3  # of the text box's height, in type that is easy to read
_HIGHEST_RISE = 170


def rise_for(card: Card) -> float:
    """How much taller than usual its text box must be."""
    return min(_HIGHEST_RISE, max(0, round(len(card.text) / _CHARACTERS_PER_UNIT - TEXT_BOX.height, -1)))


def write_name(sheet: Canvas, card: Card, style: Style, rise: float) -> None:
    name, y = card.name, 312 - rise
    gaps = [index for index, letter in enumerate(name) if letter == " "]
    fitting = sheet.px(_NAME_WIDTH) / max(1, lettering.line_width(name, style.face, sheet.px(style.size)))
    if gaps and fitting < _TIGHTEST_NAME:
        cut = min(gaps, key=lambda gap: abs(gap - len(name) / 2))
        for line, offset in ((name[:cut], -9), (name[cut + 1 :], 9)):
            sheet.text(line, (200, y + offset), style._replace(size=style.size * 0.64, outline=1), max_width=310)
    elif lettering.is_cut_short(name, style.face, sheet.px(style.size), sheet.px(_NAME_WIDTH * 0.95)):
        size = style.size * max(fitting * 1.1, _TIGHTEST_NAME)  # smaller than a line would go by itself
        sheet.text(name, (200, y), style._replace(size=size), max_width=_NAME_WIDTH)
    else:
        sheet.text(name, (200, y), style, max_width=_NAME_WIDTH)


def write_rules(sheet: Canvas, card: Card, rise: float) -> None:
    """Each ability starts a line, unless the card is too full for that."""
    box = FRect(TEXT_BOX.left, TEXT_BOX.top - rise, TEXT_BOX.width, TEXT_BOX.height + rise)
    if card.type == "world":
        sheet.text("Serves both players", (200, 492), _SHARED)
        box.height -= 6
    if card.text:
        spaced = clause_by_clause(card) if len(card.text) <= 80 else card.text
        style = RULES_TEXT._replace(names=names_on(card))
        with sheet.clipped(box.inflate(8, 8)):  # on a tiny card, even the smallest type may not fit
            sheet.put(sheet.wrapped(spaced, style, box.width, "center", box.height), box.center)
    else:
        sheet.draw(f"emblem/{card.realm}", box.center, 92, alpha=0.3)


def write_kind(sheet: Canvas, card: Card) -> None:
    """Its tribes, if it has any: the frame and the gem also tell its type and rarity."""
    kind = "custom" if card.custom else "token" if card.token else card.rarity
    tribes = card.tribes[:-1] if is_upgraded(card) and card.tribes[:-1] else card.tribes  # its star says the last
    words, style = (" · ".join(tribes), _TRIBE_LINE) if tribes else (f"{kind}  {card.type}", _TYPE_LINE)
    sheet.text(words.upper(), (200, 524), style, max_width=168)
