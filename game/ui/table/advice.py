"""The Hint: the hard CPU's line for this turn, as numbered ghost arrows."""

from pygame import FRect, Vector2

from game.cpu.hint import Hint, hint
from game.cpu.worker import Job, Worker, WorkerError
from game.rules.actions import Action, Attack, Play, Use
from game.rules.state import State
from game.rules.view import view_of
from game.ui.draw.canvas import Canvas, around
from game.ui.table.arrows import draw_arrow
from game.ui.table.spots import ABILITY_OFFSET
from game.ui.table.stage import Stage
from game.ui.theme import BODY, NUMBER

_GHOST = "#bfe8ff"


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
            draw_line(canvas, stage, self.hint.actions)
        if self.wanted:
            draw_caption(canvas, stage.zones.advice, "hint", self.hint.sentence if self.hint else "Thinking…")


def draw_caption(canvas: Canvas, zone: FRect, icon: str, text: str) -> None:
    words = canvas.wrapped(text, BODY.sized(25), zone.width - 86, max_height=zone.height - 28)
    panel = around(zone.center, zone.width, max(70, round(canvas.size_of(words).y) + 28))
    canvas.plate("panel/tooltip", panel)
    canvas.draw(f"icon/{icon}", (panel.left + 38, panel.centery), 40)
    canvas.put(words, (panel.left + 70, panel.centery), "midleft")


def draw_line(canvas: Canvas, stage: Stage, actions: tuple[Action, ...]) -> None:
    """A card that is played and then acts starts its later arrows from where it would stand."""
    places = {uid: sprite.at for uid, sprite in stage.figures.items()}
    row = stage.zones.near.row
    spare = [
        Vector2(row.centerx + side * (row.width / 2 - 40 - 120 * n), row.centery) for n in range(3) for side in (1, -1)
    ]
    labels = []
    for number, action in enumerate(actions, 1):
        start, end = _ends(stage, action, places, spare)
        if end is not None:
            draw_arrow(canvas, start, end, _GHOST, 0 if stage.calm else stage.clock * 0.5, 0.7)
        labels.append((number, start if end is None else start.move_towards(end, 64)))
    for number, at in labels:
        canvas.draw("panel/round", at, 50)
        canvas.text(str(number), at, NUMBER.coloured(_GHOST))


def _ends(
    stage: Stage, action: Action, places: dict[int, Vector2], spare: list[Vector2]
) -> tuple[Vector2, Vector2 | None]:
    def place(uid: int) -> Vector2:
        if uid not in places:
            places[uid] = spare.pop(0) if spare else Vector2(stage.zones.near.row.center)
        return places[uid]

    match action:
        case Play(uid, target):
            zones = stage.zones
            card = next((piece.card for piece in stage.board.sides[stage.viewer].hand if piece.uid == uid), None)
            slot = {"weapon": zones.near.weapon, "relic": zones.near.relic, "world": zones.world}.get(
                card.type if card else ""
            )
            home = Vector2(slot.center) if slot else place(uid)
            start = stage.cards[uid].at - Vector2(0, 50) if uid in stage.cards else Vector2(zones.near.hand.midtop)
            return start, home if target is None else place(target)
        case Use(uid, target):
            return place(uid) + ABILITY_OFFSET + Vector2(0, 40 * (target is None)), None if target is None else place(
                target
            )
        case Attack(attacker, target):
            return place(attacker), place(target)
    return Vector2(stage.zones.end_turn.topleft) + Vector2(14, 4), None
