"""A match being played: its buttons, its turns, and the screens that open from it."""

from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from game.play.match import Match
from game.play.preview import attacks_win
from game.rules.actions import END_TURN, TAKE_AETHER, Action, Attack, Concede
from game.rules.events import Event, MulliganOffered, TurnStarted
from game.rules.legal import refusal, stranded_by_attacking
from game.storage.profile import note_feats
from game.ui.draw.canvas import Canvas
from game.ui.scene import Context, Scene
from game.ui.scenes import confirmations
from game.ui.scenes.cover import CoverScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.mulligan import MulliganScene
from game.ui.scenes.piles import PilesScene
from game.ui.scenes.profile.news import announce_achievements
from game.ui.scenes.reference import ReferenceScene
from game.ui.scenes.table import TableScene
from game.ui.table.scenery import Scenery
from game.ui.table.table import Table
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, IconButton


class MatchScene(TableScene):
    """What differs between a free match, a campaign's fight, a puzzle and a lesson is in the `mode`."""

    def __init__(self, app: Context, match: Match, mode: "Mode[MatchScene] | None" = None) -> None:
        self.mode: Mode[MatchScene] = mode or Mode(app, match)
        super().__init__(app, Table(match, app.audio, app.settings, self._may_show), self.mode.new_advice())
        self.music = self.mode.music or f"match-{match.setup.seed % 2 + 1}"
        self.stage.hand_is_open = len(match.people) < 2
        if self.mode.realm:
            self.stage.home_realm, self.stage.fixed_table = self.mode.realm, self.mode.table
            self.stage.scenery = Scenery(self.stage.zones.table, self.stage.world_realm, self.stage.chosen_table)
        self.opponent = self.mode.new_opponent()
        self._has_finished = False
        self._add_buttons()
        self.mode.scene = self
        self.mode.begin()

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
        state, confirms = self.match.state, self.mode.confirms and self.app.settings.confirm_attack
        if reason := refusal(state, action) or self.mode.objection(action):
            self.refuse(reason)
        elif (
            isinstance(action, Attack) and confirms and stranded_by_attacking(state) and not attacks_win(state, action)
        ):
            self._open(confirmations.before_attacking(self.app, state, lambda: self.do(action)))
        else:
            self.do(action)

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        self.mode.refused()

    def do(self, action: Action) -> None:
        self.mode.acting(action)
        self.table.do(action)
        sequel = self.advice.sequel(action)
        self.position_changed()
        self.advice.go_on(sequel, self.match.state)

    def end_turn(self) -> None:
        if not self.table.may_act or self.match.state.choice:
            return
        if self.mode.confirms and self.app.settings.confirm_end_turn and self.table.options:
            self._open(confirmations.before_ending(self.app, lambda: self.attempt(END_TURN)))
        else:
            self.attempt(END_TURN)

    def take_aether(self) -> None:
        if self.table.may_act and self.match.state.players[self.stage.viewer].spare_aether:
            self.attempt(TAKE_AETHER)

    def undo(self) -> None:
        if reason := self.mode.undo_obstacle():
            self.refuse(reason)
            return
        self.app.audio.play("undo")
        self.match.undo()
        self.table.catch_up()
        self.position_changed()

    def toggle_hint(self) -> None:
        if self.mode.give_hint():
            self.app.audio.play("hint")
        elif self.advice.wanted:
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
        note_feats(self.app.folder, self.match)
        self.mode.position_changed()
        self.forget_position()

    def forget_position(self) -> None:
        super().forget_position()
        self.opponent.stop()

    # Other screens

    def _open(self, scene: Scene) -> None:
        self.app.audio.play("open")
        self.app.scenes.push(scene)

    def pause(self) -> None:
        self._open(self.mode.menu(self.concede))

    def open_log(self) -> None:
        self._open(LogScene(self.app, self.table))

    def open_piles(self) -> None:
        self._open(PilesScene(self.app, self.table))

    def finish(self) -> None:
        """The last event has been shown."""
        self.mode.finish()
        if not self._has_finished:
            self._has_finished = True
            announce_achievements(self.app)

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
            self.arrange()

        if not self.mode.hides_hands:
            uncover()
            return True
        stage.hand_is_open = False
        self.app.scenes.push(CoverScene(self.app, self.match.setup.seats[seat], uncover))
        return False

    def closed(self) -> None:
        self.mode.closed()
        self.forget_position()

    # Each frame

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.opponent.think(self.match)
        if self.table.director.idle and self.app.scenes.top is self:
            self._move_on()
        self._update_buttons()
        self.mode.update(seconds)

    def _move_on(self) -> None:
        state = self.match.state
        if self.mode.is_over():
            self.finish()
        elif action := self.opponent.decision(self.match):
            self.do(action)
        elif state.active in self.match.people and self._is_uncovered_for(state.active):
            self._ask_what_is_due()

    def _ask_what_is_due(self) -> None:
        """A choice that play waits for is made in an overlay, which answers with an action."""
        if self.match.state.phase == "mulligan":
            self.app.scenes.push(MulliganScene(self.app, self.match.state, self.do, self.pause))

    def _update_buttons(self) -> None:
        may_act, button = self.table.may_act, self.end_turn_button
        button.enabled = may_act and not self.match.state.choice
        button.visible = self.chooser.choice is None
        button.finish = "gold" if self.table.options else "green"
        button.label = "End Turn" if self.stage.board.active == self.stage.viewer else "Their Turn"
        self.undo_button.dimmed = self.mode.undo_obstacle() is not None
        self.hint_button.dimmed = not may_act

    def draw_widgets(self, canvas: Canvas) -> None:
        if not self.chooser.covers_the_table:
            self.mode.draw(canvas)
        super().draw_widgets(canvas)

    # Input

    def stops(self) -> list[FRect]:
        first = self.mode.first_stop()
        return sorted(super().stops(), key=lambda stop: not (first and stop.collidepoint(first.center)))

    def moment(self) -> object:
        return [player.turns for player in self.match.state.players], self.mode.moment(), self.chooser.moment

    def intended(self) -> Action | None:
        return END_TURN if self.hovered is self.end_turn_button and self.table.may_act else super().intended()

    def pressed(self, at: Vector2) -> None:
        panels = {"log": self.open_log, "deck": self.open_piles}
        if self.gestures.current is None and self.spot and self.spot.kind in panels:
            panels[self.spot.kind]()
        else:
            super().pressed(at)

    def back(self) -> None:
        if not self.gestures.cancel():
            self.pause()

    def key_pressed(self, key: Key) -> bool:
        if self.mode.key_pressed(key) or super().key_pressed(key):
            return True
        shortcuts: dict[int, Callable[[], None]] = {
            pygame.K_e: self.end_turn,
            pygame.K_u: self.undo,
            pygame.K_z: self.undo,
            pygame.K_h: self.toggle_hint,
            pygame.K_g: self.take_aether,
            pygame.K_l: self.open_log,
            pygame.K_c: self.open_piles,
        }
        if key.code in shortcuts and not key.repeated:
            self.gestures.cancel()
            shortcuts[key.code]()
        return key.code in shortcuts
