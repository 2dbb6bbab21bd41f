"""The first screen."""

import math
from collections.abc import Callable
from importlib.metadata import version

import pygame
from pygame import FRect

from game.catalog.library import built_in
from game.rules.cards import Card
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import card_face
from game.ui.scene import Scene
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.reference import ReferenceScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.theme import CREAM, GOLD, SMALL, Style
from game.ui.widgets.buttons import Button, IconButton

_LOGO = FRect(0, 0, 880, 180)
_FANS = ((("frost", 270, 730, 13), ("ember", 470, 690, 4)), (("void", 1650, 730, -13), ("wild", 1450, 690, -4)))


class TitleScene(LandscapeScene):
    brightness = 235

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._clock = 0.0
        self._mythics: dict[str, Card] = {card.realm: card for card in built_in() if card.rarity == "mythic"}
        self._version = version("aetherion")

        def opens(scene: Callable[[App], Scene]) -> Callable[[], None]:
            return lambda: app.scenes.push(scene(app))

        x = SCREEN.centerx
        self.widgets = [
            Button("Play", around((x, 590), 440, 100), opens(SetupScene), "green"),
            Button("Collection", around((x, 704), 380, 76), opens(CollectionScene)),
            Button("How to Play", around((x, 796), 380, 76), opens(ReferenceScene)),
            IconButton("settings", "Settings", (x - 130, 960), opens(SettingsScene)),
            IconButton("log", "Credits", (x, 960), opens(CreditsScene)),
            IconButton("close", "Quit", (x + 130, 960), app.scenes.clear),
        ]

    def back(self) -> None:
        text = "The realms will wait for you."
        self.app.scenes.push(Dialog(self.app, "Quit Aetherion?", text, ("Quit", "Stay"), self.app.scenes.clear))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock += 0 if self.app.settings.reduced_motion else seconds

    def draw_content(self, canvas: Canvas) -> None:
        x = SCREEN.centerx
        canvas.draw("panel/logo-crest", (x, 250), (1100, 420))
        canvas.put(canvas.sheet("logo", _LOGO.size, _paint_logo), (x, 255))
        canvas.text("The Veil is breaking. Ten realms collide.", (x, 478), Style("italic", 36, CREAM, 2.5))
        for fan in _FANS:
            for realm, card_x, card_y, angle in fan:
                face = canvas.turned(card_face(canvas, self._mythics[realm], 0.74), angle, resting=True)
                canvas.put(face, (card_x, card_y + 7 * math.sin(self._clock * 0.9 + card_x)))
        canvas.text(f"Version {self._version}", (SCREEN.right - 24, SCREEN.bottom - 26), SMALL, "midright")


def _paint_logo(sheet: Canvas) -> None:
    sheet.text("AETHERION", _LOGO.center, Style("title", 120, "#ffffff", 4), max_width=820)
    gilding = pygame.Surface((1, 6))
    for row, colour in enumerate(("#fffbe8", "#fff6d0", "#ffe9a0", "#d8962c", "#f6cc6a", GOLD)):
        gilding.set_at((0, row), colour)
    stretched = pygame.transform.smoothscale(gilding, sheet.surface.get_size())
    sheet.surface.blit(stretched, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
