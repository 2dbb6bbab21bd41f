"""Answering a choice. Cards and modes are laid out over the dimmed table; the rest is asked on the table itself."""

import math
from collections.abc import Callable
from copy import copy
from functools import partial

import pygame
import pytweening
from pygame import FRect, Vector2

from game.catalog.problems import capitalised
from game.rules.actions import Action, Choose
from game.rules.cards import Card
from game.rules.choice import Choice, Option
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import CARD, LARGE_ZOOM, card_face, card_halo
from game.ui.draw.tips import TIP_WIDTH, tip
from game.ui.glossary import Term, terms_on
from game.ui.table.flourishes import draw_notice
from game.ui.table.gestures import Aiming, target_at
from game.ui.table.hand_cards import held_numbers
from game.ui.table.spots import Spot
from game.ui.table.table import Table
from game.ui.theme import BODY, CAPTION, GOLD, HEADING, MUTED, NIGHT, NUMBER, look_of
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Button, IconButton, Painted, button_row

_TRAY = FRect(130, 196, 1660, 560)
_PAGE = 5
_LONGEST_REPLY = 12  # letters; a longer label, or one with a full stop, is a mode
_MOST_TIPS = 3
_DEAL_SECONDS = 0.28
_STAGGER_SECONDS = 0.06
_PEEK = Term("eye", "See the table", "Look at anything, then come back to choose. Key: T")


