"""A match being played: the table, and the player's means of acting on it."""

from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from game.play.match import Match
from game.play.preview import Preview, preview
from game.rules.actions import END_TURN, Action, Attack, Concede
from game.rules.events import Event, MulliganOffered, TurnStarted
from game.rules.legal import refusal, stranded_by_attacking
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.scenes import confirmations
from game.ui.scenes.cover import CoverScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.piles import PilesScene
from game.ui.scenes.reference import ReferenceScene
from game.ui.table.advice import Advice
from game.ui.table.arranging import Handling, arrange
from game.ui.table.flourishes import notice
from game.ui.table.forecasts import draw_preview
from game.ui.table.gestures import Aiming, Gestures, target_at
from game.ui.table.inspector import draw_details
from game.ui.table.log_strip import log_spots
from game.ui.table.opponent import Opponent
from game.ui.table.painting import draw_aim, draw_ground, draw_pieces, prefetch_pictures
from game.ui.table.spots import Spot, table_spots
from game.ui.table.table import Table
from game.ui.table.timeline import Clip
from game.ui.theme import HURT
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, IconButton

_DETAILS_DELAY = 0.3


class MatchScene(Scene):
    """Each way of playing extends this, and says in `finish` what follows the match."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.music = f"match-{match.setup.seed % 2 + 1}"
        self.table = Table(match, app.audio, app.settings, self._may_show)
        self.stage = self.table.stage
        self.stage.hand_is_open = len(match.people) < 2
        self.gestures = Gestures(self.table, self.attempt, self.refuse)
        self.opponent = Opponent(app.worker)
        self.advice = Advice(app.worker)
        self.spots: list[Spot] = []
        self.spot: Spot | None = None
        self._dwelt = 0.0
        self._handling = Handling()
        self._preview: tuple[Action, Preview] | None = None
        self._refusal: Clip | None = None
        self._prefetched_for: Canvas | None = None
        self._add_buttons()
        self._arrange()

    def _add_buttons(self) -> None:
        zones = self.stage.zones
        self.end_turn_button = Button("End Turn", zones.end_turn, self.end_turn)
        self.undo_button = IconButton("undo", "Undo", zones.undo.center, self.undo)
        self.hint_button = IconButton("hint", "Hint", zones.hint.center, self.toggle_hint)
        self.widgets = [
            self.end_turn_button,
            self.undo_button,
            self.hint_button,
            IconButton("menu", "Menu", zones.menu.center, self.pause),
            IconButton("log", "Log", zones.log_button.center, self.open_log),
            IconButton("deck", "Cards", zones.piles_button.center, self.open_piles),
            IconButton("search", "Rules", zones.rules_button.center, lambda: self._open(ReferenceScene(self.app))),
        ]

    # Acting

    def attempt(self, action: Action) -> None:
        """The player's action, which is done unless it needs confirming first."""
        state = self.match.state
        if reason := refusal(state, action):
            self.refuse(reason)
        elif isinstance(action, Attack) and self.app.settings.confirm_attack and stranded_by_attacking(state):
            self._open(confirmations.before_attacking(self.app, state, lambda: self.do(action)))
        else:
            self.do(action)

    def do(self, action: Action) -> None:
        self.table.do(action)
        self.position_changed()

    def refuse(self, reason: str) -> None:
        self.app.audio.play("refuse")
        if self._refusal:
            self._refusal.age = self._refusal.seconds
        self._refusal = self.stage.show(2.4, notice(reason, self.stage.zones.table.center, HURT), to_be_read=True)

    def end_turn(self) -> None:
        if not self.table.may_act:
            return
        if self.app.settings.confirm_end_turn and self.table.options:
            self._open(confirmations.before_ending(self.app, lambda: self.attempt(END_TURN)))
        else:
            self.attempt(END_TURN)

    def undo(self) -> None:
        if reason := self.match.undo_obstacle() if self.table.may_act else "Wait for your turn":
            self.refuse(reason)
            return
        self.app.audio.play("undo")
        self.match.undo()
        self.table.catch_up()
        self.position_changed()

    def toggle_hint(self) -> None:
        if self.advice.wanted:
            self.advice.dismiss()
        elif self.table.may_act:
            self.app.audio.play("hint")
            self.advice.ask(self.match.state)
        else:
            self.refuse("Wait for your turn")

    def concede(self) -> None:
        if self.match.state.winner is None:
            self.do(Concede(self.stage.viewer))

    def position_changed(self) -> None:
        """After every action and undo."""
        self._forget_position()

    def _forget_position(self) -> None:
        self.gestures.cancel()
        self.advice.dismiss()
        self.opponent.stop()
        self._preview = None

    # Other screens

    def _open(self, scene: Scene) -> None:
        self.app.audio.play("open")
        self.app.scenes.push(scene)

    def pause(self) -> None:
        self._open(PauseScene(self.app, self, self.concede))

    def open_log(self) -> None:
        self._open(LogScene(self.app, self.table))

    def open_piles(self) -> None:
        self._open(PilesScene(self.app, self.table))

    def finish(self) -> None:
        """The last event has been shown."""
        self.app.scenes.leave(self)

    def _may_show(self, event: Event) -> bool:
        """With two people at one computer, each turn waits behind the cover."""
        return not isinstance(event, TurnStarted | MulliganOffered) or self._is_uncovered_for(event.seat)

    def _is_uncovered_for(self, seat: int) -> bool:
        stage = self.stage
        if len(self.match.people) < 2 or stage.sees_hand(seat):
            return True

        def uncover() -> None:
            stage.turn_to(seat)
            stage.hand_is_open = True
            self._arrange()

        stage.hand_is_open = False
        self.app.scenes.push(CoverScene(self.app, self.match.setup.seats[seat], uncover))
        return False

    def closed(self) -> None:
        self._forget_position()

    # Each frame

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._dwelt += seconds
        self.advice.update()
        self.table.update(seconds)
        self.opponent.think(self.match)
        if self.table.director.idle and self.app.scenes.top is self:
            self._move_on()
        self._arrange()
        self._update_buttons()

    def _move_on(self) -> None:
        state = self.match.state
        if state.winner is not None:
            self.finish()
        elif action := self.opponent.decision(self.match):
            self.do(action)
        elif state.active in self.match.people and self._is_uncovered_for(state.active) and state.phase == "mulligan":
            self.app.scenes.push(MulliganScene(self.app, state, self.do, self.pause))

    def _arrange(self) -> None:
        self._handling = self.gestures.handling(self.spot)
        arrange(self.stage, self._handling)
        self.spots = table_spots(self.stage) + log_spots(self.table.chronicle, self.stage.zones.log)

    def _update_buttons(self) -> None:
        may_act, button = self.table.may_act, self.end_turn_button
        button.enabled = may_act
        button.finish = "gold" if self.table.options else "green"
        button.label = "End Turn" if self.stage.board.active == self.stage.viewer else "Their Turn"
        self.undo_button.dimmed = not may_act or self.match.undo_obstacle() is not None
        self.hint_button.dimmed = not may_act

    def draw(self, canvas: Canvas) -> None:
        gesture = self.gestures.current
        aiming = gesture if isinstance(gesture, Aiming) else None
        draw_ground(canvas, self.table)
        if canvas is not self._prefetched_for:
            self._prefetched_for = canvas
            prefetch_pictures(canvas, self.table)
        self.draw_widgets(canvas)
        draw_pieces(canvas, self.table, self._handling, aiming, self.spot)
        if gesture is None and self._handling.hovered_card is None:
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
        """The preview of what the pointer is about to do."""
        ending = self.hovered is self.end_turn_button and self.table.may_act
        action = END_TURN if ending else self.gestures.intended(self.spot)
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
        elif self.gestures.current is None and self.spot and self.spot.kind in ("log", "deck"):
            self.open_log() if self.spot.kind == "log" else self.open_piles()
        else:
            self.gestures.press(self.spot, at)

    def released(self, at: Vector2) -> None:
        self._dwelt = -1
        super().released(at)
        self.gestures.release(self.spot, at)

    def interrupted(self) -> None:
        super().interrupted()
        self.gestures.cancel()
        self.spot, self._handling = None, Handling()

    def back(self) -> None:
        if not self.gestures.cancel():
            self.pause()

    def key_pressed(self, key: Key) -> bool:
        shortcuts: dict[int, Callable[[], None]] = {
            pygame.K_e: self.end_turn,
            pygame.K_u: self.undo,
            pygame.K_z: self.undo,
            pygame.K_h: self.toggle_hint,
            pygame.K_l: self.open_log,
            pygame.K_c: self.open_piles,
        }
        if key.code in shortcuts and not key.repeated:
            self.gestures.cancel()
            shortcuts[key.code]()
        return key.code in shortcuts
