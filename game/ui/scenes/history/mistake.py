"""One costly choice on the table, with the better line and the one that was played."""

from typing import Literal

from pygame import FRect

from game.play.match import Match
from game.play.review import Mistake
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.scenes.history.viewing import PlayOn, ViewingScene
from game.ui.table.advice import draw_line
from game.ui.theme import BODY, CAPTION, HURT, SUBHEADING
from game.ui.widgets.values import Choice, attribute

Line = Literal["better", "played"]

_PANEL = FRect(14, 790, 400, 276)
_LINES: dict[Line, str] = {"better": "Better", "played": "As played"}


class MistakeScene(ViewingScene):
    def __init__(self, app: App, whole: Match, mistake: Mistake, play_on: PlayOn) -> None:
        super().__init__(app, whole, mistake.move, whole.state_after(mistake.move).active, play_on)
        self.mistake = mistake
        self.line: Line = "better"
        lines = FRect(_PANEL.left + 16, _PANEL.bottom - 76, _PANEL.width - 32, 58)
        self.widgets.insert(0, Choice(lines, _LINES, attribute(self, "line")))
        self.seek(mistake.move)

    def draw_content(self, canvas: Canvas) -> None:
        mistake, left, right = self.mistake, _PANEL.left + 26, _PANEL.right - 26
        shown = mistake.better if self.line == "better" else mistake.played
        if self.handling.hovered_card is None:
            draw_line(canvas, self.stage, shown.actions)
        canvas.plate("panel/tooltip", _PANEL)
        canvas.text(f"Turn {mistake.turn}", (left, _PANEL.top + 36), SUBHEADING.sized(28), "midleft")
        canvas.text(verdict(mistake), (right, _PANEL.top + 36), CAPTION.coloured(HURT), "midright", max_width=210)
        canvas.paragraph(shown.sentence, FRect(left, _PANEL.top + 66, right - left, 126), BODY.sized(25))


def verdict(mistake: Mistake) -> str:
    return "Missed lethal" if mistake.lethal else f"Cost about {round(mistake.cost * 100)}%"
