"""One card of three, thirty times."""

from functools import partial
from typing import NamedTuple

import pygame
import pytweening
from pygame import FRect, Surface, Vector2

from game.catalog.decks import MIN_DECK_SIZE
from game.play.draft.advice import NOTABLE, Opinion, opinion_of
from game.play.draft.offers import OFFERED
from game.rules.cards import Card
from game.storage.drafts import DraftSlot
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, card_back, card_face, card_halo
from game.ui.draw.particles import Particles, Spray
from game.ui.draw.tips import tip
from game.ui.glossary import terms_on
from game.ui.layout import Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.draft.frame import MAIN, SIDE, DraftScene
from game.ui.scenes.draft.ladder import LadderScene
from game.ui.scenes.panels import FOOTER
from game.ui.theme import BOOSTED, CAPTION, CREAM, GOLD, HURT, READY, look_of
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, Clickable

_ZOOM = 0.98
_PLACES = Row.centred((MAIN.centerx, 474), OFFERED, (CARD.width * _ZOOM, CARD.height * _ZOOM), 40)
_PIPS = Row.centred((MAIN.centerx, 140), MIN_DECK_SIZE, (28, 28), 6)
_TIPS_TOP, _ADVICE_HEIGHT = 762, 86
_TURN_SECONDS, _STAGGER_SECONDS, _FLIGHT_SECONDS = 0.34, 0.07, 0.36
_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)


class _Flight(NamedTuple):
    card: Card
    start: Vector2


class _Offered(Clickable):
    """It is dealt face down, and turns over."""

    sound = "card-lift"

    def __init__(self, card: Card, place: FRect, scene: "PickScene", delay: float) -> None:
        super().__init__(place, partial(scene.pick, card))
        self.card, self.label = card, card.name
        self._scene, self._delay = scene, delay

    def draw(self, canvas: Canvas) -> None:
        at = Vector2(self.rect.center) - Vector2(0, 8 * self.glow)
        turned = pygame.math.clamp((self._scene.age - self._delay) / _TURN_SECONDS, 0, 1)
        face = card_face(canvas, self.card, _ZOOM)
        if turned < 1:
            side = face if turned > 0.5 else card_back(canvas, "veil", _ZOOM)
            canvas.put(canvas.stretched(side, max(0.04, abs(2 * turned - 1)), 1), at)
            return
        if self._scene.advised is self.card:
            canvas.put(card_halo(canvas, self.card, _ZOOM, READY, 20), at)
        elif self.glow:
            canvas.put(card_halo(canvas, self.card, _ZOOM, GOLD, 18), at, alpha=self.glow * 0.8)
        canvas.put(face, at)

    def draw_tip(self, canvas: Canvas) -> None:
        """Its terms lie below and its tokens at the side, so that they hide neither of the other cards."""
        terms = terms_on(self.card)
        tips = [tip(canvas, term) for term in terms if not term.card][:OFFERED]
        width = max((canvas.size_of(each).x for each in tips), default=0)
        row = around(self.rect.center, len(tips) * (width + 6), 1).clamp(MAIN)
        top = _TIPS_TOP + _ADVICE_HEIGHT * bool(self._scene.opinions)
        for each, place in zip(tips, Row.repeated(row, len(tips), width, 6), strict=True):
            canvas.put(each, (place.left, min(top, canvas.bounds.bottom - canvas.size_of(each).y)), "topleft")
        tokens = [tip(canvas, term) for term in terms if term.card][:2]
        if tokens:
            self._draw_tokens(canvas, tokens)

    def _draw_tokens(self, canvas: Canvas, tokens: list[Surface]) -> None:
        area = self._scene.rows.rect
        canvas.plate("panel/tooltip", area.inflate(8, 4))
        for token, place in zip(tokens, Column.even(inset(area, 0, 8, 8), len(tokens)), strict=True):
            canvas.put(token, place.center, zoom=min(1, place.height / canvas.size_of(token).y))


