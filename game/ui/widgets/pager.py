"""A long list, shown a page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Row
from game.ui.theme import CAPTION
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import IconButton

T = TypeVar("T")

_LARGEST_CAPTION = 26


class Pager(Generic[T]):
    """Two arrows at the ends of `rect`, and a caption between. Its owner shows `showing` whenever `changed` is called.

    Given to a scene's `page_with`, it also answers the wheel, Page Up, Page Down, Home and End.
    """

    def __init__(
        self,
        rect: FRect,
        per_page: int,
        changed: Callable[[], object],
        *,
        caption: Callable[[], str] | None = None,
        wraps: bool = False,
        always_shown: bool = False,
    ) -> None:
        self.items: Sequence[T] = ()
        self.page = 0
        self.on_turn: Callable[[], object] = lambda: None  # for a sound, when the player turns a page
        self._per_page = per_page
        self._changed = changed
        self._wraps = wraps
        self._always_shown = always_shown
        left, middle, right = Row(rect, rect.height, REST, rect.height)
        self._previous = IconButton("left", "", left.center, partial(self.turn, -1), rect.height)
        self._next = IconButton("right", "", right.center, partial(self.turn, 1), rect.height)
        self.widgets: list[Widget] = [self._previous, self._next, _Caption(middle, caption or self.position)]
        self._set_widgets()

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.items) / self._per_page))

    @property
    def showing(self) -> Sequence[T]:
        return self.on_page(self.page)

    def on_page(self, page: int) -> Sequence[T]:
        return self.items[page * self._per_page : (page + 1) * self._per_page]

    def position(self) -> str:
        return f"Page {self.page + 1} of {self.pages}"

    def offer(self, items: Sequence[T], page: int | None = None) -> None:
        """With no `page`, it stays as near as it can to the one that it is on."""
        self.items = items
        self._show(self.page if page is None else page)

    def reveal(self, item: T) -> None:
        self._show(self.items.index(item) // self._per_page)

    def turn(self, by: int) -> None:
        self._turn_to((self.page + by) % self.pages if self._wraps else self.page + by)

    def scroll(self, notches: float) -> None:
        self.turn(-1 if notches > 0 else 1)

    def key(self, key: Key) -> bool:
        """Whether it used the key."""
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.turn(-1 if key.code == pygame.K_PAGEUP else 1)
        elif key.code in (pygame.K_HOME, pygame.K_END):
            self._turn_to(0 if key.code == pygame.K_HOME else self.pages - 1)
        else:
            return False
        return True

    def _turn_to(self, page: int) -> None:
        if self._nearest(page) != self.page:
            self.on_turn()
            self._show(page)

    def _nearest(self, page: int) -> int:
        return max(0, min(page, self.pages - 1))

    def _show(self, page: int) -> None:
        self.page = self._nearest(page)
        self._set_widgets()
        self._changed()

    def _set_widgets(self) -> None:
        self._previous.enabled = self._wraps or self.page > 0
        self._next.enabled = self._wraps or self.page < self.pages - 1
        for widget in self.widgets:
            widget.visible = self._always_shown or self.pages > 1


class _Caption(Widget):
    sound = None

    def __init__(self, rect: FRect, words: Callable[[], str]) -> None:
        super().__init__(rect)
        self._words = words

    def stops(self) -> list[FRect]:
        return []

    def draw(self, canvas: Canvas) -> None:
        style = CAPTION.sized(_LARGEST_CAPTION) if self.rect.height > 2 * _LARGEST_CAPTION else CAPTION
        canvas.text(self._words(), self.rect.center, style, max_width=self.rect.width - 4)
