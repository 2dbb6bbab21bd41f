"""The whole match so far, in sentences."""

import math

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.table.log_strip import draw_tile
from game.ui.table.table import Table
from game.ui.theme import GOLD, SMALL, STRONG
from game.ui.widgets.scrolling import ScrollView

_TILE = 60
_INDENT = 80


class LogScene(PanelScene):
    def __init__(self, app: Context, table: Table) -> None:
        super().__init__(app, "Match Log", 1180, 980)
        self._viewer = table.stage.viewer
        reader = self._viewer if table.stage.hand_is_open else None
        self._entries = [(entry, entry.read_by(reader)) for entry in table.chronicle.entries]
        self.widgets = [ScrollView(self.inside, self._paint, from_end=True)]
        self.add_close_button()

    def _paint(self, canvas: Canvas, page: FRect) -> float:
        y, line_height = page.top, 29 * canvas.text_growth

        def shows(height: float) -> bool:
            return self.inside.top - height < y < self.inside.bottom

        for entry, lines in self._entries:
            turn = entry.kind == "turn"
            height = 64 if turn else 38 * canvas.text_growth
            top, left, width = y, page.left + (0 if turn else _INDENT), page.width - _INDENT
            if shows(_TILE + 8):
                draw_tile(canvas, entry, FRect(page.left + 6, y, _TILE, _TILE), self._viewer)
                text, style = (
                    (entry.headline.rstrip("."), STRONG._replace(size=30, colour=GOLD))
                    if turn
                    else (entry.headline, STRONG)
                )
                canvas.text(text, (left, y + height / 2), style, "midleft", max_width=width)
                if turn:
                    canvas.box(FRect(page.left, y + height - 12, page.width, 2), GOLD + "50")
            y += height
            # A cascade can leave tens of thousands of lines, so those out of sight are not even visited.
            first = max(0, math.floor((self.inside.top - y) / line_height))
            last = max(0, math.ceil((self.inside.bottom - y) / line_height))
            for number, line in enumerate(lines[first:last], first):
                at = (page.left + _INDENT, y + number * line_height)
                canvas.text(line, at, SMALL, "topleft", max_width=width)
            y += len(lines) * line_height
            y = max(y, top + (_TILE if entry.card else 0)) + 10
        return y - page.top
