"""Drawing a preview on the characters it concerns."""

from pygame import Vector2

from game.play.preview import Forecast, Preview
from game.rules.state import DRAW
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import unit_token
from game.ui.glossary import KEYWORDS
from game.ui.keywords import TRAIT_ICONS
from game.ui.table.badges import pill_row
from game.ui.table.board import Figure
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, BOOSTED, BUTTON, GOLD, HOSTILE, HURT, Colour, Style

_VERDICT = BUTTON._replace(size=40, colour=GOLD, outline=4)
_ICONS = {key: term.icon for key, term in KEYWORDS.items()} | {each: TRAIT_ICONS[each] for each in TRAIT_ICONS}


def draw_preview(canvas: Canvas, stage: Stage, preview: Preview) -> None:
    for uid, forecast in preview.forecasts.items():
        if uid in stage.figures:
            _draw_forecast(canvas, stage.figures[uid].place, forecast)
    for seat, draws in enumerate(preview.draws):
        if draws:
            _tag(canvas, "?" if draws == 1 else f"? ×{draws}", Vector2(stage.side(seat).deck.center), GOLD)
    if preview.winner is not None:
        at = Vector2(stage.side(1 - preview.winner if preview.winner != DRAW else stage.viewer).hero.center)
        canvas.text(_verdict(stage, preview.winner), at - Vector2(0, 70), _VERDICT)


def draw_preview_in_small(canvas: Canvas, stage: Stage, preview: Preview, at: Vector2) -> None:
    """For when the table is covered: only those it concerns, in a row, the enemy's first."""
    figures = stage.board.figures
    shown = sorted(
        (figures[uid] for uid in preview.forecasts if uid in figures), key=lambda each: each.seat == stage.viewer
    )
    for index, figure in enumerate(shown):
        forecast, own = preview.forecasts[figure.uid], figure.seat == stage.viewer

        def paint(sheet: Canvas, figure: Figure = figure, forecast: Forecast = forecast, own: bool = own) -> None:
            middle = Vector2(sheet.bounds.center)
            sheet.draw("fx/glow", middle, 250, tint=AETHER if own else HOSTILE)
            sheet.put(
                unit_token(sheet, figure.card, guard=False) if figure.card else stage.hero_token(sheet, figure.seat),
                middle,
            )
            _draw_forecast(sheet, middle, forecast)

        key = ("forecast", figure.card or stage.hero_token(canvas, figure.seat), forecast, own)
        step = min(176, 1100 / len(shown))
        canvas.put(canvas.sheet(key, 250, paint, 0.82), at + Vector2((index - (len(shown) - 1) / 2) * step, 0))
    if preview.winner is not None:
        canvas.text(_verdict(stage, preview.winner), at - Vector2(0, 62), _VERDICT)


def _verdict(stage: Stage, winner: int) -> str:
    return {stage.viewer: "Lethal!", DRAW: "Both heroes fall"}.get(winner, "You would lose")


def _draw_forecast(canvas: Canvas, at: Vector2, forecast: Forecast) -> None:
    if forecast.uncertain:
        _tag(canvas, "?", at + Vector2(0, -10), GOLD)
    if forecast.dies:
        canvas.draw("icon/skull", at + Vector2(0, -22), 92)
    for change, side in ((forecast.attack, -1), (forecast.health, 1)):
        if change:
            _tag(canvas, f"{change:+}", at + Vector2(side * 62, 16), BOOSTED if change > 0 else HURT)
    pills = [((_ICONS.get(mark, mark), "+"),) for mark in sorted(forecast.marks)]
    pills += [(("armour", f"{forecast.armour:+}"),)] * bool(forecast.armour) + [
        (("shield", "-"),)
    ] * forecast.unshielded
    if pills and not forecast.dies:
        canvas.put(pill_row(canvas, tuple(pills)), at + Vector2(0, -38))


def _tag(canvas: Canvas, text: str, at: Vector2, colour: Colour) -> None:
    words = canvas.lettered(text, Style("digits", 36, colour, 2))
    canvas.plate("panel/pill", around(at, round(canvas.size_of(words).x) + 26, 46))
    canvas.put(words, at)
