"""The Hint: the hard CPU's line for this turn, a step at a time."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.cpu.hint import Hint, hint
from game.cpu.newcomers import Newcomer
from game.cpu.worker import Job, Worker, WorkerError
from game.play.directions import explained
from game.rules.actions import Action, Attack, Choose, EndTurn, Play, TakeAether, Use
from game.rules.legal import refusal
from game.rules.limits import MAX_UNITS
from game.rules.state import State
from game.rules.view import view_of
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import unit_token
from game.ui.table.arrows import draw_arrow
from game.ui.table.badges import badge
from game.ui.table.spots import ability_place
from game.ui.table.stage import Stage
from game.ui.theme import BODY, GOLD, NUMBER, STRONG

_GHOST = "#bfe8ff"
_GHOST_ZOOM = 0.75


class Advice:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: Job[Hint] | None = None
        self._state: State | None = None
        self._words = ""
        self.hint: Hint | None = None
        self.taken = 0  # how many of its steps the player has followed

    @property
    def wanted(self) -> bool:
        return bool(self._job or self.hint)

    @property
    def step(self) -> Action | None:
        return self.hint.actions[self.taken] if self.hint and self.hint.actions else None

    def ask(self, state: State) -> None:
        self._state = state
        self._job = self._worker.submit(hint, view_of(state, state.active))

    def dismiss(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.hint = None
        self.taken, self._words = 0, ""

    def sequel(self, done: Action) -> tuple[Hint, int] | None:
        """The hint and the number of its next step, if what was done was its step and not the last."""
        if self.hint and self.step and _is_alike(done, self.step) and self.taken + 1 < len(self.hint.actions):
            return self.hint, self.taken + 1
        return None

    def go_on(self, sequel: tuple[Hint, int] | None, state: State) -> None:
        if sequel and refusal(state, sequel[0].actions[sequel[1]]) is None:
            (self.hint, self.taken), self._state = sequel, state

    def update(self) -> None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            try:
                self.hint = job.result()
            except WorkerError:
                self.hint = Hint((), "No hint could be worked out. Try again.")

    @property
    def caption(self) -> tuple[str, str]:
        """A title, and the words beneath it."""
        if self.hint is None or self.step is None or self._state is None:
            return "Hint", self.hint.sentence if self.hint else "Thinking…"
        if isinstance(self.step, EndTurn) and not self.taken:
            return "Hint", self.hint.sentence
        self._words = self._words or explained(self._state, self.step)
        count = len(self.hint.actions)
        title = f"Step {self.taken + 1} of {count}" if count > 1 else "Hint"
        return title + ": a win this turn" * self.hint.wins, self._words

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        if self.hint and self.step:
            draw_step(canvas, stage, self.step, self.taken + 1)
        if self.wanted:
            title, text = self.caption
            draw_caption(canvas, stage.zones.advice, "hint", text, title)


def _is_alike(done: Action, advised: Action) -> bool:
    """A hint does not say where in the row a unit goes."""
    if isinstance(done, Play) and isinstance(advised, Play):
        return replace(done, at=None) == replace(advised, at=None)
    return done == advised


def draw_caption(canvas: Canvas, zone: FRect, icon: str, text: str, title: str = "") -> None:
    top = 32 * bool(title)
    words = canvas.wrapped(text, BODY.sized(25), zone.width - 86, max_height=zone.height - 28 - top)
    panel = around(zone.center, zone.width, max(70, round(canvas.size_of(words).y) + 28 + top))
    canvas.plate("panel/tooltip", panel)
    canvas.draw(f"icon/{icon}", (panel.left + 38, panel.centery), 40)
    if title:
        style = STRONG._replace(size=25, colour=GOLD, grows=False)
        canvas.text(title, (panel.left + 70, panel.top + 29), style, "midleft", max_width=zone.width - 86)
    canvas.put(words, (panel.left + 70, panel.centery + top / 2), "midleft")


def draw_line(canvas: Canvas, stage: Stage, actions: tuple[Action, ...], newcomers: Sequence[Newcomer] = ()) -> None:
    """Only the first step is drawn, so nothing is needed of the cards that later ones bring."""
    if actions:
        draw_step(canvas, stage, actions[0], 1)


def draw_step(canvas: Canvas, stage: Stage, action: Action, number: int) -> None:
    """A unit yet to be played stands as a ghost at the end of its row."""
    match action:
        case Play(uid, target) if piece := stage.board.sides[stage.viewer].held(uid):
            start, end = stage.hand_place(stage.viewer, uid) - Vector2(0, 50), _home(stage, piece.card.type)
            if piece.card.type == "unit":
                canvas.put(unit_token(canvas, piece.card, guard=False), end, alpha=0.6, zoom=_GHOST_ZOOM)
            _point(canvas, stage, start, end if target is None else stage.place_of(target), number)
        case Use(uid, None):
            draw_number(canvas, ability_place(stage, uid) + Vector2(0, 44), number)
        case Use(uid, int(target)):
            _point(canvas, stage, ability_place(stage, uid), stage.place_of(target), number)
        case Attack(attacker, target):
            _point(canvas, stage, stage.place_of(attacker), stage.place_of(target), number)
        case Choose(index) if (question := stage.board.question) and question.options[index].character is not None:
            draw_number(canvas, stage.place_of(question.options[index].character or 0) - Vector2(0, 50), number)
        case TakeAether():
            draw_number(canvas, Vector2(stage.zones.near.spare.midtop) - Vector2(0, 24), number)
        case EndTurn():
            draw_number(canvas, Vector2(stage.zones.end_turn.topleft) + Vector2(14, -4), number)


def _home(stage: Stage, kind: str) -> Vector2:
    zones = stage.zones
    if kind != "unit":
        return Vector2({"weapon": zones.near.weapon, "relic": zones.near.relic, "world": zones.world}[kind].center)
    standing = len(stage.board.sides[stage.viewer].units)
    return Vector2(zones.near.row.center) + Vector2(
        standing * zones.near.row.width / MAX_UNITS / 2 + 80 * bool(standing), 0
    )


def _point(canvas: Canvas, stage: Stage, start: Vector2, end: Vector2, number: int) -> None:
    draw_arrow(canvas, start, end.move_towards(start, 40), _GHOST, 0 if stage.calm else stage.clock * 0.4, 1, 0.85)
    draw_number(canvas, start, number)


def draw_number(canvas: Canvas, at: Vector2, number: int) -> None:
    canvas.draw("fx/glow", at, 110, tint=_GHOST)
    canvas.draw("panel/round", at, 54)
    canvas.text(str(number), at, NUMBER.sized(31))


def draw_pointer_to(canvas: Canvas, stage: Stage, answer: FRect) -> None:
    bob = 0 if stage.calm else 6 * math.sin(stage.clock * 5)
    canvas.box(answer.inflate(14, 14), _GHOST, radius=26, line=5)
    at = Vector2(answer.midtop) + Vector2(0, bob - 8)
    canvas.draw("fx/glow", at, 130, tint=_GHOST)
    canvas.put(badge(canvas, "hint", 62), at)
