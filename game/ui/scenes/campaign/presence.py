"""A boss at the table: its entrance, what it says, and its fall."""

from pygame import FRect, Vector2

from game.play.campaign.atlas import Place
from game.rules.cards import Realm
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.shards import draw_shard
from game.ui.scenes.campaign.tokens import SPEECH, draw_centred, said_at
from game.ui.table.flourishes import fade, pop, shatter
from game.ui.table.timeline import Drawing
from game.ui.theme import GOLD, NIGHT, SMALL, Style, look_of
from game.ui.widgets.buttons import Painted

LINE_SECONDS = 4.5
_PORTRAIT = Vector2(SCREEN.centerx, 400)
_ZOOM = 2.2
_NAME = Style("title", 76, GOLD, 4)
_BREAKS_AT = 0.25  # of a fall


def speech(line: str, hero: FRect) -> Drawing:
    """Beside the speaker, and clear of its row."""

    def draw(canvas: Canvas, progress: float) -> None:
        alpha, words = fade(progress, 0.05, 0.1), canvas.wrapped(f"“{line}”", SPEECH.sized(31), 520, "center", 90)
        size = canvas.size_of(words)
        bubble = FRect(hero.right + 44, hero.centery + 44, round(size.x) + 56, round(size.y) + 30)
        canvas.plate("panel/tooltip", bubble, alpha=alpha)
        canvas.put(words, bubble.center, alpha=alpha)

    return draw


class _Moment(Scene):
    """Over the table, until its time is up or the player clicks."""

    overlay = True
    seconds = 3.6

    def __init__(self, app: Context, place: Place, realm: Realm) -> None:
        super().__init__(app)
        self._place, self._realm, self._age = place, realm, 0.0
        self._calm = app.settings.reduced_motion
        self.widgets = [Painted(FRect(SCREEN), lambda canvas, _: None, self.back)]

    @property
    def progress(self) -> float:
        return min(1.0, self._age / self.seconds)

    def rings_focus(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        if self._age >= self.seconds:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(NIGHT, alpha=0.5)
        canvas.draw("fx/rays", _PORTRAIT, 900, tint=look_of(self._realm).glow, alpha=min(1.0, self.progress * 6))
        canvas.draw("panel/divider", (SCREEN.centerx, 770), (700, 28))
        canvas.text("Click to go on", (SCREEN.centerx, 1020), SMALL.sized(24))


class BossEntranceScene(_Moment):
    def __init__(self, app: Context, place: Place, realm: Realm, line: str) -> None:
        super().__init__(app, place, realm)
        self._line = line
        app.audio.play("legend")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        zoom = 1 if self._calm else max(0.05, pop(self.progress, 0.16))
        canvas.put(hero_token(canvas, self._realm, _ZOOM, self._place.portrait), _PORTRAIT, zoom=zoom)
        canvas.text(self._place.opponent, (SCREEN.centerx, 710), _NAME, max_width=1500)
        if self.progress > 0.16:
            line = said_at(self._place, self._line)
            draw_centred(canvas, line, around((SCREEN.centerx, 850), 1400, 110), SPEECH.sized(42))


class BossFallScene(_Moment):
    """The portrait breaks, and leaves the shard if one was won, or else the realm's emblem."""

    seconds = 3.2

    def __init__(self, app: Context, place: Place, realm: Realm, *, shard: bool) -> None:
        super().__init__(app, place, realm)
        self._shard = shard
        self._pieces = shatter(lambda canvas: hero_token(canvas, realm, _ZOOM, place.portrait), _PORTRAIT, 1.4)

    def update(self, seconds: float) -> None:
        if self.progress < _BREAKS_AT <= (self._age + seconds) / self.seconds:
            self.app.audio.play("hero-death")
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        broken = min(1.0, (self.progress - _BREAKS_AT) * 2.5)
        if broken > 0 and self._shard:
            draw_shard(canvas, self._realm, _PORTRAIT, 340)
        elif broken > 0:
            canvas.draw(f"emblem/{self._realm}", _PORTRAIT, 260, alpha=broken)
        if broken <= 0 or self._calm:
            token = hero_token(canvas, self._realm, _ZOOM, self._place.portrait)
            canvas.put(token, _PORTRAIT, alpha=1 - max(0.0, broken))
        elif broken < 1:
            self._pieces(canvas, broken)
        canvas.text(f"{self._place.opponent} falls", (SCREEN.centerx, 710), _NAME, max_width=1500)
