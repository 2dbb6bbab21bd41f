"""The chance of winning over a finished match, and the turns that cost the most."""

from functools import partial

from pygame import FRect, Vector2

from game.catalog.problems import capitalised
from game.play.chronicle import possessive
from game.play.match import Match
from game.play.review import LEAST_COST, MOST_MISTAKES, Mistake, chances
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.layout import Row
from game.ui.scene import Context
from game.ui.scenes.history.chart import ChanceChart, draw_flag
from game.ui.scenes.history.mistake import MistakeScene
from game.ui.scenes.history.replay import ReplayScene
from game.ui.scenes.history.reviewer import Reviewer
from game.ui.scenes.history.viewing import PlayOn
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import AETHER, BODY, BOOSTED, HURT, MUTED, NUMBER, SMALL, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.values import Choice, Value

_CHART_PANEL = FRect(60, 124, 1800, 452)
_CHART = FRect(176, 228, 1626, 268)
_LOWER_PANEL = FRect(60, 592, 1800, 372)
_GAP = 18


class ReviewScene(LandscapeScene):
    def __init__(self, app: Context, match: Match, seat: int, play_on: PlayOn) -> None:
        super().__init__(app, title="Review")
        self.match = match
        self._play_on = play_on
        self._begin(seat)

    def _begin(self, seat: int) -> None:
        match = self.match
        self.seat = seat
        self.reviewer = Reviewer(self.app.worker, match, seat)
        starts = {count: match.state_after(count) for count in match.turn_starts()}
        turns = {count: state.players[seat].turns for count, state in starts.items() if state.active == seat}
        self.chart = ChanceChart(_CHART, chances(match, seat), turns, self._watch)
        watch = Button("Watch Replay", around((SCREEN.centerx, 1018), 380, 76), self._watch, "green")
        self.widgets = [watch, self.chart]
        self.add_back_button()
        if len(match.people) == 2:
            names = {each: match.setup.seats[each].name for each in match.people}
            self.widgets.append(Choice(FRect(1440, 987, 440, 62), names, Value(lambda: self.seat, self._change_seat)))

    def _change_seat(self, seat: int) -> None:
        if seat != self.seat:
            self.reviewer.stop()
            self._begin(seat)

    def _watch(self, count: int | None = None) -> None:
        self.app.scenes.push(ReplayScene(self.app, self.match, self.seat, self._play_on, count))

    def _show(self, mistake: Mistake) -> None:
        self.app.scenes.push(MistakeScene(self.app, self.match, mistake, self._play_on))

    def closed(self) -> None:
        self.reviewer.stop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.reviewer.done:
            self.reviewer.update()
            self._add_mistakes()

    def _add_mistakes(self) -> None:
        self.chart.flags = [mistake.move for mistake in self.reviewer.mistakes]
        for mistake, panel in self._panels():
            show, play = button_row((panel.centerx, panel.bottom - 62), 240, 2, 62, 16)
            self.widgets += [
                Button("Show Me", show, partial(self._show, mistake), "blue"),
                Button("Play On", play, partial(self._play_on_from, mistake.move)),
            ]

    def _play_on_from(self, count: int) -> None:
        self._play_on(self.match.up_to(count))

    def _panels(self) -> list[tuple[Mistake, FRect]]:
        mistakes, width = self.reviewer.mistakes, (_LOWER_PANEL.width + _GAP) / MOST_MISTAKES - _GAP
        places = Row.centred(_LOWER_PANEL.center, len(mistakes), (width, _LOWER_PANEL.height), _GAP)
        return list(zip(mistakes, places, strict=True))

    def draw_content(self, canvas: Canvas) -> None:
        own, other = self.match.setup.seats[self.seat], self.match.setup.seats[1 - self.seat]
        y, whose = _CHART_PANEL.top + 50, possessive(own.name)
        canvas.plate("panel/panel", _CHART_PANEL)
        canvas.text(f"{capitalised(whose)} Chance of Winning", (120, y), SUBHEADING, "midleft", max_width=700)
        rival = f"{other.level.title()} CPU" if other.level else other.name
        about = f"{own.deck.name} against {other.hero or other.deck.name} ({rival})"
        canvas.text(about, (_CHART.right, y), SMALL.sized(25), "midright", max_width=900)
        for number, (mistake, panel) in enumerate(self._panels(), 1):
            _draw_mistake(canvas, number, mistake, panel)
        if not self.reviewer.mistakes:
            self._draw_status(canvas)
        if self.reviewer.failures:
            note = f"{self.reviewer.failures} of the choices could not be judged."
            canvas.text(note, (280, 1018), SMALL.coloured(HURT), "midleft", max_width=460)

    def _draw_status(self, canvas: Canvas) -> None:
        x, y = _LOWER_PANEL.center
        canvas.plate("panel/panel", _LOWER_PANEL)
        if self.reviewer.done:
            canvas.draw("icon/check", (x, y - 76), 84)
            canvas.text("No Costly Turns Found", (x, y + 8), SUBHEADING.sized(36))
            text = f"The Hard CPU saw no missed lethal, and no line that would have won {LEAST_COST:.0%} more often."
            canvas.text(text, (x, y + 66), BODY.coloured(MUTED), max_width=1600)
            return
        bar = around((x, y + 14), 900, 20)
        canvas.text("Weighing Each Turn", (x, y - 52), SUBHEADING.sized(36))
        canvas.plate("panel/pill", bar.inflate(12, 10))
        with canvas.clipped(FRect(bar.topleft, (bar.width * self.reviewer.progress, bar.height))):
            canvas.box(bar.inflate(-2, -4), AETHER, radius=8)
        canvas.text(f"{self.reviewer.progress:.0%}", (x, y + 66), STRONG)


def _verdict(mistake: Mistake) -> str:
    if mistake.lethal:
        return "Missed lethal"
    points = round(mistake.better.chance * 100) - round(mistake.played.chance * 100)
    return f"Cost {points} points" if mistake.played.chance else "Allowed lethal"


def _draw_mistake(canvas: Canvas, number: int, mistake: Mistake, panel: FRect) -> None:
    left, right, y = panel.left + 46, panel.right - 46, panel.top + 60
    canvas.plate("panel/panel", panel)
    draw_flag(canvas, number, Vector2(left + 24, y))
    canvas.text(f"Turn {mistake.turn}", (left + 60, y), SUBHEADING, "midleft")
    canvas.text(_verdict(mistake), (right, y), STRONG.coloured(HURT), "midright", max_width=260)
    for row, (label, colour, line) in enumerate(
        (("Played", MUTED, mistake.played), ("Better", BOOSTED, mistake.better))
    ):
        top = panel.top + 100 + row * 88
        canvas.text(label, (left, top), STRONG.sized(24).coloured(colour), "topleft", max_width=86)
        canvas.text(f"{line.chance:.0%}", (left, top + 32), NUMBER.sized(26), "topleft")
        canvas.paragraph(line.sentence, FRect(left + 94, top, right - left - 94, 84), BODY.sized(24))
