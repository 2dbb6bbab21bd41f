"""The player's decks and the built-in ones, and all that can be done with one."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.catalog.decks import Deck, built_in_decks, deck_of, deck_problems, family_of
from game.catalog.problems import counted
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.glossary import Term
from game.ui.layout import Grid, inset
from game.ui.scene import Context
from game.ui.scenes.decks.builder import NEW_NAME, SHARE_TIP, TEST_TIP, BuilderScene
from game.ui.scenes.decks.editor import DECK_PANEL, NAME_PLACE, SHEET_PLACE, tool_place
from game.ui.scenes.decks.hands import hands_button
from game.ui.scenes.decks.importing import import_clipboard
from game.ui.scenes.decks.refreshing import refresh_shelf
from game.ui.scenes.decks.sharing import ShareScene
from game.ui.scenes.decks.trial import Tester
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import BUTTON, CREAM, GOLD, HURT, SMALL, look_of
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, IconButton, Painted, button_row
from game.ui.widgets.deck_picker import realms_of
from game.ui.widgets.deck_sheet import DeckSheet, draw_verdict, sentence
from game.ui.widgets.pager import Pager

_PANEL = FRect(20, 116, 1420, 852)
_TILES = Grid(inset(_PANEL, 43, 128, 46), 3, 5, gap=(14, 12))
_PASTE_TIP = Term("draw", "Paste", "Imports a deck's code or list from the clipboard. Or drop a file on the window.")


class DecksScene(LandscapeScene):
    brightness = 110

    def __init__(self, app: Context) -> None:
        super().__init__(app, title="Decks")
        self._shelf = app.collection.shelf
        self._tester = Tester(app)
        self._newest = self._shelf.newest
        self.decks: list[Deck] = []
        self.chosen = built_in_decks()[0]
        self.sheet = DeckSheet(inset(SHEET_PLACE, bottom=96))
        self.tiles = [
            Painted(place, partial(self._draw_tile, index), partial(self._click_tile, index))
            for index, place in enumerate(_TILES)
        ]
        new, paste, cards = button_row((_PANEL.centerx, _PANEL.top + 72), 420, 3, 68, 30)
        self._own_cards = Button("Your Own Cards", cards, lambda: app.scenes.push(WorkshopScene(app)))
        self._pager = Pager[Deck](around((_PANEL.centerx, 1018), 368, 68), len(_TILES), self._show_page)
        self.page_with(self._pager)
        self._undo = Button("Undo Delete", FRect(_PANEL.right - 340, 984, 320, 68), self._undo_delete, "blue")
        self.widgets = [
            Button("New Deck", new, lambda: self._build(deck_of(NEW_NAME, {})), "green"),
            Button("Paste a Deck", paste, partial(import_clipboard, app), tip=_PASTE_TIP),
            self._own_cards,
            *self.tiles,
            *self._pager.widgets,
            self._undo,
            *self.sheet.widgets,
        ]
        self._add_deck_buttons()
        self.add_back_button()

    def _add_deck_buttons(self) -> None:
        edit, play = button_row((DECK_PANEL.centerx, DECK_PANEL.bottom - 76), 188, 2, 68, 8)
        self._edit = Button("Edit", edit, self._edit_chosen)
        self._test = IconButton("cpu", "Test", tool_place(3.75), lambda: self._tester.open(self.chosen), 60, TEST_TIP)
        self._delete = IconButton("skull", "Delete", tool_place(1.55), self._delete_chosen, 60)
        self.widgets += [
            self._edit,
            Button("Play", play, self._play, "green"),
            IconButton("echo", "Duplicate", tool_place(0.4), self._duplicate, 60),
            self._delete,
            hands_button(self.app, tool_place(2.65), lambda: self.chosen.cards),
            self._test,
            IconButton("hand", "Share", tool_place(4.85), self._share, 60, SHARE_TIP),
        ]

    # What is shown

    def shown(self) -> None:
        self._list_decks()
        refresh_shelf(self, self._list_decks)

    def _list_decks(self) -> None:
        own = self._shelf.decks()
        wanted = self._shelf.newest if self._shelf.newest != self._newest else self.chosen.id if self.decks else None
        self.decks, self._newest = [*own, *built_in_decks()], self._shelf.newest
        self._choose(next((deck for deck in self.decks if deck.id == wanted), self.decks[0]))
        self._pager.offer(self.decks)
        self._pager.reveal(self.chosen)
        deleted = self._shelf.last_deleted
        self._undo.visible, self._undo.tip = bool(deleted), Term("undo", "Undo Delete", f'Brings back "{deleted}".')

    def closed(self) -> None:
        self._tester.pause()

    def _choose(self, deck: Deck) -> None:
        self.chosen = deck
        self.sheet.show(deck.cards)
        self.sheet.rows.offset = 0
        self._delete.enabled = not family_of(deck)
        self._edit.label = "Edit a Copy" if family_of(deck) else "Edit"

    @property
    def page(self) -> int:
        return self._pager.page

    def _show_page(self) -> None:
        for index, tile in enumerate(self.tiles):
            tile.visible = index < len(self._pager.showing)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._test.label = self._tester.advance(self.chosen)
        problems = len(self.app.collection.cards.problems)
        self._own_cards.label = f"Your Cards: {counted(problems, 'Problem')}" if problems else "Your Own Cards"
        self._own_cards.finish = "red" if problems else "gold"

    # What can be done

    def subject_at(self, at: Vector2) -> object:
        """Delete and Duplicate move the choice on, while a double click on a tile edits it."""
        return None if self.widget_at(at) in self.tiles else self.chosen.id

    def _click_tile(self, tile: int) -> None:
        deck = self._pager.showing[tile]
        self._edit_chosen() if deck is self.chosen and not family_of(deck) else self._choose(deck)

    def _build(self, deck: Deck) -> None:
        self.app.scenes.push(BuilderScene(self.app, deck, self._tester))

    def _edit_chosen(self) -> None:
        self._build(self._copy() if family_of(self.chosen) else self.chosen)

    def _copy(self) -> Deck:
        name = f"My {self.chosen.name}" if family_of(self.chosen) else self.chosen.name
        return self._shelf.add(deck_of(name, self.sheet.rows.copies))

    def _duplicate(self) -> None:
        self._copy()
        self._list_decks()

    def _delete_chosen(self) -> None:
        place = self.decks.index(self.chosen)
        if self._shelf.delete(self.chosen):
            self.app.toasts.add(f'Deleted "{self.chosen.name}". Undo Delete brings it back.')
            self.chosen = self.decks[place + 1]  # the built-in decks come last, so there is always a next
        self._list_decks()

    def _undo_delete(self) -> None:
        self._shelf.undo_delete()
        self._newest = None
        self._list_decks()

    def _share(self) -> None:
        self.app.scenes.push(ShareScene(self.app, self.chosen))

    def _play(self) -> None:
        if problems := deck_problems(self.chosen.cards):
            self.app.refuse(f"Only a legal deck can be played. {sentence(problems[0])}")
            return
        self._tester.pause()
        self.app.settings.own_deck = self.chosen.id
        self.app.router.set_up_match()

    def scrolled(self, notches: float) -> None:
        if DECK_PANEL.collidepoint(self.app.pointer.at):
            self.sheet.rows.scroll(notches)
        else:
            super().scrolled(notches)

    def key_pressed(self, key: Key) -> bool:
        if super().key_pressed(key):
            return True
        if undoes := key.code == pygame.K_z and key.command and bool(self._shelf.last_deleted):
            self._undo_delete()
        return undoes

    # Drawing

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", _PANEL)
        canvas.plate("panel/panel", DECK_PANEL)
        canvas.text(self.chosen.name, NAME_PLACE.center, BUTTON.sized(32), max_width=NAME_PLACE.width)

    def _draw_tile(self, index: int, canvas: Canvas, tile: Painted) -> None:
        deck, rect = self._pager.showing[index], tile.rect
        look, chosen, left, width = look_of(deck.realm), deck is self.chosen, rect.left + 130, rect.width - 146
        canvas.box(rect, look.night, radius=14)
        with canvas.clipped(rect.inflate(-6, -6)):
            glow = 0.75 if chosen else 0.3 + 0.3 * tile.glow
            canvas.draw("fx/glow", (rect.left + 66, rect.centery), 300, tint=look.glow, alpha=glow)
        canvas.box(rect, GOLD if chosen else look.frame, radius=14, line=5 if chosen else 2)
        canvas.put(hero_token(canvas, deck.realm, 0.52), (rect.left + 66, rect.centery))
        style = BUTTON.sized(27).coloured(GOLD if chosen else CREAM)
        canvas.text(deck.name, (left, rect.top + 32), style, "midleft", max_width=width)
        family = family_of(deck)
        if deck.id in self._shelf.unsaved:
            canvas.text("Not saved yet", (left, rect.top + 66), SMALL.coloured(HURT), "midleft")
        else:
            kind = f"{(family or 'yours').title()} · {counted(len(deck.cards), 'card')}"
            canvas.text(kind, (left, rect.top + 66), SMALL.sized(22), "midleft", max_width=width)
        if family:
            theme = look.theme if family == "starter" else realms_of(deck)
            canvas.text(theme, (left, rect.top + 97), SMALL.sized(21).coloured(look.glow), "midleft", max_width=width)
        else:
            draw_verdict(canvas, deck.cards, Vector2(left, rect.top + 97), width)
