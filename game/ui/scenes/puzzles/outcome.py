"""How a puzzle or a lesson ended, and where to go next."""

from collections.abc import Callable, Sequence

from game.rules.cards import Realm
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.draw.particles import Particles, Spray
from game.ui.scene import Scene
from game.ui.scenes.pause import Entry
from game.ui.table.flourishes import pop
from game.ui.theme import BODY, GOLD, HEADING, HURT
from game.ui.widgets.buttons import Button, button_row

_STARS = Spray("star", GOLD, 30, 60, 4, drag=0.5, drift=(0, 150))


class OutcomeScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        realm: Realm,
        title: str,
        text: str,
        entries: Sequence[Entry],
        leave: Callable[[], None],
        *,
        won: bool = True,
        portrait: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.won = title, text, won
        self._realm, self._portrait = realm, portrait
        self._leave = leave
        self._particles = Particles()
        self._age = 0.0
        places = button_row((SCREEN.centerx, 950), 330, len(entries), 78)
        self.widgets = [
            Button(label, place, action, finish) for (label, action, finish), place in zip(entries, places, strict=True)
        ]
        app.audio.play("victory" if won else "debuff")

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        due = int((self._age + seconds) * 24) - int(self._age * 24)
        self._age += seconds
        if self.won and not self.app.settings.reduced_motion:
            self._particles.emit(_STARS, (SCREEN.centerx, 100), due, (900, 200))
        self._particles.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        x, zoom = SCREEN.centerx, 1 if self.app.settings.reduced_motion else pop(self._age, 0.5)
        self._particles.draw(canvas)
        canvas.draw("panel/laurel", (x, 330), 560, tint=None if self.won else "#70708a", zoom=zoom)
        canvas.put(hero_token(canvas, self._realm, 1.5, self._portrait), (x, 320), zoom=zoom)
        canvas.draw("panel/banner", (x, 590), (900, 170), tint=None if self.won else "#b0a8b8")
        canvas.text(self.title, (x, 590), HEADING._replace(size=64, colour=GOLD if self.won else HURT), max_width=520)
        words = canvas.wrapped(self.text, BODY.sized(30), 940, "center", 160)
        canvas.plate("panel/tooltip", around((x, 784), 1020, round(canvas.size_of(words).y) + 44))
        canvas.put(words, (x, 784))
        super().draw(canvas)
