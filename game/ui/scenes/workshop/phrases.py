"""Rows of phrases to click: what the grammar allows next."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.draw.lettering import line_width
from game.ui.theme import BODY, CREAM, GOLD
from game.ui.widgets.base import Key
from game.ui.widgets.scrolling import ScrollView

_STYLE = BODY._replace(size=25, grows=False)
_HEIGHT = 44
_GAP = 8
_PADDING = 20
_FADE_SECONDS = 0.3


class Phrases(ScrollView):
    sound = "click"
    takes_focus = False

    def __init__(self, rect: FRect, picked: Callable[[int], object]) -> None:
        super().__init__(rect, self._paint_phrases)
        self._picked = picked
        self.labels: Sequence[str] = ()
        self.first_is_keyed = False  # Tab would take it
        self.outdated = False  # then they fade, and cannot be picked
        self._fading = 0.0
        self._places: list[FRect] = []  # from the top left of the page
        self._under: int | None = None
        self._pressed: str | None = None

    def offer(self, labels: Sequence[str]) -> None:
        if labels == self.labels:
            return
        self.labels, self._places, self.offset, self._under = labels, [], 0, None
        at = Vector2()
        for label in labels:
            width = min(self.page_width, line_width(label, _STYLE.face, round(_STYLE.size)) + 2 * _PADDING)
            if at.x + width > self.page_width:
                at = Vector2(0, at.y + _HEIGHT + _GAP)
            self._places.append(FRect(at, (max(width, _HEIGHT), _HEIGHT)))
            at.x = self._places[-1].right + _GAP

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self._fading = self._fading + seconds if self.outdated else 0

    def place_of(self, index: int) -> FRect:
        return self._places[index].move(self.rect.left, self.rect.top - self.offset)

    def stops(self) -> list[FRect]:
        return [place for index in range(len(self.labels)) if self.rect.contains(place := self.place_of(index))]

    def hover(self, at: Vector2) -> None:
        places = map(self.place_of, range(len(self.labels)))
        self._under = next((index for index, place in enumerate(places) if place.collidepoint(at)), None)

    def press(self, at: Vector2) -> None:
        self.hover(at)
        self._pressed = None if self._under is None else self.labels[self._under]
        if self._pressed is None:
            super().press(at)

    def drag(self, at: Vector2) -> None:
        super().drag(at) if self._pressed is None else self.hover(at)

    def release(self, at: Vector2) -> bool:
        self.hover(at)
        if self._under is None or self.labels[self._under] != self._pressed:
            return False
        if self.outdated or not self.rect.collidepoint(at):
            return False
        self._picked(self._under)
        return True

    def key(self, key: Key, *, hovered: bool) -> bool:
        """The arrows go from phrase to phrase, and scroll only at the edge."""
        if key.code not in (pygame.K_UP, pygame.K_DOWN):
            return super().key(key, hovered=hovered)
        if not hovered or self._under is None:
            return False
        by = (_HEIGHT + _GAP) * (1 if key.code == pygame.K_DOWN else -1)
        return not self.rect.contains(self.place_of(self._under).move(0, by)) and self.scroll_by(by)

    def _paint_phrases(self, canvas: Canvas, page: FRect) -> float:
        alpha = 0.4 if self._fading > _FADE_SECONDS else 1
        for index, label in enumerate(self.labels):
            if (place := self.place_of(index)).colliderect(self.rect):
                lit = index == self._under and self.glow > 0
                keyed = index == 0 and self.first_is_keyed
                canvas.plate("panel/button-blue" if keyed else "panel/pill", place, alpha=alpha)
                canvas.text(
                    label,
                    place.center,
                    _STYLE.coloured(GOLD if lit else CREAM),
                    max_width=place.width - 20,
                    alpha=alpha,
                )
        return self._places[-1].bottom if self._places else 0
