"""Hides the table while two players change places."""

from collections.abc import Callable

from game.play.match import Seat
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.scene import Context
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import BODY, HEADING
from game.ui.widgets.buttons import Button


class CoverScene(LandscapeScene):
    music = None

    def __init__(self, app: Context, seat: Seat, uncover: Callable[[], None]) -> None:
        super().__init__(app, seat.deck.realm)
        self._seat = seat
        self._uncover = uncover
        self.widgets = [Button("I'm Ready", around((SCREEN.centerx, 850), 380, 88), self.back, "green")]

    def back(self) -> None:
        self.app.scenes.pop()
        self._uncover()

    def draw_content(self, canvas: Canvas) -> None:
        canvas.put(hero_token(canvas, self._seat.deck.realm, 1.7), (SCREEN.centerx, 370))
        canvas.text(f"Over to {self._seat.name}", (SCREEN.centerx, 640), HEADING.sized(68))
        advice = "Change places. Your hand shows when you are ready."
        canvas.text(advice, (SCREEN.centerx, 724), BODY._replace(size=32, outline=2))
