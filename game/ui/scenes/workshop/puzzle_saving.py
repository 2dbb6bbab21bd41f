"""Keeping the sandbox's set-up as a puzzle, once the solver has proved it."""

from copy import deepcopy

from game.catalog.problems import counted
from game.cpu.worker import Job, WorkerError
from game.play.puzzles import own
from game.play.puzzles.files import DIFFICULTIES, GOALS, Difficulty, Goal, Puzzle
from game.play.sandbox import Proof, Sandbox, prove
from game.storage.workshop.puzzle_writing import add_puzzle
from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.workshop.form import below_label, draw_label
from game.ui.theme import BODY, CREAM, HURT, READY, STRONG
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import LinesView
from game.ui.widgets.text_box import TextBox
from game.ui.widgets.values import Choice, attribute

_MOST_TITLE = 40
_MOST_HINT = 240
_ADVICE = {
    "win": "There is no sure way to win this turn. Lower the enemy's Health, or give yourself more to work with.",
    "survive": "Whatever you do, the enemy can win on their turn. Raise your Health, or give yourself an answer.",
}
_TOO_LARGE = "There are more ways to play this than the solver can try. Take out a card or a unit."


class SavePuzzleScene(PanelScene):
    def __init__(self, app: Context, sandbox: Sandbox) -> None:
        super().__init__(app, "Save as a Puzzle", 1400, 800)
        self._sandbox = sandbox
        self.name, self.nudge = sandbox.card.name[:_MOST_TITLE], ""
        self.goal: Goal = "win"
        self.difficulty: Difficulty = "tricky"
        self.proof: Proof | None = None
        self._job: Job[Proof] | None = None
        body, buttons = Column(self.inside, REST, 72, gap=20)
        fields, self._verdict = Row(body, 600, REST, gap=36)
        self._rows = dict(
            zip(("Title", "Goal", "Difficulty", "First hint"), Column(fields, 88, 88, 88, REST, gap=20), strict=True)
        )
        title, goal, difficulty, hint = map(below_label, self._rows.values())
        save, cancel = Row.centred(buttons.center, 2, (340, 68))
        self._save_button = Button("Save", save, self._save, "green")
        self._lines = LinesView(inset(self._verdict, 24, 76, 16), [], BODY, 10)
        self.widgets = [
            TextBox(title, attribute(self, "name"), "It needs a title", _MOST_TITLE),
            Choice(goal, GOALS, attribute(self, "goal", self._prove)),
            Choice(difficulty, {each: each.title() for each in DIFFICULTIES}, attribute(self, "difficulty")),
            TextBox(hint, attribute(self, "nudge"), "A gentle nudge, if you like", _MOST_HINT),
            self._lines,
            self._save_button,
            Button("Cancel", cancel, self.back),
        ]
        self._prove()

    def _prove(self) -> None:
        self.closed()
        self.proof, self._lines.lines, self._save_button.enabled = None, [], False
        self._job = self.app.worker.submit(prove, self.goal, self._sandbox.settle())

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._job and self._job.done():
            job, self._job = self._job, None
            try:
                self.proof = job.result()
            except WorkerError:  # it ran out of time
                self.proof = Proof("too large")
            moves = [f"{number}. {move}" for number, move in enumerate(self.proof.moves, 1)]
            self._lines.lines = moves or [_TOO_LARGE if self.proof.verdict == "too large" else _ADVICE[self.goal]]
        self._save_button.enabled = bool(self.proof and self.proof.verdict == "proved" and self.name.strip())

    def _save(self) -> None:
        position, (realm, enemy) = deepcopy(self._sandbox.position), self._sandbox.realms
        puzzle = Puzzle(
            title=self.name.strip(), goal=self.goal, difficulty=self.difficulty, nudge=self.nudge.strip(),
            realm=realm, enemy=enemy, world=position.world, p1=position.p1, p2=position.p2,
        )  # fmt: skip
        folder = self.app.folder.root / own.FOLDER
        try:
            path = add_puzzle(folder, puzzle)
        except OSError as error:
            self.app.toasts.add(f"The puzzle could not be saved in {folder}: {error.strerror}.")
            return
        self.app.toasts.add(f"Saved as {path.name}. Play it under Puzzles, Your Own.")
        self.app.scenes.pop()

    def draw_content(self, canvas: Canvas) -> None:
        for label, row in self._rows.items():
            draw_label(canvas, label, row)
        canvas.plate("panel/inset", self._verdict)
        if self.proof is None:
            icon, words, colour = "turn", "Proving it…", CREAM
        elif self.proof.verdict == "proved":
            icon, words, colour = "check", f"Proved, in {counted(len(self.proof.moves), 'move')}", READY
        else:
            icon, words, colour = (
                "close",
                "Too large to prove" if self.proof.verdict == "too large" else "No solution",
                HURT,
            )
        left, top = self._verdict.topleft
        canvas.draw(f"icon/{icon}", (left + 42, top + 42), 36)
        canvas.text(words, (left + 74, top + 42), STRONG.sized(30).coloured(colour), "midleft")
