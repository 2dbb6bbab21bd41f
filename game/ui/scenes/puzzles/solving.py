"""A puzzle on the table."""

from collections.abc import Callable, Sequence

import pygame

from game.cpu.worker import Job, Worker, WorkerError
from game.play.match import Match
from game.play.puzzles.exercise import ENEMY
from game.play.puzzles.files import GOALS, Goal, Puzzle
from game.play.puzzles.referee import next_move, reply, verdict, was_lucky
from game.rules.state import State
from game.storage.learning import record_puzzle
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context
from game.ui.scenes.mode import OfMode
from game.ui.scenes.pause import Entry
from game.ui.scenes.puzzles.exercise import ExerciseMode, ExerciseScene
from game.ui.scenes.puzzles.outcome import OutcomeScene
from game.ui.scenes.puzzles.plaque import PLAQUE, draw_plaque
from game.ui.table.advice import Advice, draw_step
from game.ui.table.flourishes import banner
from game.ui.table.opponent import Opponent
from game.ui.table.stage import Stage
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import IconButton

GOAL_ICONS: dict[Goal, str] = {"win": "attack", "survive": "guard"}


class _Punisher(Opponent):
    """Moves only while the goal is open, and then never misses a kill."""

    def __init__(self, worker: Worker, goal: Goal) -> None:
        super().__init__(worker)
        self._goal = goal

    def think(self, match: Match) -> None:
        if self.job is None and match.level_to_move and verdict(self._goal, match) is None:
            self.job = self._worker.submit(reply, match.state)


class _NextMove(Advice):
    """The last hint. Its words go on the plaque."""

    def __init__(self, worker: Worker, goal: Goal, match: Match) -> None:
        super().__init__(worker)
        self._goal, self._match = goal, match

    def ask(self, state: State) -> None:
        self._job = self._worker.submit(next_move, self._goal, state, not self._match.moves)

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        if self.step:
            draw_step(canvas, stage, self.step, 1)


class PuzzleMode(ExerciseMode):
    def __init__(
        self,
        app: Context,
        puzzle: Puzzle,
        on_solved: Callable[[], None] | None = None,
        following: Sequence[Puzzle] = (),
    ) -> None:
        """Once solved, it leaves the stack and calls `on_solved`; without that, it offers those `following`."""
        super().__init__(app, puzzle, puzzle.begin(app.collection.library))
        self.puzzle = puzzle
        self.hints_taken = 0
        self._on_solved = on_solved
        self._following = following
        self._judging: Job[bool] | None = None

    def begin(self) -> None:
        zones = self.scene.stage.zones
        self.scene.widgets.append(IconButton("return", "Retry", zones.undo.move(-136, 0).center, self.restart))
        goal = banner(GOALS[self.puzzle.goal].title(), zones.table.center, calm=self.scene.stage.calm)
        self.scene.stage.show(1.7, goal, to_be_read=True)

    def new_opponent(self) -> Opponent:
        return _Punisher(self.app.worker, self.puzzle.goal)

    def new_advice(self) -> Advice:
        return _NextMove(self.app.worker, self.puzzle.goal, self.match)

    def give_hint(self) -> bool:
        written = len(self.puzzle.hints)
        self.hints_taken = min(self.hints_taken + 1, written + 1)
        return self.hints_taken <= written

    def moment(self) -> object:
        return self.hints_taken

    def key_pressed(self, key: Key) -> bool:
        if key.code == pygame.K_r and not key.repeated:
            self.restart()
        return key.code == pygame.K_r

    def position_changed(self) -> None:
        self._stop_judging()
        if verdict(self.puzzle.goal, self.match):
            self._judging = self.app.worker.submit(was_lucky, self.puzzle.goal, self.match.moves)

    def closed(self) -> None:
        self._stop_judging()

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def is_over(self) -> bool:
        return super().is_over() or verdict(self.puzzle.goal, self.match) is not None

    def finish(self) -> None:
        if self._judging and not self._judging.done():
            return
        if self._judging is None:
            survives = self.puzzle.goal == "win" and self.match.state.winner is None
            self._fail("Not This Time", "The enemy hero still stands." if survives else self._how_it_was_lost())
        elif _was_lucky(self._judging):
            self._fail("Lucky!", "That worked this once, but it could have gone the other way. Find the sure line.")
        else:
            self._succeed()

    def _how_it_was_lost(self) -> str:
        hero = self.match.state.players[self.scene.stage.viewer].hero
        return "Your hero has fallen." if hero.health <= 0 else "The enemy hero fell, but not in your turn."

    def _fail(self, title: str, text: str) -> None:
        def retry_with_a_hint() -> None:
            self.restart()
            self.scene.toggle_hint()

        entries: list[Entry] = [
            ("Retry", self.restart, "green"),
            ("Retry with a Hint", retry_with_a_hint, "gold"),
            ("Leave", self.leave, "gold"),
        ]
        self.app.scenes.push(OutcomeScene(self.app, self.puzzle.realm, title, text, entries, self.leave, won=False))

    def _succeed(self) -> None:
        app, puzzle = self.app, self.puzzle
        record_puzzle(app.folder, puzzle.id, self.hints_taken)
        if self._on_solved:
            app.audio.play("victory")
            self.leave()
            self._on_solved()
            return
        entries: list[Entry] = [("Play Again", self.restart, "gold"), ("All Puzzles", self.leave, "gold")]
        if self._following:
            entries.insert(0, ("Next Puzzle", self._go_on, "green"))
        text = f"{puzzle.title}, {'with a little help' if self.hints_taken else 'without a hint'}.\n{puzzle.idea}"
        app.scenes.push(OutcomeScene(app, puzzle.realm, "Solved", text.strip(), entries, self.leave))

    def _go_on(self) -> None:
        self.app.scenes.leave(self.scene, PuzzleScene(self.app, self._following[0], following=self._following[1:]))

    @property
    def caption(self) -> str:
        """The latest hint, after what the enemy holds: a puzzle hides nothing."""
        hints, lines = self.puzzle.hints, []
        if self.puzzle.goal == "survive" and (hand := self.scene.stage.board.sides[ENEMY].hand):
            lines.append(f"They hold {', '.join(piece.card.name for piece in hand)}.")
        if self.scene.advice.wanted:
            lines.append(self.scene.advice.hint.sentence if self.scene.advice.hint else "Thinking…")
        elif shown := min(self.hints_taken, len(hints)):
            lines.append(f"Hint {shown} of {len(hints) + 1}: {hints[shown - 1]}")
        return "\n".join(lines)

    def draw(self, canvas: Canvas) -> None:
        stage = self.scene.stage
        has_power = stage.board.sides[stage.viewer].power
        width = stage.zones.near.power.left - PLAQUE.left - 8 if has_power else PLAQUE.width
        draw_plaque(
            canvas, GOAL_ICONS[self.puzzle.goal], GOALS[self.puzzle.goal], self.puzzle.title, self.caption, width
        )


class PuzzleScene(ExerciseScene):
    puzzle = OfMode()
    hints_taken = OfMode()
    caption = OfMode()

    def __init__(
        self,
        app: Context,
        puzzle: Puzzle,
        on_solved: Callable[[], None] | None = None,
        following: Sequence[Puzzle] = (),
    ) -> None:
        mode = PuzzleMode(app, puzzle, on_solved, following)
        super().__init__(app, puzzle, mode.match, mode)


def _was_lucky(judging: Job[bool]) -> bool:
    try:
        return judging.result()
    except WorkerError:
        return False
