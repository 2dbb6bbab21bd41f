"""What a run carries, as every one of its screens shows it: Health, coins, the power and the treasures."""

from collections.abc import Sequence

from pygame import FRect

from game.play.expedition.kinds import is_power
from game.play.expedition.run import Run
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import card_face
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term, terms_on
from game.ui.scenes.campaign.tokens import draw_coins
from game.ui.table.trinkets import medallion
from game.ui.theme import AETHER, GOLD, HOSTILE, NUMBER
from game.ui.widgets.base import Widget

_MEDALLION, _SMALL_MEDALLION = 68, 46
_LEAST_SHOWN = 0.85  # of each, in a single row
_HEALTH = Term("heal", "Health", "It carries from fight to fight, and at 0 the run is over. Camps restore some.")
_COINS = Term("hand", "Coins", "Fights pay coins. Traders sell cards and treasures for them, and remove cards.")


class HealthBar(Widget):
    sound = None

    def __init__(self, rect: FRect, run: Run) -> None:
        super().__init__(rect, _HEALTH)
        self._run = run

    def draw(self, canvas: Canvas) -> None:
        run, bar = self._run, around(self.rect.move(12, 0).center, self.rect.width - 24, 32)
        canvas.box(bar, "#1c0d12", radius=10)
        if filled := round(bar.width * run.health / max(1, run.max_health)):
            canvas.box(FRect(bar.topleft, (filled, bar.height)), "#b5283a", radius=10)
            canvas.box(FRect(bar.left + 3, bar.top + 3, max(0, filled - 6), 10), "#ffffff30", radius=6)
        canvas.box(bar, "#b98f45", radius=10, line=2)
        canvas.draw("gem/health", (bar.left, bar.centery), 54)
        canvas.text(f"{run.health} / {run.max_health}", (bar.centerx + 10, bar.centery), NUMBER.sized(25))


class Purse(Widget):
    sound = None

    def __init__(self, at: Point, run: Run) -> None:
        super().__init__(around(at, 130, 56), _COINS)
        self._run = run

    def draw(self, canvas: Canvas) -> None:
        draw_coins(canvas, self._run.coins, self.rect.center, 46)


class Medallion(Widget):
    """A power or a treasure, which shows its card under the pointer."""

    sound = None

    def __init__(self, card: Card, at: Point, size: float = _MEDALLION) -> None:
        super().__init__(around(at, size, size))
        self.card = card

    def draw(self, canvas: Canvas) -> None:
        rim = AETHER if is_power(self.card) else HOSTILE if self.card.is_a("Curse") else GOLD
        canvas.put(medallion(canvas, self.card, self.rect.width, rim), self.rect.move(0, -4 * self.glow).center)

    def draw_tip(self, canvas: Canvas) -> None:
        draw_beside(canvas, self.rect, card_face(canvas, self.card), terms_on(self.card))


def medallions(cards: Sequence[Card], area: FRect) -> list[Widget]:
    """From the left, closing up to stay within the area, and in two smaller rows if one would hide too much."""
    if len(cards) * _MEDALLION * _LEAST_SHOWN <= area.width:
        return _row(cards, area, area.centery, _MEDALLION)
    half, rise = len(cards) - len(cards) // 2, _SMALL_MEDALLION / 2 + 1
    upper = _row(cards[:half], area, area.centery - rise, _SMALL_MEDALLION)
    return upper + _row(cards[half:], area, area.centery + rise, _SMALL_MEDALLION)


def _row(cards: Sequence[Card], area: FRect, y: float, size: float) -> list[Widget]:
    step = min(size + 6, (area.width - size) / max(1, len(cards) - 1))
    return [Medallion(card, (area.left + size / 2 + step * at, y), size) for at, card in enumerate(cards)]
