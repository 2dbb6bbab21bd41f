"""Cards laid out over the table to be looked at: those revealed, and a choice that someone else is making."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import CARD, card_back, card_face
from game.ui.table.flourishes import draw_notice
from game.ui.table.stage import Stage
from game.ui.theme import GOLD, NIGHT

_ZOOM = 0.66
_WIDTH = 1380
_MOST_CARDS = 10


def draw_spread(canvas: Canvas, stage: Stage, cards: Sequence[Card], title: str, alpha: float = 1) -> None:
    shown, centre = cards[:_MOST_CARDS], Vector2(stage.zones.table.center)
    zoom = min(_ZOOM, _WIDTH / CARD.width / max(1, len(shown)))
    canvas.fill(NIGHT, alpha=0.5 * alpha * bool(shown))
    for index, card in enumerate(shown):
        at = centre + Vector2((index - (len(shown) - 1) / 2) * CARD.width * zoom, 0)
        canvas.put(card_face(canvas, card, zoom), at, alpha=alpha)
    more = f" ({len(shown)} of {len(cards)})" * (len(cards) > len(shown))
    draw_notice(canvas, title + more, centre - Vector2(0, CARD.height * zoom / 2 + 36 if shown else 0), GOLD, alpha)


def draw_watched_question(canvas: Canvas, stage: Stage) -> None:
    """The options show only to the one who chooses, as in a replay. Not even their number shows to the other."""
    question, seat = stage.board.question, stage.board.active
    if question is None or stage.is_played_by_hand(seat):
        return
    if stage.sees_hand(seat):
        cards = [stage.library[each.card] for each in question.options if each.card]
        labels = [each.label for each in question.options if not each.card and each.character is None]
        draw_spread(canvas, stage, cards, question.prompt if cards else " · ".join([question.prompt, *labels]))
        return
    at, back = Vector2(stage.zones.phase.center), card_back(canvas, stage.back_of(seat), 0.3)
    for index in (-1, 1, 0):
        canvas.put(canvas.turned(back, -14 * index, resting=True), at + Vector2(index * 70, abs(index) * 12 - 96))
    draw_notice(canvas, f"{stage.title_of(seat)} is choosing, for {question.card.name}", at, GOLD)
