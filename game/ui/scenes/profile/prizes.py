"""The page on which a card back and a table are chosen."""

from collections.abc import Collection

from pygame import FRect

from game.catalog.problems import counted
from game.play.profile.achievements import Prize, PrizeKind, honours
from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import CONTENT
from game.ui.scenes.profile.achievements import LOCKED
from game.ui.theme import CAPTION, CREAM, GOLD, MUTED, SMALL, SUBHEADING
from game.ui.widgets.buttons import Clickable
from game.ui.widgets.values import Value, attribute

_BACKS, _TABLES = Column(CONTENT, 456, REST, gap=12)


class PrizeButton(Clickable):
    sound = "toggle"

    def __init__(self, prize: Prize, place: FRect, chosen: Value[str], *, is_won: bool) -> None:
        super().__init__(place, lambda: chosen.set(prize.id))
        self.label, self.enabled = prize.name, is_won
        self._prize, self._chosen = prize, chosen

    def draw(self, canvas: Canvas) -> None:
        prize, rect = self._prize, self.rect
        picture, is_chosen = f"{prize.kind}/{prize.id or 'veil'}", self._chosen.get() == prize.id
        if light := 1 if is_chosen else self.glow * 0.6 * self.enabled:
            canvas.put(canvas.halo(picture, rect.size, GOLD, 14), rect.center, alpha=light)
        canvas.draw(picture, rect.center, rect.size, tint=None if self.enabled or self.glow > 0.5 else LOCKED)
        if is_chosen or not self.enabled:
            canvas.draw("panel/round", rect.midbottom, 50)
            canvas.draw("icon/check" if self.enabled else "icon/lock", rect.midbottom, 30)
        style = CAPTION.sized(25).coloured(GOLD if is_chosen else CREAM if self.enabled else MUTED)
        canvas.text(prize.name, (rect.centerx, rect.bottom + 44), style, max_width=rect.width)
        if not self.enabled:
            needs = counted(prize.after, "achievement")
            canvas.text(needs, (rect.centerx, rect.bottom + 74), SMALL.sized(20), max_width=rect.width)


def prize_buttons(app: Context, earned: Collection[str]) -> list[PrizeButton]:
    def row(kind: PrizeKind, setting: str, usual: str, panel: FRect, size: tuple[float, float]) -> list[PrizeButton]:
        prizes = [Prize(kind, "", usual, 0), *(prize for prize in honours().prizes if prize.kind == kind)]
        places = Row.centred((panel.centerx, panel.top + 100 + size[1] / 2), len(prizes), size, 18)
        chosen, count = attribute(app.settings, setting, app.save_settings), honours().count(earned)
        return [
            PrizeButton(prize, place, chosen, is_won=prize.after <= count)
            for prize, place in zip(prizes, places, strict=True)
        ]

    return [
        *row("back", "card_back", "Your Realm's", _BACKS, (170, 238)),
        *row("table", "table", "The Land's", _TABLES, (326, 149)),
    ]


def draw_prize_panels(canvas: Canvas) -> None:
    for panel, heading, note in (
        (_BACKS, "Card Backs", "Your deck wears it in every mode."),
        (_TABLES, "Tables", "You play on it while no World is open."),
    ):
        canvas.plate("panel/panel", panel)
        line = inset(panel, 60).move(0, 56)
        canvas.text(heading, line.topleft, SUBHEADING, "midleft")
        canvas.text(note, line.topright, SMALL, "midright")
