"""A lesson on the table."""

import math
from collections.abc import Callable

from pygame import FRect, Vector2

from game.catalog.library import built_in
from game.cpu.worker import Worker
from game.play.match import Match
from game.play.tutorial.lessons import Lesson, lessons
from game.play.tutorial.names import names_in
from game.play.tutorial.walkthrough import Walkthrough
from game.rules.actions import END_TURN, Action, Choose
from game.storage.learning import record_lesson
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context
from game.ui.scenes.mode import OfMode
from game.ui.scenes.pause import Entry
from game.ui.scenes.puzzles.exercise import ExerciseMode, ExerciseScene
from game.ui.scenes.puzzles.outcome import OutcomeScene
from game.ui.scenes.puzzles.plaque import PLAQUE, draw_plaque
from game.ui.scenes.tutorial.pointing import draw_guidance, draw_highlight, guidance, places_named
from game.ui.table.opponent import Opponent
from game.ui.theme import GOLD
from game.ui.widgets.buttons import Button

_FLASH_SECONDS = 0.9  # of the frame that draws the eye to new words
_READING_SECONDS = 2.2  # before the enemy's first move of a step
_TREMBLE = 12  # a pointer that has moved less is still at rest


class _Scripted(Opponent):
    def __init__(self, worker: Worker, next_move: Callable[[], Action | None]) -> None:
        super().__init__(worker)
        self._next_move = next_move

    def think(self, match: Match) -> None:
        """The lesson has done its thinking."""

    def decision(self, match: Match) -> Action | None:
        return self._next_move()


