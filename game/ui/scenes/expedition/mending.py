"""A won run: the ten shards close round the champion, and the Veil is whole."""

import pytweening
from pygame import FRect, Vector2

from game.play.campaign.journey import SHARD_REALMS
from game.rules.cards import Realm
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.draw.faces import hero_token
from game.ui.draw.particles import Particles, Spray
from game.ui.scene import Context
from game.ui.scenes.campaign.shards import draw_shard
from game.ui.scenes.expedition.party import champion_of
from game.ui.scenes.panels import LandscapeScene
from game.ui.theme import BODY, GOLD, SMALL, Style, look_of
from game.ui.widgets.buttons import Painted

_MIDDLE = Vector2(SCREEN.centerx, 410)
_RING, _FROM_AFAR = 300, 1250
_FIRST_SHARD, _BETWEEN_SHARDS, _FLIGHT = 0.3, 0.17, 0.8  # seconds
_WHOLE_AT = _FIRST_SHARD + _BETWEEN_SHARDS * len(SHARD_REALMS) + _FLIGHT
_TITLE = Style("title", 92, GOLD, 4)


class MendingScene(LandscapeScene):
    """It waits for a click."""

    brightness = 110

    def __init__(self, app: Context, champion: Realm) -> None:
        super().__init__(app, "veil")
        self._champion = champion
        self._calm = app.settings.reduced_motion
        self._age, self._landed, self.is_whole = _WHOLE_AT if self._calm else 0.0, 0, False
        self._particles = Particles()
        self.widgets = [Painted(FRect(SCREEN), lambda canvas, _: None, self.back)]

    def rings_focus(self) -> bool:
        return False

    def _flown(self, index: int) -> float:
        return max(0.0, min(1.0, (self._age - _FIRST_SHARD - index * _BETWEEN_SHARDS) / _FLIGHT))

    def _place(self, index: int) -> Vector2:
        """A shard spirals in to its place in the ring."""
        left = 1 - pytweening.easeOutCubic(self._flown(index))
        reach = Vector2(0, -_RING - left * (_FROM_AFAR - _RING))
        return _MIDDLE + reach.rotate(360 * index / len(SHARD_REALMS) - 110 * left)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        self._particles.update(seconds)
        if self._age >= _WHOLE_AT and not self.is_whole:
            self.is_whole = True
            self.app.audio.play("legend")
            self._burst(Spray("star", GOLD, 34, 900, 1.8, gravity=200), _MIDDLE, 70)
        elif not self.is_whole and self._landed < len(SHARD_REALMS) and self._flown(self._landed) == 1:
            colour = look_of(SHARD_REALMS[self._landed]).glow
            self.app.audio.play("aether")
            self._burst(Spray("star", colour, 26, 260, 0.6), self._place(self._landed), 8)
            self._landed += 1

    def _burst(self, spray: Spray, at: Vector2, count: int) -> None:
        if not self._calm:
            self._particles.emit(spray, at, count, (20, 20))

    def draw_content(self, canvas: Canvas) -> None:
        champion, light = champion_of(self._champion), max(0.0, min(1.0, (self._age - _WHOLE_AT) * 4))
        canvas.draw("fx/rays", _MIDDLE, 960, tint=GOLD, alpha=light)
        canvas.draw("panel/laurel", _MIDDLE, 520, alpha=light)
        canvas.put(hero_token(canvas, self._champion, 1.4, champion.portrait), _MIDDLE - Vector2(0, 10))
        for index, realm in enumerate(SHARD_REALMS):
            draw_shard(canvas, realm, self._place(index), 150)
        self._particles.draw(canvas)
        canvas.text("The Veil Is Mended", (_MIDDLE.x, 860), _TITLE, alpha=light)
        canvas.text(f"{champion.name} has walked the whole road.", (_MIDDLE.x, 940), BODY.sized(36), alpha=light)
        canvas.text("Click to go on", (_MIDDLE.x, 1020), SMALL.sized(24))
