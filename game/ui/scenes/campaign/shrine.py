"""Choosing a shrine's one blessing."""

from collections.abc import Callable
from functools import partial

from game.catalog.library import Library
from game.play.campaign import rewards
from game.play.campaign.atlas import Place
from game.storage.journeys import Slot
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.layout import Row
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import SPEECH, draw_centred
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, SMALL
from game.ui.widgets.buttons import Button

_BLESSINGS = (
    ("gem/health", f"Start every fight of this journey with {rewards.SHRINE_HEALTH} more Health."),
    ("gem/rarity-mythic", "Choose one of three legendary or mythic cards."),
)


class ShrineScene(PanelScene):
    def __init__(self, app: Context, slot: Slot, place: Place, library: Library) -> None:
        super().__init__(app, place.name, 1160, 820)
        self._slot, self._place = slot, place
        self._niches = Row.centred((SCREEN.centerx, self.inside.top + 360), 2, (500, 440), 40)
        health, cards = (around((niche.centerx, niche.bottom - 66), 420, 76) for niche in self._niches)
        for_health = partial(rewards.bless_with_health, slot.journey, place)
        for_cards = partial(rewards.bless_with_cards, slot.journey, place, library)
        self.widgets = [
            Button("Ask for Vigour", health, partial(self._receive, for_health), "green"),
            Button("Ask for a Legend", cards, partial(self._receive, for_cards), "blue"),
        ]
        self.add_close_button()

    def _receive(self, bless: Callable[[], None]) -> None:
        bless()
        self._slot.save()
        self.app.audio.play("heal")
        self.app.scenes.pop()

    def draw_content(self, canvas: Canvas) -> None:
        x = SCREEN.centerx
        draw_centred(canvas, self._place.intro, around((x, self.inside.top + 56), self.inside.width - 60, 120), SPEECH)
        for niche, (picture, text) in zip(self._niches, _BLESSINGS, strict=True):
            at = (niche.centerx, niche.top + 116)
            canvas.plate("panel/inset", niche)
            canvas.draw("fx/rays", at, 220, tint=GOLD, alpha=0.6)
            canvas.draw(picture, at, 120)
            draw_centred(canvas, text, around((niche.centerx, niche.top + 268), 420, 100), BODY.sized(29))
        canvas.text("A shrine gives one blessing. You may come back for it later.", (x, self.panel.bottom - 66), SMALL)
