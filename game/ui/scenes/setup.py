"""Choosing decks, the opponent, the rules and who goes first."""

import random

from pygame import FRect

from game.catalog.decks import Deck, built_in_decks
from game.play.match import Match, Seat
from game.play.seating import Order, seated
from game.storage.settings import Opponent
from game.ui.draw.canvas import Canvas, around
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.decks.contents import ContentsScene
from game.ui.scenes.decks.refreshing import refresh_shelf
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.house_rules import CUSTOM, PRESETS, choose_rules, describe, name_of
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.theme import SMALL, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.deck_picker import DeckPicker
from game.ui.widgets.values import Choice, Value, attribute

_OPPONENTS: dict[Opponent, tuple[str, str]] = {
    "easy": ("Easy", "Makes a beginner's mistakes. A good first opponent."),
    "normal": ("Normal", "Spends its Aether well, but does not look ahead."),
    "hard": ("Hard", "Plans its whole turn and your reply, and seldom misses a win."),
    "master": ("Master", "Searches wider, and weighs what you might be holding."),
    "person": ("2 Players", "Two people at this computer, with a cover screen between turns."),
}
_ORDERS: dict[Order, tuple[str, str]] = {
    "coin": ("Coin", "A coin decides who goes first."),
    "first": ("First", "{own} first, with the smaller hand."),
    "second": ("Second", "{own} second, with the larger hand."),
}
_DECKS, _CHOICES = Column(CONTENT, 604, REST, gap=16)
_OWN_PANEL, _OTHER_PANEL = Row.even(_DECKS, 2, gap=40)
_LEVEL_PANEL, _RULES_PANEL, _ORDER_PANEL = Row(_CHOICES, 740, REST, 470, gap=16)


class SetupScene(LandscapeScene):
    turns_pages = True

    def __init__(self, app: Context) -> None:
        super().__init__(app, title="New Match")
        settings = app.settings
        self._own = DeckPicker(_OWN_PANEL, built_in_decks(), attribute(settings, "own_deck"), self._view)
        at_random = attribute(settings, "random_other_deck")
        self._other = DeckPicker(
            _OTHER_PANEL, built_in_decks(), attribute(settings, "other_deck"), self._view, at_random
        )
        self.pickers = (self._own, self._other)
        levels = {key: label for key, (label, _) in _OPPONENTS.items()}
        orders = {key: label for key, (label, _) in _ORDERS.items()}
        preset = Value[str](lambda: name_of(settings.house_rules), lambda name: choose_rules(app, name))
        self._level = Choice(_options_in(_LEVEL_PANEL), levels, attribute(settings, "opponent"))
        self._rules = Choice(_options_in(_RULES_PANEL), {name: name for name in (*PRESETS, CUSTOM)}, preset)
        self._order = Choice(_options_in(_ORDER_PANEL), orders, attribute(settings, "order"))
        begin = Button("Begin", around(FOOTER, 400, 84), self._begin, "green")
        self.widgets = [*self._own.widgets, *self._other.widgets, self._level, self._rules, self._order, begin]
        self.add_back_button()

    def shown(self) -> None:
        self._offer_decks()
        refresh_shelf(self, self._offer_decks)

    def _offer_decks(self) -> None:
        decks = [*built_in_decks(), *self.app.collection.shelf.legal_decks()]
        for picker in self.pickers:
            picker.offer(decks)

    def scrolled(self, notches: float) -> None:
        for panel, picker in zip((_OWN_PANEL, _OTHER_PANEL), self.pickers, strict=True):
            if panel.collidepoint(self.app.pointer.at):
                picker.pager.scroll(notches)

    def _view(self, deck: Deck) -> None:
        self.app.scenes.push(ContentsScene(self.app, deck))

    def _seats(self) -> tuple[Seat, Seat]:
        settings, own, other = self.app.settings, self._own.deck, self._other.deck
        if settings.random_other_deck:
            other = random.choice([deck for deck in self._other.pager.items if deck.id != own.id])
        if settings.opponent == "person":
            return Seat("Player 1", own), Seat("Player 2", other)
        return Seat("You", own), Seat("The CPU", other, settings.opponent)

    def _begin(self) -> None:
        settings = self.app.settings
        self.app.save_settings()
        setup = seated(*self._seats(), settings.order, random.getrandbits(63), settings.house_rules)
        self.app.scenes.push(FreeMatchScene(self.app, Match(setup, self.app.collection.library)))

    def draw_content(self, canvas: Canvas) -> None:
        settings, at = self.app.settings, self.app.pointer.at
        two_people = settings.opponent == "person"
        self._own.draw(canvas, "Player 1's Deck" if two_people else "Your Deck")
        self._other.draw(canvas, "Player 2's Deck" if two_people else "The CPU's Deck")
        order = _ORDERS[self._order.in_view(at)][1].format(own="Player 1 goes" if two_people else "You go")
        for panel, title, about in (
            (_LEVEL_PANEL, "Opponent", _OPPONENTS[self._level.in_view(at)][1]),
            (_RULES_PANEL, "Rules", describe(self._rules.in_view(at), settings.house_rules)),
            (_ORDER_PANEL, "Turn Order", order),
        ):
            canvas.plate("panel/panel", panel)
            canvas.text(title, (panel.centerx, panel.top + 46), SUBHEADING)
            line = inset(panel, 40, 140, 24)
            canvas.put(canvas.wrapped(about, SMALL, line.width, "center", line.height), line.center)


def _options_in(panel: FRect) -> FRect:
    return inset(panel, 32, 75, 83)
