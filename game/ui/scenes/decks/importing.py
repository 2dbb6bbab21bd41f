"""Taking in what is pasted, or dropped on the window."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect

from game.catalog.deck_text import ReadDeck, parse_deck
from game.catalog.decks import UnknownCard
from game.catalog.problems import CatalogError
from game.catalog.tables import read_toml
from game.catalog.typed_text import read_text, slug
from game.storage.collection import read_any_deck
from game.storage.custom_cards import add_card_file
from game.ui.app import App
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, BUTTON, HURT, SMALL
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.deck_sheet import DeckSheet, sentence
from game.ui.widgets.scrolling import LinesView


def import_clipboard(app: App) -> None:
    text = ""
    with suppress(pygame.error, UnicodeError):  # it holds something that is not text
        text = pygame.scrap.get_text()
    if text.strip():
        _offer(app, lambda: parse_deck(text, app.collection.library, "Pasted Deck"))
    else:
        app.audio.play("refuse")
        app.toasts.add("There is no text on the clipboard. Copy a deck's code or list first.")


def import_file(app: App, path: Path) -> None:
    if path.suffix.lower() in (".png", ".jpg", ".jpeg"):
        app.toasts.add(f'To use a picture, put it in {app.collection.cards_folder} and name it in a card\'s "art".')
    elif _holds_cards(path):
        _add_cards(app, path)
    else:
        _offer(app, lambda: read_any_deck(path, app.collection.library))


def _holds_cards(path: Path) -> bool:
    try:
        return path.suffix.lower() == ".toml" and "card" in read_toml(path)
    except CatalogError:
        return False


def _add_cards(app: App, path: Path) -> None:
    try:
        add_card_file(app.collection.cards_folder, f"from-{slug(path.stem)[:40]}", read_text(path))
    except (OSError, CatalogError) as error:
        app.scenes.push(RefusalScene(app, [f"{path.name} could not be added to your cards: {error}"]))
        return
    app.reload_cards()
    if not isinstance(app.scenes.top, WorkshopScene):
        app.scenes.push(WorkshopScene(app))


def _offer(app: App, read: Callable[[], ReadDeck]) -> None:
    try:
        app.scenes.push(ImportScene(app, read()))
        app.audio.play("open")
    except CatalogError as error:
        app.scenes.push(RefusalScene(app, error.problems))
        app.audio.play("refuse")


class ImportScene(PanelScene):
    """A deck with problems can be kept too, to be put right in the builder."""

    def __init__(self, app: App, read: ReadDeck) -> None:
        super().__init__(app, "Import a Deck", 1300, 980)
        self.deck, self.problems = read
        inside = self.inside
        sheet = DeckSheet(FRect(inside.right - 420, inside.top, 420, inside.height - 90))
        sheet.show(self.deck.cards)
        self._notes = FRect(inside.left, inside.top + 230, inside.width - 460, inside.height - 320)
        notes = [sentence(problem) for problem in self.problems] or ["Every card was found, and the deck is legal."]
        if any(isinstance(card, UnknownCard) for card in self.deck.cards):
            notes.append("Unknown cards are kept in the deck and marked, until you take them out or add their files.")
        keep, cancel = button_row((self.panel.centerx, self.panel.bottom - 78), 380, 2, 70)
        self.widgets = [
            Button("Add to My Decks", keep, self._keep, "green"),
            Button("Cancel", cancel, self.back),
            LinesView(self._notes.inflate(-40, -32), notes, BODY.coloured(HURT) if self.problems else BODY),
            *sheet.widgets,
        ]

    def _keep(self) -> None:
        shelf = self.app.collection.shelf
        shelf.refresh()
        self.app.toasts.add(f'"{shelf.add(self.deck).name}" is now among your decks.')
        self.app.scenes.pop()

    def draw_content(self, canvas: Canvas) -> None:
        left, top, width = self.inside.left + 230, self.inside.top, self._notes.width - 230
        canvas.put(hero_token(canvas, self.deck.realm), (self.inside.left + 106, top + 106))
        canvas.text(self.deck.name, (left, top + 84), BUTTON.sized(40), "midleft", max_width=width)
        state = "You can add it as it is, and fix it later." if self.problems else "Either side can play it."
        canvas.text(state, (left, top + 134), SMALL.sized(26), "midleft", max_width=width)
        canvas.plate("panel/inset", self._notes)


class RefusalScene(PanelScene):
    def __init__(self, app: App, problems: Sequence[str]) -> None:
        super().__init__(app, "Nothing Was Imported", 1100, 500)
        self.problems = problems
        self.widgets = [
            Button("Close", around((self.panel.centerx, self.panel.bottom - 80), 300, 70), self.back),
            LinesView(FRect(self.inside.left + 10, self.inside.top + 10, self.inside.width - 10, 220), problems),
        ]
