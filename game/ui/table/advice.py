"""The Hint: the hard CPU's line for this turn, as numbered ghost arrows."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.cpu.hint import Hint, hint
from game.cpu.newcomers import Newcomer
from game.cpu.worker import Job, Worker, WorkerError
from game.rules.actions import Action, Attack, Play, Use
from game.rules.cards import Card
from game.rules.limits import MAX_UNITS
from game.rules.state import State
from game.rules.view import view_of
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import unit_token
from game.ui.table.arrows import draw_arrow
from game.ui.table.spots import ABILITY_OFFSET
from game.ui.table.stage import Stage
from game.ui.theme import BODY, NUMBER

_GHOST = "#bfe8ff"
_GHOST_ZOOM = 0.75


class Advice:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: Job[Hint] | None = None
        self.hint: Hint | None = None

    @property
    def wanted(self) -> bool:
        return bool(self._job or self.hint)

    def ask(self, state: State) -> None:
        self._job = self._worker.submit(hint, view_of(state, state.active))

    def dismiss(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.hint = None

    def update(self) -> None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            try:
                self.hint = job.result()
            except WorkerError:
                self.hint = Hint((), "No hint could be worked out. Try again.")

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        if self.hint:
            draw_line(canvas, stage, self.hint.actions, self.hint.newcomers)
        if self.wanted:
            draw_caption(canvas, stage.zones.advice, "hint", self.hint.sentence if self.hint else "Thinking…")


def draw_caption(canvas: Canvas, zone: FRect, icon: str, text: str) -> None:
    words = canvas.wrapped(text, BODY.sized(25), zone.width - 86, max_height=zone.height - 28)
    panel = around(zone.center, zone.width, max(70, round(canvas.size_of(words).y) + 28))
    canvas.plate("panel/tooltip", panel)
    canvas.draw(f"icon/{icon}", (panel.left + 38, panel.centery), 40)
    canvas.put(words, (panel.left + 70, panel.centery), "midleft")


def draw_line(canvas: Canvas, stage: Stage, actions: tuple[Action, ...], newcomers: Sequence[Newcomer] = ()) -> None:
    """The first step is the boldest. A unit yet to be played or summoned stands as a ghost at the end of its row."""
    places = _Places(stage, newcomers)
    steps = [places.ends(action) for action in actions]
    for card, at in places.ghosts:
        canvas.put(unit_token(canvas, card, guard=False), at, alpha=0.6, zoom=_GHOST_ZOOM)
    march = 0 if stage.calm else stage.clock * 0.4
    for number, (start, end) in reversed(list(enumerate(steps, 1))):
        if end is not None:
            boldness = (1, 0.85) if number == 1 else (0.75, 0.5)
            draw_arrow(canvas, start, end.move_towards(start, 40), _GHOST, march, *boldness)
    for number, (start, end) in enumerate(steps, 1):
        at = start if end is None else start.move_towards(end, 50)
        canvas.draw("fx/glow", at, 110, tint=_GHOST)
        canvas.draw("panel/round", at, 54)
        canvas.text(str(number), at, NUMBER.sized(31))


class _Places:
    """Where each thing that a line mentions is, or would be."""

    def __init__(self, stage: Stage, newcomers: Sequence[Newcomer]) -> None:
        self._stage = stage
        self._known = {uid: sprite.at for uid, sprite in stage.figures.items()}
        held = [Newcomer(piece.uid, stage.viewer, piece.card) for piece in stage.board.sides[stage.viewer].hand]
        self._to_come = {each.uid: each for each in (*held, *newcomers)}
        self._arrivals: Counter[int] = Counter()
        self.ghosts: list[tuple[Card, Vector2]] = []

    def of(self, uid: int) -> Vector2:
        if uid not in self._known:
            stage, newcomer = self._stage, self._to_come.get(uid)
            seat = newcomer.seat if newcomer else stage.viewer
            row = (stage.zones.near if seat == stage.viewer else stage.zones.far).row
            standing, (rank, is_left) = len(stage.board.sides[seat].units), divmod(self._arrivals[seat], 2)
            reach = standing * row.width / MAX_UNITS / 2 + 80 + rank * 150
            self._known[uid] = Vector2(row.centerx + (-reach if is_left else reach), row.centery)
            self._arrivals[seat] += 1
            self.ghosts += [(newcomer.card, self._known[uid])] if newcomer else []
        return self._known[uid]

    def ends(self, action: Action) -> tuple[Vector2, Vector2 | None]:
        match action:
            case Play():
                return self._play_ends(action)
            case Use(uid, None):
                return self.of(uid) + ABILITY_OFFSET + Vector2(0, 44), None
            case Use(uid, int(target)):
                return self.of(uid) + ABILITY_OFFSET, self.of(target)
            case Attack(attacker, target):
                return self.of(attacker), self.of(target)
        return Vector2(self._stage.zones.end_turn.topleft) + Vector2(14, -4), None

    def _play_ends(self, play: Play) -> tuple[Vector2, Vector2]:
        stage, zones = self._stage, self._stage.zones
        card = self._to_come[play.card].card if play.card in self._to_come else None
        start = (
            stage.cards[play.card].at - Vector2(0, 50) if play.card in stage.cards else Vector2(zones.near.hand.midtop)
        )
        if card and card.type != "unit":
            home = Vector2(
                {"weapon": zones.near.weapon, "relic": zones.near.relic, "world": zones.world}[card.type].center
            )
        else:
            home = self.of(play.card)
        return start, home if play.target is None else self.of(play.target)
