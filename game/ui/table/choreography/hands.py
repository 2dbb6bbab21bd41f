"""Cards coming to a hand and leaving it."""

from functools import partial

from pygame import Vector2

from game.rules import events as ev
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import CARD, HAND_ZOOM, LARGE_ZOOM, card_back, card_face, card_halo, hand_face
from game.ui.draw.particles import Spray
from game.ui.keywords import KEYWORD_TABLE
from game.ui.table import flourishes
from game.ui.table.arranging import FAR_HAND_ZOOM
from game.ui.table.choreography.cues import Beats, cue, ring, say
from game.ui.table.choreography.moments import entrance, is_legend
from game.ui.table.layout import Pose
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, HURT, look_of

_READING_SECONDS = 1.3
_SECONDS_A_LETTER = 0.014
_LINGER_SECONDS = 1.6


@cue(ev.CardDrawn)
def card_drawn(stage: Stage, event: ev.CardDrawn) -> Beats:
    deck, dealing = Vector2(stage.side(event.seat).deck.center), not stage.board.sides[event.seat].turns
    stage.audio.play(KEYWORD_TABLE["draw"].sound)
    if not stage.sees_hand(event.seat) or stage.calm:
        yield 0
        stage.cards[event.uid] = Sprite(Pose(deck, 0, FAR_HAND_ZOOM))
        yield 0.14 if dealing else 0.3
        return
    back = partial(card_back, realm=stage.back_of(event.seat), zoom=HAND_ZOOM)
    card, turned_at = stage.library[event.card], deck + Vector2(-290, -10)
    cost = stage.board.sides[event.seat].prices.of(card)
    seconds = 0.24 if dealing else 0.55
    front = partial(hand_face, card=card, cost=cost)
    height = CARD.height * HAND_ZOOM
    stage.show(seconds, flourishes.flip(back, front, deck, turned_at, (0.68, 1), 1 if dealing else 0.6, height))
    yield seconds
    stage.cards[event.uid] = Sprite(Pose(turned_at, 0, HAND_ZOOM))
    stage.burst(Spray("star", look_of(card.realm).glow, 22, 120, 0.5), turned_at, 8, (70, 110))


@cue(ev.CardAdded)
def card_added(stage: Stage, event: ev.CardAdded) -> Beats:
    at = stage.place_of(event.source)
    yield 0
    stage.audio.play("summon")
    _conjure(stage, event.uid, at)
    yield 0.3


@cue(ev.UnitReturned)
def unit_returned(stage: Stage, event: ev.UnitReturned) -> Beats:
    at, _ = stage.last_seen[event.uid] = stage.locate(event.uid)
    stage.audio.play("bounce")
    stage.show(0.25, flourishes.swelling("fx/ring", at, 256, AETHER, 1, 0.3))
    yield 0.25
    _conjure(stage, event.hand_uid, at)
    yield 0.4


def _conjure(stage: Stage, uid: int, at: Vector2) -> None:
    stage.cards[uid] = Sprite(Pose(at, 0, FAR_HAND_ZOOM))
    stage.burst(Spray("bubble", AETHER, 26, 200, 0.6), at, 14, (50, 60))


@cue(ev.CardPutBack)
def card_put_back(stage: Stage, event: ev.CardPutBack) -> Beats:
    start = stage.hand_place(event.seat, event.uid)
    yield 0
    stage.audio.play("shuffle")
    back = partial(card_back, realm=stage.back_of(event.seat), zoom=HAND_ZOOM)
    stage.show(0.45, flourishes.flight(back, start, stage.side(event.seat).deck.center, (0.9, 0.68)))
    yield 0.5


@cue(ev.Fatigued)
def fatigued(stage: Stage, event: ev.Fatigued) -> Beats:
    deck = stage.side(event.seat).deck.center
    stage.audio.play("fatigue")
    say(stage, "Fatigue", deck, HURT)
    stage.burst(Spray("smoke", "#3a2a30", 80, 70, 0.9, glows=False), deck, 6)
    stage.show(0.6, flourishes.missile(deck, stage.place_of(event.seat), "#a02030", "fatigue"))
    yield 0.6


@cue(ev.CardPlayed)
def card_played(stage: Stage, event: ev.CardPlayed) -> Beats:
    card, start = stage.library[event.card], stage.hand_place(event.seat, event.uid)
    stage.last_seen[event.uid] = (start, card.realm)
    yield 0
    stage.audio.play("play")
    stage.burst(Spray("star", look_of(card.realm).glow, 26, 220, 0.5), start, 14, (60, 90))
    if event.seat == stage.viewer and stage.seats[event.seat].level is None:
        return
    reading = _READING_SECONDS + len(card.text) * _SECONDS_A_LETTER
    _put_on_show(stage, event, start, min(reading, reading / stage.pace) + _LINGER_SECONDS)
    if card.type == "unit" and is_legend(card):
        stage.after(reading / 2, lambda: stage.rehearse(reading / 2, entrance(stage, card)))
    if event.target is not None:
        stage.after(reading - 0.3, lambda: ring(stage, stage.place_of(event.target or 0), look_of(card.realm).glow))
    yield reading


def _put_on_show(stage: Stage, event: ev.CardPlayed, start: Vector2, seconds: float) -> None:
    """Large and face up, and still there while its effects play."""
    card, place = stage.library[event.card], stage.zones.reveal.center
    back = partial(card_back, realm=stage.back_of(event.seat), zoom=HAND_ZOOM)
    turning = 1e-9 if stage.calm else 0.35 / max(1.0, stage.pace) / seconds
    height = CARD.height * LARGE_ZOOM
    turn_over = flourishes.flip(back, partial(card_face, card=card), start, place, (0.35, 1), turning, height)

    def draw(canvas: Canvas, progress: float) -> None:
        if progress < turning:
            turn_over(canvas, progress)
            canvas.rehearse(partial(draw, progress=turning))
        else:
            alpha = flourishes.fade(progress, 1e-9, 0.08)
            canvas.put(card_halo(canvas, card, LARGE_ZOOM, look_of(card.realm).glow, 16), place, alpha=alpha * 0.8)
            canvas.put(card_face(canvas, card), place, alpha=alpha)

    if stage.on_show:
        stage.on_show.age = stage.on_show.seconds
    stage.on_show = stage.show(seconds, draw, to_be_read=True, large=True)
    stage.last_seen[event.uid] = (Vector2(place), card.realm)
