"""A deck's results against other decks, charted as they come in."""

from typing import Literal

from pygame import FRect

from game.catalog.decks import Deck, deck_problems, in_order, starter_decks
from game.cpu.levels import LEVELS, Level
from game.cpu.tournament import Share
from game.play.deck_trial import Trial
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.decks.chart import ROWS, draw_chart
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, HURT, SMALL, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.deck_sheet import sentence
from game.ui.widgets.pager import Pager
from game.ui.widgets.progress import draw_progress
from game.ui.widgets.values import Choice, Value, attribute

_Rivals = Literal["the starters", "your decks"]
_RIVALS: dict[_Rivals, str] = {"the starters": "The Starters", "your decks": "Your Decks"}
_OPTION, _HEADING = 56, 60


class Tester:
    """Keeps the latest deck's trials. The one last opened goes on behind the screens that call `advance`."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._trials: list[Trial] = []  # the last opened first

    def trial_of(self, deck: Deck) -> Trial | None:
        return self._trials[0] if self._trials and self._trials[0].is_of(deck.cards) else None

    def open(self, deck: Deck) -> None:
        if problems := deck_problems(deck.cards):
            self._app.refuse(f"Only a legal deck can be tested. {sentence(problems[0])}")
            return
        last = self._trials[0] if self._trials else None
        own = self.own_rivals(deck) if last and last.rivals != starter_decks() else ()
        trial = self.take_up(deck, own or starter_decks(), last.level if last else "normal")
        self._app.scenes.push(TrialScene(self._app, deck, trial, self))

    def own_rivals(self, deck: Deck) -> tuple[Deck, ...]:
        return tuple(each for each in self._app.collection.shelf.legal_decks() if each.id != deck.id)

    def take_up(self, deck: Deck, rivals: tuple[Deck, ...], level: Level) -> Trial:
        """The trial under those conditions, from where it had got to."""
        self.pause()
        kept = [each for each in self._trials if each.is_of(deck.cards)]
        found = next((each for each in kept if (each.rivals, each.level) == (rivals, level)), None)
        trial = found or Trial(deck.cards, self._app.worker, rivals, level)
        self._trials = [trial, *(each for each in kept if each is not trial)]
        return trial

    def advance(self, deck: Deck) -> str:
        """Gives the label for the Test button."""
        if (trial := self.trial_of(deck)) is None:
            return "Test"
        trial.advance()
        overall = trial.overall()
        return f"Wins {overall.rate:.0%}" if overall and not trial.running else f"{trial.played}/{trial.wanted}"

    def pause(self) -> None:
        for trial in self._trials:
            trial.pause()


class TrialScene(PanelScene):
    def __init__(self, app: Context, deck: Deck, trial: Trial, tester: Tester | None = None) -> None:
        super().__init__(app, f"Testing {deck.name}", 1740, 1030)
        self.trial = trial
        self.by_card = False
        self._deck = deck
        self._tester = tester or Tester(app)
        options, main = Row(self.inside, 310, REST, gap=30)
        self._summary, self._chart, self._progress, buttons = Column(main, 100, 590, 88, REST)
        self._results = Pager[tuple[Deck | Card, Share | None]](
            around((options.centerx, buttons.centery), options.width, 56), ROWS, lambda: None
        )
        self.page_with(self._results)
        more, close = button_row(buttons.center, 340, 2, 68)
        self._more = Button("Play More Games", more, lambda: self.trial.play_more())
        self.widgets = [Button("Close", close, self.back), self._more, *self._results.widgets]
        self._add_options(options)
        self._list_results(page=0)

    def _add_options(self, area: FRect) -> None:
        lengths = (_HEADING, 2 * _OPTION, _HEADING, len(LEVELS) * _OPTION, _HEADING, 2 * _OPTION)
        places = Column(inset(area, top=24), *lengths, gap=6)
        self._headings = dict(zip(("Against", "Both sides play at", "Win rate"), places[::2], strict=True))
        rivals = Value(lambda: self._rivals, self._choose_rivals)
        level = Value[Level](lambda: self.trial.level, lambda level: self._take_up(tuple(self.trial.rivals), level))
        by_card = attribute(self, "by_card", lambda: self._list_results(page=0))
        self.widgets += [
            Choice(places[1], _RIVALS, rivals, upright=True),
            Choice(places[3], {each: each.title() for each in LEVELS}, level, upright=True),
            Choice(places[5], {False: "By Opponent", True: "By Card"}, by_card, upright=True),
        ]

    @property
    def _rivals(self) -> _Rivals:
        return "the starters" if self.trial.rivals == starter_decks() else "your decks"

    def _choose_rivals(self, whose: _Rivals) -> None:
        if rivals := starter_decks() if whose == "the starters" else self._tester.own_rivals(self._deck):
            self._take_up(rivals, self.trial.level)
        else:
            self.app.refuse("You have no other legal deck to test against.")

    def _take_up(self, rivals: tuple[Deck, ...], level: Level) -> None:
        self.trial.pause()
        self.trial = self._tester.take_up(self._deck, rivals, level)
        self._list_results(page=0)

    def _list_results(self, page: int | None = None) -> None:
        trial = self.trial
        if self.by_card:
            cards = [(card, trial.when_drawn(card)) for card in in_order(set(trial.cards))]
            self._results.offer(sorted(cards, key=lambda row: -row[1].rate if row[1] else 1), page)
        else:
            self._results.offer([(rival, trial.against(rival)) for rival in trial.rivals], page)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before = self.trial.played
        self.trial.advance()
        if self.trial.played != before:
            self._list_results()
        self._more.enabled = not self.trial.running

    def draw_content(self, canvas: Canvas) -> None:
        for title, place in self._headings.items():
            canvas.text(title, place.move(0, 10).center, SUBHEADING.sized(24), max_width=place.width)
        draw_chart(canvas, self._chart, self._results.showing, self.trial.overall() if self.by_card else None)
        self._draw_overall(canvas)
        self._draw_progress(canvas)

    def _draw_overall(self, canvas: Canvas) -> None:
        (x, top), style = self._summary.midtop, STRONG.sized(40).coloured(GOLD)
        if (overall := self.trial.overall()) is None:
            canvas.text("Playing the first game…", (x, top + 36), style)
            return
        canvas.text(f"Wins {overall.rate:.0%} against {self._rivals}", (x, top + 20), style)
        if self.by_card:
            note = "Each bar counts the games in which that card was drawn. The gold line is the whole deck."
        else:
            note = f"Likely between {overall.low:.0%} and {overall.high:.0%}. A draw is half a win."
        canvas.text(f"{note} White lines are 95% intervals.", (x, top + 66), SMALL, max_width=self._summary.width)

    def _draw_progress(self, canvas: Canvas) -> None:
        trial, x, y = self.trial, self._progress.centerx, self._progress.top + 30
        if trial.failure:
            canvas.text(f"The test stopped. {trial.failure}", (x, y + 16), BODY.coloured(HURT), max_width=1200)
            return
        draw_progress(canvas, around((x, y), 700, 14), trial.played / trial.wanted)
        advice = ". Close this and the test goes on." if trial.running else ""
        canvas.text(f"{trial.played} of {trial.wanted} games{advice}", (x, y + 36), SMALL)
