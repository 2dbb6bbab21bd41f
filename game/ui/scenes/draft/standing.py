"""A draft's wins and losses, as a row of rivals and a row of lives."""

from pygame import FRect

from game.play.draft.run import LADDER, MOST_LOSSES, Draft
from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import hero_token
from game.ui.layout import Row
from game.ui.theme import CAPTION, CREAM, GOLD, MUTED, NUMBER, SMALL


def draw_ladder(canvas: Canvas, area: FRect, draft: Draft | None, rival: Realm | None = None) -> None:
    """The beaten rivals, the next one if it is known, and the places of those to come."""
    beaten = [bout.against for bout in draft.bouts if bout.outcome == "won"] if draft else []
    places, y = Row.even(area, len(LADDER)), area.top + 62
    step = places[0].width
    canvas.box(FRect(places[0].centerx, y - 3, step * (len(places) - 1), 6), "#00000090", radius=3)
    if beaten:
        canvas.box(FRect(places[0].centerx, y - 3, step * min(len(beaten), len(places) - 1), 6), GOLD, radius=3)
    for index, (rung, place) in enumerate(zip(LADDER, places, strict=True)):
        at, is_next = (place.centerx, y), index == len(beaten) and rival is not None
        if index < len(beaten):
            canvas.put(hero_token(canvas, beaten[index], 0.5), at)
            canvas.draw("panel/round", (at[0] + 36, y + 36), 44)
            canvas.draw("icon/check", (at[0] + 36, y + 36), 28)
        elif is_next and rival:
            canvas.draw("fx/glow", at, 220, tint=GOLD, alpha=0.8)
            canvas.put(hero_token(canvas, rival, 0.56), at)
        else:
            canvas.draw("panel/round", at, 76)
            canvas.text(str(index + 1), at, NUMBER.sized(34).coloured(MUTED))
        colour = GOLD if is_next else CREAM if index < len(beaten) else MUTED
        canvas.text(rung.title, (at[0], y + 80), CAPTION.sized(24).coloured(colour), max_width=step - 8)
        canvas.text(f"{rung.level.title()} CPU", (at[0], y + 108), SMALL.sized(20), max_width=step - 8)


def draw_lives(canvas: Canvas, at: Point, losses: int) -> None:
    canvas.plate("panel/pill", around(at, 250, 72))
    for index, place in enumerate(Row.centred(at, MOST_LOSSES, (56, 56), 10)):
        is_left = index < MOST_LOSSES - losses
        canvas.draw(
            "gem/health" if is_left else "icon/skull", place.center, 56 if is_left else 42, alpha=0.6 + 0.4 * is_left
        )
