"""The settings, which take effect at once and are remembered."""

from typing import Any

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, SUBHEADING
from game.ui.widgets.values import Choice, Slider, Toggle, Value, attribute

_SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
_HEADING, _ROW = 76, 62
_LABELS = 270


class SettingsScene(PanelScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "Settings", 1000, 980)
        self._rest = inset(self.inside, 10, -10)
        self._headings: list[tuple[str, float]] = []
        self._labels: list[tuple[str, float]] = []
        self._section("Display")
        self.widgets.append(
            Choice(self._labelled("Mode"), {False: "Window", True: "Full Screen"}, self._value("full_screen"))
        )
        self.widgets.append(Choice(self._labelled("Animation speed"), _SPEEDS, self._value("speed")))
        self._toggle("Reduced motion: no shaking, drifting or lunging", "reduced_motion")
        self._toggle("Larger text", "larger_text")
        self._section("Sound" if app.audio.audible else "Sound (no audio device was found)")
        for label, name in (("Overall", "master_volume"), ("Music", "music_volume"), ("Effects", "effects_volume")):
            self.widgets.append(Slider(self._labelled(label), self._value(name)))
        self._section("Ask me first")
        self._toggle("Before an attack that would strand cards I can play", "confirm_attack")
        self._toggle("Before ending a turn with moves left", "confirm_end_turn")
        self.add_close_button()

    def _value(self, name: str) -> Value[Any]:
        return attribute(self.app.settings, name)

    def _section(self, title: str) -> None:
        self._headings.append((title, self._take(_HEADING).top + 46))

    def _take(self, height: float) -> FRect:
        taken, self._rest = Column(self._rest, height, REST)
        return taken

    def _next_row(self) -> FRect:
        return inset(self._take(_ROW), bottom=6)

    def _labelled(self, label: str) -> FRect:
        name, control = Row(self._next_row(), _LABELS, REST)
        self._labels.append((label, name.centery))
        return control

    def _toggle(self, label: str, name: str) -> None:
        self.widgets.append(Toggle(label, self._next_row(), self._value(name)))

    def closed(self) -> None:
        self.app.save_settings()

    def draw_content(self, canvas: Canvas) -> None:
        for title, y in self._headings:
            canvas.text(title, (self.inside.left + 10, y), SUBHEADING, "midleft")
        for label, y in self._labels:
            canvas.text(label, (self.inside.left + 14, y), BODY, "midleft", max_width=_LABELS - 14)
