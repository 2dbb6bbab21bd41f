"""What was read from a spreadsheet, row by row, before any of it is kept."""

import re
from collections.abc import Callable
from functools import partial
from textwrap import shorten

from pygame import FRect

from game.catalog.problems import capitalised, counted
from game.catalog.typed_text import printable
from game.rules.cards import Card
from game.storage.sheet_import import Fate, Outcome, SheetImport
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, card_back, card_face
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.refusal import attempt
from game.ui.scenes.sharing.waiting import WaitingPanel
from game.ui.theme import AETHER, BODY, BOOSTED, CREAM, GOLD, HURT, MUTED, SMALL, STRONG
from game.ui.widgets.buttons import Button, Painted
from game.ui.widgets.deck_sheet import sentence
from game.ui.widgets.pager import Pager
from game.ui.widgets.scrolling import LinesView
from game.ui.widgets.values import Choice, Toggle, Value, attribute

_ROWS = 10
_ZOOM = 0.78
_GIST_LENGTH = 52
_LINE = BODY._replace(size=24, grows=False)
_FATES: dict[Fate, tuple[str, str]] = {
    "new": ("New", BOOSTED),
    "update": ("Update", AETHER),
    "same": ("Same", MUTED),
    "bad": ("Left out", HURT),
}
_EXPLAINED: dict[Fate, str] = {
    "new": "It will be added to your cards.",
    "update": "It updates your card of this name. A copy of the old file is kept.",
    "same": "The game has this card already.",
    "bad": "Put it right in the sheet, and import that again. No card is added twice.",
}
_SHOWN: dict[str, Callable[[Outcome], bool]] = {
    "All rows": lambda _: True,
    "Changes": lambda outcome: outcome.fate in ("new", "update"),
    "To check": lambda outcome: bool(outcome.problem or outcome.notes),
}
_KEEP_BOTH = Term("hand", "Keep both", "A row with the name of one of your cards gets a new name, and yours stays.")


