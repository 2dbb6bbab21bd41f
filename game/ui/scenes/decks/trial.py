"""A deck's results against the starters, charted as they come in."""

from pygame import FRect

from game.catalog.decks import Deck, deck_problems
from game.cpu.tournament import Share
from game.play.deck_trial import Trial
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import AETHER, BODY, CREAM, GOLD, HURT, MUTED, NUMBER, SMALL, STRONG, look_of
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.deck_sheet import sentence

_ROW = 54
_AXIS = NUMBER._replace(size=18, colour=MUTED, outline=0)


class Tester:
    """Keeps the latest trial, which goes on behind the screens that call `advance`."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._trial: Trial | None = None

    def trial_of(self, deck: Deck) -> Trial | None:
        return self._trial if self._trial and self._trial.is_of(deck.cards) else None

    def open(self, deck: Deck) -> None:
        if problems := deck_problems(deck.cards):
            self._app.audio.play("refuse")
            self._app.toasts.add(f"Only a legal deck can be tested. {sentence(problems[0])}")
            return
        trial = self.trial_of(deck)
        if trial is None:
            self.pause()
            trial = self._trial = Trial(deck.cards, self._app.worker)
        self._app.scenes.push(TrialScene(self._app, deck, trial))

    def advance(self, deck: Deck) -> str:
        """Gives the label for the Test button."""
        if (trial := self.trial_of(deck)) is None:
            return "Test"
        trial.advance()
        overall = trial.overall()
        return f"Wins {overall.rate:.0%}" if overall and not trial.running else f"{trial.played}/{trial.wanted}"

    def pause(self) -> None:
        if self._trial:
            self._trial.pause()


class TrialScene(PanelScene):
    def __init__(self, app: Context, deck: Deck, trial: Trial) -> None:
        super().__init__(app, f"Testing {deck.name}", 1400, 1030)
        self.trial = trial
        self._bars = FRect(self.inside.left + 350, self.inside.top + 110, 760, _ROW * len(trial.rivals))
        more, close = button_row((self.panel.centerx, self.panel.bottom - 76), 340, 2, 68)
        self._more = Button("Play More Games", more, trial.play_more)
        self.widgets = [Button("Close", close, self.back), self._more]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.trial.advance()
        self._more.enabled = not self.trial.running

    def draw_content(self, canvas: Canvas) -> None:
        bars, inside = self._bars, self.inside
        canvas.plate("panel/inset", FRect(inside.left, bars.top - 10, inside.width, bars.height + 50))
        for quarter in range(5):
            x = bars.left + bars.width * quarter / 4
            canvas.box(FRect(x - 1, bars.top, 2, bars.height), "#ffffff70" if quarter == 2 else "#ffffff1c")
            canvas.text(f"{quarter / 4:.0%}", (x, bars.bottom + 16), _AXIS)
        for index, rival in enumerate(self.trial.rivals):
            y = bars.top + (index + 0.5) * _ROW
            canvas.put(hero_token(canvas, rival.realm, 0.25), (inside.left + 50, y))
            canvas.text(rival.name, (inside.left + 88, y), STRONG.sized(25), "midleft", max_width=245)
            if result := self.trial.against(rival):
                self._draw_bar(canvas, result, y, look_of(rival.realm).glow)
        self._draw_overall(canvas)
        self._draw_progress(canvas, bars.bottom + 72)

    def _draw_bar(self, canvas: Canvas, result: Share, y: float, colour: str) -> None:
        left, width = self._bars.left, self._bars.width
        canvas.box(FRect(left, y - 15, max(4, round(width * result.rate)), 30), colour + "b8", radius=5)
        low, high = left + width * result.low, left + width * result.high
        canvas.box(FRect(low, y - 1.5, round(high - low), 3), CREAM)
        for end in (low, high):
            canvas.box(around((end, y), 3, 14), CREAM)
        canvas.text(f"{result.rate:.0%}", (self._bars.right + 96, y), NUMBER.sized(27), "midright")
        canvas.text(f"of {result.games}", (self._bars.right + 106, y + 2), SMALL.sized(20), "midleft", max_width=62)

    def _draw_overall(self, canvas: Canvas) -> None:
        x, top = self.inside.centerx, self.inside.top
        if overall := self.trial.overall():
            canvas.text(f"Wins {overall.rate:.0%} against the starters", (x, top + 20), STRONG.sized(40).coloured(GOLD))
            spread = (
                f"Likely between {overall.low:.0%} and {overall.high:.0%}. The Normal CPU plays both sides, "
                "a draw is half a win, and each white line is a 95% interval."
            )
            canvas.text(spread, (x, top + 66), SMALL, max_width=self.inside.width)
        else:
            canvas.text("Shuffling…", (x, top + 36), STRONG.sized(40).coloured(GOLD))

    def _draw_progress(self, canvas: Canvas, y: float) -> None:
        trial, x = self.trial, self.inside.centerx
        if trial.failure:
            canvas.text(f"The test stopped. {trial.failure}", (x, y + 16), BODY.coloured(HURT), max_width=1200)
            return
        track = around((x, y), 700, 14)
        canvas.plate("panel/pill", track.inflate(12, 10))
        with canvas.clipped(FRect(track.topleft, (track.width * trial.played / trial.wanted, track.height))):
            canvas.box(track, AETHER, radius=7)
        advice = ". Close this and the test goes on." if trial.running else ""
        canvas.text(f"{trial.played} of {trial.wanted} games{advice}", (x, y + 36), SMALL)
