"""A few pages of the story, each over its landscape."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.play.campaign.content import Page
from game.rules.cards import Card, Realm
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.scene import Context
from game.ui.scenes.campaign.shards import draw_shard
from game.ui.scenes.campaign.tokens import SPEECH, CardButton, draw_centred, draw_portrait
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.panels import LandscapeScene, draw_heading
from game.ui.table.flourishes import pop
from game.ui.theme import CAPTION, SMALL, look_of
from game.ui.widgets.buttons import Button

_PANEL = FRect(290, 630, 1340, 324)
_CENTREPIECE = (SCREEN.centerx, 330)
_BOON = (1420, 340)


class StoryScene(LandscapeScene):
    brightness = 225

    def __init__(
        self,
        app: Context,
        pages: Sequence[Page],
        told: Callable[[], None],
        shard: Realm | None = None,
        index: int = 0,
        boon: Card | None = None,
    ) -> None:
        """`shard` is the realm whose shard has just been won. Each page is a scene, so that the stack fades them."""
        self.page = pages[index]
        super().__init__(app, self.page.realm)
        self._pages, self._told, self._shard, self._index = pages, told, shard, index
        self._age, self.boon = 0.0, boon
        self.widgets = [Button("Continue", around((SCREEN.centerx, 1014), 360, 80), self._turn, "green")]
        if index + 1 < len(pages):
            self.widgets.append(Button("Skip", FRect(40, 984, 210, 68), self.back))
        if boon:
            inspect = partial(app.scenes.push, CardDetailScene(app, [boon], boon))
            self.widgets.append(CardButton(boon, _BOON, 0.9, inspect))
        app.audio.play("relic" if shard else "page")

    def _turn(self) -> None:
        if self._index + 1 < len(self._pages):
            following = StoryScene(self.app, self._pages, self._told, self._shard, self._index + 1, self.boon)
            self.app.scenes.replace(following)
        else:
            self.back()

    def back(self) -> None:
        self._told()
        self.app.scenes.pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds

    def draw_content(self, canvas: Canvas) -> None:
        if self._shard:
            zoom = 1 if self.app.settings.reduced_motion else pop(self._age, 0.6)
            canvas.draw("fx/glow", _CENTREPIECE, 760, tint="#000000", alpha=0.8)
            canvas.draw("fx/rays", _CENTREPIECE, 620, tint=look_of(self._shard).light, zoom=zoom)
            draw_shard(canvas, self._shard, _CENTREPIECE, 340)
        elif self.page.portrait is not None:
            draw_portrait(canvas, self.page.realm, _CENTREPIECE, 1.9, self.page.portrait)
        if self.boon:
            canvas.plate("panel/pill", around((_BOON[0], 62), 440, 52))
            canvas.text("Yours in every fight from now on", (_BOON[0], 62), CAPTION.sized(26), max_width=400)
        canvas.plate("panel/panel", _PANEL)
        draw_heading(canvas, self.page.title, _PANEL.top + 62)
        words = FRect(_PANEL.left + 80, _PANEL.top + 120, _PANEL.width - 160, 168)
        draw_centred(canvas, self.page.text, words, SPEECH.sized(35))
        if len(self._pages) > 1:
            count = f"{self._index + 1} of {len(self._pages)}"
            canvas.text(count, (_PANEL.right - 56, _PANEL.top + 56), SMALL, "midright")
