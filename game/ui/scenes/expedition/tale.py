"""The end of a run: its score, its route and its deck."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.play.expedition.run import Result, highest_tier, result_of, score_lines
from game.storage.expeditions import load_results
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import hero_token
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context, Scene
from game.ui.scenes.expedition.belongings import medallions
from game.ui.scenes.expedition.markers import stop_picture
from game.ui.scenes.expedition.party import Party, champion_of, opponent_at, realm_name
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.theme import BODY, BOOSTED, CAPTION, GOLD, MUTED, NUMBER, SMALL, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.card_list import CardList

Again = Callable[[Context, Result], Scene]
"""The screen that sets out again, given the run before. Its seed is empty unless it is to be played again."""

_SCORE, _MIDDLE, _DECK = Row(CONTENT, 500, REST, 460, gap=24)
_ROUTE, _TREASURES = Column(_MIDDLE, REST, 180, gap=20)
_STOP = 68
_COUNTING_SECONDS = 1.2


class TaleScene(LandscapeScene):
    def __init__(self, app: Context, party: Party, trek: Scene, again: Again) -> None:
        self.run = run = party.run
        self.result = result_of(run)
        super().__init__(app, run.leg.realm, "The Veil Is Mended" if self.result.won else "The Road Ends")
        self._trek, self._age = trek, 0.0
        self._news = _news(self.result, load_results(app.folder)[:-1], len(party.content.tiers))
        fresh = Result(run.champion, run.tier + self.result.won, won=False, score=0, seed="")
        more, same, copy, menu = button_row(FOOTER, 350, 4, 78)
        self.widgets = [
            Button("One More Run", more, lambda: app.scenes.leave(trek, again(app, fresh)), "green"),
            Button("Same Seed", same, lambda: app.scenes.leave(trek, again(app, self.result))),
            Button("Copy Seed", copy, self._copy_seed),
            Button("Main Menu", menu, self.back),
            CardList(FRect(_DECK.left + 36, _DECK.top + 84, _DECK.width - 62, 720), party.deck),
            *medallions(party.trinkets, inset(_TREASURES, 44, 76, 26)),
        ]

    def back(self) -> None:
        self.app.scenes.leave(self._trek)

    def _copy_seed(self) -> None:
        try:
            pygame.scrap.put_text(self.run.seed)
            self.app.toasts.add(f"{self.run.seed} is copied. Anyone who enters it walks the same routes.")
        except pygame.error as error:
            self.app.toasts.add(f"It could not be copied: {error}.")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += _COUNTING_SECONDS if self.app.settings.reduced_motion else seconds

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", _SCORE)
        titles = ((_ROUTE, "The Route"), (_TREASURES, "Power and Treasures"), (_DECK, f"{len(self.run.deck)} Cards"))
        for panel, title in titles:
            canvas.plate("panel/panel", panel)
            canvas.text(title, (panel.centerx, panel.top + 48), SUBHEADING)
        self._draw_score(canvas)
        self._draw_route(canvas)

    def _draw_score(self, canvas: Canvas) -> None:
        run, x, champion = self.run, _SCORE.centerx, champion_of(self.run.champion)
        canvas.draw("panel/laurel", (x, _SCORE.top + 150), 290, tint=None if self.result.won else "#70708a")
        canvas.put(hero_token(canvas, run.champion, 0.8, champion.portrait), (x, _SCORE.top + 144))
        canvas.text(champion.name, (x, _SCORE.top + 300), SUBHEADING, max_width=420)
        canvas.text(f"Tier {run.tier} · Seed {run.seed}", (x, _SCORE.top + 338), SMALL, max_width=420)
        lines = score_lines(run)
        for (label, points), row in zip(
            lines.items(), Column.repeated(inset(_SCORE, 60, 366), len(lines), 37), strict=True
        ):
            canvas.text(label, row.midleft, BODY.sized(26), "midleft", max_width=290)
            canvas.text(f"+{points}", row.midright, NUMBER.sized(25), "midright")
        canvas.draw("panel/divider", (x, _SCORE.bottom - 166), (400, 16))
        counted = round(self.result.score * min(1, self._age / _COUNTING_SECONDS))
        canvas.text("Score", (_SCORE.left + 60, _SCORE.bottom - 114), SUBHEADING, "midleft")
        total = NUMBER.sized(68).coloured(GOLD)
        canvas.text(f"{counted:,}", (_SCORE.right - 60, _SCORE.bottom - 114), total, "midright")
        canvas.text(self._news, (x, _SCORE.bottom - 56), STRONG.sized(25).coloured(BOOSTED), max_width=420)

    def _draw_route(self, canvas: Canvas) -> None:
        run = self.run
        bands = Column.even(inset(_ROUTE, 44, 84, 74), len(run.legs))
        for index, (leg, band) in enumerate(zip(run.legs, bands, strict=True)):
            lanes = run.trail[index] if index < len(run.trail) else []
            canvas.draw(f"emblem/{leg.realm}", (band.left + 62, band.centery - 16), 62, alpha=1 if lanes else 0.4)
            canvas.text(realm_name(leg.realm), (band.left + 62, band.centery + 32), CAPTION, max_width=136)
            places = Row.repeated(FRect(band.left + 150, band.top, 560, band.height), len(leg.rows), 93)
            canvas.box(FRect(places[0].centerx, band.centery - 1, places[-1].left - places[0].left, 3), "#8a745088")
            for row, place in enumerate(places):
                if row < len(lanes):
                    canvas.put(stop_picture(canvas, leg.rows[row][lanes[row]], leg.realm, _STOP), place.center)
                else:
                    canvas.draw("panel/round", place.center, 26, tint="#8c8c94")
                if not self.result.won and (index, row) == (run.leg_index, len(lanes) - 1):
                    canvas.draw("icon/close", place.center, 54, tint="#ff4a32")
        canvas.text(
            self._fate(), (_ROUTE.centerx, _ROUTE.bottom - 54), BODY.coloured(MUTED), max_width=_ROUTE.width - 90
        )

    def _fate(self) -> str:
        run, realm = self.run, self.run.leg.realm
        if self.result.won:
            return f"You came through with {run.health} of {run.max_health} Health."
        if run.health:
            return f"You turned back in {realm_name(realm)}."
        return f"You fell to {opponent_at(run.stop, realm).opponent}, in {realm_name(realm)}."


def _news(result: Result, earlier: list[Result], tiers: int) -> str:
    if (opened := highest_tier([*earlier, result], tiers)) > highest_tier(earlier, tiers):
        return f"Tier {opened} is open."
    best = max((each.score for each in earlier), default=0)
    return "Your best score yet." if result.score > best else f"Your best is {best:,}." if best else ""
