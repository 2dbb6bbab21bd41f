"""Pages of cards beside the filters that narrow them."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, zip_longest

import pygame
from pygame import FRect, Vector2

from game.catalog.problems import counted
from game.rules.cards import CARD_TYPES, RARITIES, REALMS, Card
from game.ui.audio import Audio
from game.ui.card_filter import DEAREST, ORDERS, CardFilter
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, art_of, card_face, card_halo, gem
from game.ui.glossary import KEYWORDS, Term, tokens_of
from game.ui.layout import REST, Grid, Row, inset
from game.ui.theme import BODY, CAPTION, CREAM, GOLD, MUTED, NIGHT, SUBHEADING, look_of
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Button, Painted
from game.ui.widgets.card_cell import CardCell
from game.ui.widgets.pager import Pager
from game.ui.widgets.values import TextField, attribute

FILTERS_WIDTH = 420
_ROWS = 2
_FOOTER = 88
_SEARCH_TIP = Term(
    "search",
    "Search",
    "Type words from a card's name or text, or any of:\n"
    "cost:2\ncost:2-4\nattack>2\nhealth<=3\ndurability:2+\ntribe:beast",
)
_SORT_TIP = Term("turn", "Sort", f"Click for the next order: {', '.join(ORDERS)}.")


class CardBrowser:
    def __init__(
        self, rect: FRect, cards: Sequence[Card], on_pick: Callable[[Card], None], audio: Audio, zoom: float = 0.7
    ) -> None:
        self.cards = cards
        self.zoom = zoom
        self.is_faded: Callable[[Card], bool] = lambda card: False
        self.filter = CardFilter()
        self.found: list[Card] = []
        self._on_pick = on_pick
        self._panel, self._grid = Row(inset(rect, bottom=_FOOTER), FILTERS_WIDTH, REST, gap=10)
        self._headings: list[tuple[str, float]] = []
        self._prefetched: Sequence[Card] = ()
        self.cells = self._make_cells()
        for cell in self.cells:
            cell.takes_focus = False
        footer = around((self._grid.centerx, rect.bottom - 38), 528, 68)
        self.pager = Pager[Card](footer, len(self.cells), self._show, caption=self._summary, always_shown=True)
        self.pager.on_turn = lambda: audio.play("page")
        self.widgets: list[Widget] = [*self.cells, *self.pager.widgets, *self._make_filters()]
        self.refresh()

    def _make_cells(self) -> list[CardCell]:
        places = Grid(self._grid, int(self._grid.width // (CARD.width * self.zoom)), _ROWS)
        size = (CARD.width * self.zoom * 0.92, CARD.height * self.zoom * 0.95)
        return [
            CardCell(around(place.center, *size), partial(self._draw_cell, index), partial(self._pick, index))
            for index, place in enumerate(places)
        ]

    def _make_filters(self) -> list[Widget]:
        left, width, y = self._panel.left + 30, FILTERS_WIDTH - 60, self._panel.top + 32
        search = attribute(self.filter, "search", self.refresh)
        self.search = TextField(FRect(left, y, width, 52), search, "Search, or cost:2 attack>2", 60)
        self.search.tip = _SEARCH_TIP
        widgets: list[Widget] = [self.search]
        y += 58
        rarities = (*RARITIES, *self._extra_kinds())
        groups: dict[str, tuple[Sequence[str], int, float]] = {
            "realm": (REALMS, 6, 56),
            "cost": ([str(cost) for cost in range(DEAREST + 1)], 8, 46),
            "type": (CARD_TYPES, 4, 42),
            "rarity": (rarities, math.ceil(len(rarities) / 2), 42),
        }
        for group, (options, columns, height) in groups.items():
            self._headings.append((group.title(), y + 24))
            rows = math.ceil(len(options) / columns)
            places = Grid(FRect(left, y + 44, width, rows * height), columns, rows)
            widgets += [self._chip(group, option, place) for option, place in zip(options, places, strict=False)]
            y = places[-1].bottom
        self._headings.append(("Keyword", y + 24))
        places = Grid(FRect(left, y + 44, width, 168), 3, 4)
        widgets += self._keyword_chips(places, FRect(left + width - 150, y + 5, 150, 38))
        y = places[-1].bottom
        sort, clear = Row.even(around((self._panel.centerx, y + 40), width + 8, 52), 2, gap=4)
        self._sort = Button("", sort, self._next_order, tip=_SORT_TIP)
        return [*widgets, self._sort, Button("Clear Filters", clear, self._clear)]

    def _keyword_chips(self, places: Grid, arrows: FRect) -> list[Widget]:
        chips = {key: self._chip("keyword", key, place) for key, place in zip(KEYWORDS, cycle(places))}

        def show() -> None:
            for key, chip in chips.items():
                chip.visible = key in pager.showing

        pager: Pager[str] = Pager(
            arrows, len(places), show, caption=lambda: f"{pager.page + 1}/{pager.pages}", wraps=True
        )
        pager.offer(list(chips))
        return [*pager.widgets, *chips.values()]

    def _chip(self, group: str, option: str, place: FRect) -> Painted:
        chip = Painted(place, partial(self._draw_chip, group, option), partial(self._toggle, group, option))
        chip.sound = "toggle"
        if group == "realm":
            look = next(look_of(realm) for realm in REALMS if realm == option)
            chip.tip = Term("passive", look.name, look.theme)
        return chip

    def _extra_kinds(self) -> list[str]:
        """Offered beside the rarities, where there are such cards."""
        return [kind for kind in ("token", "custom") if any(getattr(card, kind) for card in self.cards)]

    @property
    def page(self) -> int:
        return self.pager.page

    @property
    def pages(self) -> int:
        return self.pager.pages

    def on_page(self, page: int) -> Sequence[Card]:
        return self.pager.on_page(page)

    def showing(self) -> list[tuple[Card, Painted]]:
        return list(zip(self.pager.showing, self.cells, strict=False))

    def card_at(self, at: Vector2) -> Card | None:
        return next((card for card, cell in self.showing() if cell.rect.collidepoint(at)), None)

    def refresh(self) -> None:
        self.found = self.filter.apply(self.cards)
        self._sort.label = f"By {self.filter.order.title()}"
        self.pager.offer(self.found, page=0)

    def turn_page(self, by: int) -> None:
        self.pager.turn(by)

    def _show(self) -> None:
        for cell, card in zip_longest(self.cells, self.pager.showing):
            cell.visible, cell.terms = card is not None, tokens_of(card) if card else ()

    def _summary(self) -> str:
        return f"{self.pager.position()} · {counted(len(self.found), 'card')}"

    def _pick(self, index: int) -> None:
        self._on_pick(self.pager.showing[index])

    def _toggle(self, group: str, option: str) -> None:
        self.filter.toggle(group, option)
        self.refresh()

    def _next_order(self) -> None:
        orders = list(ORDERS)
        self.filter.order = orders[(orders.index(self.filter.order) + 1) % len(orders)]
        self.refresh()

    def _clear(self) -> None:
        self.filter.clear()
        self.refresh()

    def key_pressed(self, key: Key) -> bool:
        """For a key that no widget used."""
        if key.code == pygame.K_BACKSPACE and self.filter.search:
            self.search.active = True
            return self.search.key(key, hovered=False)
        return self.pager.key(key)

    def draw(self, canvas: Canvas) -> None:
        if (coming := self.on_page(self.page + 1)) != self._prefetched:
            self._prefetched = coming
            canvas.pictures.prefetch(map(art_of, coming))
        canvas.plate("panel/panel", self._panel)
        for title, y in self._headings:
            canvas.text(title, (self._panel.left + 34, y), SUBHEADING.sized(22), "midleft")
        if not self.found:
            canvas.text("No card fits these filters.", self._grid.center, BODY.sized(36))

    def _draw_cell(self, index: int, canvas: Canvas, cell: Painted) -> None:
        card, at = self.pager.showing[index], (cell.rect.centerx, cell.rect.centery - 8 * cell.glow)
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
