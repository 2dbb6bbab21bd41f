"""Taking in what is pasted, or dropped on the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.catalog.deck_text import ReadDeck
from game.catalog.decks import UnknownCard
from game.catalog.library import Library
from game.catalog.problems import CatalogError
from game.catalog.tables import about, parse_toml
from game.catalog.typed_text import slug
from game.storage.collection import Collection
from game.storage.custom_cards import add_card_file
from game.storage.offers import PASTED, CardFile, Offer, SheetOffer, parse_offer, read_offer
from game.storage.sets.installing import SetPlan, plan_set
from game.storage.sets.set_files import SetFile
from game.storage.sheet_import import SheetImport
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import hero_token
from game.ui.layout import REST, Row, inset
from game.ui.scene import Context
from game.ui.scenes.decks.refreshing import refresh_shelf
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.refusal import RefusalScene as RefusalScene
from game.ui.scenes.refusal import attempt
from game.ui.scenes.sharing.set_preview import InstallScene
from game.ui.scenes.sharing.sheet_preview import SheetPreviewScene
from game.ui.theme import BODY, BUTTON, HURT, SMALL
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.deck_sheet import DeckSheet, sentence
from game.ui.widgets.scrolling import LinesView

_Prepared = ReadDeck | SheetImport | SetPlan | Path


def import_clipboard(app: Context) -> None:
    text = ""
    with suppress(pygame.error, UnicodeError):  # it holds something that is not text
        text = pygame.scrap.get_text()
    if text.strip():
        _send(app, partial(parse_offer, text), "the pasted text")
    else:
        app.refuse("There is no text on the clipboard. Copy a deck, or a sheet's cells with their header.")


def import_file(app: Context, path: Path) -> None:
    if path.suffix.lower() in (".png", ".jpg", ".jpeg"):
        app.toasts.add("To put a picture on a card, open the Workshop and drop it there.")
    else:
        _send(app, partial(read_offer, path), path)


def _send(app: Context, read: Callable[[Library], Offer], origin: object) -> None:
    attempt(app, lambda: _prepared(read(app.collection.library), app.collection, origin), partial(_show, app))


def _prepared(offer: Offer, collection: Collection, origin: object) -> _Prepared:
    """A card file is added at once. The rest are only made ready to be shown."""
    if isinstance(offer, SheetOffer):
        return SheetImport(offer, collection)
    if isinstance(offer, SetFile):
        return plan_set(offer, collection)
    if isinstance(offer, CardFile):
        with about(origin):
            return _add_cards(collection, offer)
    return offer


def _add_cards(collection: Collection, file: CardFile) -> Path:
    parse_toml(file.text)  # a file of which no card could load is refused, not kept
    name = "pasted" if file.name == PASTED else f"from-{slug(file.name).removesuffix('-toml')[:40]}"
    try:
        return add_card_file(collection.cards_folder, name, file.text)
    except (OSError, UnicodeError) as error:
        raise CatalogError(f"could not be added to your cards: {error}") from error


def _show(app: Context, prepared: _Prepared) -> None:
    if isinstance(prepared, Path):
        app.own_cards.reload(partial(_show_workshop, app))
        return
    if isinstance(prepared, SheetImport):
        deck = prepared.offer.deck
        as_deck = (lambda: app.scenes.replace(ImportScene(app, deck))) if deck else None
        app.scenes.push(SheetPreviewScene(app, prepared, as_deck))
    else:
        app.scenes.push(InstallScene(app, prepared) if isinstance(prepared, SetPlan) else ImportScene(app, prepared))
    app.audio.play("open")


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
