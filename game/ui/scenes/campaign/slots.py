"""The campaign's first screen: three slots, each empty or holding a journey."""

import random
from functools import partial

from pygame import FRect

from game.catalog.problems import CatalogError
from game.play.campaign.content import Champion, campaign_content
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.rules.cards import Realm
from game.rules.state import HouseRules
from game.storage.journeys import SLOTS, Glimpse, Slot, erase, glimpse, is_taken
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.layout import Row
from game.ui.scene import Context
from game.ui.scenes.campaign.homeland import HomelandScene
from game.ui.scenes.campaign.shards import draw_shards
from game.ui.scenes.campaign.tokens import draw_amount, draw_centred, draw_coins, draw_portrait
from game.ui.scenes.campaign.travel import open_journey
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.house_rules import name_of
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import BODY, BUTTON, CREAM, GOLD, MUTED, SMALL, STRONG, SUBHEADING, Style, look_of
from game.ui.widgets.buttons import Button, Clickable, IconButton

_PANELS = dict(zip(SLOTS, Row.centred((SCREEN.centerx, 570), len(SLOTS), (560, 760), 40), strict=True))
_IN_USE = "That journey is open in another copy of Aetherion, or its file cannot be read."


class SlotsScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, title="The Breaking Veil")
        self.glimpses: dict[int, Glimpse | None] = {}
        self._unreadable: set[int] = set()
        self._champions: dict[Realm, Champion] = {}

    def shown(self) -> None:
        try:
            self._champions = campaign_content().story.champions
        except CatalogError as error:
            self.app.toasts.add(error.problems[0])
            self.app.scenes.leave(self)
            return
        folder = self.app.folder
        self.glimpses = {number: glimpse(folder, number) for number in SLOTS}
        self._unreadable = {number for number in SLOTS if not self.glimpses[number] and is_taken(folder, number)}
        self.widgets = []
        for number, panel in _PANELS.items():
            place = around((panel.centerx, panel.bottom - 88), 360, 80)
            if self.glimpses[number]:
                self.widgets += [
                    Button("Continue", place, partial(self._continue, number), "green"),
                    IconButton("close", "Erase", (panel.right - 66, panel.top + 62), partial(self._ask, number), 52),
                ]
            elif number not in self._unreadable:
                self.widgets.append(Button("New Journey", place, partial(self._choose_home, number)))
        self.add_back_button()

    def _choose_home(self, number: int) -> None:
        scene: HomelandScene = HomelandScene(
            self.app, self._champions, lambda home: self._begin(number, home, scene.rules)
        )
        self.app.scenes.push(scene)

    def _begin(self, number: int, home: Realm, rules: HouseRules) -> None:
        self.app.scenes.return_to(self)
        self._play(Slot.begin(self.app.folder, number, Journey.begin(home, random.getrandbits(63), rules)))

    def _continue(self, number: int) -> None:
        self._play(Slot.resume(self.app.folder, number))

    def _play(self, slot: Slot | None) -> None:
        if slot:
            for button in self.widgets:
                if isinstance(button, Clickable):
                    button.on_click = lambda: None  # until the journey has been read
            open_journey(self.app, slot)
        else:
            self.app.toasts.add(_IN_USE)
            self.shown()

    def _ask(self, number: int) -> None:
        def confirmed() -> None:
            if not erase(self.app.folder, number):
                self.app.toasts.add("That journey was not erased. It may be open in another copy of Aetherion.")
            self.shown()

        text = "Its shards and cards are lost for good."
        self.app.scenes.push(Dialog(self.app, f"Erase journey {number}?", text, ("Erase", "Keep"), confirmed))

    def draw_content(self, canvas: Canvas) -> None:
        motto = "Ten realms, ten shards, and one road to the Veil."
        canvas.text(motto, (SCREEN.centerx, 146), Style("italic", 31, CREAM, 2))
        for number, panel in _PANELS.items():
            canvas.plate("panel/panel", panel)
            canvas.text(f"Journey {number}", (panel.centerx, panel.top + 56), SUBHEADING)
            if found := self.glimpses[number]:
                _draw_journey(canvas, panel, found, self._champions[found.journey.home])
            elif number in self._unreadable:
                _draw_vacant(canvas, panel, "icon/lock", "This journey cannot be opened here. Its file is left alone.")
            else:
                _draw_vacant(canvas, panel, "emblem/veil", "Choose a realm, take its deck, and set out.")


def _draw_journey(canvas: Canvas, panel: FRect, found: Glimpse, champion: Champion) -> None:
    journey, x = found.journey, panel.centerx
    draw_portrait(canvas, journey.home, (x, panel.top + 212), 1.1, champion.portrait)
    canvas.text(champion.name, (x, panel.top + 360), BUTTON.sized(36), max_width=480)
    look = look_of(journey.home)
    canvas.text(
        f"of {look.name} · {name_of(journey.rules)} rules", (x, panel.top + 398), SMALL.sized(25).coloured(look.glow)
    )
    draw_shards(canvas, journey.shards, (x, panel.top + 456), 46)
    progress = "The Veil is mended" if journey.finished else f"{len(journey.shards)} of {len(SHARD_REALMS)} shards"
    progress += ", and in a fight" * found.mid_fight
    canvas.text(progress, (x, panel.top + 508), STRONG.coloured(GOLD), max_width=480)
    wins, cards, coins = Row.centred((x, panel.top + 562), 3, (130, 72))
    draw_amount(canvas, "icon/attack", journey.wins, wins.center, 36)
    draw_amount(canvas, "icon/hand", journey.collection.total(), cards.center, 36)
    draw_coins(canvas, journey.coins, coins.center, 36)
    for place, label in ((wins, "Wins"), (cards, "Cards"), (coins, "Coins")):
        canvas.text(label, (place.centerx, place.centery + 38), SMALL)


def _draw_vacant(canvas: Canvas, panel: FRect, picture: str, text: str) -> None:
    at = (panel.centerx, panel.top + 270)
    canvas.draw("fx/glow", at, 380, tint=look_of("veil").glow, alpha=0.35)
    canvas.draw(picture, at, 170, alpha=0.75)
    draw_centred(canvas, text, around((panel.centerx, panel.top + 480), 380, 150), BODY.sized(30).coloured(MUTED))
