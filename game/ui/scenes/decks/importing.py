"""Taking in what is pasted, or dropped on the window."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.catalog.deck_text import ReadDeck, holds_cards
from game.catalog.decks import UnknownCard
from game.catalog.problems import CatalogError
from game.catalog.tables import about, parse_toml
from game.catalog.typed_text import MAX_FILE_BYTES, read_text, slug
from game.storage.collection import Collection, parse_any_deck, read_any_deck
from game.storage.custom_cards import add_card_file
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.layout import REST, Row, inset
from game.ui.scene import Context
from game.ui.scenes.decks.refreshing import refresh_shelf
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, BUTTON, HURT, SMALL
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.deck_sheet import DeckSheet, sentence
from game.ui.widgets.scrolling import LinesView


def import_clipboard(app: Context) -> None:
    text = ""
    with suppress(pygame.error, UnicodeError):  # it holds something that is not text
        text = pygame.scrap.get_text()
    if text.strip():
        _send(app, lambda: _take_text(app.collection, text))
    else:
        app.audio.play("refuse")
        app.toasts.add("There is no text on the clipboard. Copy a deck's code or list first.")


def import_file(app: Context, path: Path) -> None:
    if path.suffix.lower() in (".png", ".jpg", ".jpeg"):
        app.toasts.add("To put a picture on a card, open the Workshop and drop it there.")
    else:
        _send(app, lambda: _take_file(app.collection, path))


def _take_text(collection: Collection, text: str) -> ReadDeck | Path:
    if len(text) <= MAX_FILE_BYTES and holds_cards(text):
        return _add_cards(collection, "pasted", text.replace("\r\n", "\n"))
    return parse_any_deck(text, collection.library, "Pasted Deck")


def _take_file(collection: Collection, path: Path) -> ReadDeck | Path:
    if not holds_cards(text := read_text(path)):
        return read_any_deck(path, collection.library)
    with about(path):
        return _add_cards(collection, f"from-{slug(path.stem).removesuffix('-toml')[:40]}", text)


def _add_cards(collection: Collection, name: str, text: str) -> Path:
    parse_toml(text)  # a file of which no card could load is refused, not kept
    try:
        return add_card_file(collection.cards_folder, name, text)
    except (OSError, UnicodeError) as error:
        raise CatalogError(f"could not be added to your cards: {error}") from error


def _send(app: Context, take: Callable[[], ReadDeck | Path]) -> None:
    """`take` runs on another thread. It gives a deck to offer, or the card file that it has added."""

    def attempt() -> ReadDeck | Path | CatalogError:
        try:
            return take()
        except CatalogError as error:
            return error

    app.errands.send(attempt, partial(_show, app))


def _show(app: Context, taken: ReadDeck | Path | CatalogError) -> None:
    if isinstance(taken, CatalogError):
        app.scenes.push(RefusalScene(app, taken.problems))
        app.audio.play("refuse")
    elif isinstance(taken, ReadDeck):
        app.scenes.push(ImportScene(app, taken))
        app.audio.play("open")
    else:
        app.own_cards.reload(partial(_show_workshop, app))


def _show_workshop(app: Context) -> None:
    if not isinstance(app.scenes.top, WorkshopScene):
        app.scenes.push(WorkshopScene(app))


class ImportScene(PanelScene):
    """A deck with problems can be kept too, to be put right in the builder."""

    def __init__(self, app: Context, read: ReadDeck) -> None:
        super().__init__(app, "Import a Deck", 1300, 980)
        self.deck, self.problems = read
        left, right = Row(inset(self.inside, bottom=90), REST, 420, gap=40)
        sheet = DeckSheet(right)
        sheet.show(self.deck.cards)
        self._notes = inset(left, top=230)
        notes = [sentence(problem) for problem in self.problems] or ["Every card was found, and the deck is legal."]
        if any(isinstance(card, UnknownCard) for card in self.deck.cards):
            notes.append("Unknown cards are kept in the deck and marked, until you take them out or add their files.")
        notes += [self.deck.advice] * bool(self.deck.advice)
        keep, cancel = button_row((self.panel.centerx, self.panel.bottom - 78), 380, 2, 70)
        sheet.rows.keep_clear = [keep, cancel]
        self.widgets = [
            Button("Add to My Decks", keep, self._keep, "green"),
            Button("Cancel", cancel, self.back),
            LinesView(self._notes.inflate(-40, -32), notes, BODY.coloured(HURT) if self.problems else BODY),
            *sheet.widgets,
        ]

    def shown(self) -> None:
        super().shown()
        refresh_shelf(self, lambda: None)  # so that the deck gets a name that no other has

    def _keep(self) -> None:
        self.app.toasts.add(f'"{self.app.collection.shelf.add(self.deck).name}" is now among your decks.')
        self.app.scenes.pop()

    def draw_content(self, canvas: Canvas) -> None:
        left, top, width = self.inside.left + 230, self.inside.top, self._notes.width - 230
        canvas.put(hero_token(canvas, self.deck.realm), (self.inside.left + 106, top + 106))
        canvas.text(self.deck.name, (left, top + 84), BUTTON.sized(40), "midleft", max_width=width)
        state = "You can add it as it is, and fix it later." if self.problems else "Either side can play it."
        canvas.text(state, (left, top + 134), SMALL.sized(26), "midleft", max_width=width)
        canvas.plate("panel/inset", self._notes)


class RefusalScene(PanelScene):
    def __init__(self, app: Context, problems: Sequence[str]) -> None:
        super().__init__(app, "Nothing Was Imported", 1100, 500)
        self.problems = problems
        self.widgets = [
            Button("Close", around((self.panel.centerx, self.panel.bottom - 80), 300, 70), self.back),
            LinesView(FRect(self.inside.left + 10, self.inside.top + 10, self.inside.width - 10, 220), problems),
        ]
