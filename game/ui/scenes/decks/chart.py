"""Win rates as bars, each with its interval."""

from collections.abc import Sequence

from pygame import FRect

from game.catalog.decks import Deck
from game.cpu.tournament import Share
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import gem, hero_token
from game.ui.layout import REST, Column, Row, inset
from game.ui.theme import CREAM, GOLD, MUTED, NUMBER, SMALL, STRONG, look_of

ROWS = 10
_AXIS = NUMBER._replace(size=18, colour=MUTED, outline=0)


def draw_chart(
    canvas: Canvas, area: FRect, results: Sequence[tuple[Deck | Card, Share | None]], mark: Share | None
) -> None:
    """`mark` is drawn across every bar, to compare them with."""
    canvas.plate("panel/inset", area)
    names, bars, figures = Row(inset(area, 0, 10, 40), 350, REST, 178)
    for quarter in range(5):
        x = bars.left + bars.width * quarter / 4
        canvas.box(FRect(x - 1, bars.top, 2, bars.height), "#ffffff70" if quarter == 2 else "#ffffff1c")
        canvas.text(f"{quarter / 4:.0%}", (x, bars.bottom + 16), _AXIS)
    for (subject, result), bar in zip(results, Column.even(bars, ROWS), strict=False):
        y = bar.centery
        icon = (
            gem(canvas, "cost", subject.cost, 44)
            if isinstance(subject, Card)
            else hero_token(canvas, subject.realm, 0.25)
        )
        canvas.put(icon, (names.left + 50, y))
        canvas.text(subject.name, (names.left + 88, y), STRONG.sized(25), "midleft", max_width=245)
        if result:
            _draw_bar(canvas, result, bar, look_of(subject.realm).glow)
            canvas.text(f"{result.rate:.0%}", (figures.left + 96, y), NUMBER.sized(27), "midright")
            canvas.text(f"of {result.games}", (figures.left + 106, y + 2), SMALL.sized(20), "midleft", max_width=62)
    if mark:
        canvas.box(FRect(bars.left + bars.width * mark.rate - 1.5, bars.top, 3, bars.height), GOLD)


def _draw_bar(canvas: Canvas, result: Share, place: FRect, colour: str) -> None:
    left, width, y = place.left, place.width, place.centery
    canvas.box(FRect(left, y - 15, max(4, round(width * result.rate)), 30), colour + "b8", radius=5)
    low, high = left + width * result.low, left + width * result.high
    canvas.box(FRect(low, y - 1.5, round(high - low), 3), CREAM)
    for end in (low, high):
        canvas.box(around((end, y), 3, 14), CREAM)
