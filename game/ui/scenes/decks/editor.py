"""Putting a deck together from the cards on offer."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import pygame
from pygame import FRect, Vector2

from game.catalog.decks import MAX_DECK_SIZE, MIN_DECK_SIZE, UnknownCard, copies_allowed
from game.catalog.problems import counted
from game.play.deck_completion import completed
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import card_face
from game.ui.glossary import Term
from game.ui.scene import Context
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.decks.hands import hands_button
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import BUTTON, CAPTION, GOLD, MUTED, READY
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Button, IconButton
from game.ui.widgets.card_browser import CardBrowser
from game.ui.widgets.card_list import card_strip
from game.ui.widgets.deck_sheet import DeckSheet

DECK_PANEL = FRect(1456, 20, 444, 948)
NAME_PLACE = FRect(DECK_PANEL.left + 32, DECK_PANEL.top + 32, DECK_PANEL.width - 64, 54)
SHEET_PLACE = FRect(DECK_PANEL.left + 24, DECK_PANEL.top + 96, DECK_PANEL.width - 44, 820)
_BROWSER = FRect(20, 116, 1430, 940)
_ZOOM = 0.62
_DRAG_DISTANCE = 16
_COMPLETE = Term(
    "hint", "Complete", f"Fills the deck to {MIN_DECK_SIZE} with cards that suit it. Nothing is taken out."
)


@dataclass
class _Grip:
    """A card under the held button."""

    card: Card
    start: Vector2
    from_deck: bool
    lifted: bool = False


class DeckEditorScene(LandscapeScene):
    """Offers only the `owned` cards, up to their counts, and reports every change."""

    brightness = 100

    def __init__(
        self,
        app: Context,
        name: str,
        copies: Mapping[Card, int],
        owned: Mapping[Card, int],
        on_change: Callable[[Counter[Card]], None],
        extras: Sequence[Widget] = (),
    ) -> None:
        super().__init__(app, title="Deck Builder")
        self.name = name
        self._on_change = on_change
        self._grip: _Grip | None = None
        self._typed_last = False  # then Ctrl+Z is meant for the text, and leaves the deck alone
        self.sheet = DeckSheet(SHEET_PLACE, self.remove)
        self._undo = IconButton("undo", "Undo", tool_place(0), self.undo, 60)
        self._complete = IconButton("hint", "Complete", tool_place(1), self.complete, 60, _COMPLETE)
        self._clear = IconButton("close", "Clear", tool_place(2), lambda: self.change(Counter()), 60)
        hands = hands_button(app, tool_place(3), lambda: self.copies.elements())
        self.tools = [self._undo, self._complete, self._clear, hands, *extras]
        self.begin(copies, owned)

    def begin(self, copies: Mapping[Card, int], owned: Mapping[Card, int]) -> None:
        self.owned = owned
        self._earlier: list[Counter[Card]] = []
        offered = [card for card in owned if self._limit(card)]
        self.browser = CardBrowser(_BROWSER, offered, self.add, self.app.audio, _ZOOM)
        self.page_with(self.browser.pager)
        self.browser.is_faded = lambda card: self.copies[card] >= self._limit(card)
        for cell in self.browser.cells:
            cell.sound = None
        done = Button("Done", FRect(40, 984, 210, 68), self.back, "green")
        self.widgets = [*self.browser.widgets, *self.sheet.widgets, *self.tools, done]
        self._show(+Counter(copies))

    # Changing the deck

    def _limit(self, card: Card) -> int:
        return min(self.owned.get(card, 0), copies_allowed(card))

    def add(self, card: Card) -> None:
        if self.copies[card] >= copies_allowed(card):
            self.refuse(f"A deck may hold {'one copy' if copies_allowed(card) == 1 else 'two copies'} of {card.name}.")
        elif self.copies[card] >= self._limit(card):
            self.refuse(f"You have no more copies of {card.name}.")
        elif self.change(self.copies + Counter([card])):
            self.app.audio.play("draw")
            self.sheet.rows.flash(card)

    def remove(self, card: Card) -> None:
        self.app.audio.play("card-return")
        self.change(self.copies - Counter([card]))

    def complete(self) -> None:
        full = completed(self.copies, self.owned, Random())
        added = full.total() - self.copies.total()
        if not added:
            self.refuse("The deck is full already." if full.total() >= MIN_DECK_SIZE else "There are no cards to add.")
        elif self.change(full):
            self.app.audio.play("shuffle")
            self.app.toasts.add(f"Added {counted(added, 'card')}.")

    def change(self, copies: Counter[Card]) -> bool:
        if copies.total() > MAX_DECK_SIZE:
            self.refuse(f"A deck holds at most {MAX_DECK_SIZE:,} cards.")
            return False
        self._earlier.append(self.copies)
        self._show(copies)
        self._on_change(copies.copy())
        return True

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())
            self._on_change(self.copies.copy())

    def refuse(self, reason: str) -> None:
        self.app.refuse(reason)

    def _show(self, copies: Counter[Card]) -> None:
        self.copies, self._typed_last = copies, False
        self.sheet.show(list(copies.elements()))
        self._undo.enabled, self._clear.enabled = bool(self._earlier), bool(copies)

    # Input

    def _card_at(self, at: Vector2) -> Card | None:
        return self.browser.card_at(at) or self.sheet.rows.card_at(at)

    def subject_at(self, at: Vector2) -> object:
        """When a row's last copy goes, the next row slides under the pointer."""
        return self._card_at(at) or super().subject_at(at)

    def pressed(self, at: Vector2) -> None:
        super().pressed(at)
        card = self._card_at(at)
        self._grip = _Grip(card, at, DECK_PANEL.collidepoint(at)) if card else None

    def pointer_moved(self, at: Vector2) -> None:
        super().pointer_moved(at)
        if self._grip and not self._grip.lifted and at.distance_to(self._grip.start) > _DRAG_DISTANCE:
            self._grip.lifted = True
            self.app.audio.play("card-lift")

    def released(self, at: Vector2) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.from_deck != DECK_PANEL.collidepoint(at):
            self.interrupted()
            self.remove(grip.card) if grip.from_deck else self.add(grip.card)
        else:
            super().released(at)

    def interrupted(self) -> None:
        super().interrupted()
        self._grip = None

    def right_clicked(self, at: Vector2) -> None:
        card = None if self._grip else self._card_at(at)
        self.interrupted()
        if card and not isinstance(card, UnknownCard):
            known = [each for each in self.sheet.rows.cards if not isinstance(each, UnknownCard)]
            self.app.scenes.push(
                CardDetailScene(self.app, known if DECK_PANEL.collidepoint(at) else self.browser.found, card)
            )

    def back(self) -> None:
        self.interrupted() if self._grip else super().back()

    def scrolled(self, notches: float) -> None:
        if DECK_PANEL.collidepoint(self.app.pointer.at):
            self.sheet.rows.scroll(notches)
        elif not self._grip:
            super().scrolled(notches)

    def typed(self, text: str) -> None:
        super().typed(text)
        self._typed_last = True

    def key_pressed(self, key: Key) -> bool:
        if self._grip:
            return True
        card = self._card_at(self.app.pointer.at)
        if key.code == pygame.K_z and key.command and not (self.text_field and self._typed_last):
            self.undo()
        elif super().key_pressed(key) or self.browser.key_pressed(key):
            return True
        elif key.code == pygame.K_DELETE and card in self.copies and card and not key.repeated:
            self.remove(card)
        elif key.code == pygame.K_i:
            self.right_clicked(self.app.pointer.at)
        else:
            return False
        return True

    # Drawing

    def draw_content(self, canvas: Canvas) -> None:
        self.browser.draw(canvas)
        canvas.plate("panel/panel", DECK_PANEL)
        self.draw_name(canvas)
        for card, cell in self.browser.showing():
            held, pill = self.copies[card], around((cell.rect.centerx, cell.rect.bottom + 30), 170, 36)
            canvas.plate("panel/button-blue" if held else "panel/pill", pill)
            style = CAPTION.coloured(GOLD if held else MUTED)
            canvas.text(f"{held} of {self._limit(card)} in deck", pill.center, style, max_width=pill.width - 30)

    def draw_name(self, canvas: Canvas) -> None:
        canvas.text(self.name, NAME_PLACE.center, BUTTON.sized(32), max_width=NAME_PLACE.width)

    def draw(self, canvas: Canvas) -> None:
        grip, at = self._grip, self.app.pointer.at
        if not (grip and grip.lifted):
            super().draw(canvas)
            return
        self.hovered = None  # no tip under a carried card
        super().draw(canvas)
        if not grip.from_deck:
            canvas.box(DECK_PANEL, READY, radius=14, line=6 if DECK_PANEL.collidepoint(at) else 2)
        if DECK_PANEL.collidepoint(at) or isinstance(grip.card, UnknownCard):
            canvas.put(card_strip(canvas, grip.card, 1, self.sheet.rows.page_width), at)
        else:
            canvas.put(card_face(canvas, grip.card, _ZOOM), at, alpha=0.9)


def tool_place(index: float) -> tuple[float, float]:
    """Where the round buttons under the deck stand, from the left."""
    return DECK_PANEL.left + 6 + index * 82, 1008
