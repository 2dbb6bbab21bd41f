"""The card's fair cost beside its printed one: estimated at once, then refined by games in the worker."""

from functools import partial

from pygame import FRect

from game.cpu.pricing.assay import Assay
from game.cpu.pricing.estimate import Price
from game.cpu.worker import Worker
from game.rules.cards import Card
from game.rules.limits import MAX_AETHER
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import gem
from game.ui.layout import inset
from game.ui.scenes.workshop.editing import Editing
from game.ui.theme import AETHER, CREAM, DIM, GOLD, HURT, MUTED, NUMBER, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Painted

_SETTLING_SECONDS = 0.8  # a card that is still being changed is not worth a game
_DIGIT = NUMBER._replace(size=19, colour=MUTED, outline=0)


class PricePlate:
    """A click on its scale sets the card's cost."""

    def __init__(self, rect: FRect, editing: Editing) -> None:
        self._worker = Worker()  # of its own, so that no completion waits behind a batch of games
        self._rect = rect
        self._editing = editing
        self._scale = FRect(rect.left + 44, rect.top + 58, rect.width - 88, 14)
        self.assay: Assay | None = None
        self._price: Price | None = None
        self._is_current = False
        self._age = 0.0
        step = self._scale.width / MAX_AETHER
        self.widgets: list[Widget] = [
            Painted(
                around((self._x(cost), self._scale.bottom + 22), step, 40),
                partial(self._draw_cost, cost),
                partial(editing.change, cost=cost),
            )
            for cost in range(MAX_AETHER + 1)
        ]

    def show(self, card: Card | None) -> None:
        """With None, the games so far are kept, in case the text comes back to what it was."""
        self._is_current = card is not None
        if card is None:
            self.pause()
        elif self.assay is None or _strength(card) != _strength(self.assay.card):
            self.pause()
            self.assay, self._age = Assay(card, self._worker), 0
            self._price = self.assay.price

    def update(self, seconds: float) -> None:
        self._age += seconds
        if (assay := self.assay) and assay.running and self._is_current and self._age > _SETTLING_SECONDS:
            played = assay.played
            assay.advance()
            if assay.played != played:
                self._price = assay.price

    def pause(self) -> None:
        if self.assay:
            self.assay.pause()

    def close(self) -> None:
        self.pause()
        self._worker.close()

    def _x(self, cost: float) -> float:
        return self._scale.left + self._scale.width * min(cost, MAX_AETHER) / MAX_AETHER

    def draw(self, canvas: Canvas) -> None:
        rect, scale, price = self._rect, self._scale, self._price if self._is_current else None
        canvas.plate("panel/tooltip", rect)
        canvas.plate("panel/pill", scale.inflate(22, 8))
        heading, room = (rect.centerx, rect.top + 30), rect.width - 36
        if price is None or self.assay is None:
            canvas.text("A fair cost", heading, STRONG.sized(30).coloured(DIM))
            canvas.text(
                "It is worked out once the text is understood.", (rect.centerx, rect.bottom - 36), SMALL, max_width=room
            )
            return
        canvas.text(price.words, heading, STRONG.sized(30).coloured(GOLD), max_width=room)
        low, high = self._x(price.low), self._x(price.high)
        canvas.box(FRect(low - 4, scale.top + 2, round(high - low) + 8, 10), AETHER, radius=5)
        canvas.box(around((self._x(price.fair_cost), scale.centery), 6, 26), CREAM, radius=3)
        self._draw_progress(canvas, self.assay, price)

    def _draw_progress(self, canvas: Canvas, assay: Assay, price: Price) -> None:
        rect = self._rect
        basis = f"after {assay.played} games" if assay.played else "by a first estimate"
        likely = f"Likely {price.low:g} to {price.high:g}"
        words = f"{likely}. The games could not go on" if assay.failure else f"{likely}, {basis}"
        style = SMALL.coloured(HURT) if assay.failure else SMALL
        canvas.text(words, (rect.centerx, rect.bottom - 40), style, max_width=rect.width - 36)
        if assay.running:
            track = inset(rect, 44, rect.height - 20, 14)
            canvas.box(track, "#ffffff28", radius=3)
            with canvas.clipped(FRect(track.topleft, (track.width * assay.progress, track.height))):
                canvas.box(track, GOLD, radius=3)

    def _draw_cost(self, cost: int, canvas: Canvas, mark: Painted) -> None:
        if cost == self._editing.draft.cost:
            canvas.put(gem(canvas, "cost", cost, 38), mark.rect.center)
        else:
            canvas.text(str(cost), mark.rect.center, _DIGIT.coloured(GOLD) if mark.glow > 0.5 else _DIGIT)


def _strength(card: Card) -> object:
    return card.type, card.attack, card.health, card.durability, card.script, card.tribes, card.realm, card.rarity
