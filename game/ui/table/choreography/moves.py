"""Cards that are discarded, searched for, shuffled in, shown or changed."""

from functools import partial

import pygame
from pygame import Vector2

from game.rules import events as ev
from game.rules.state import Changes
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import HAND_ZOOM, card_back, card_face, unit_token
from game.ui.draw.particles import Spray
from game.ui.table import flourishes
from game.ui.table.choreography.cues import Beats, count_up, cue, ring, say, send
from game.ui.table.layout import Pose
from game.ui.table.offers import draw_spread
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, BOOSTED, CREAM, GOLD, HURT, VIOLET

_SHOWN_ZOOM = 0.72
_TRAVEL_SECONDS = 0.3
_READING_SECONDS = 0.75
_ASH = Spray("smoke", "#3a3040", 80, 120, 0.9, gravity=-160, glows=False)
_GLITTER = Spray("star", AETHER, 24, 140, 0.6)
_FATES = {
    "fallen": "To the fallen",
    "nowhere": "Gone from the match",
    "deck": "Shuffled in",
    "top": "On top of the deck",
    "bottom": "To the bottom",
}


@cue(ev.CardMoved)
def card_moved(stage: Stage, event: ev.CardMoved) -> Beats:
    start = _origin(stage, event)
    if event.uid is not None:
        stage.last_seen[event.uid] = (start, stage.library[event.card].realm if _is_seen(stage, event) else "veil")
    if event.to == "transformed":
        return _dissolve(stage, event, start)
    if (event.origin, event.to, event.from_seat) == ("deck", "top", event.seat):
        return _stay(stage, start)
    return _enter_play(stage, event, start) if event.to == "play" else _travel(stage, event, start)


def _is_seen(stage: Stage, event: ev.CardMoved) -> bool:
    return stage.seen(event) == event


def _origin(stage: Stage, event: ev.CardMoved) -> Vector2:
    zones = stage.side(event.from_seat)
    if event.origin in ("deck", "fallen"):
        return Vector2(zones.deck.center)
    if event.origin == "hand":
        return stage.hand_place(event.from_seat, event.uid)
    return stage.place_of(event.source if event.origin == "new" or event.uid is None else event.uid)


def _look(stage: Stage, event: ev.CardMoved) -> flourishes.Look:
    if _is_seen(stage, event):
        return partial(card_face, card=stage.library[event.card], zoom=_SHOWN_ZOOM)
    return partial(card_back, realm=stage.back_of(event.from_seat), zoom=HAND_ZOOM)


def _dissolve(stage: Stage, event: ev.CardMoved, at: Vector2) -> Beats:
    seconds = send(stage, event.source, at, VIOLET, "transform")
    yield seconds
    stage.audio.play("transform")
    token = partial(unit_token, card=stage.library[event.card], guard=False)
    stage.show(0.45, flourishes.flight(token, at, at, (1, 0.2)))
    stage.burst(Spray("smoke", "#e8d0ff", 96, 190, 0.7, glows=False), at, 12, (44, 52))
    stage.burst(_GLITTER._replace(colour=VIOLET, speed=320), at, 20)


def _stay(stage: Stage, deck: Vector2) -> Beats:
    """Looked at, and left on top."""
    yield 0
    stage.audio.play("card-return")
    stage.burst(_GLITTER, deck, 5, (50, 70))
    yield 0.12


def _enter_play(stage: Stage, event: ev.CardMoved, start: Vector2) -> Beats:
    stage.audio.play("draw")
    row = stage.side(event.seat).row.center
    stage.show(_TRAVEL_SECONDS, flourishes.flight(_look(stage, event), start, row, (0.45, 0.6)))
    yield _TRAVEL_SECONDS


def _travel(stage: Stage, event: ev.CardMoved, start: Vector2) -> Beats:
    """It is held up over the table, for longer if there is a face to read, and goes on from there."""
    look, zones = _look(stage, event), stage.side(event.seat)
    held_up = Vector2(pygame.math.clamp(start.x, 560, 1400), start.lerp(stage.zones.table.center, 0.75).y)
    seconds = _TRAVEL_SECONDS + (_READING_SECONDS if _is_seen(stage, event) else 0.15)
    yield 0
    stage.audio.play("discard" if event.to in ("fallen", "nowhere") else "draw")
    fate = "Discarded" if (event.origin, event.to) == ("hand", "fallen") else _FATES.get(event.to, "")
    stage.show(seconds, flourishes.held_up(look, start, held_up, _TRAVEL_SECONDS / seconds, fate))
    arriving = Sprite(Pose(held_up, 0, HAND_ZOOM))
    if event.to == "hand" and event.uid is not None:
        stage.cards[event.uid], arriving.alpha = arriving, 0

    def go_on() -> None:
        if event.to == "hand":
            arriving.at, arriving.alpha = Vector2(held_up), 1
            stage.burst(_GLITTER, held_up, 14, (70, 110))
        elif event.to in ("fallen", "nowhere"):
            stage.show(0.55, flourishes.shatter(look, held_up, 0.1 if stage.calm else 0.35))
            stage.burst(_ASH, held_up, 8, (90, 130))
        else:
            stage.audio.play("shuffle" if event.to == "deck" else "card-return")
            stage.show(_TRAVEL_SECONDS, flourishes.flight(look, held_up, zones.deck.center, (1, 0.45)))

    stage.after(seconds, go_on)
    yield seconds + 0.15


@cue(ev.CardsShown)
def cards_shown(stage: Stage, event: ev.CardsShown) -> Beats:
    cards = [stage.library[card] for card in event.cards]
    seconds = min(3.5, 1.2 + 0.4 * len(cards))

    def draw(canvas: Canvas, progress: float) -> None:
        draw_spread(
            canvas, stage, cards, "Revealed" if cards else "Nothing to reveal", flourishes.fade(progress, 0.1, 0.1)
        )

    yield 0
    stage.audio.play("reveal")
    stage.show(seconds, draw)
    yield seconds


@cue(ev.CardsChecked)
def cards_checked(stage: Stage, event: ev.CardsChecked) -> Beats:
    zones = stage.side(event.seat)
    at = zones.hand.center if event.zone == "hand" else zones.deck.center
    yield 0
    stage.audio.play("page")
    stage.show(0.6, flourishes.swelling("icon/eye", at, 96, None, 0.5))
    yield 0.25


@cue(ev.HandCardChanged)
def hand_card_changed(stage: Stage, event: ev.HandCardChanged) -> Beats:
    piece = stage.board.sides[event.seat].held(event.uid)
    if not stage.sees_hand(event.seat):
        yield 0
        return
    at = stage.hand_place(event.seat, event.uid) - Vector2(0, 90)
    before, after = (piece and piece.changes) or Changes(), event.changes or Changes()
    yield send(stage, event.source, at, AETHER)
    stage.burst(_GLITTER, at - Vector2(74, 24), 5)
    if event.source is None:
        return
    cost, attack, health = after.cost - before.cost, after.attack - before.attack, after.health - before.health
    gains = attack + health - cost >= 0
    stage.audio.play("buff" if gains else "debuff")
    ring(stage, at, GOLD if gains else CREAM, 200)
    if attack or health:
        count_up(stage, f"{attack:+}/{health:+}", at, BOOSTED if gains else HURT)
    if cost:
        say(stage, f"{cost:+} cost", at - Vector2(0, 50), AETHER)
    yield 0.4
