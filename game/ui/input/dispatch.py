"""Handing each mouse, wheel and key event to the scene that it was meant for."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.ui.input.double_clicks import DoubleClicks
from game.ui.input.keyboard import TextEntry, code_of
from game.ui.input.wheel import Flicks, notches_of
from game.ui.pointer import CLICK_KEYS, NOWHERE, Pointer
from game.ui.scene import Scene
from game.ui.widgets.base import Key
from game.ui.window import Window


class Dispatcher:
    def __init__(self, window: Window, toggle_full_screen: Callable[[], None], paste: Callable[[], None]) -> None:
        self._window = window
        self._toggle_full_screen = toggle_full_screen
        self._paste = paste
        self._double_clicks = DoubleClicks()
        self._flicks = Flicks()
        self._text_entry = TextEntry(window)
        self._keys_down: set[int] = set()
        self._pressed_on: int | None = None
        # Frames' time, not the wall's: a screen that is slow to open must not make a double click into two clicks.
        self._now = 0.0

    def update(self, seconds: float, scene: Scene) -> None:
        self._now += seconds
        field = scene.text_field
        self._text_entry.follow(field.rect if field else None)

    def handle(self, event: pygame.Event, scene: Scene, pointer: Pointer) -> None:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._mouse(event, scene, pointer)
            case pygame.MOUSEWHEEL:
                self._wheel(notches_of(event), scene)
            case pygame.KEYDOWN:
                code = code_of(event)
                self._key(Key(code, event.mod, code in self._keys_down), scene, pointer)
                self._keys_down.add(code)
            case pygame.KEYUP:
                self._keys_down.discard(code_of(event))
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.TEXTEDITING if scene.text_field:
                scene.text_field.composing = event.text
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                scene.interrupted()
            case pygame.WINDOWLEAVE if not pointer.by_keyboard:
                pointer.follow_mouse(scene, NOWHERE)

    def _mouse(self, event: pygame.Event, scene: Scene, pointer: Pointer) -> None:
        at = self._window.to_units(event.pos)
        pointer.follow_mouse(scene, at)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed_on = None
            if self._double_clicks.admits("mouse", at, (_situation(scene), scene.subject_at(at)), self._now):
                self._pressed_on = scene.serial
                scene.pressed(at)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            scene.right_clicked(at)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed_on, self._pressed_on = self._pressed_on, None
            if not self._window.holds(event.pos):
                scene.interrupted()
            elif pressed_on == scene.serial:
                scene.released(at)

    def _wheel(self, notches: float, scene: Scene) -> None:
        step = self._flicks.step(notches, self._now)
        over_a_list = scene.hovered is not None and scene.hovered.scrolls
        if amount := step if scene.turns_pages and not over_a_list else notches:
            scene.scrolled(amount)

    def _key(self, key: Key, scene: Scene, pointer: Pointer) -> None:
        field = scene.text_field
        if field and field.composing:
            return  # Enter, Esc and Backspace are the input method's just now
        if key.code == pygame.K_F11 or (key.code == pygame.K_RETURN and key.modifiers & pygame.KMOD_ALT):
            if not key.repeated:
                self._toggle_full_screen()
        elif key.code == pygame.K_ESCAPE:
            self._double_clicks.forget()
            if not key.repeated:
                scene.back()
        elif not self._admits(key, scene, pointer) or scene.key_pressed(key):
            return
        elif key.code == pygame.K_v and key.command:
            if not key.repeated:
                self._paste()
        else:
            pointer.follow_key(scene, key)

    def _admits(self, key: Key, scene: Scene, pointer: Pointer) -> bool:
        subject = (bool(scene.text_field) or scene.subject_at(pointer.at)) if key.code in CLICK_KEYS else None
        meaning = (_situation(scene), subject)
        return self._double_clicks.admits(key.code, Vector2(), meaning, self._now, held=key.repeated)


def _situation(scene: Scene) -> object:
    return scene.serial, scene.moment()
