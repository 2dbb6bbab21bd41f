"""Choosing the realm that a journey starts from, and its rules."""

from collections import Counter
from collections.abc import Callable, Mapping

from pygame import FRect

from game.catalog.decks import starter_decks
from game.play.campaign.content import Champion
from game.rules.cards import Realm
from game.rules.state import HouseRules
from game.ui.draw.canvas import Canvas, around
from game.ui.layout import REST, Column, Row
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import draw_portrait
from game.ui.scenes.house_rules import PRESETS
from game.ui.scenes.panels import FOOTER, LandscapeScene
from game.ui.theme import BODY, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_list import CardList
from game.ui.widgets.deck_picker import DeckPicker
from game.ui.widgets.values import Choice, Value, attribute

_LEFT, _RIGHT = Row(FRect(250, 130, 1420, 824), 880, REST, gap=30)
_PICKER, _NOTE = Column(_LEFT, 604, REST, gap=16)
_CARDS, _RULES_PANEL = Column(_RIGHT, 604, REST, gap=16)
_RULES = FRect(_RULES_PANEL.left + 32, _RULES_PANEL.top + 30, _RULES_PANEL.width - 64, 60)
_ADVICE = "You set out with this deck. Wins bring cards from every realm, to build into it between fights."


class HomelandScene(LandscapeScene):
    def __init__(self, app: Context, champions: Mapping[Realm, Champion], chosen: Callable[[Realm], None]) -> None:
        super().__init__(app, title="Choose Your Realm")
        self._champions = champions
        self._deck_id = ""
        self.preset = "Balanced"
        self._rules = Choice(_RULES, {name: name for name in ("Balanced", "Official")}, attribute(self, "preset"))
        self.picker = DeckPicker(_PICKER, starter_decks(), Value(lambda: self._deck_id, self._pick))
        self._list = CardList(FRect(_CARDS.left + 36, _CARDS.top + 84, _CARDS.width - 62, _CARDS.height - 114), {})
        begin = Button("Set Out", around(FOOTER, 400, 84), lambda: chosen(self.realm), "green")
        self.widgets = [*self.picker.widgets, begin, self._rules, self._list]
        self.add_back_button()
        self._pick(self.picker.deck.id)

    @property
    def realm(self) -> Realm:
        return self.picker.deck.realm

    @property
    def rules(self) -> HouseRules:
        return PRESETS[self.preset].rules

    def _pick(self, deck_id: str) -> None:
        self._deck_id = deck_id
        self._list.copies, self._list.offset = Counter(self.picker.deck.cards), 0

    def draw_content(self, canvas: Canvas) -> None:
        self.picker.draw(canvas, "Your Realm")
        canvas.plate("panel/panel", _NOTE)
        champion, left = self._champions[self.realm], _NOTE.left + 210
        draw_portrait(canvas, self.realm, (_NOTE.left + 120, _NOTE.centery), 0.7, champion.portrait)
        canvas.text(f"You are {champion.name}", (left, _NOTE.top + 54), SUBHEADING, "midleft", max_width=620)
        canvas.paragraph(_ADVICE, FRect(left, _NOTE.top + 80, 620, 96), BODY.sized(26))
        canvas.plate("panel/panel", _CARDS)
        canvas.text("Its Cards", (_CARDS.centerx, _CARDS.top + 46), SUBHEADING)
        canvas.plate("panel/panel", _RULES_PANEL)
        about = PRESETS[self._rules.in_view(self.app.pointer.at)].about
        canvas.paragraph(
            about, FRect(_RULES.left + 6, _RULES.bottom + 10, _RULES.width - 12, 76), BODY.sized(25), "center"
        )
