"""One costly choice on the table, with the better line and the one that was played."""

from typing import Literal

from pygame import FRect

from game.play.match import Match
from game.play.review import Line, Mistake
from game.rules.actions import Action, EndTurn
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.scene import Context
from game.ui.scenes.history.transport import GlyphButton
from game.ui.scenes.history.viewing import PlayOn, ViewingScene
from game.ui.table.advice import draw_line
from game.ui.theme import BODY, BOOSTED, CAPTION, HURT, SUBHEADING
from game.ui.widgets.values import Choice, attribute

Which = Literal["better", "played"]

_PANEL = FRect(14, 790, 400, 276)
_LABELS: dict[Which, str] = {"better": "Better", "played": "Played"}
_ACT_OUT = Term("turn", "Act it out", "Plays this line on the table. Press again to put everything back.")


class MistakeScene(ViewingScene):
    def __init__(self, app: Context, whole: Match, mistake: Mistake, play_on: PlayOn) -> None:
        super().__init__(app, whole, mistake.move, whole.state_after(mistake.move).active, play_on)
        self.mistake = mistake
        self.which: Which = "better"
        self._to_act_out: list[Action] | None = None  # None while the line is shown as arrows
        y = _PANEL.bottom - 46
        self._act_button = GlyphButton("play", (_PANEL.right - 48, y), 62, self._act_out, _ACT_OUT)
        lines = Choice(FRect(_PANEL.left + 14, y - 28, 300, 56), _LABELS, attribute(self, "which", self._put_back))
        self.widgets = [self._act_button, lines, *self.widgets]
        self._put_back()

    @property
    def count(self) -> int:
        return self.mistake.move

    @property
    def line(self) -> Line:
        return self.mistake.better if self.which == "better" else self.mistake.played

    @property
    def _steps(self) -> tuple[Action, ...]:
        return tuple(action for action in self.line.actions if not isinstance(action, EndTurn))

    def _put_back(self) -> None:
        self._to_act_out = None
        self._act_button.glyph, self._act_button.enabled = "play", bool(self._steps)
        self.seek(self.count)

    def _act_out(self) -> None:
        if self._to_act_out is None:
            self._to_act_out, self._act_button.glyph = list(self._steps), "stop"
        else:
            self._put_back()

    def update(self, seconds: float) -> None:
        if self._to_act_out and self.has_rested:
            self.do(self._to_act_out.pop(0))
        super().update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        left, right, y = _PANEL.left + 26, _PANEL.right - 26, _PANEL.top + 36
        if self._to_act_out is None and self.handling.hovered_card is None:
            draw_line(canvas, self.stage, self._steps, self.line.newcomers)
        canvas.plate("panel/tooltip", _PANEL)
        canvas.text(f"Turn {self.mistake.turn}", (left, y), SUBHEADING.sized(28), "midleft")
        style = CAPTION.coloured(BOOSTED if self.which == "better" else HURT)
        canvas.text(f"{self.line.chance:.0%} to win", (right, y), style, "midright", max_width=210)
        canvas.paragraph(self.line.sentence, FRect(left, y + 30, right - left, 126), BODY.sized(25))
