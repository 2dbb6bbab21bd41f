"""Before a fight: who it is against, and every advantage that they have."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog.library import Library
from game.play.campaign.fights import Advantage, Fight
from game.play.campaign.journey import Journey
from game.play.campaign.rewards import prize_at
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD
from game.ui.layout import Column, Row
from game.ui.scene import Context
from game.ui.scenes.campaign.dossier import Dossier, Fact
from game.ui.scenes.campaign.tokens import CardButton
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.panels import PanelScene
from game.ui.table.trinkets import medallion
from game.ui.theme import BODY, GOLD, HURT, SMALL, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, button_row

_COLUMN = 780
_GAP = 16
_LARGEST_CARD = 0.52
_BOON = 60


class _Boon(CardButton):
    """As it will lie on the table."""

    def __init__(self, card: Card, rect: FRect, on_click: Callable[[], object]) -> None:
        super().__init__(card, rect.center, 0, on_click)
        self.rect = self.among = rect

    def draw(self, canvas: Canvas) -> None:
        canvas.put(medallion(canvas, self.card, _BOON, GOLD), self.rect.center)


class BriefingScene(PanelScene):
    def __init__(
        self,
        app: Context,
        fight: Fight,
        journey: Journey,
        library: Library,
        begin: Callable[[], None],
        edit_deck: Callable[[], None],
    ) -> None:
        super().__init__(app, fight.place.name, 112 + _COLUMN + (_COLUMN + 40) * bool(fight.advantages), 980)
        self.fight = fight
        self._journey, self._library = journey, library
        self._problem: str | None = None
        go, edit = button_row((self.panel.centerx, self.panel.bottom - 82), 340, 2, 78)
        self._begin = Button("Fight", go, begin, "green")
        self.widgets = [self._begin, Button("Edit Deck", edit, edit_deck)]
        count, room = len(fight.advantages), 676
        facts = (
            Fact("Their Health", "gem/health", fight.opponent.hero_health),
            Fact("Their skill", "icon/cpu", fight.place.level.title()),
            Fact("Your Health", "gem/health", fight.player.hero_health),
        )
        left = FRect(self.inside.topleft, (_COLUMN, room))
        self._dossier = Dossier(left, fight.place, fight.deck.realm, fight.deck, facts)
        height = min(330, (room - _GAP * (count - 1)) / max(1, count))
        middle = (self.inside.right - _COLUMN / 2, self.inside.top + room / 2)
        self._rows = Column.centred(middle, count, (_COLUMN, height), _GAP)
        self._zoom = min(_LARGEST_CARD, round((height - 16) / CARD.height, 2))
        for advantage, row in zip(fight.advantages, self._rows, strict=True):
            for index, card in enumerate(advantage.cards):
                at = (self._card_left(advantage, row, index) + CARD.width * self._zoom / 2, row.centery)
                self.widgets.append(CardButton(card, at, self._zoom, partial(self._inspect, card)))
        self._add_boons()
        self.add_close_button()

    def _add_boons(self) -> None:
        boons = self.fight.boons
        self._boon_places = Row.centred((self.panel.centerx + 88, self.panel.bottom), len(boons), (_BOON, _BOON), 6)
        for boon, place in zip(boons, self._boon_places, strict=True):
            self.widgets.append(_Boon(boon, place, partial(self._inspect, boon)))

    def _card_left(self, advantage: Advantage, row: FRect, index: int) -> float:
        """Side by side, or overlapping if there are too many for that."""
        width = CARD.width * self._zoom
        return row.left + 16 + index * min(width, 210 / max(1, len(advantage.cards) - 1))

    def _inspect(self, card: Card) -> None:
        cards = [each for advantage in self.fight.advantages for each in advantage.cards] + list(self.fight.boons)
        self.app.scenes.push(CardDetailScene(self.app, cards, card))

    def shown(self) -> None:
        self._problem = self._journey.deck_problem(self._library)
        self._begin.enabled = self._problem is None

    def draw_content(self, canvas: Canvas) -> None:
        self._dossier.draw(canvas)
        for advantage, row in zip(self.fight.advantages, self._rows, strict=True):
            self._draw_advantage(canvas, advantage, row)
        if self._boon_places:
            label = around((self._boon_places[0].left - 90, self._boon_places[0].centery), 170, 44)
            canvas.plate("panel/pill", label)
            canvas.text("Your boons", label.center, SMALL.sized(24))
        if self._problem:
            note, style = f"Edit your deck first: {self._problem}.", STRONG.coloured(HURT)
        else:
            note, style = self._stakes(), SMALL.sized(25)
        canvas.text(note, (self.panel.centerx, self.panel.bottom - 146), style, max_width=self.inside.width)

    def _stakes(self) -> str:
        prize = prize_at(self._journey, self.fight.place)
        if not prize.cards:
            return "You have won here already, so a rematch is only for the pleasure of it."
        gains = "the realm's shard and its boon, " * prize.shard
        return f"A win gives {gains}a choice of cards and {prize.coins} coins. A loss costs nothing."

    def _draw_advantage(self, canvas: Canvas, advantage: Advantage, row: FRect) -> None:
        canvas.plate("panel/inset", row)
        left = self._card_left(advantage, row, len(advantage.cards) - 1) + CARD.width * self._zoom + 18
        left = left if advantage.cards else row.left + 28
        width = row.right - 24 - left
        words = canvas.wrapped(advantage.text, BODY, width, "left", row.height - 84)
        top = row.centery - (canvas.size_of(words).y + 46) / 2
        canvas.text(advantage.title, (left, top + 18), SUBHEADING.sized(28), "midleft", max_width=width)
        canvas.put(words, (left, top + 46), "topleft")
