"""A panel that shows one deck, above a portrait for each that can be chosen."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.catalog.decks import Deck, Family, UnknownCard, family_of
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import TOKEN, hero_token
from game.ui.layout import Grid
from game.ui.theme import AETHER, BODY, BUTTON, CAPTION, CREAM, GOLD, MUTED, NUMBER, SMALL, SUBHEADING, look_of
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Painted
from game.ui.widgets.pager import Pager
from game.ui.widgets.values import Toggle, Value

_TILE_ZOOM = 0.5
_DEAREST = 7
_PAGE_NAMES: dict[Family | None, str] = {"starter": "Starters", "bridge": "Bridges", "tuned": "Tuned", None: "Yours"}


class DeckPicker:
    """With `on_view`, it has a button to see the chosen deck's cards. With `at_random`, a switch."""

    def __init__(
        self,
        rect: FRect,
        decks: Sequence[Deck],
        chosen: Value[str],
        on_view: Callable[[Deck], object] | None = None,
        at_random: Value[bool] | None = None,
    ) -> None:
        self._rect = rect
        self._chosen = chosen
        self._at_random = at_random
        places = Grid(FRect(rect.left + 40, rect.top + 304, rect.width - 84, 272), 5, 2, gap=(4, 4))
        self.tiles = [
            Painted(place, partial(self._draw_tile, index), partial(self._choose, index))
            for index, place in enumerate(places)
        ]
        y = rect.top + 52
        arrows = around((rect.right - 156, y), 216, 48)
        self.pager = Pager[Deck](arrows, len(places), self._show, caption=self._page_name, wraps=True)
        self.widgets: list[Widget] = [*self.tiles, *self.pager.widgets]
        self._view = Button("See Cards", FRect(rect.left + 56, y - 26, 180, 46), lambda: on_view and on_view(self.deck))
        if on_view:
            self.widgets.append(self._view)
        if at_random:
            self.widgets.append(Toggle("Random", FRect(rect.right - 216, rect.top + 84, 176, 48), at_random))
        self.offer(decks)

    def offer(self, decks: Sequence[Deck]) -> None:
        self.pager.offer(decks)
        self.pager.reveal(self.deck)

    def turn_page(self, by: int) -> None:
        self.pager.turn(by)

    def _show(self) -> None:
        self.showing = self.pager.showing
        for index, tile in enumerate(self.tiles):
            tile.visible = index < len(self.showing)

    def _choose(self, index: int) -> None:
        self._chosen.set(self.showing[index].id)
        if self._at_random:
            self._at_random.set(False)

    @property
    def _is_random(self) -> bool:
        return self._at_random is not None and self._at_random.get()

    @property
    def deck(self) -> Deck:
        return next((deck for deck in self.pager.items if deck.id == self._chosen.get()), self.pager.items[0])

    def draw(self, canvas: Canvas, title: str) -> None:
        rect = self._rect
        canvas.plate("panel/panel", rect)
        canvas.text(title, (rect.centerx, rect.top + 46), SUBHEADING)
        self._view.enabled = not self._is_random
        self._draw_unknown(canvas) if self._is_random else self._draw_deck(canvas)

    def _draw_unknown(self, canvas: Canvas) -> None:
        rect = self._rect
        at, left = (rect.left + 146, rect.top + 180), rect.left + 262
        canvas.draw("fx/glow", at, 300, tint=look_of("veil").glow, alpha=0.6)
        canvas.draw("panel/round", at, 168)
        canvas.text("?", at, NUMBER.sized(96).coloured(GOLD))
        canvas.text("Any Deck", (left, rect.top + 108), BUTTON.sized(36), "midleft")
        text = "One of these is drawn when the match begins. It is never the deck that it faces."
        canvas.paragraph(text, FRect(left, rect.top + 160, 540, 112), BODY.sized(24))

    def _draw_deck(self, canvas: Canvas) -> None:
        rect, deck = self._rect, self.deck
        look, left = look_of(deck.realm), rect.left + 262
        canvas.draw("fx/glow", (rect.left + 146, rect.top + 180), 300, tint=look.glow, alpha=0.6)
        canvas.put(hero_token(canvas, deck.realm), (rect.left + 146, rect.top + 180))
        canvas.text(
            deck.name, (left, rect.top + 108), BUTTON.sized(36), "midleft", max_width=390 if self._at_random else 570
        )
        canvas.draw(f"emblem/{deck.realm}", (left + 18, rect.top + 152), 36)
        theme = realms_of(deck) if family_of(deck) in ("bridge", "tuned") else f"{look.name}: {look.theme}"
        canvas.text(theme, (left + 44, rect.top + 152), SMALL.coloured(look.glow), "midleft", max_width=530)
        canvas.paragraph(deck.advice or _make_up(deck), FRect(left, rect.top + 180, 370, 112), BODY.sized(24))
        draw_curve(canvas, deck.cards, FRect(rect.right - 232, rect.top + 180, 190, 108))

    def _page_name(self) -> str:
        first, last = (_PAGE_NAMES[family_of(self.showing[end])] for end in (0, -1))
        return f"{first if first == last else 'More'} {self.pager.page + 1}/{self.pager.pages}"

    def _draw_tile(self, index: int, canvas: Canvas, tile: Painted) -> None:
        deck = self.showing[index]
        chosen, at = deck is self.deck and not self._is_random, (tile.rect.centerx, tile.rect.top + 56)
        size = (TOKEN.width * _TILE_ZOOM, TOKEN.height * _TILE_ZOOM)
        canvas.put(canvas.halo("hero/frame", size, GOLD, 12), at, alpha=1 if chosen else tile.glow * 0.6)
        canvas.put(hero_token(canvas, deck.realm, _TILE_ZOOM), at, alpha=1 if chosen else 0.78 + 0.22 * tile.glow)
        if chosen:
            canvas.draw("icon/check", (at[0] + 42, at[1] + 28), 36)
        style = CAPTION.coloured(GOLD if chosen else CREAM)
        canvas.text(deck.name, (at[0], tile.rect.bottom - 12), style, max_width=tile.rect.width - 4)


