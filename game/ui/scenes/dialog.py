"""A question with two answers."""

from collections.abc import Callable

from game.ui.draw.canvas import Canvas, around
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY
from game.ui.widgets.buttons import Button, Finish, button_row
from game.ui.widgets.values import Toggle, Value


class Dialog(PanelScene):
    def __init__(
        self,
        app: Context,
        title: str,
        text: str,
        answers: tuple[str, str],
        confirmed: Callable[[], object],
        *,
        finish: Finish = "red",
        keep_asking: Value[bool] | None = None,
    ) -> None:
        """`answers` are the labels for going ahead and for not. With `keep_asking` it offers "Don't ask again"."""
        super().__init__(app, title, 880, 470 if keep_asking else 400)
        self.text = text
        self._confirmed = confirmed
        go_ahead, stay = button_row((self.panel.centerx, self.panel.bottom - 84), 330, 2)
        self.widgets = [Button(answers[0], go_ahead, self._confirm, finish), Button(answers[1], stay, self.back)]
        if keep_asking:
            stop_asking = Value(lambda: not keep_asking.get(), lambda stop: keep_asking.set(not stop))
            self.widgets.append(
                Toggle("Don't ask again", around((self.panel.centerx, stay.top - 52), 280, 52), stop_asking)
            )

    def _confirm(self) -> None:
        self.app.scenes.pop()
        self._confirmed()

    def draw_content(self, canvas: Canvas) -> None:
        words = canvas.wrapped(self.text, BODY.sized(30), self.inside.width, "center", 140)
        canvas.put(words, (self.inside.centerx, self.inside.top + 58))
