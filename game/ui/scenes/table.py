"""A table that can be pointed at: hovering, gestures and previews."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.play.preview import Preview, preview
from game.rules.actions import Action
from game.rules.legal import refusal
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.table.advice import Advice
from game.ui.table.arranging import Handling, arrange
from game.ui.table.flourishes import notice
from game.ui.table.forecasts import draw_preview
from game.ui.table.gestures import Aiming, Gestures, target_at
from game.ui.table.inspector import draw_details
from game.ui.table.log_strip import log_spots
from game.ui.table.painting import draw_aim, draw_ground, draw_pieces, prefetch_pictures
from game.ui.table.spots import Spot, table_spots
from game.ui.table.table import Table
from game.ui.table.timeline import Clip
from game.ui.theme import HURT

_DETAILS_DELAY = 0.3


class TableScene(Scene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table, self.match, self.stage = table, table.match, table.stage
        self.gestures = Gestures(table, self.attempt, self.refuse)
        self.advice = Advice(app.worker)
        self.spots: list[Spot] = []
        self.spot: Spot | None = None
        self._dwelt = 0.0
        self._handling = Handling()
        self._preview: tuple[Action, Preview] | None = None
        self._refusal: Clip | None = None
        self._prefetched_for: Canvas | None = None
        # Making all its text and pictures at once would stall the opening fade, so it appears a layer a frame.
        self._layers_to_come = 0 if app.settings.speed == "instant" else 3
        self.arrange()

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
        self._dwelt += seconds
        self.advice.update()
        self.table.update(seconds)
        self.arrange()

    def arrange(self) -> None:
        self._handling = self.gestures.handling(self.spot)
        arrange(self.stage, self._handling)
        self.spots = table_spots(self.stage) + log_spots(self.table.chronicle, self.stage.zones.log)

    def draw(self, canvas: Canvas) -> None:
        if canvas is not self._prefetched_for:
            self.stage.scenery.draw(canvas, Vector2())  # its picture goes to the loader ahead of the cards'
            self._prefetched_for = canvas
            prefetch_pictures(canvas, self.table)
        gesture = self.gestures.current
        aiming = gesture if isinstance(gesture, Aiming) else None
        layers: list[Callable[[], None]] = [
            lambda: draw_ground(canvas, self.table),
            lambda: self.draw_widgets(canvas),
            lambda: draw_pieces(canvas, self.table, self._handling, aiming, self.spot),
        ]
        for layer in layers[: max(0, len(layers) - self._layers_to_come)]:
            layer()
        self._layers_to_come = max(0, self._layers_to_come - 1)
        is_refusing = self._refusal is not None and self._refusal.age < self._refusal.seconds
        if gesture is None and self._handling.hovered_card is None and not is_refusing:
            self.advice.draw(canvas, self.stage)
        if aiming:
            draw_aim(
                canvas, self.table, aiming, self.gestures.origin(aiming), self.gestures.pointer, target_at(self.spot)
            )
        if foreseen := self.foreseen():
            draw_preview(canvas, self.stage, foreseen)
        elif self.spot and gesture is None and self._dwelt > _DETAILS_DELAY:
            draw_details(canvas, self.table, self.spot)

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
        return [spot.rect.clip(SCREEN) for spot in self.spots if spot[:2] != ("phase", 1)] + super().stops()

    def rings_focus(self) -> bool:
        return self._handling.hovered_card is None and not self._handling.lifted

    def pointer_moved(self, at: Vector2) -> None:
        if self.gestures.current is None:
            super().pointer_moved(at)
        spot = None if self.hovered else next((spot for spot in self.spots if spot.rect.collidepoint(at)), None)
        if (spot and spot[:2]) != (self.spot and self.spot[:2]):
            self._dwelt = 0
            if spot and spot.kind == "card" and not self.gestures.current:
                self.app.audio.play("card-hover")
        self.spot, self.gestures.pointer = spot, at

    def pressed(self, at: Vector2) -> None:
        self._dwelt = -1  # details would cover what the click is about to do
        if self.gestures.current is None and self.hovered:
            super().pressed(at)
        else:
            self.gestures.press(self.spot, at)

    def released(self, at: Vector2) -> None:
        self._dwelt = -1
        super().released(at)
        self.gestures.release(self.spot, at)

    def interrupted(self) -> None:
        super().interrupted()
        self.gestures.cancel()
        self.stage.scenery.hurry()
        self._layers_to_come = 0
        self.spot, self._handling = None, Handling()
