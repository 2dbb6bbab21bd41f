"""Every match, unfinished or finished, and the win rates."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.rules.state import DRAW
from game.storage.folder import DataFolder
from game.storage.history import Listed, list_matches
from game.storage.matches import Examined, discard, examine_match, is_in_play
from game.storage.records import lend_pictures
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.history.rates import Rates, score
from game.ui.scenes.history.remains import offer_remains
from game.ui.scenes.history.replay import ReplayScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.panels import CONTENT, LandscapeScene
from game.ui.scenes.reading import when_read
from game.ui.theme import BODY, CREAM, GOLD, HURT, ICE, MUTED, NUMBER, SMALL, STRONG, SUBHEADING, Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Pager
from game.ui.widgets.scrolling import ScrollView

ROWS = 7
_LIST, _RATES = Row(CONTENT, REST, 600, gap=20)
_ROW_PLACES = Column.repeated(inset(_LIST, 40, 42), ROWS, 94, gap=6)
_RATES_WINDOW = FRect(_RATES.left + 44, _RATES.top + 196, _RATES.width - 72, _RATES.height - 236)


class HistoryScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, title="History")
        self.matches: list[Listed] = []
        self.rates = Rates([])
        self.reading: Future[tuple[list[Listed], Rates]] | None = None
        self._rates_view = ScrollView(_RATES_WINDOW, lambda canvas, page: self.rates.paint(canvas, page, _RATES_WINDOW))
        self._pager = Pager[Listed](around((_LIST.centerx, _LIST.bottom - 56), 354, 54), ROWS, self._lay_out)
        self.page_with(self._pager)
        self._lay_out()

    def shown(self) -> None:
        self.reading = self.app.folder.later(partial(_read, self.app.folder))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.reading and self.reading.done():
            (self.matches, self.rates), self.reading = self.reading.result(), None
            self._pager.offer(self.matches)

    # Pages

    @property
    def page(self) -> int:
        return self._pager.page

    @property
    def pages(self) -> int:
        return self._pager.pages

    def _rows(self) -> list[tuple[Listed, FRect]]:
        return list(zip(self._pager.showing, _ROW_PLACES, strict=False))

    def _lay_out(self) -> None:
        self.widgets = [button for listed, row in self._rows() for button in self._buttons(listed, row)]
        self.widgets += self._pager.widgets
        self.add_back_button()
        self.widgets.append(self._rates_view)

    def _buttons(self, listed: Listed, row: FRect) -> list[Button]:
        _, first, second = Row(inset(row, 12, 18, 20), REST, 184, 184, gap=6)
        if listed.is_save:
            return [
                Button("Continue", first, partial(self._unless_in_play, listed, self._continue), "green"),
                Button("Discard", second, partial(self._unless_in_play, listed, self._ask_to_discard), "red"),
            ]
        return [
            Button("Watch", first, partial(self._open, listed, ReplayScene), "blue"),
            Button("Review", second, partial(self._open, listed, ReviewScene)),
        ]

    # What the buttons do

    def _open(self, listed: Listed, scene: type[ReplayScene | ReviewScene]) -> None:
        when_read(self.app, partial(examine_match, self.app.folder, listed.name), partial(self._show, listed, scene))

    def _show(self, listed: Listed, scene: type[ReplayScene | ReviewScene], examined: Examined | None) -> None:
        if examined is None:
            self._could_not_open()
        elif examined.replay.problem or (match := examined.replay.match) is None:
            offer_remains(self.app, examined.replay, self.app.router.play_on)
        else:
            lend_pictures(self.app.collection.library, match)
            self.app.scenes.push(scene(self.app, match, listed.seat, self.app.router.play_on))

    def _unless_in_play(self, listed: Listed, then: Callable[[str], None]) -> None:
        if is_in_play(self.app.folder, listed.name):
            self.app.toasts.add("That match is being played in another window.")
        else:
            then(listed.name)

    def _continue(self, name: str) -> None:
        self.app.router.resume_match(name, self._could_not_open)

    def _could_not_open(self) -> None:
        self.app.toasts.add("That match could not be opened.")
        self.shown()

    def _ask_to_discard(self, name: str) -> None:
        def confirmed() -> None:
            discard(self.app.folder, name)
            self.shown()

        text = "It will be gone for good, and counts as neither a win nor a loss."
        self.app.scenes.push(Dialog(self.app, "Discard this match?", text, ("Discard", "Keep It"), confirmed))

    # Drawing

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", _LIST)
        for listed, row in self._rows():
            _draw_row(canvas, listed, row)
        if not self.matches:
            canvas.draw("icon/log", (_LIST.centerx, _LIST.centery - 80), 110)
            canvas.text(
                "Reading…" if self.reading else "No Matches Yet", _LIST.move(0, 20).center, SUBHEADING.sized(36)
            )
            text = "Every match you play is kept here, to watch again and to learn from."
            canvas.text(text, _LIST.move(0, 76).center, BODY.coloured(MUTED))
        x, overall = _RATES.centerx, self.rates.overall
        canvas.plate("panel/panel", _RATES)
        canvas.text("Wins against the CPU", (x, _RATES.top + 52), SUBHEADING)
        canvas.text(f"{overall.rate:.0%}" if overall.matches else "–", (x, _RATES.top + 114), NUMBER.sized(60))
        canvas.text(score(overall), (x, _RATES.top + 168), SMALL.sized(25))


def _read(folder: DataFolder) -> tuple[list[Listed], Rates]:
    matches = list_matches(folder)
    return matches, Rates(matches)


def _draw_row(canvas: Canvas, listed: Listed, row: FRect) -> None:
    summary, own, other, y = listed.summary, listed.own, listed.other, row.centery
    canvas.plate("panel/inset", row)
    for side, x in ((own, 52), (other, 132)):
        canvas.put(hero_token(canvas, side.realm, 0.39, side.portrait), (row.left + x, y))
    outcome, colour = _outcome(listed)
    left, width = row.left + 186, row.width - 186 - 398
    taken = canvas.text(outcome, (left, y - 18), SUBHEADING.sized(26).coloured(colour), "midleft", max_width=220) + 14
    decks = f"{own.deck} against {other.hero or other.deck}"
    canvas.text(decks, (left + taken, y - 18), STRONG.sized(24), "midleft", max_width=width - taken)
    details = [
        f"{other.level.title()} CPU" if other.level else "2 players",
        f"Turn {max(1, summary.turns)}",
        time.strftime("%d %b %Y, %H:%M", time.localtime(summary.played)),
        *(["Played on"] if summary.retried else []),
    ]
    canvas.text(" · ".join(details), (left, y + 19), SMALL, "midleft", max_width=width)


def _outcome(listed: Listed) -> tuple[str, Colour]:
    winner = listed.summary.winner
    if winner is None:
        return "Unfinished", ICE
    if winner == DRAW:
        return "Draw", CREAM
    if listed.other.level is None:
        return f"{listed.summary.sides[winner].name} Won", GOLD
    return ("Victory", GOLD) if winner == listed.seat else ("Defeat", HURT)
