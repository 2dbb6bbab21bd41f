"""A table that can be played on: gestures, their previews and refusals, and advice."""

from pygame import FRect, Vector2

from game.play.preview import Preview, preview
from game.rules.actions import Action, Choose
from game.rules.legal import refusal
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.scene import Context, Scene
from game.ui.table.advice import Advice, draw_pointer_to
from game.ui.table.chooser import Chooser
from game.ui.table.flourishes import notice
from game.ui.table.forecasts import draw_preview, draw_preview_in_small
from game.ui.table.gestures import Aiming, Gestures, target_at
from game.ui.table.painting import draw_aim
from game.ui.table.spots import Spot, figure_rect
from game.ui.table.table import Table
from game.ui.table.timeline import Clip
from game.ui.table.view import TableView
from game.ui.theme import HURT
from game.ui.widgets.base import Key, Widget


class TableScene(Scene):
    turns_pages = True

    def __init__(self, app: Context, table: Table, advice: Advice | None = None) -> None:
        super().__init__(app)
        self.table, self.match, self.stage = table, table.match, table.stage
        self.gestures = Gestures(table, self.attempt, self.refuse)
        self.chooser = Chooser(table, self.attempt)
        self.advice = advice or Advice(app.worker)
        self.view = TableView(table)
        self._preview: tuple[Action, Preview] | None = None
        self._choice_widgets: list[Widget] = self.chooser.widgets
        self._refusal: Clip | None = None
        self.arrange()

    @property
    def spots(self) -> list[Spot]:
        return self.view.spots

    @property
    def spot(self) -> Spot | None:
        return self.view.spot

    def attempt(self, action: Action) -> None:
        """A gesture has been completed."""
        raise NotImplementedError

    def intended(self) -> Action | None:
        """What the pointer is about to do."""
        return self.chooser.intended(self.hovered, self.spot) or self.gestures.intended(self.spot)

    def refuse(self, reason: str) -> None:
        self.app.audio.play("refuse")
        if self._refusal:
            self._refusal.age = self._refusal.seconds
        self._refusal = self.stage.show(2.4, notice(reason, self.stage.zones.table.center, HURT), to_be_read=True)

    def forget_position(self) -> None:
        """Drop all that was worked out for the match as it stood."""
        self.gestures.cancel()
        self.advice.dismiss()
        self._preview = None

    # Each frame

    def update(self, seconds: float) -> None:
        super().update(seconds)
        was_advised = self.advice.step
        self.advice.update()
        self.stage.keep_clear = [self.stage.zones.advice] if self.advice.wanted else []
        if self.match.state.winner is not None and not self.table.director.idle:
            self.view.put_off_details()  # the pointer is left on the hero that the last blow shatters
        self.view.update(seconds)
        self._update_chooser(seconds, was_advised)
        self.arrange()

    def _update_chooser(self, seconds: float, was_advised: Action | None) -> None:
        chooser, choice = self.chooser, self.chooser.choice
        chooser.update(seconds)
        if isinstance(step := self.advice.step, Choose) and (step is not was_advised or chooser.choice is not choice):
            chooser.bring_forward(step.index)
        if chooser.widgets is not self._choice_widgets:
            self.widgets = [each for each in self.widgets if each not in self._choice_widgets] + chooser.widgets
            self._choice_widgets = chooser.widgets
            self.pointer_moved(self.app.pointer.at)

    def arrange(self) -> None:
        self.view.arrange(self.gestures.handling(self.spot))

    def draw(self, canvas: Canvas) -> None:
        gesture, covered = self.gestures.current, self.chooser.covers_the_table
        aiming = gesture if isinstance(gesture, Aiming) else self.chooser.aiming
        self.view.draw_ground(canvas)
        if not covered:
            self.draw_widgets(canvas)
        self.view.draw_pieces(canvas, aiming)
        self.chooser.draw(canvas)
        if covered:
            self.draw_widgets(canvas)
        if aiming:
            origin = self.gestures.origin(aiming) if gesture else self.stage.place_of(aiming.source)
            draw_aim(canvas, self.table, aiming, origin, self.gestures.pointer, target_at(self.spot))
        self._draw_advice(canvas)
        self._draw_prospect(canvas)

    def _draw_advice(self, canvas: Canvas) -> None:
        is_refusing = self._refusal is not None and self._refusal.age < self._refusal.seconds
        if is_refusing and self._refusal and self._refusal.draw and self.chooser.covers_the_table:
            self._refusal.draw(canvas, self._refusal.progress)
        is_busy = self.gestures.current or self.view.handling.hovered_card is not None or not self.table.director.idle
        if is_busy or is_refusing:
            return
        self.advice.draw(canvas, self.stage)
        if isinstance(step := self.advice.step, Choose) and (answer := self.chooser.answers.get(step.index)):
            draw_pointer_to(canvas, self.stage, answer.rect)

    def _draw_prospect(self, canvas: Canvas) -> None:
        """What the pointer is about to do, or else what it rests on."""
        foreseen = self.foreseen()
        if self.chooser.covers_the_table and foreseen and (foreseen.forecasts or foreseen.winner is not None):
            draw_preview_in_small(canvas, self.stage, foreseen, Vector2(SCREEN.centerx, 878))
        elif self.chooser.covers_the_table:
            self.chooser.draw_tips(canvas, self.hovered)
        elif foreseen:
            draw_preview(canvas, self.stage, foreseen)
        elif self.gestures.current is None:
            self.view.draw_details(canvas)

    def foreseen(self) -> Preview | None:
        action = self.intended()
        if action is None or refusal(self.match.state, action):
            return None
        if self._preview is None or self._preview[0] != action:
            self._preview = (action, preview(self.match.state, action))
        return self._preview[1] if self._preview[1] != Preview() else None

    # Input

    def stops(self) -> list[FRect]:
        if self.gestures.current:
            return self.gestures.stops()
        if self.chooser.choice is None:
            return self.view.stops() + super().stops()
        aiming = self.chooser.aiming
        first = [figure_rect(self.stage, uid) for uid in self.stage.board.figures if aiming and uid in aiming.targets]
        first += [widget.rect for widget in self.chooser.widgets]
        rest = super().stops() + ([] if self.chooser.covers_the_table else self.view.stops())
        return first + [stop for stop in rest if stop not in first]

    def rings_focus(self) -> bool:
        return not self.view.raises_a_card

    def pointer_moved(self, at: Vector2) -> None:
        if self.gestures.current is None:
            super().pointer_moved(at)
        # A card raised while the hands are dealt would stay frozen behind the mulligan.
        is_barred = self.hovered or self.chooser.covers_the_table or self.match.state.phase == "mulligan"
        has_moved = self.view.point_at(None if is_barred else at)
        if has_moved and self.spot and self.spot.kind == "card" and not self.gestures.current:
            self.app.audio.play("card-hover")
        self.gestures.pointer = at

    def pressed(self, at: Vector2) -> None:
        self.view.put_off_details(1)  # details would cover what the click is about to do
        if self.gestures.current is None and self.hovered:
            super().pressed(at)
        elif answer := self.chooser.intended(None, self.spot):
            self.attempt(answer)
        else:
            self.gestures.press(self.spot, at)

    def released(self, at: Vector2) -> None:
        self.view.put_off_details(1)
        super().released(at)
        self.gestures.release(self.spot, at)

    def scrolled(self, notches: float) -> None:
        if notches:
            self.chooser.turn_page(-1 if notches > 0 else 1)

    def key_pressed(self, key: Key) -> bool:
        return self.chooser.key_pressed(key)

    def interrupted(self) -> None:
        super().interrupted()
        self.gestures.cancel()
        self.stage.scenery.hurry()
        self.view.let_go()
