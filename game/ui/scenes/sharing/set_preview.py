"""Looking inside a set, and installing it."""

from collections.abc import Sequence
from functools import partial

from game.catalog.decks import Deck
from game.catalog.problems import counted
from game.rules.cards import Card
from game.storage.sets.contents import Contents
from game.storage.sets.installing import SetPlan, add_decks, missing_decks, plan_set
from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.scene import Context
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.printing import PrintScene
from game.ui.scenes.refusal import attempt
from game.ui.scenes.sharing.waiting import WaitingPanel
from game.ui.theme import BODY, HURT, SMALL, STRONG, SUBHEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_cell import CardButton
from game.ui.widgets.deck_sheet import sentence
from game.ui.widgets.pager import Pager
from game.ui.widgets.scrolling import LinesView

_COLUMNS, _ROWS = 5, 2
_ZOOM = 0.58
_NOT_INSTALLED = "The Set Was Not Installed"


class SetScene(WaitingPanel):
    """A set's cards and decks. Those of its decks that the player lacks can be added."""

    def __init__(self, app: Context, contents: Contents, cards: Sequence[Card], decks: Sequence[Deck]) -> None:
        super().__init__(app, contents.name, 1800, 1000)
        self._contents = contents
        self._decks = decks
        body, footer = Column(self.inside, REST, 68, gap=20)
        self._side, self._shelf = Row(body, 440, REST, gap=20)
        pages, _, *self._buttons = Row(footer, 440, REST, 330, 330, 260, gap=20)
        self._places = Grid(self._shelf, _COLUMNS, _ROWS)
        self._cells: list[Widget] = []
        self._pages = Pager[Card](inset(pages, 20, 6, 6), len(self._places), self._show_page)
        self.page_with(self._pages)
        told = [contents.about] * bool(contents.about)
        told += [f"Deck: {deck.name} ({counted(len(deck.cards), 'card')})" for deck in decks]
        self.notes = LinesView(inset(self._side, 24, 112, 20), told, BODY.sized(25))
        self._close = Button("Close", self._buttons[2], self.back)
        self.widgets = [self._close, self.notes, *self._pages.widgets]
        self._pages.offer(cards)

    def offer_printing(self) -> None:
        def open_printing() -> None:
            self.app.scenes.push(PrintScene(self.app, self._contents.name, list(self._pages.items)))

        if self._pages.items:
            self.widgets.append(Button("Print", self._buttons[1], open_printing))

    def offer_missing_decks(self) -> None:
        if missing := missing_decks(self._decks, self.app.collection.shelf):
            self.widgets.insert(0, Button("Add Its Decks", self._buttons[0], partial(self._add, missing), "green"))

    def _add(self, decks: list[Deck]) -> None:
        for deck in decks:
            self.app.collection.shelf.add(deck)
        self.app.toasts.add(f"{counted(len(decks), 'deck')} added to yours.")
        self.app.scenes.pop()

    def _show_page(self) -> None:
        others = [widget for widget in self.widgets if widget not in self._cells]
        shown = zip(self._pages.showing, self._places, strict=False)
        self._cells = [CardButton(card, place.center, _ZOOM, partial(self._inspect, card)) for card, place in shown]
        self.widgets = others + self._cells

    def _inspect(self, card: Card) -> None:
        self.app.scenes.push(CardDetailScene(self.app, self._pages.items, card))

    def draw_content(self, canvas: Canvas) -> None:
        contents, x, width = self._contents, self._side.centerx, self._side.width - 40
        canvas.plate("panel/inset", self._side)
        canvas.text(contents.size, (x, self._side.top + 40), SUBHEADING, max_width=width)
        canvas.text(f"by {contents.author or 'someone unnamed'}", (x, self._side.top + 80), STRONG, max_width=width)
        if not self._pages.items:
            words = "None of its cards could be read." if contents.cards else "Its decks use only built-in cards."
            canvas.text(words, self._shelf.center, SMALL.sized(30))


class InstallScene(SetScene):
    def __init__(self, app: Context, plan: SetPlan) -> None:
        super().__init__(app, plan.set.contents, plan.cards, plan.decks)
        self.plan = plan
        both, install, _ = self._buttons
        state = []
        self._choices: list[Button] = []
        if plan.changes_nothing:
            state = ["This set is installed already."]
            self.offer_missing_decks()
        elif plan.is_usable:
            is_edition = plan.replaces is not None and plan.replaces.contents != plan.set.contents
            label = "Replace" if is_edition else "Switch On" if plan.replaces else "Install"
            self._close.label = "Cancel"
            self._choices.append(Button(label, install, partial(self._install, keep_both=False), "green"))
            if is_edition:
                state = ["You have another edition of this set. Replace it, and your decks get the new cards."]
                self._choices.append(Button("Keep Both", both, partial(self._install, keep_both=True), "blue"))
        self.widgets = [*self._choices, *self.widgets]
        self.notes.lines = [*state, *map(sentence, plan.problems), *self.notes.lines, *plan.notes]

    def _install(self, *, keep_both: bool) -> None:
        app, file = self.app, self.plan.file

        def install() -> SetPlan:
            plan = plan_set(file, app.collection, keep_both=keep_both)
            app.collection.sets.install(plan.set)
            return plan

        def finish(plan: SetPlan) -> None:
            add_decks(plan, app.collection.shelf)
            app.toasts.add(f"{plan.set.contents.title} is installed, with {plan.set.contents.size}.")
            self.close_if_open()

        self.wait_with(self._choices, "Installing…")
        attempt(app, install, lambda plan: app.own_cards.reload(partial(finish, plan)), _NOT_INSTALLED)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if problems := self.plan.problems:
            at = self._buttons[0].move(-20, 0).midleft
            canvas.text(counted(len(problems), "problem"), at, STRONG.coloured(HURT), "midright")