class LessonMode(ExerciseMode):
    confirms = False  # a nudge takes their place

    def __init__(self, app: Context, lesson: Lesson) -> None:
        super().__init__(app, lesson, lesson.begin(built_in(), "easy"))
        self.lesson = lesson
        self._led_to: FRect | None = None
        self.continue_button = Button(
            "Continue", FRect(PLAQUE.left, PLAQUE.bottom + 8, 290, 66), self._read_on, "green"
        )

    def begin(self) -> None:
        self.scene.undo_button.visible = False
        self.scene.widgets.append(self.continue_button)
        self._start_from_the_top()

    def _start_from_the_top(self) -> None:
        self.walkthrough = Walkthrough(self.lesson)
        self.scene.table.restrict(self.objection)
        # As a clip, it lies over the pieces and under an enlarged card.
        self.scene.stage.show(math.inf, self._draw_marks)
        self._show_step()

    def _show_step(self) -> None:
        self._showing, self._shown_for = self.walkthrough.index, 0.0
        self.aided = not self.walkthrough.step.unaided
        self._pointer_left_at: Vector2 | None = Vector2(self.scene.gestures.pointer)

    def objection(self, action: Action) -> str | None:
        return self.walkthrough.objection(self.match.state, action)

    @property
    def caught_up(self) -> bool:
        """The words change only when the table has shown what they are about."""
        return self._showing == self.walkthrough.index

    def restart(self) -> None:
        self.walkthrough = Walkthrough(self.lesson)  # the old one's moves name units that are about to go
        super().restart()
        self._start_from_the_top()

    def _read_on(self) -> None:
        self.walkthrough.advance()
        self.scene.table.restrict(self.objection)

    def new_opponent(self) -> Opponent:
        return _Scripted(self.app.worker, self._enemy_move)

    def _enemy_move(self) -> Action | None:
        has_been_read = self._shown_for * self.scene.stage.pace > _READING_SECONDS
        if self.caught_up and self.walkthrough.step.enemy and has_been_read:
            return next(iter(self.walkthrough.expected(self.match.state)), None)
        return None

    def refused(self) -> None:
        self.aided = True

    def acting(self, action: Action) -> None:
        self.walkthrough.record(self.match.state, action)

    def undo_obstacle(self) -> str:
        return "There is nothing to undo: in a lesson, every move is a right one."

    def give_hint(self) -> bool:
        self.aided = True
        return True

    def moment(self) -> object:
        return self.walkthrough.index

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if not self.caught_up and self.scene.table.director.idle:
            self.app.audio.play("page")
            self._show_step()
        self.continue_button.visible = self.caught_up and self.walkthrough.is_reading
        self.scene.hint_button.visible = not self.aided
        self.scene.end_turn_button.finish = (
            "green" if self.scene.table.may_act and not self.objection(END_TURN) else "gold"
        )
        self._lead_the_keyboard()
        self._keep_the_step_in_sight()

    def _keep_the_step_in_sight(self) -> None:
        """A pointer left where the last move ended asks for no details, and those asked for make way for the step."""
        if self._pointer_left_at and self._pointer_left_at.distance_to(self.scene.gestures.pointer) > _TREMBLE:
            self._pointer_left_at = None
        if self._pointer_left_at or not self.caught_up:
            self.scene.view.put_off_details()
        state, step = self.match.state, self.walkthrough.step
        names = [*step.point, *(name for move in step.do for name in names_in(move))]
        self.scene.stage.keep_clear = [
            PLAQUE.union(self.continue_button.rect) if self.continue_button.visible else PLAQUE,
            *places_named(self.scene.stage, self.scene.spots, state, names),
        ]

    def _lead_the_keyboard(self) -> None:
        wanted, pointer = self.first_stop(), self.app.pointer
        if wanted and wanted != self._led_to and pointer.by_keyboard:
            pointer.at = Vector2(wanted.center)
        self._led_to = wanted

    def finish(self) -> None:
        app, lesson = self.app, self.lesson
        record_lesson(app.folder, lesson.id)
        entries: list[Entry] = [("All Lessons", self.leave, "gold")]
        if later := lessons()[lessons().index(lesson) + 1 :]:
            entries.insert(
                0, ("Next Lesson", lambda: app.scenes.leave(self.scene, LessonScene(app, later[0])), "green")
            )
        else:
            entries.insert(0, ("Main Menu", app.scenes.home, "green"))
        title = "Well Done" if later else "You Are Ready"
        app.scenes.push(OutcomeScene(app, lesson.realm, title, lesson.closing, entries, self.leave))

    def first_stop(self) -> FRect | None:
        """What the lesson asks for."""
        if self.continue_button.visible:
            return self.continue_button.rect
        if isinstance(move := self._next_move(), Choose):
            return self._answer_to(move)
        return guidance(self.scene.stage, self.scene.spots, move, self.scene.gestures.current)[0] if move else None

    def _answer_to(self, move: Choose) -> FRect | None:
        answer = self.scene.chooser.answers.get(move.index)
        return answer.rect if answer else None

    def _next_move(self) -> Action | None:
        if self.caught_up and self.aided and self.scene.table.may_act and self.scene.table.director.idle:
            return next(iter(self.walkthrough.expected(self.match.state)), None)
        return None

    def draw(self, canvas: Canvas) -> None:
        steps = self.lesson.step
        place = f"{self._showing + 1} of {len(steps)}"
        if isinstance(move := self._next_move(), Choose) and (answer := self._answer_to(move)):
            draw_highlight(canvas, self.scene.stage, answer.inflate(16, 36), nods=False)
        panel = draw_plaque(canvas, "hint", self.lesson.title, place, steps[self._showing].say)
        if self._shown_for < _FLASH_SECONDS:
            canvas.box(panel.inflate(6, 6), GOLD, radius=16, line=5)

    def _draw_marks(self, canvas: Canvas, _progress: float) -> None:
        if not self.caught_up:
            return
        stage, move = self.scene.stage, self._next_move()
        for rect in places_named(stage, self.scene.spots, self.match.state, self.walkthrough.step.point):
            draw_highlight(canvas, stage, rect, nods=move is None)
        if move and not isinstance(move, Choose):
            draw_guidance(canvas, stage, *guidance(stage, self.scene.spots, move, self.scene.gestures.current))


class LessonScene(ExerciseScene):
    lesson = OfMode()
    walkthrough = OfMode()
    aided = OfMode()
    caught_up = OfMode()
    continue_button = OfMode()

    def __init__(self, app: Context, lesson: Lesson) -> None:
        mode = LessonMode(app, lesson)
        super().__init__(app, lesson, mode.match, mode)

    def draw_widgets(self, canvas: Canvas) -> None:
        """The lesson's words stay in sight while a choice covers the table."""
        super().draw_widgets(canvas)
        if self.chooser.covers_the_table:
            self.mode.draw(canvas)
