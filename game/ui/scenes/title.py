"""The first screen."""

import math
from collections.abc import Callable
from importlib.metadata import version

import pygame
from pygame import FRect

from game.catalog.library import built_in
from game.rules.cards import Card
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import card_face
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.slots import SlotsScene
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.decks.shelf import DecksScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.free_match import can_continue, continue_match
from game.ui.scenes.history.listing import HistoryScene
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.puzzles.listing import PuzzlesScene
from game.ui.scenes.reference import ReferenceScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.tutorial.lessons import LessonsScene
from game.ui.theme import CREAM, GOLD, SMALL, Style
from game.ui.widgets.buttons import Button, IconButton, button_row

_PLAY = around((SCREEN.centerx, 574), 440, 92)
_CAMPAIGN = around((SCREEN.centerx, 680), 440, 80)
_CONTINUE, _PLAY_BESIDE = button_row(_PLAY.center, 300, 2, _PLAY.height, 20)
_LOGO = FRect(0, 0, 880, 180)
_FANS = ((("frost", 220, 770, 13), ("ember", 430, 730, 4)), (("void", 1700, 770, -13), ("wild", 1490, 730, -4)))


class TitleScene(LandscapeScene):
    brightness = 235

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._clock = 0.0
        self._mythics: dict[str, Card] = {card.realm: card for card in built_in() if card.rarity == "mythic"}
        self._version = version("aetherion")

        def opens(scene: Callable[[Context], Scene]) -> Callable[[], None]:
            return lambda: app.scenes.push(scene(app))

        self._continue = Button("Continue", _CONTINUE, lambda: continue_match(app), "green")
        self._play = Button("Play", _PLAY, opens(SetupScene), "green")
        self.widgets = [self._continue, self._play, Button("Campaign", _CAMPAIGN, opens(SlotsScene))]
        modes = {
            "Tutorial": LessonsScene, "Puzzles": PuzzlesScene, "Decks": DecksScene, "Collection": CollectionScene,
        }  # fmt: skip
        places = [place for y in (770, 852) for place in button_row((SCREEN.centerx, y), 300, 2, 68, 20)]
        self.widgets += [
            Button(label, place, opens(scene)) for (label, scene), place in zip(modes.items(), places, strict=True)
        ]
        tools = (
            ("turn", "History", opens(HistoryScene)),
            ("search", "Rules", opens(ReferenceScene)),
            ("settings", "Settings", opens(SettingsScene)),
            ("log", "Credits", opens(CreditsScene)),
            ("close", "Quit", app.scenes.clear),
        )
        places = button_row((SCREEN.centerx, 970), 100, len(tools))
        self.widgets += [
            IconButton(icon, label, place.center, action)
            for (icon, label, action), place in zip(tools, places, strict=True)
        ]

    def shown(self) -> None:
        resumable = self._continue.visible = can_continue(self.app)
        self._play.rect, self._play.finish = (_PLAY_BESIDE, "blue") if resumable else (_PLAY, "green")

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
