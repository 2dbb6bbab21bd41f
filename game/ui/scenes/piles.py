"""What is left in the player's own deck, and both players' fallen cards."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from game.catalog.problems import capitalised
from game.play.chronicle import possessive
from game.rules.cards import Card
from game.rules.view import view_of
from game.ui.draw.canvas import Canvas
from game.ui.layout import Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.table.table import Table
from game.ui.theme import SUBHEADING
from game.ui.widgets.card_list import CardList


class PilesScene(PanelScene):
    def __init__(self, app: Context, table: Table) -> None:
        super().__init__(app, "Deck and Fallen Cards", 1500, 1000)
        stage = table.stage
        near, far = stage.viewer, 1 - stage.viewer
        piles: list[tuple[str, Iterable[Card]]] = [("Left in your deck", view_of(table.match.state, near).own_deck)]
        for seat in (near, far):
            whose = possessive(stage.seats[seat].name)
            piles.append((f"{capitalised(whose)} fallen", stage.board.sides[seat].fallen))
        places = Row.even(inset(self.inside, top=56), len(piles), gap=36)
        self._headings: list[tuple[str, FRect]] = []
        for (title, cards), rect in zip(piles, places, strict=True):
            copies = Counter(cards)
            self._headings.append((f"{title}: {copies.total()}", rect))
            self.widgets.append(CardList(rect, copies))
        self.add_close_button()

    def draw_content(self, canvas: Canvas) -> None:
        for title, rect in self._headings:
            canvas.text(title, (rect.centerx, rect.top - 32), SUBHEADING.sized(26), max_width=rect.width)
            canvas.plate("panel/inset", rect.inflate(16, 16))
