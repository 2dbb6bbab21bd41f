"""The first screen."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.catalog.library import built_in
from game.rules.cards import Card
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import art_of, card_face, frame_parts
from game.ui.draw.shaping import gradient
from game.ui.layout import Column, Row
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import MODES, TOOLS, Destination, suggestion
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import CREAM, GOLD, SMALL, Style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, IconButton
from game.version import game_version

_SUGGESTED = around((SCREEN.centerx, 574), 440, 92)
_MODES = around((SCREEN.centerx, 770), 720, 232)
_MODE_ROWS, _GAP = 3, 14
_MOTTO = "The Veil is breaking. Ten realms collide."
_LOGO = FRect(0, 0, 880, 180)
_FANS = ((("frost", 220, 770, 13), ("ember", 430, 730, 4)), (("void", 1700, 770, -13), ("wild", 1490, 730, -4)))


class TitleScene(LandscapeScene):
    brightness = 235

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._clock = 0.0
        self._mythics: dict[str, Card] = {card.realm: card for card in built_in() if card.rarity == "mythic"}
        self._destinations: dict[Widget, Destination] = {}
        self._prefetched_for: Canvas | None = None  # the cards are decoded while the first frame makes its landscape

    def shown(self) -> None:
        first = suggestion(self.app)
        modes = [mode for mode in MODES if mode is not first]
        self._destinations = {Button(first.label, _SUGGESTED, partial(first.open, self.app), "green"): first}
        for mode, place in zip(modes, mode_places(len(modes)), strict=True):
            self._destinations[Button(mode.label, place, partial(mode.open, self.app))] = mode
        for tool, place in zip(TOOLS, Row.centred((SCREEN.centerx, 970), len(TOOLS), (100, 72)), strict=True):
            self._destinations[IconButton(tool.icon, tool.label, place.center, partial(tool.open, self.app))] = tool
        self.widgets = list(self._destinations)

    def back(self) -> None:
        text = "The realms will wait for you."
        self.app.scenes.push(Dialog(self.app, "Quit Aetherion?", text, ("Quit", "Stay"), self.app.scenes.clear))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock += 0 if self.app.settings.reduced_motion else seconds

    def draw(self, canvas: Canvas) -> None:
        if canvas is not self._prefetched_for:
            self._prefetched_for = canvas
            cards = [self._mythics[realm] for fan in _FANS for realm, *_ in fan]
            canvas.pictures.prefetch(name for card in cards for name in (*frame_parts(card), art_of(card)))
        super().draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        x = SCREEN.centerx
        canvas.draw("panel/logo-crest", (x, 250), (1100, 420))
        canvas.put(canvas.sheet("logo", _LOGO.size, _paint_logo), (x, 255))
        pointed_at = self.hovered and self._destinations.get(self.hovered)
        canvas.text(pointed_at.about if pointed_at else _MOTTO, (x, 478), Style("italic", 36, CREAM, 2.5))
        for fan in _FANS:
            for realm, card_x, card_y, angle in fan:
                face = canvas.turned(card_face(canvas, self._mythics[realm], 0.74), angle, resting=True)
                canvas.put(face, (card_x, card_y + 7 * math.sin(self._clock * 0.9 + card_x)))
        canvas.text(f"Version {game_version()}", (SCREEN.right - 24, SCREEN.bottom - 26), SMALL, "midright")


def mode_places(count: int) -> list[FRect]:
    """In rows as equal as they can be, the shorter ones first."""
    counts = [(count + row) // _MODE_ROWS for row in range(_MODE_ROWS)]
    width = min(300, Row.even(_MODES, max(counts), _GAP)[0].width)
    return [
        place
        for row, in_row in zip(Column.even(_MODES, _MODE_ROWS, _GAP), counts, strict=True)
        for place in Row.centred(row.center, in_row, (width, row.height), _GAP)
    ]


def _paint_logo(sheet: Canvas) -> None:
    sheet.text("AETHERION", _LOGO.center, Style("title", 120, "#ffffff", 4), max_width=820)
    gilding = gradient(sheet.resolution, ("#fffbe8", "#fff6d0", "#ffe9a0", "#d8962c", "#f6cc6a", GOLD))
    sheet.blend(gilding, pygame.BLEND_RGB_MULT)
