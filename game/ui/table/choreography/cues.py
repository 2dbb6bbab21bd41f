"""The register of cues, and the moves that several of them share."""

import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from game.rules.events import Event
from game.ui.draw.canvas import Point
from game.ui.draw.particles import Spray
from game.ui.table import flourishes
from game.ui.table.stage import Stage
from game.ui.theme import Colour

E = TypeVar("E", bound=Event)
Beats = Iterator[float]
Cue = Callable[[Stage, E], Beats]

CUES: dict[type[Event], Cue[Any]] = {}
_FLIGHT_SECONDS = 0.34
_FRESH_SECONDS = 0.5
_MOST_WORDS = 4
_USUAL_RING = 256


def cue(kind: type[E]) -> Callable[[Cue[E]], Cue[E]]:
    def register(function: Cue[E]) -> Cue[E]:
        CUES[kind] = function
        return function

    return register


def send(stage: Stage, source: int | None, to: Point, colour: Colour | None = None, icon: str | None = None) -> float:
    """An effect flies from its source. Gives the seconds until it arrives."""
    if source is None or (start := stage.place_of(source)).distance_to(to) < 40:
        return 0
    colour = colour or stage.colour_of(source)
    trail = Spray("glow", colour, 30, 40, 0.35)
    stage.audio.play("missile")
    stage.show(_FLIGHT_SECONDS, flourishes.missile(start, to, colour, icon))
    stage.tween(_FLIGHT_SECONDS, lambda t: stage.burst(trail, flourishes.missile_place(start, to, t), 1, (6, 6)))
    return _FLIGHT_SECONDS


def pulse(stage: Stage, uid: int, by: float = 0.14, seconds: float = 0.3) -> None:
    sprite = stage.sprite(uid)

    def move(progress: float) -> None:
        sprite.swell = 1 + by * math.sin(progress * math.pi)

    if not stage.calm:
        stage.tween(seconds, move)


def ring(stage: Stage, at: Point, colour: Colour, size: float = _USUAL_RING) -> None:
    stage.show(0.45, flourishes.swelling("fx/ring", at, size, colour), large=size > _USUAL_RING)


def say(stage: Stage, text: str, at: flourishes.Anchor, colour: Colour) -> None:
    stage.show(1.1, flourishes.word(text, at, colour), to_be_read=True)


def say_over(stage: Stage, uid: int, text: str, colour: Colour) -> None:
    """Beneath whatever has just been said of the same card."""
    lately = [when for when in stage.spoken_of.get(uid, ()) if stage.clock - when < _FRESH_SECONDS]
    if len(lately) < _MOST_WORDS:
        stage.spoken_of[uid] = [*lately, stage.clock]
        say(stage, text, stage.following(uid, (0, 44 * len(lately))), colour)


def count_up(stage: Stage, text: str, at: flourishes.Anchor, colour: Colour) -> None:
    stage.show(1.1, flourishes.number(text, at, colour, 48), to_be_read=True)
