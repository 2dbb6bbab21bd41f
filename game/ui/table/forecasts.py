"""Drawing a preview on the characters it concerns."""

from pygame import Vector2

from game.play.preview import Forecast, Preview
from game.rules.state import DRAW
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import KEYWORDS
from game.ui.table.figures import pill_row
from game.ui.table.stage import Stage
from game.ui.theme import BOOSTED, BUTTON, GOLD, HURT, Colour, Style


def draw_preview(canvas: Canvas, stage: Stage, preview: Preview) -> None:
    for uid, forecast in preview.forecasts.items():
        if uid in stage.figures:
            _draw_forecast(canvas, stage.figures[uid].place, forecast)
    for seat, draws in enumerate(preview.draws):
        if draws:
            _tag(canvas, "?" if draws == 1 else f"? ×{draws}", Vector2(stage.side(seat).deck.center), GOLD)
    if preview.winner is not None:
        verdict = {stage.viewer: "Lethal!", DRAW: "Both heroes fall"}.get(preview.winner, "You would lose")
        at = Vector2(stage.side(1 - preview.winner if preview.winner != DRAW else stage.viewer).hero.center)
        canvas.text(verdict, at - Vector2(0, 70), BUTTON._replace(size=40, colour=GOLD, outline=4))


def _draw_forecast(canvas: Canvas, at: Vector2, forecast: Forecast) -> None:
    if forecast.uncertain:
        _tag(canvas, "?", at + Vector2(0, -10), GOLD)
    if forecast.dies:
        canvas.draw("icon/skull", at + Vector2(0, -22), 92)
    for change, side in ((forecast.attack, -1), (forecast.health, 1)):
        if change:
            _tag(canvas, f"{change:+}", at + Vector2(side * 62, 16), BOOSTED if change > 0 else HURT)
    if forecast.marks and not forecast.dies:
        icons = [KEYWORDS[mark].icon if mark in KEYWORDS else mark for mark in sorted(forecast.marks)]
        canvas.put(pill_row(canvas, tuple(((icon, "+"),) for icon in icons)), at + Vector2(0, -38))


def _tag(canvas: Canvas, text: str, at: Vector2, colour: Colour) -> None:
    words = canvas.lettered(text, Style("digits", 36, colour, 2))
    canvas.plate("panel/pill", around(at, round(canvas.size_of(words).x) + 26, 46))
    canvas.put(words, at)
