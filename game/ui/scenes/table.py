"""A table that can be played on: gestures, their previews and refusals, and advice."""

from pygame import FRect, Vector2

from game.play.preview import Preview, preview
from game.rules.actions import Action
from game.rules.legal import refusal
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context, Scene
from game.ui.table.advice import Advice
from game.ui.table.flourishes import notice
from game.ui.table.forecasts import draw_preview
from game.ui.table.gestures import Aiming, Gestures, target_at
from game.ui.table.painting import draw_aim
from game.ui.table.spots import Spot
from game.ui.table.table import Table
from game.ui.table.timeline import Clip
from game.ui.table.view import TableView
from game.ui.theme import HURT


class TableScene(Scene):
    def __init__(self, app: Context, table: Table, advice: Advice | None = None) -> None:
        super().__init__(app)
        self.table, self.match, self.stage = table, table.match, table.stage
        self.gestures = Gestures(table, self.attempt, self.refuse)
        self.advice = advice or Advice(app.worker)
        self.view = TableView(table)
        self._preview: tuple[Action, Preview] | None = None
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
        return self.gestures.intended(self.spot)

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
        self.advice.update()
        self.view.update(seconds)
        self.arrange()

    def arrange(self) -> None:
        self.view.arrange(self.gestures.handling(self.spot))

    def draw(self, canvas: Canvas) -> None:
        gesture = self.gestures.current
        aiming = gesture if isinstance(gesture, Aiming) else None
        self.view.draw_ground(canvas)
        self.draw_widgets(canvas)
        self.view.draw_pieces(canvas, aiming)
        is_refusing = self._refusal is not None and self._refusal.age < self._refusal.seconds
        if gesture is None and self.view.handling.hovered_card is None and not is_refusing:
            self.advice.draw(canvas, self.stage)
        if aiming:
            draw_aim(
                canvas, self.table, aiming, self.gestures.origin(aiming), self.gestures.pointer, target_at(self.spot)
            )
        if foreseen := self.foreseen():
            draw_preview(canvas, self.stage, foreseen)
        elif gesture is None:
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
        return self.view.stops() + super().stops()

    def rings_focus(self) -> bool:
        return not self.view.raises_a_card

    def pointer_moved(self, at: Vector2) -> None:
        if self.gestures.current is None:
            super().pointer_moved(at)
        has_moved = self.view.point_at(None if self.hovered else at)
        if has_moved and self.spot and self.spot.kind == "card" and not self.gestures.current:
            self.app.audio.play("card-hover")
        self.gestures.pointer = at

    def pressed(self, at: Vector2) -> None:
        self.view.put_off_details(1)  # details would cover what the click is about to do
        if self.gestures.current is None and self.hovered:
            super().pressed(at)
        else:
            self.gestures.press(self.spot, at)

    def released(self, at: Vector2) -> None:
        self.view.put_off_details(1)
        super().released(at)
        self.gestures.release(self.spot, at)

    def interrupted(self) -> None:
        super().interrupted()
        self.gestures.cancel()
        self.stage.scenery.hurry()
        self.view.let_go()
