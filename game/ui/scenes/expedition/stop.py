"""The panel that every stop opens. Its foot shows what the run carries, and closing it only looks at the map."""

from collections.abc import Callable

from pygame import FRect

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.layout import REST, Row, inset
from game.ui.scene import Context
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.expedition.belongings import HealthBar, Purse, medallions
from game.ui.scenes.expedition.party import Party
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Finish
from game.ui.widgets.card_cell import CardButton

_FOOT = 76


class StopScene(PanelScene):
    caption = ""

    def __init__(self, app: Context, party: Party, title: str, width: float = 1760, height: float = 1000) -> None:
        super().__init__(app, title, width, height)
        self.party, self.run, self.content = party, party.run, party.content
        self.foot = FRect(self.inside.left, self.panel.bottom - 40 - _FOOT, self.inside.width, _FOOT)
        self.body = inset(self.inside, bottom=_FOOT + 12)

    def lay_out(self, *own: Widget, show_deck: Callable[[], object] | None = None) -> None:
        left, _, right = Row(self.foot, REST, 400, REST)
        health, coins, _ = Row(left, 280, 150, REST, gap=14)
        trinkets, deck = Row(right, REST, 190 if show_deck else 1, gap=14)
        self.widgets = [*own, HealthBar(health, self.run), Purse(coins.center, self.run)]
        self.widgets += medallions(self.party.trinkets, trinkets)
        if show_deck:
            self.widgets.append(Button("Deck", deck.inflate(0, -10), show_deck, "blue"))
        self.add_close_button()

    def foot_button(self, label: str, on_click: Callable[[], object], finish: Finish = "gold") -> Button:
        return Button(label, around(self.foot.center, 360, _FOOT), on_click, finish)

    def inspect(self, card: Card) -> None:
        shown = [each.card for each in self.widgets if isinstance(each, CardButton)]
        self.app.scenes.push(CardDetailScene(self.app, list(dict.fromkeys(shown)), card))

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text(self.caption, (self.body.centerx, self.body.top + 8), BODY, max_width=self.body.width)
