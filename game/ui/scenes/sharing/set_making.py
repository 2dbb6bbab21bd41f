"""Choosing what goes into a set, and saving it."""

from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.catalog.decks import MAX_NAME_LENGTH, UnknownCard
from game.catalog.problems import counted
from game.catalog.typed_text import name_key, slug
from game.storage.sets.contents import MAX_ABOUT_LENGTH, MAX_DECKS
from game.storage.sets.making import make_set, needed_cards
from game.storage.sets.set_files import SUFFIX
from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.scene import Context
from game.ui.scenes.sharing.saving import export
from game.ui.scenes.sharing.waiting import WaitingPanel
from game.ui.theme import HURT, SMALL, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Pager
from game.ui.widgets.text_box import TextBox
from game.ui.widgets.values import Toggle, Value, attribute

T = TypeVar("T")

_ROWS = 10
_LABEL = SUBHEADING.sized(26)


class _Checklist(Generic[T]):
    def __init__(self, area: FRect, title: str, columns: int, names: Mapping[T, str], ticked: set[T]) -> None:
        self.ticked = ticked
        self._title, self._names = title, names
        top, self._well, pages = Column(area, 50, REST, 52, gap=10)
        self._heading, every, none = Row(top, REST, 110, 110, gap=8)
        places = Grid(inset(self._well, 16, 12, 12), columns, _ROWS, (10, 0))
        self._boxes = [Toggle("", place, self._tick_at(index)) for index, place in enumerate(places)]
        self.pages = Pager[T](inset(pages, (pages.width - 340) / 2), len(places), self._show_page)
        self.widgets = [*self._boxes, *self.pages.widgets]
        if names:
            self.widgets += [Button("All", every, partial(ticked.update, names)), Button("None", none, ticked.clear)]
        self.pages.offer(sorted(names, key=lambda each: name_key(names[each])))

    @property
    def chosen(self) -> list[T]:
        return [each for each in self.pages.items if each in self.ticked]

    def _tick_at(self, index: int) -> Value[bool]:
        def tick(wanted: bool) -> None:
            (self.ticked.add if wanted else self.ticked.discard)(self.pages.showing[index])

        return Value(lambda: self.pages.showing[index] in self.ticked, tick)

    def _show_page(self) -> None:
        for index, box in enumerate(self._boxes):
            box.visible = index < len(self.pages.showing)
            box.label = self._names[self.pages.showing[index]] if box.visible else ""

    def draw(self, canvas: Canvas) -> None:
        words = f"{self._title}: {len(self.ticked)} of {len(self._names)}"
        canvas.text(words, self._heading.move(8, 0).midleft, _LABEL, "midleft", max_width=self._heading.width - 8)
        canvas.plate("panel/inset", self._well)
        if not self._names:
            canvas.text("You have none yet.", self._well.center, SMALL)


class MakeSetScene(WaitingPanel):
    """It starts with all of the player's cards, and the decks that use them."""

    def __init__(self, app: Context) -> None:
        super().__init__(app, "Make a Set", 1800, 1000)
        self.name, self.author, self.about = "", "", ""
        self._library, own = app.collection.library, app.collection.cards.files
        decks = [
            deck for deck in app.collection.shelf.decks() if deck.cards and UnknownCard not in map(type, deck.cards)
        ]
        body, footer = Column(self.inside, REST, 68, gap=14)
        form, cards_area, decks_area = Row(body, 480, REST, 480, gap=28)
        self.cards = _Checklist(cards_area, "Cards", 2, {card: card.name for card in own}, set(own))
        using = {deck for deck in decks if not own.keys().isdisjoint(deck.cards)}
        self.decks = _Checklist(decks_area, "Decks", 1, {deck: deck.name for deck in decks}, using)
        self.page_with(self.cards.pages)
        *fields, self._advice = Column(form, 50, 58, 50, 58, 50, 250, REST, gap=10)
        self._labels = dict(zip(("Name", "Author", "About"), fields[::2], strict=True))
        self._state, save, cancel = Row(footer, REST, 330, 260, gap=20)
        self._save = Button("Save the Set", save, self._make, "green")
        self._counted: tuple[object, int] = (None, 0)
        self.widgets = [
            TextBox(fields[1], attribute(self, "name"), "What is it called?", MAX_NAME_LENGTH),
            TextBox(fields[3], attribute(self, "author"), "Your name, if you like", MAX_NAME_LENGTH),
            TextBox(fields[5], attribute(self, "about"), "A few words on it", MAX_ABOUT_LENGTH),
            *self.cards.widgets,
            *self.decks.widgets,
            self._save,
            Button("Cancel", cancel, self.back),
        ]
        self.focus(self.widgets[0])

    @property
    def obstacle(self) -> str:
        if not self.cards.ticked and not self.decks.ticked:
            return "Tick a card or a deck."
        if len(self.decks.ticked) > MAX_DECKS:
            return f"A set holds at most {MAX_DECKS} decks."
        return "" if slug(self.name) else "Give the set a name."

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._save.enabled = not self.obstacle and not self.is_waiting
        if self._counted[0] != (ticked := (set(self.cards.ticked), set(self.decks.ticked))):
            self._counted = ticked, len(needed_cards(*ticked, self._library))

    def _make(self) -> None:
        app = self.app
        self.wait_with([self._save], "Saving…")
        choices = self.name, self.cards.chosen, self.decks.chosen, self._library
        author, about = self.author, self.about

        def make() -> bytes:
            made = make_set(*choices, author=author, about=about)
            app.folder.notices.extend(made.notes[:3])
            return made.file

        export(app, self.name, SUFFIX, make, self.close_if_open)

    def draw_content(self, canvas: Canvas) -> None:
        for words, place in self._labels.items():
            canvas.text(words, place.move(8, 0).midleft, _LABEL, "midleft")
        advice = "Pictures go with their cards, and so does any card that a ticked card or deck needs."
        canvas.paragraph(advice, inset(self._advice, 8, 10), SMALL)
        self.cards.draw(canvas)
        self.decks.draw(canvas)
        holds = f"It will hold {counted(self._counted[1], 'card')} and {counted(len(self.decks.ticked), 'deck')}."
        words, style = self.obstacle or holds, SMALL.sized(27)
        canvas.text(words, self._state.midright, style.coloured(HURT) if self.obstacle else style, "midright")