def realms_of(deck: Deck) -> str:
    """Its hero's realm, and the one that it draws on most besides."""
    others = Counter(card.realm for card in deck.cards if card.realm not in (deck.realm, "veil"))
    return " and ".join(look_of(realm).name for realm in (deck.realm, *dict(others.most_common(1))))


def _make_up(deck: Deck) -> str:
    realms = Counter(card.realm for card in deck.cards).most_common(3)
    parts = [f"{count if len(realms) > 1 else 'all'} from {look_of(realm).name}" for realm, count in realms]
    if others := len(deck.cards) - sum(count for _, count in realms):
        parts.append(f"{others} more")
    return f"Your own deck of {len(deck.cards)} cards, {', '.join(parts)}."


def draw_curve(canvas: Canvas, cards: Iterable[Card], rect: FRect) -> None:
    """How many cards there are at each cost."""
    counts = Counter(max(1, min(_DEAREST, card.cost)) for card in cards if not isinstance(card, UnknownCard))
    step, tallest = rect.width / _DEAREST, max(8, *counts.values(), 0)
    for cost in range(1, _DEAREST + 1):
        x, floor = rect.left + (cost - 0.5) * step, rect.bottom - 24
        height = max(2, round((rect.height - 46) * counts[cost] / tallest))
        canvas.box(around((x, floor - height / 2), round(step * 0.66), height), AETHER, radius=2)
        canvas.text(str(counts[cost]), (x, floor - height - 11), NUMBER._replace(size=17, outline=0))
        canvas.text(
            f"{cost}{'+' * (cost == _DEAREST)}", (x, floor + 13), NUMBER._replace(size=16, colour=MUTED, outline=0)
        )
