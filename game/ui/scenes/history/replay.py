"""Watching a finished match, or as much of one as replays."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.play.match import Match
from game.rules.state import DRAW
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.scene import Context
from game.ui.scenes.history.transport import GlyphButton, ScrubBar
from game.ui.scenes.history.viewing import PlayOn, ViewingScene
from game.ui.table.flourishes import draw_notice
from game.ui.theme import GOLD, SMALL, SUBHEADING
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import IconButton
from game.ui.widgets.values import Value

_PANEL = FRect(14, 876, 400, 190)


class ReplayScene(ViewingScene):
    turns_pages = True

    def __init__(self, app: Context, whole: Match, seat: int, play_on: PlayOn, count: int | None = None) -> None:
        """With no `count` it plays from the start. With one it waits after that many moves."""
        super().__init__(app, whole, count or 0, seat, play_on)
        self.music = f"match-{whole.setup.seed % 2 + 1}"
        self.playing = count is None
        self._turn_starts = whole.turn_starts()
        x, y = _PANEL.centerx, _PANEL.bottom - 48
        self._play_button = GlyphButton("play", (x, y), 72, self.toggle, Term("turn", "Play or pause", "Key: Space"))
        self._backward = [
            GlyphButton("skip", (x - 148, y), 58, self.last_turn, _tip("Previous turn", "Page Up"), mirrored=True),
            GlyphButton("step", (x - 78, y), 58, self.step_back, _tip("Step back", "comma"), mirrored=True),
        ]
        self._forward = [
            GlyphButton("step", (x + 78, y), 58, self.step, _tip("Step", "full stop")),
            GlyphButton("skip", (x + 148, y), 58, self.next_turn, _tip("Next turn", "Page Down")),
        ]
        bar = FRect(_PANEL.left + 14, _PANEL.top + 54, _PANEL.width - 28, 44)
        self.scrub_bar = ScrubBar(bar, len(whole.moves), self._turn_starts, Value(lambda: self.count, self.seek))
        other_side = IconButton("player", "Other Side", self.stage.zones.hint.center, self._change_sides)
        self.widgets = [self._play_button, *self._backward, *self._forward, self.scrub_bar, *self.widgets, other_side]
        if count is not None:
            self.seek(count)

    @property
    def at_end(self) -> bool:
        return self.count == len(self.whole.moves)

    def toggle(self) -> None:
        if self.at_end and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def seek(self, count: int) -> None:
        self.playing = False
        super().seek(count)

    def step(self) -> None:
        self.playing = False
        if not self.table.director.idle:
            self.seek(self.count)
        self._advance()

    def step_back(self) -> None:
        self.seek(self.count - 1)

    def next_turn(self) -> None:
        self.seek(next((start for start in self._turn_starts if start > self.count), len(self.whole.moves)))

    def last_turn(self) -> None:
        self.seek(max((start for start in self._turn_starts if start < self.count), default=0))

    def _advance(self) -> None:
        if self.at_end:
            self.playing = False
        else:
            self.do(self.whole.moves[self.count].action)

    def _change_sides(self) -> None:
        self.stage.turn_to(1 - self.stage.viewer)
        super().seek(self.count)

    def update(self, seconds: float) -> None:
        if self.playing and self.has_rested:
            self._advance()
        super().update(seconds)
        self._play_button.glyph = "pause" if self.playing else "play"
        for button in self._backward:
            button.enabled = self.count > 0
        for button in self._forward:
            button.enabled = not self.at_end

    def draw_content(self, canvas: Canvas) -> None:
        board, y = self.stage.board, _PANEL.top + 34
        canvas.plate("panel/tooltip", _PANEL)
        turn = max(1, board.sides[board.active].turns)
        canvas.text(f"Turn {turn}", (_PANEL.left + 26, y), SUBHEADING.sized(28), "midleft")
        progress = f"Action {self.count} of {len(self.whole.moves)}"
        canvas.text(progress, (_PANEL.right - 26, y), SMALL, "midright", max_width=210)
        if board.winner is not None:
            ending = "A draw" if board.winner == DRAW else f"{self.whole.setup.seats[board.winner].name} won"
            draw_notice(canvas, ending, self.stage.zones.phase.center, GOLD)
        elif self.at_end and self.table.director.idle:
            draw_notice(canvas, "The replay goes no further", self.stage.zones.phase.center, GOLD)

    def scrolled(self, notches: float) -> None:
        if notches:
            self.step_back() if notches > 0 else self.step()

    def key_pressed(self, key: Key) -> bool:
        shortcuts: dict[int, Callable[[], None]] = {
            pygame.K_SPACE: self.toggle,
            pygame.K_COMMA: self.step_back,
            pygame.K_PERIOD: self.step,
            pygame.K_PAGEUP: self.last_turn,
            pygame.K_PAGEDOWN: self.next_turn,
            pygame.K_HOME: lambda: self.seek(0),
            pygame.K_END: lambda: self.seek(len(self.whole.moves)),
        }
        if key.code not in shortcuts:
            return super().key_pressed(key)
        if not (key.repeated and key.code == pygame.K_SPACE):
            shortcuts[key.code]()
        return True


def _tip(title: str, key: str) -> Term:
    return Term("turn", title, f"Key: {key}")
