"""One costly choice on the table, with the better line and the one that was played."""

from typing import Literal

from pygame import FRect

from game.play.directions import explained
from game.play.match import Match
from game.play.review import Line, Mistake
from game.rules.actions import Action, EndTurn
from game.rules.legal import refusal
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.scene import Context
from game.ui.scenes.history.transport import GlyphButton
from game.ui.scenes.history.viewing import PlayOn, ViewingScene
from game.ui.table.advice import draw_caption, draw_step
from game.ui.theme import BODY, BOOSTED, CAPTION, HURT, SUBHEADING
from game.ui.widgets.values import Choice, attribute

Which = Literal["better", "played"]

_PANEL = FRect(14, 790, 400, 276)
_STEP = FRect(14, 610, 400, 176)
_LABELS: dict[Which, str] = {"better": "Better", "played": "Played"}
_ACT_OUT = Term("turn", "Next step", "Plays this step on the table. After the last, it puts everything back.")


class MistakeScene(ViewingScene):
    def __init__(self, app: Context, whole: Match, mistake: Mistake, play_on: PlayOn) -> None:
        super().__init__(app, whole, mistake.move, whole.state_after(mistake.move).active, play_on)
        self.mistake = mistake
        self.which: Which = "better"
        self.taken = 0  # how many of the line's steps have been acted out
        self._words = ""
        y = _PANEL.bottom - 46
        self._act_button = GlyphButton("step", (_PANEL.right - 48, y), 62, self._act_out, _ACT_OUT)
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

    @property
    def step(self) -> Action | None:
        """The one on show, which has yet to be done."""
        steps = self._steps
        if self.taken < len(steps) and refusal(self.table.match.state, steps[self.taken]) is None:
            return steps[self.taken]
        return None

    def _put_back(self) -> None:
        self.taken = 0
        self.seek(self.count)
        self._show_step()

    def _show_step(self) -> None:
        self._words = explained(self.table.match.state, self.step) if self.step else ""
        self._act_button.glyph, self._act_button.enabled = "step" if self.step else "stop", bool(self._steps)

    def _act_out(self) -> None:
        if self.step is None:
            self._put_back()
            return
        self.do(self.step)
        self.taken += 1
        self._show_step()

    def draw_content(self, canvas: Canvas) -> None:
        left, right, y = _PANEL.left + 26, _PANEL.right - 26, _PANEL.top + 36
        if self.step and self.table.director.idle and self.handling.hovered_card is None:
            draw_step(canvas, self.stage, self.step, self.taken + 1)
            draw_caption(canvas, _STEP, "hint", self._words, f"Step {self.taken + 1} of {len(self._steps)}")
        canvas.plate("panel/tooltip", _PANEL)
        canvas.text(f"Turn {self.mistake.turn}", (left, y), SUBHEADING.sized(28), "midleft")
        style = CAPTION.coloured(BOOSTED if self.which == "better" else HURT)
        canvas.text(f"{self.line.chance:.0%} to win", (right, y), style, "midright", max_width=210)
        canvas.paragraph(self.line.sentence, FRect(left, y + 30, right - left, 126), BODY.sized(25))