class PickScene(DraftScene):
    def __init__(self, app: Context, slot: DraftSlot) -> None:
        super().__init__(app, slot)
        self.cards: list[_Offered] = []
        self.opinions: list[Opinion] = []  # while advice is wanted
        self.age = 0.0  # of the offer
        self._flight: _Flight | None = None
        self._particles = Particles()
        self._advice_button = Button("Advice", around((MAIN.centerx, FOOTER[1]), 320, 72), self.toggle_advice, "blue")
        self._deal()

    @property
    def advised(self) -> Card | None:
        return max(self.opinions, key=lambda opinion: opinion.merit).card if self.opinions else None

    def _deal(self) -> None:
        three, settings = self.draft.offered(self.library), self.app.settings
        self.cards = [
            _Offered(card, place, self, index * _STAGGER_SECONDS)
            for index, (card, place) in enumerate(zip(three, _PLACES, strict=True))
        ]
        self.hovered = None
        self._advise(wanted=bool(self.opinions))
        self.age = 9 if settings.reduced_motion or settings.speed == "instant" else 0
        self.show_picks()
        self.widgets = [*self.cards, self._advice_button, self.rows, self.retire_button]
        self.add_back_button()
        self.app.audio.play("legend" if all(card.rarity in ("legendary", "mythic") for card in three) else "draw")

    def pick(self, card: Card) -> None:
        self.draft.pick(card, self.library)
        self.slot.save()
        if not self.draft.is_picking:
            self.app.audio.play("shuffle")
            self.app.scenes.replace(LadderScene(self.app, self.slot))
            return
        start = Vector2(next(each.rect.center for each in self.cards if each.card is card))
        self._flight = _Flight(card, start)
        if not self.app.settings.reduced_motion:
            self._particles.emit(Spray("star", look_of(card.realm).glow, 30, 420), start, 26, (150, 220))
        self._deal()
        self.rows.flash(card)
        self.pointer_moved(self.app.pointer.at)

    def toggle_advice(self) -> None:
        self._advise(wanted=not self.opinions)
        if self.opinions:
            self.app.audio.play("hint")

    def _advise(self, *, wanted: bool) -> None:
        picks = self.draft.picked(self.library)
        self.opinions = [opinion_of(each.card, picks) for each in self.cards if wanted]
        self._advice_button.label = "Hide Advice" if wanted else "Advice"

    def retired(self) -> None:
        self.slot.clear_away()
        self.app.scenes.leave(self)

    def moment(self) -> object:
        return len(self.draft.picks)

    def key_pressed(self, key: Key) -> bool:
        if key.code not in (*_KEYS, pygame.K_h):
            return super().key_pressed(key)
        if not key.repeated:
            self.toggle_advice() if key.code == pygame.K_h else self.pick(self.cards[_KEYS.index(key.code)].card)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.age += seconds
        self._particles.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        done = len(self.draft.picks)
        self.draw_heading(canvas, f"Pick {done + 1} of {MIN_DECK_SIZE}")
        for index, place in enumerate(_PIPS):
            canvas.draw("gem/aether-full" if index < done else "gem/aether-empty", place.center, place.width)
        for opinion, place in zip(self.opinions, _PLACES, strict=False):
            _draw_opinion(canvas, opinion, FRect(place.left, _TIPS_TOP, place.width, _ADVICE_HEIGHT - 6))

    def draw_widgets(self, canvas: Canvas) -> None:
        super().draw_widgets(canvas)
        if self.advised:
            badge = around(next(each.rect.midtop for each in self.cards if each.card is self.advised), 190, 46)
            canvas.plate("panel/button-green", badge)
            canvas.text("Best pick", badge.center, CAPTION.sized(24), max_width=150)
        if self._flight and self.age < _FLIGHT_SECONDS:
            way = pytweening.easeInOutQuad(self.age / _FLIGHT_SECONDS)
            face, at = card_face(canvas, self._flight.card, _ZOOM), self._flight.start.lerp(SIDE.center, way)
            canvas.put(face, at, zoom=1 - 0.8 * way, alpha=min(1, 4 * (1 - way)))
        self._particles.draw(canvas)


def _draw_opinion(canvas: Canvas, opinion: Opinion, place: FRect) -> None:
    canvas.plate("panel/tooltip", place)
    for line, reason in enumerate(opinion.reasons):
        colour = BOOSTED if reason.merit >= NOTABLE else HURT if reason.merit <= -NOTABLE else CREAM
        y = place.centery + 30 * (line - (len(opinion.reasons) - 1) / 2)
        canvas.text(reason.words, (place.centerx, y), CAPTION.sized(23).coloured(colour), max_width=place.width - 24)
