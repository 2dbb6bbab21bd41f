"""Choosing decks, the opponent and house rules."""

import random
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.catalog.decks import Deck, starter_decks
from game.play.match import Match, Seat, toss
from game.storage.settings import Opponent
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import HOUSE_RULES
from game.ui.layout import REST, Column, Row
from game.ui.scene import Context
from game.ui.scenes.decks.contents import ContentsScene
from game.ui.scenes.decks.refreshing import refresh_shelf
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.theme import SMALL, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.deck_picker import DeckPicker
from game.ui.widgets.values import Choice, Toggle, Value, attribute

_OPPONENTS: dict[Opponent, tuple[str, str]] = {
    "easy": ("Easy", "Makes a beginner's mistakes. A good first opponent."),
    "normal": ("Normal", "Makes the best move it sees, one move at a time."),
    "hard": ("Hard", "Plans its whole turn and your reply, and never misses a win."),
    "master": ("Master", "Searches wider, and weighs what you might be holding."),
    "person": ("2 Players", "Two people at this computer, with a cover screen between turns."),
}
_DECKS, _CHOICES = Column(CONTENT, 604, REST, gap=16)
_OWN_PANEL, _OTHER_PANEL = Row.even(_DECKS, 2, gap=40)
_LEVEL_PANEL, _RULES_PANEL = Row.even(_CHOICES, 2, gap=40)


class SetupScene(LandscapeScene):
    turns_pages = True

    def __init__(self, app: Context) -> None:
        super().__init__(app, title="New Match")
        settings = app.settings
        self._own = DeckPicker(_OWN_PANEL, starter_decks(), attribute(settings, "own_deck"), self._view)
        self._other = DeckPicker(_OTHER_PANEL, starter_decks(), attribute(settings, "other_deck"), self._view)
        self.pickers = (self._own, self._other)
        levels = {key: label for key, (label, _) in _OPPONENTS.items()}
        self.widgets = [
            *self._own.widgets,
            *self._other.widgets,
            Choice(
                around((_LEVEL_PANEL.centerx, _LEVEL_PANEL.top + 108), 800, 62), levels, attribute(settings, "opponent")
            ),
        ]
        for index, (key, term) in enumerate(HOUSE_RULES.items()):
            rect = FRect(_RULES_PANEL.left + 44 + index % 3 * 270, _RULES_PANEL.top + 76 + index // 3 * 58, 262, 52)
            switch = Value(partial(self._rule_is_on, key), partial(self._switch_rule, key))
            self.widgets.append(Toggle(term.title, rect, switch, term))
        self.widgets.append(Button("Begin", around(FOOTER, 400, 84), self._begin, "green"))
        self.add_back_button()

    def shown(self) -> None:
        self._offer_decks()
        refresh_shelf(self, self._offer_decks)

    def _offer_decks(self) -> None:
        decks = [*starter_decks(), *self.app.collection.shelf.legal_decks()]
        for picker in self.pickers:
            picker.offer(decks)

    def scrolled(self, notches: float) -> None:
        for panel, picker in zip((_OWN_PANEL, _OTHER_PANEL), self.pickers, strict=True):
            if panel.collidepoint(self.app.pointer.at):
                picker.pager.scroll(notches)

    def _view(self, deck: Deck) -> None:
        self.app.scenes.push(ContentsScene(self.app, deck))

    def _rule_is_on(self, key: str) -> bool:
        return bool(getattr(self.app.settings.house_rules, key))

    def _switch_rule(self, key: str, on: bool) -> None:
        self.app.settings.house_rules = replace(self.app.settings.house_rules, **{key: on})

    def _seats(self, own: Deck, other: Deck) -> tuple[Seat, Seat]:
        opponent = self.app.settings.opponent
        if opponent == "person":
            return Seat("Player 1", own), Seat("Player 2", other)
        return Seat("You", own), Seat("The CPU", other, opponent)

    def _begin(self) -> None:
        self.app.save_settings()
        setup = toss(
            *self._seats(self._own.deck, self._other.deck), random.getrandbits(63), self.app.settings.house_rules
        )
        self.app.scenes.push(FreeMatchScene(self.app, Match(setup, self.app.collection.library)))

    def draw_content(self, canvas: Canvas) -> None:
        opponent = self.app.settings.opponent
        self._own.draw(canvas, "Player 1's Deck" if opponent == "person" else "Your Deck")
        self._other.draw(canvas, "Player 2's Deck" if opponent == "person" else "The CPU's Deck")
        for panel, title in ((_LEVEL_PANEL, "Opponent"), (_RULES_PANEL, "House Rules")):
            canvas.plate("panel/panel", panel)
            canvas.text(title, (panel.centerx, panel.top + 46), SUBHEADING)
        canvas.text(
            _OPPONENTS[opponent][1], (_LEVEL_PANEL.centerx, _LEVEL_PANEL.top + 170), SMALL.sized(25), max_width=780
        )
