"""Win rates by level and by deck."""

from collections.abc import Sequence

from pygame import FRect

from game.cpu.levels import LEVELS
from game.rules.cards import Realm
from game.storage.history import Listed, Tally, tallies
from game.ui.draw.canvas import Canvas
from game.ui.theme import AETHER, BODY, GOLD, NUMBER, SMALL, STRONG

_ROW = 46


class Rates:
    def __init__(self, matches: Sequence[Listed]) -> None:
        self.overall = tallies(matches, lambda _: None).get(None, Tally())
        by_level = tallies(matches, lambda each: each.other.level)
        self.by_level = {level.title(): by_level.get(level, Tally()) for level in LEVELS}
        by_deck = tallies(matches, lambda each: each.own.deck)
        self.by_deck = dict(sorted(by_deck.items(), key=lambda pair: -pair[1].matches))
        self._realms: dict[str, Realm] = {each.own.deck: each.own.realm for each in reversed(matches)}

    def paint(self, canvas: Canvas, page: FRect, window: FRect) -> float:
        """Only the rows that show through `window`. Gives the height of them all."""
        y = page.top
        for heading, rows in (("By level", self.by_level), ("By deck", self.by_deck)):
            if rows:
                canvas.text(heading, (page.left, y + 22), STRONG.coloured(GOLD), "midleft")
                canvas.box(FRect(page.left, y + 44, page.width, 2), GOLD + "50")
                y += 54
            for name, tally in rows.items():
                if window.top - _ROW < y < window.bottom:
                    icon = "icon/cpu" if rows is self.by_level else f"emblem/{self._realms[name]}"
                    _draw_rate(canvas, icon, name, tally, FRect(page.left, y, page.width, _ROW))
                y += _ROW
            y += 10
        return y - page.top


def score(tally: Tally) -> str:
    return f"{tally.wins} won, {tally.losses} lost" + (f", {tally.draws} drawn" if tally.draws else "")


def _draw_rate(canvas: Canvas, icon: str, name: str, tally: Tally, row: FRect) -> None:
    y, bar = row.centery, FRect(row.right - 272, row.centery - 7, 100, 14)
    canvas.draw(icon, (row.left + 18, y), 34)
    canvas.text(name, (row.left + 44, y), BODY.sized(25), "midleft", max_width=bar.left - row.left - 54)
    if not tally.matches:
        canvas.text("Not played yet", (row.right, y), SMALL, "midright")
        return
    canvas.box(bar, "#00000090", radius=7)
    if tally.wins:
        canvas.box(FRect(bar.topleft, (max(14, round(bar.width * tally.rate)), bar.height)), AETHER, radius=7)
    canvas.text(f"{tally.rate:.0%}", (row.right - 96, y), NUMBER.sized(24), "midright")
    canvas.text(f"{tally.wins} of {tally.matches}", (row.right, y), SMALL, "midright", max_width=86)
