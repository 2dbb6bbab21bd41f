"""Pages of cards beside the filters that narrow them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.catalog.problems import counted
from game.rules.cards import CARD_TYPES, RARITIES, REALMS, Card
from game.ui.audio import Audio
from game.ui.card_filter import DEAREST, CardFilter
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, art_of, card_face, card_halo, gem
from game.ui.glossary import KEYWORDS, Term, tokens_of
from game.ui.theme import BODY, CAPTION, CREAM, GOLD, MUTED, NIGHT, SUBHEADING, look_of
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Button, IconButton, Painted
from game.ui.widgets.card_cell import CardCell
from game.ui.widgets.values import TextField, attribute

FILTERS_WIDTH = 420
_ROWS = 2
_FOOTER = 88


class CardBrowser:
    def __init__(
        self, rect: FRect, cards: Sequence[Card], on_pick: Callable[[Card], None], audio: Audio, zoom: float = 0.7
    ) -> None:
        self.cards = cards
        self.zoom = zoom
        self.is_faded: Callable[[Card], bool] = lambda card: False
        self.filter = CardFilter()
        self.found: list[Card] = []
        self.page = 0
        self._on_pick = on_pick
        self._audio = audio
        self._panel = FRect(rect.left, rect.top, FILTERS_WIDTH, rect.height - _FOOTER)
        self._grid = FRect(self._panel.right + 10, rect.top, rect.width - FILTERS_WIDTH - 10, self._panel.height)
        self._headings: list[tuple[str, float]] = []
        self._prefetched: Sequence[Card] = ()
        self.cells = self._make_cells()
        for cell in self.cells:
            cell.takes_focus = False
        footer = rect.bottom - 38
        self._previous = IconButton("left", "", (self._grid.centerx - 230, footer), partial(self.turn_page, -1))
        self._next = IconButton("right", "", (self._grid.centerx + 230, footer), partial(self.turn_page, 1))
        self.widgets: list[Widget] = [*self.cells, self._previous, self._next, *self._make_filters()]
        self.refresh()

    def _make_cells(self) -> list[CardCell]:
        columns = int(self._grid.width // (CARD.width * self.zoom))
        width, height = self._grid.width / columns, self._grid.height / _ROWS
        centres = [
            (self._grid.left + (column + 0.5) * width, self._grid.top + (row + 0.5) * height)
            for row in range(_ROWS)
            for column in range(columns)
        ]
        size = (CARD.width * self.zoom * 0.92, CARD.height * self.zoom * 0.95)
        return [
            CardCell(around(centre, *size), partial(self._draw_cell, index), partial(self._pick, index))
            for index, centre in enumerate(centres)
        ]

    def _make_filters(self) -> list[Widget]:
        left, width, y = self._panel.left + 30, FILTERS_WIDTH - 60, self._panel.top + 32
        search = attribute(self.filter, "search", self.refresh)
        self.search = TextField(FRect(left, y, width, 52), search, "Search names and text")
        widgets: list[Widget] = [self.search]
        y += 58
        rarities = (*RARITIES, *self._extra_kinds())
        groups: dict[str, tuple[Sequence[str], int, float]] = {
            "realm": (REALMS, 6, 56),
            "cost": ([str(cost) for cost in range(DEAREST + 1)], 8, 46),
            "type": (CARD_TYPES, 4, 42),
            "rarity": (rarities, math.ceil(len(rarities) / 2), 42),
            "keyword": (list(KEYWORDS), 3, 42),
        }
        for group, (options, columns, height) in groups.items():
            self._headings.append((group.title(), y + 24))
            y += 44
            for index, option in enumerate(options):
                rect = FRect(
                    left + index % columns * width / columns, y + index // columns * height, width / columns, height
                )
                chip = Painted(rect, partial(self._draw_chip, group, option), partial(self._toggle, group, option))
                chip.sound = "toggle"
                chip.tip = next(
                    (
                        Term("passive", look_of(each).name, look_of(each).theme)
                        for each in REALMS
                        if (group, option) == ("realm", each)
                    ),
                    None,
                )
                widgets.append(chip)
            y += height * math.ceil(len(options) / columns)
        return [*widgets, Button("Clear Filters", around((self._panel.centerx, y + 40), 240, 52), self._clear)]

    def _extra_kinds(self) -> list[str]:
        """Offered beside the rarities, where there are such cards."""
        return [kind for kind in ("token", "custom") if any(getattr(card, kind) for card in self.cards)]

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.found) / len(self.cells)))

    def on_page(self, page: int) -> Sequence[Card]:
        return self.found[page * len(self.cells) : (page + 1) * len(self.cells)]

    def showing(self) -> list[tuple[Card, Painted]]:
        return list(zip(self.on_page(self.page), self.cells, strict=False))

    def card_at(self, at: Vector2) -> Card | None:
        return next((card for card, cell in self.showing() if cell.rect.collidepoint(at)), None)

    def refresh(self) -> None:
        self.found = self.filter.apply(self.cards)
        self._show(0)

    def turn_page(self, by: int) -> None:
        if 0 <= self.page + by < self.pages:
            self._audio.play("page")
            self._show(self.page + by)

    def _show(self, page: int) -> None:
        self.page = page
        for index, cell in enumerate(self.cells):
            cell.visible = index < len(self.on_page(page))
            cell.terms = tokens_of(self.on_page(page)[index]) if cell.visible else ()
        self._previous.enabled, self._next.enabled = page > 0, page < self.pages - 1

    def _pick(self, index: int) -> None:
        self._on_pick(self.on_page(self.page)[index])

    def _toggle(self, group: str, option: str) -> None:
        self.filter.toggle(group, option)
        self.refresh()

    def _clear(self) -> None:
        self.filter.clear()
        self.refresh()

    def key_pressed(self, key: Key) -> bool:
        """For a key that no widget used."""
        if key.code == pygame.K_BACKSPACE and self.filter.search:
            self.search.active = True
            return self.search.key(key, hovered=False)
        if turn := {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(key.code, 0):
            self.turn_page(turn)
        return bool(turn)

    def draw(self, canvas: Canvas) -> None:
        if (coming := self.on_page(self.page + 1)) != self._prefetched:
            self._prefetched = coming
            canvas.pictures.prefetch(map(art_of, coming))
        canvas.plate("panel/panel", self._panel)
        for title, y in self._headings:
            canvas.text(title, (self._panel.left + 34, y), SUBHEADING.sized(22), "midleft")
        if not self.found:
            canvas.text("No card fits these filters.", self._grid.center, BODY.sized(36))
        summary = f"Page {self.page + 1} of {self.pages} · {counted(len(self.found), 'card')}"
        canvas.text(summary, (self._grid.centerx, self._next.rect.centery), CAPTION.sized(26), max_width=370)

    def _draw_cell(self, index: int, canvas: Canvas, cell: Painted) -> None:
        card, at = self.on_page(self.page)[index], (cell.rect.centerx, cell.rect.centery - 8 * cell.glow)
        faded = self.is_faded(card)
        canvas.put(card_halo(canvas, card, self.zoom, look_of(card.realm).glow), at, alpha=cell.glow * (not faded))
        if faded:
            canvas.draw(f"card/{card.type}-body", at, (CARD.width * self.zoom, CARD.height * self.zoom), tint=NIGHT)
        canvas.put(card_face(canvas, card, self.zoom), at, alpha=0.5 if faded else 1)

    def _draw_chip(self, group: str, option: str, canvas: Canvas, chip: Painted) -> None:
        on, rect = self.filter.has(group, option), chip.rect
        if group in ("realm", "cost"):
            alpha = 1 if on or not self.filter.picks.get(group) else 0.45 + 0.4 * chip.glow
            if on:
                canvas.box(rect, GOLD, radius=10, line=3)
            picture = (
                canvas.picture(f"emblem/{option}", 48) if group == "realm" else gem(canvas, "cost", int(option), 42)
            )
            canvas.put(picture, rect.center, alpha=alpha)
            if option == str(DEAREST):
                canvas.text("+", (rect.right - 8, rect.top + 12), CAPTION, alpha=alpha)
            return
        canvas.plate("panel/button-blue" if on else "panel/pill", rect.inflate(-2, -2) if on else rect.inflate(-6, -8))
        style = CAPTION._replace(face="bold" if on else "body", colour=CREAM if on or chip.glow else MUTED, outline=0)
        label = KEYWORDS[option].title if group == "keyword" else option.title()
        canvas.text(label, rect.center, style, max_width=rect.width - 20)
