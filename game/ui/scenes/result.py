"""Victory, defeat or a draw."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.match import Match
from game.rules.events import CardPlayed, Damaged, UnitDied
from game.rules.state import DRAW, SEATS
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.draw.particles import Particles, Spray
from game.ui.scene import Scene
from game.ui.scenes.log import LogScene
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.table.flourishes import pop
from game.ui.table.table import Table
from game.ui.theme import CREAM, GOLD, HEADING, HURT, NUMBER, SMALL
from game.ui.widgets.buttons import Button, button_row

_FALLING = {
    "victory": Spray("star", GOLD, 30, 60, 4, drag=0.5, drift=(0, 150)),
    "defeat": Spray("smoke", "#4a4048", 26, 20, 5, drag=0.5, drift=(20, 90), glows=False),
    "tie": Spray("glow", "#a9b4ff", 24, 30, 4, drag=0.5, drift=(0, 80)),
}


class Sequels(NamedTuple):
    """What the result screen's buttons lead to."""

    rematch: Callable[[], None]
    review: Callable[[int], None]  # for this seat
    new_match: Callable[[], None]


class ResultScene(Scene):
    overlay = True

    def __init__(
        self, app: App, match_scene: Scene, table: Table, sequels: Sequels, make_safe: Callable[[], bool] = lambda: True
    ) -> None:
        """Every way out first calls `make_safe`, and asks if the result is still not on disk."""
        super().__init__(app)
        self._leave = partial(leave_once_saved, app, "This result", make_safe)
        self._match_scene = match_scene
        self._match = match = table.match
        winner, two_people = match.state.winner, len(match.people) == 2
        self._seat = winner if two_people and winner in SEATS and winner is not None else table.stage.viewer
        self.outcome = "tie" if winner == DRAW else "victory" if winner == self._seat else "defeat"
        won = f"{match.setup.seats[self._seat].name} Wins" if two_people else "Victory"
        self._title = {"victory": won, "defeat": "Defeat", "tie": "A Draw"}[self.outcome]
        self._figures = _figures(match, self._seat)
        self._particles = Particles()
        self._age = 0.0
        places = button_row((SCREEN.centerx, 950), 290, 5, 78)
        self.widgets = [
            Button("Rematch", places[0], lambda: self._leave(sequels.rematch), "green"),
            Button("Review", places[1], lambda: sequels.review(self._seat), "blue"),
            Button("New Match", places[2], lambda: self._leave(sequels.new_match)),
            Button("Match Log", places[3], lambda: app.scenes.push(LogScene(app, table))),
            Button("Main Menu", places[4], lambda: self._leave(app.scenes.home)),
        ]
        app.audio.play(self.outcome)

    def back(self) -> None:
        self._leave(lambda: self.app.scenes.leave(self._match_scene))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        due = int((self._age + seconds) * 24) - int(self._age * 24)
        self._age += seconds
        if not self.app.settings.reduced_motion:
            self._particles.emit(_FALLING[self.outcome], (SCREEN.centerx, 100), due, (900, 200))
        self._particles.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        x, won = SCREEN.centerx, self.outcome == "victory"
        zoom = 1 if self.app.settings.reduced_motion else pop(self._age, 0.5)
        self._particles.draw(canvas)
        canvas.draw("panel/laurel", (x, 330), 560, tint=None if won else "#70708a", zoom=zoom)
        canvas.put(hero_token(canvas, self._match.setup.seats[self._seat].deck.realm, 1.5), (x, 320), zoom=zoom)
        canvas.draw("panel/banner", (x, 590), (900, 170), tint=None if won else "#b0a8b8")
        colour = {"victory": GOLD, "defeat": HURT, "tie": CREAM}[self.outcome]
        canvas.text(self._title, (x, 590), HEADING._replace(size=68, colour=colour), max_width=520)
        canvas.plate("panel/tooltip", around((x, 780), 1000, 136))
        for place, (label, value) in zip(
            button_row((x, 780), 210, len(self._figures)), self._figures.items(), strict=True
        ):
            canvas.text(str(value), (place.centerx, 756), NUMBER.sized(46))
            canvas.text(label, (place.centerx, 812), SMALL, max_width=220)
        super().draw(canvas)


def _figures(match: Match, seat: int) -> dict[str, int]:
    events = match.events
    return {
        "Turns": match.state.players[seat].turns,
        "Cards played": sum(isinstance(each, CardPlayed) and each.seat == seat for each in events),
        "Enemy units fallen": sum(isinstance(each, UnitDied) and each.seat != seat for each in events),
        "Enemy hero damage": sum(
            each.amount for each in events if isinstance(each, Damaged) and each.target == 1 - seat
        ),
    }