class SheetPreviewScene(WaitingPanel):
    def __init__(self, app: Context, plan: SheetImport, as_deck: Callable[[], object] | None = None) -> None:
        super().__init__(app, "Import Cards", 1800, 1030)
        self.plan = plan
        self.chosen: Outcome | None = None
        self.showing = next(iter(_SHOWN))
        self._keeps_both = False
        body, footer = Column(inset(self.inside, top=-10), REST, 68, gap=16)
        left, self._side = Row(body, REST, 440, gap=24)
        top, self._table, self._notes = Column(left, 52, REST, 156, gap=12)
        self._summary, choice = Row(top, REST, 480, gap=20)
        self._face, details = Column(inset(self._side, 20, 12, 16), CARD.height * _ZOOM, REST, gap=8)
        places = Column.even(inset(self._table, 10, 10, 10), _ROWS)
        self._rows = [Painted(at, partial(self._draw_row, n), partial(self._choose, n)) for n, at in enumerate(places)]
        self.details = LinesView(details, [], _LINE, gap=8)
        pages, both, deck, keep, cancel = Row(footer, 340, REST, 300, 370, 230, gap=20)
        self._pages = Pager[Outcome](inset(pages, 0, 6, 6), _ROWS, self._show_page)
        self.page_with(self._pages)
        self._import = Button("", keep, self._carry_out, "green")
        notes = plan.offer.sheet.notes or ["Every column was understood."]
        self.widgets = [
            self._import,
            Button("Cancel", cancel, self.back),
            Choice(choice, {each: each for each in _SHOWN}, attribute(self, "showing", self._filter)),
            *self._rows,
            *self._pages.widgets,
            self.details,
            LinesView(inset(self._notes, 20, 14, 14), notes, SMALL, gap=3),
        ]
        if plan.count("update"):
            value = Value(lambda: self._keeps_both, self._keep_both)
            self.widgets.append(Toggle("Keep both", around(both.center, 220, 52), value, _KEEP_BOTH))
        if as_deck:
            self.widgets.append(Button("Read as a Deck", deck, as_deck, "blue"))
        self._show(plan)

    def _show(self, plan: SheetImport) -> None:
        self.plan, changes = plan, plan.count("new", "update")
        self._import.label = f"Import {counted(changes, 'Card')}" if changes else "Nothing to Import"
        self._import.enabled = bool(changes)
        self._filter()

    def _filter(self) -> None:
        self._pages.offer(list(filter(_SHOWN[self.showing], self.plan.outcomes)), page=0)

    def _show_page(self) -> None:
        for index, row in enumerate(self._rows):
            row.visible = index < len(self._pages.showing)
        self._choose(0)

    def _choose(self, index: int) -> None:
        self.chosen = chosen = self._pages.showing[index] if self._pages.showing else None
        self.details.offset, self.details.lines = 0, []
        if chosen:
            problems = [sentence(f"{chosen.row.place}: {chosen.problem}")] * bool(chosen.problem)
            self.details.lines = [*problems, *chosen.notes, _EXPLAINED[chosen.fate]]
            self.details.style = _LINE.coloured(HURT if problems else CREAM)

    def _keep_both(self, wanted: bool) -> None:
        if self.is_waiting:
            return
        self._keeps_both, self._import.enabled = wanted, False

        def show(plan: SheetImport) -> None:
            if wanted == self._keeps_both:
                self._show(plan)

        attempt(self.app, partial(SheetImport, self.plan.offer, self.app.collection, keep_both=wanted), show)

    def _carry_out(self) -> None:
        app, plan = self.app, self.plan

        def finish() -> None:
            app.toasts.add(f"Read {plan.summary}.")
            self.close_if_open()

        self.wait_with([self._import], "Importing…")
        attempt(app, plan.carry_out, lambda _: app.own_cards.reload(finish), "The Import Did Not Finish")

    def draw_content(self, canvas: Canvas) -> None:
        words = f"{printable(self.plan.offer.name, 30)}  ·  {self.plan.summary}"
        canvas.text(words, self._summary.move(8, 0).midleft, STRONG, "midleft", max_width=self._summary.width)
        for box in (self._table, self._notes, self._side):
            canvas.plate("panel/inset", box)
        if self.chosen is None:
            canvas.text("There are no such rows.", self._table.center, SMALL.sized(28))
        elif self.chosen.entry:
            canvas.put(card_face(canvas, self.chosen.entry.card, _ZOOM), self._face.center)
        else:
            canvas.put(card_back(canvas, "veil", _ZOOM), self._face.center, alpha=0.3)

    def _draw_row(self, index: int, canvas: Canvas, row: Painted) -> None:
        outcome = self._pages.showing[index]
        card, (fate, colour) = outcome.entry.card if outcome.entry else None, _FATES[outcome.fate]
        if outcome is self.chosen or row.glow > 0.5 or outcome.problem:
            canvas.box(row.rect.inflate(0, -4), "#ff4a3224" if outcome.problem else "#ffffff14", radius=8)
        if outcome is self.chosen:
            canvas.box(row.rect.inflate(0, -4), GOLD, radius=8, line=2)
        number, state, emblem, name, rest = Row(inset(row.rect, 14), 44, 92, 32, 270, REST, gap=12)

        def write(words: str, place: FRect, colour: str) -> None:
            canvas.text(words, place.midleft, _LINE.coloured(colour), "midleft", max_width=place.width)

        write(outcome.row.place.rpartition(" ")[2], number, MUTED)
        write(fate, state, colour)
        write(printable(card.name if card else outcome.row.name, 40) or "(no name)", name, CREAM)
        if card is None:
            problem = re.sub(r'": .* Try: ', '": try ', outcome.problem)
            write(shorten(capitalised(problem), _GIST_LENGTH + 22, placeholder="…"), rest, HURT)
            return
        canvas.draw(f"emblem/{card.realm}", emblem.center, emblem.width)
        figures, gist = Row(rest, 190, REST, gap=12)
        write(_figures(card), figures, CREAM)
        words = outcome.notes[0] if outcome.notes else card.text
        write(shorten(words, _GIST_LENGTH, placeholder="…"), gist, GOLD if outcome.notes else MUTED)


def _figures(card: Card) -> str:
    stats = f" {card.attack}/{card.health or card.durability}" * (card.type in ("unit", "weapon"))
    return f"{'Token' if card.token else f'{card.cost}-cost'}{stats} {card.type.title()}"
