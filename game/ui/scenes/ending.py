"""The screen that follows any match, puzzle or lesson: how it went, and where to go next."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.rules.cards import Realm
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.draw.particles import Particles, Spray
from game.ui.scene import Context, Scene
from game.ui.scenes.pause import Entry
from game.ui.table.flourishes import pop
from game.ui.theme import BODY, CREAM, GOLD, HEADING, HURT, NUMBER, SMALL
from game.ui.widgets.buttons import Button, button_row


class Mood(NamedTuple):
    sound: str
    colour: str
    falling: Spray | None


VICTORY = Mood("victory", GOLD, Spray("star", GOLD, 30, 60, 4, drag=0.5, drift=(0, 150)))
DEFEAT = Mood("defeat", HURT, Spray("smoke", "#4a4048", 26, 20, 5, drag=0.5, drift=(20, 90), glows=False))
TIE = Mood("tie", CREAM, Spray("glow", "#a9b4ff", 24, 30, 4, drag=0.5, drift=(0, 80)))
SETBACK = Mood("debuff", HURT, None)  # a failure that costs nothing


class Ending(NamedTuple):
    mood: Mood
    title: str
    account: str | Mapping[str, int]  # words, or figures by their labels
    realm: Realm
    portrait: str = ""


class EndingScene(Scene):
    overlay = True

    def __init__(self, app: Context, ending: Ending, entries: Sequence[Entry], leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.ending = ending
        self.title, self.won = ending.title, ending.mood is VICTORY
        self._leave = leave
        self._particles = Particles()
        self._age = 0.0
        places = button_row((SCREEN.centerx, 950), 330 if len(entries) < 5 else 290, len(entries), 78)
        self.widgets = [
            Button(label, place, action, finish) for (label, action, finish), place in zip(entries, places, strict=True)
        ]
        app.audio.play(ending.mood.sound)

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        due = int((self._age + seconds) * 24) - int(self._age * 24)
        self._age += seconds
        if (falling := self.ending.mood.falling) and not self.app.settings.reduced_motion:
            self._particles.emit(falling, (SCREEN.centerx, 100), due, (900, 200))
        self._particles.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        ending, x = self.ending, SCREEN.centerx
        zoom = 1 if self.app.settings.reduced_motion else pop(self._age, 0.5)
        self._particles.draw(canvas)
        canvas.draw("panel/laurel", (x, 330), 560, tint=None if self.won else "#70708a", zoom=zoom)
        canvas.put(hero_token(canvas, ending.realm, 1.5, ending.portrait), (x, 320), zoom=zoom)
        canvas.draw("panel/banner", (x, 590), (900, 170), tint=None if self.won else "#b0a8b8")
        style = HEADING._replace(size=64 if isinstance(ending.account, str) else 68, colour=ending.mood.colour)
        canvas.text(self.title, (x, 590), style, max_width=520)
        if isinstance(ending.account, str):
            _draw_words(canvas, ending.account)
        else:
            _draw_figures(canvas, ending.account)
        super().draw(canvas)


def _draw_words(canvas: Canvas, text: str) -> None:
    words, at = canvas.wrapped(text, BODY.sized(30), 940, "center", 160), (SCREEN.centerx, 784)
    canvas.plate("panel/tooltip", around(at, 1020, round(canvas.size_of(words).y) + 44))
    canvas.put(words, at)


def _draw_figures(canvas: Canvas, figures: Mapping[str, int]) -> None:
    at = (SCREEN.centerx, 780)
    canvas.plate("panel/tooltip", around(at, 1000, 136))
    for place, (label, value) in zip(button_row(at, 210, len(figures)), figures.items(), strict=True):
        canvas.text(str(value), (place.centerx, 756), NUMBER.sized(46))
        canvas.text(label, (place.centerx, 812), SMALL, max_width=220)
