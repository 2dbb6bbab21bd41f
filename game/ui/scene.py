"""What every screen is: widgets, hooks for input, and hooks for its life on the stack."""

from itertools import count
from pathlib import Path
from typing import Any

from pygame import FRect, Vector2

from game.ui.context import ContextOf
from game.ui.draw.canvas import Canvas
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.pager import Pager
from game.ui.widgets.values import TextField

Context = ContextOf["Scene"]

_SERIALS = count()


class Scene:
    """The keyboard works by moving the pointer between `stops` and clicking, so a scene handles only the pointer."""

    overlay = False  # drawn over a dimmed picture of the scene below
    music: str | None = None  # None keeps what is playing
    turns_pages = False  # then `scrolled` gets one step for a whole flick, except over a list that scrolls

    def __init__(self, app: Context) -> None:
        self.app = app
        self.serial = next(_SERIALS)  # tells scenes apart without keeping a closed one in memory
        self.widgets: list[Widget] = []
        self.pager: Pager[Any] | None = None
        self.hovered: Widget | None = None
        self._held: Widget | None = None

    def page_with(self, pager: Pager[Any]) -> None:
        """The wheel and the paging keys go to it, when no widget wants them."""
        self.pager, self.turns_pages = pager, True
        pager.on_turn = lambda: self.app.audio.play("page")

    # Life on the stack

    def shown(self) -> None:
        """It has come to the top: for the first time, or because the scene above has closed."""

    def closed(self) -> None:
        """It has left the stack."""

    def update(self, seconds: float) -> None:
        for widget in self.widgets:
            widget.update(seconds, hovered=widget is self.hovered, held=widget is self._held)

    def draw(self, canvas: Canvas) -> None:
        self.draw_widgets(canvas)
        if self.hovered in self.widgets and self.hovered:
            self.hovered.draw_tip(canvas)

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if widget.visible:
                widget.draw(canvas)

    # Input

    def stops(self) -> list[FRect]:
        """Where the arrow keys and Tab can go. The first is where they start."""
        return [stop for widget in self.widgets if widget.visible for stop in widget.stops()]

    def rings_focus(self) -> bool:
        """False while the scene shows the keyboard's place in a way of its own."""
        return True

    def widget_at(self, at: Vector2) -> Widget | None:
        return next((each for each in reversed(self.widgets) if each.visible and each.rect.collidepoint(at)), None)

    @property
    def text_field(self) -> TextField | None:
        """The one being typed in."""
        return next(
            (each for each in self.widgets if isinstance(each, TextField) and each.visible and each.active), None
        )

    def moment(self) -> object:
        """Where the scene has got to, such as the turn. A double click or a doubled key never acts in two moments."""
        return None

    def subject_at(self, at: Vector2) -> object:
        """What a click here is about. A double click never acts on two subjects."""
        return getattr(self.widget_at(at), "label", None)

    def pointer_moved(self, at: Vector2) -> None:
        hovered = self._held or self.widget_at(at)
        if hovered and hovered is not self.hovered and hovered.sound:
            self.app.audio.play("hover")
        self.hovered = hovered
        if hovered:
            hovered.drag(at) if self._held else hovered.hover(at)

    def pressed(self, at: Vector2) -> None:
        self._held = self.widget_at(at)
        if self._held is None or self._held.takes_focus:
            self.focus(self._held)
        if self._held:
            self._held.press(at)

    def focus(self, chosen: Widget | None) -> None:
        for widget in self.widgets:
            widget.active = widget is chosen

    def released(self, at: Vector2) -> None:
        held, self._held = self._held, None
        if held and held.visible and held.release(at) and held.sound:
            self.app.audio.play(held.sound)

    def interrupted(self) -> None:
        """Whatever the pointer was doing is off: focus was lost, or it was let go outside the window."""
        self._held = self.hovered = None

    def right_clicked(self, at: Vector2) -> None:
        self.interrupted()

    def back(self) -> None:
        """Esc."""
        self.app.audio.play("close")
        self.app.scenes.pop()

    def scrolled(self, notches: float) -> None:
        wheeled = [each for each in self.widgets if each.visible and each.scrolls]
        if self.hovered and self.hovered in wheeled:
            self.hovered.scroll(notches)
        elif self.pager:
            self.pager.scroll(notches)
        elif wheeled:
            wheeled[0].scroll(notches)

    def key_pressed(self, key: Key) -> bool:
        """Whether the key was used. One that was not may move the pointer or click."""
        listeners = [each for each in self.widgets if each.visible and (each is self.hovered or each.active)]
        used = next((each for each in listeners if each.key(key, hovered=each is self.hovered)), None)
        if used and used.key_sound:
            self.app.audio.play(used.key_sound)
        return used is not None or (self.pager is not None and self.pager.key(key))

    def typed(self, text: str) -> None:
        for widget in self.widgets:
            if widget.visible and widget.active:
                widget.type(text)

    def dropped(self, path: Path) -> bool:
        """Whether it took a file that was dropped on the window. One that it leaves is imported."""
        return False