class Chooser:
    def __init__(self, table: Table, submit: Callable[[Action], None]) -> None:
        self._table = table
        self._stage = table.stage
        self._submit = submit
        self.choice: Choice | None = None
        self.widgets: list[Widget] = []
        self.answers: dict[int, Widget] = {}  # those of the widgets that stand for an option
        self.peeking = False
        self._faces: dict[int, Card] = {}
        self._page = 0
        self._age = 0.0

    @property
    def covers_the_table(self) -> bool:
        return bool(self._faces) and not self.peeking

    @property
    def moment(self) -> object:
        """A double click that plays a card, or answers one choice, must not answer the next."""
        return self.choice and (len(self._table.match.moves), self.peeking)

    @property
    def aiming(self) -> Aiming | None:
        """For a choice among characters."""
        if self.choice is None or self.covers_the_table:
            return None
        places = {each.character: index for index, each in enumerate(self.choice.options) if each.character is not None}
        return (
            Aiming(self.choice.source, lambda uid: Choose(places[uid]), set(places), self.choice.prompt)
            if places
            else None
        )

    def update(self, seconds: float) -> None:
        self._age += seconds
        choice = self._table.choice
        if choice is not self.choice:
            # Going on to pick the next of several cards should not deal them all again.
            self._age = math.inf if self._stage.calm or self._stage.instant or (self.choice and choice) else 0
            self.choice, self.peeking, self._page = choice, False, 0
            self._faces = _faces(choice) if choice else {}
            self._lay_out()

    def intended(self, hovered: Widget | None, spot: Spot | None) -> Action | None:
        if (aiming := self.aiming) and (target := target_at(spot)) is not None and target in aiming.targets:
            return aiming.action_at(target)
        return next((Choose(index) for index, widget in self.answers.items() if widget is hovered), None)

    def key_pressed(self, key: Key) -> bool:
        if self.choice is None or key.repeated:
            return False
        if key.code == pygame.K_t and self._faces:
            self.toggle_peek()
            return True
        number = key.code - pygame.K_1
        if 0 <= number < min(9, len(self.answers)):
            self._submit(Choose(list(self.answers)[number]))
            return True
        return False

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking
        self._lay_out()

    def bring_forward(self, index: int) -> None:
        """Turn to the page that has this option."""
        if index in self._faces:
            self._page, self.peeking = list(self._faces).index(index) // _PAGE, False
            self._lay_out()

    def turn_page(self, by: int) -> None:
        if self.covers_the_table:
            self._page = (self._page + by) % self._pages
            self._lay_out()

    @property
    def _pages(self) -> int:
        return math.ceil(len(self._faces) / _PAGE)

    # Layout

    def _lay_out(self) -> None:
        self.answers, others = {}, list[Widget]()
        if self.choice and self.covers_the_table:
            others = self._lay_out_tray(self.choice)
        elif self.choice:
            others = self._lay_out_bar(self.choice)
        self.widgets = [*self.answers.values(), *others]

    def _replies(self, choice: Choice) -> list[int]:
        return [n for n, each in enumerate(choice.options) if n not in self._faces and each.character is None]

    def _add_replies(self, choice: Choice, places: list[FRect]) -> None:
        for order, (index, place) in enumerate(zip(self._replies(choice), places, strict=False)):
            answer = partial(self._submit, Choose(index))
            self.answers[index] = Button(choice.options[index].label, place, answer, "gold" if order else "green")

    def _lay_out_tray(self, choice: Choice) -> list[Widget]:
        shown = list(self._faces)[self._page * _PAGE :][:_PAGE]
        zoom = min(LARGE_ZOOM, _TRAY.width / CARD.width / min(_PAGE, len(self._faces)))
        gap = min(70.0, _TRAY.width / len(shown) - CARD.width * zoom)
        places = button_row(_TRAY.center, CARD.width * zoom, len(shown), CARD.height * zoom, gap)
        for order, (index, place) in enumerate(zip(shown, places, strict=True)):
            paint = partial(self._draw_card, index, order, zoom)
            self.answers[index] = Painted(place, paint, partial(self._submit, Choose(index)))
        *places, last = button_row((SCREEN.centerx, 1010), 320, len(self._replies(choice)) + 1)
        self._add_replies(choice, places)
        pagers = [
            IconButton(icon, "", (x, _TRAY.centery), partial(self.turn_page, by), 84)
            for icon, x, by in (("left", 72, -1), ("right", SCREEN.right - 72, 1))
        ]
        return [Button("See the Table", last, self.toggle_peek, "blue", _PEEK), *pagers * (self._pages > 1)]

    def _lay_out_bar(self, choice: Choice) -> list[Widget]:
        """Where End Turn is at other times."""
        zone = self._stage.zones.end_turn
        if self.peeking:
            return [Button("Choose", zone, self.toggle_peek, "green")]
        count = len(self._replies(choice))
        self._add_replies(choice, [zone.move(0, (row - count + 1) * zone.height) for row in range(count)])
        return []

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        """Over the pieces, and under the widgets."""
        if self.choice is None:
            return
        if not self.covers_the_table:
            if not self.aiming:
                draw_notice(canvas, self.choice.prompt, self._stage.zones.phase.center, GOLD)
            if not self._faces and not self.aiming:
                canvas.put(card_face(canvas, self.choice.card), self._stage.zones.reveal.move(-40, 0).center)
            return
        light = min(1.0, self._age / _DEAL_SECONDS)
        canvas.fill(NIGHT, alpha=0.8 * light)
        canvas.draw("fx/glow", _TRAY.center, (1700, 800), tint=look_of(self.choice.card.realm).glow, alpha=0.25 * light)
        canvas.text(self.choice.card.name, (SCREEN.centerx, 64), BODY.sized(30).coloured(MUTED), alpha=light)
        canvas.text(self.choice.prompt, (SCREEN.centerx, 124), HEADING, max_width=1560, alpha=light)
        canvas.draw("panel/divider", (SCREEN.centerx, 178), (600, 24), alpha=light)
        if self._pages > 1:
            canvas.text(f"Page {self._page + 1} of {self._pages}", (SCREEN.centerx, 214), CAPTION.sized(26))

    def draw_tips(self, canvas: Canvas, hovered: Widget | None) -> None:
        """A card's terms go in a row beneath, where they hide none of its rivals."""
        if hovered and hovered in self.widgets:
            hovered.draw_tip(canvas)
        options = self.choice.options if self.choice and self.covers_the_table else ()
        cards = [options[index].card for index, widget in self.answers.items() if options and widget is hovered]
        terms = [term for card in cards if card for term in terms_on(card) if not term.card][:_MOST_TIPS]
        for order, term in enumerate(terms):
            x = SCREEN.centerx + (order - (len(terms) - 1) / 2) * (TIP_WIDTH * canvas.text_growth + 8)
            canvas.put(tip(canvas, term), (x, _TRAY.bottom + 26), "midtop")

    def _draw_card(self, index: int, order: int, zoom: float, canvas: Canvas, widget: Painted) -> None:
        if self.choice is None or index not in self._faces:
            return
        card, uid = self._faces[index], self.choice.options[index].hand
        side = self._stage.board.sides[self._stage.viewer]
        piece = None if uid is None else side.held(uid)
        face = card_face(canvas, card, zoom, held_numbers(side, piece) if piece else None)
        dealt = pygame.math.clamp((self._age - order * _STAGGER_SECONDS) / _DEAL_SECONDS, 0, 1)
        eased, at = pytweening.easeOutCubic(dealt), Vector2(widget.rect.center) - Vector2(0, 14 * widget.glow)
        if dealt < 1:
            canvas.put(
                face, self._stage.place_of(self.choice.source).lerp(at, eased), zoom=0.3 + 0.7 * eased, alpha=eased
            )
            return
        canvas.put(card_halo(canvas, card, zoom, GOLD, 16), at, alpha=0.25 + 0.75 * widget.glow)
        canvas.put(face, at)
        key = around((at.x, widget.rect.bottom + 20), 40, 40)
        canvas.draw("panel/round", key.center, key.size)
        canvas.text(str(order + 1), key.center, NUMBER.sized(24))


def _faces(choice: Choice) -> dict[int, Card]:
    """The options that are shown as cards. A mode is the card that asks, with that mode as all its text."""
    if any(each.character is not None for each in choice.options):
        return {}
    cards = {index: each.card for index, each in enumerate(choice.options) if each.card}
    if cards or all(map(_is_a_reply, choice.options)):
        return cards
    return {index: _with_text(choice.card, each.label) for index, each in enumerate(choice.options)}


def _is_a_reply(option: Option) -> bool:
    return len(option.label) <= _LONGEST_REPLY and " " not in option.label and not option.label.endswith(".")


def _with_text(card: Card, text: str) -> Card:
    twin = copy(card)
    twin.text = capitalised(text.rstrip(".")) + "."
    return twin
