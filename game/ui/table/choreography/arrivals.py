"""Units, Weapons, Relics and Worlds entering play, and their abilities stirring."""

from functools import partial
from typing import assert_never

import pytweening
from pygame import Vector2

from game.rules import events as ev
from game.ui.draw.canvas import Point
from game.ui.draw.faces import slot_token
from game.ui.draw.particles import Spray
from game.ui.glossary import HEADINGS, KEYWORDS
from game.ui.keywords import KEYWORD_TABLE
from game.ui.table import flourishes
from game.ui.table.choreography.cues import Beats, cue, pulse, ring, say, say_over
from game.ui.table.choreography.moments import ENTRANCE_SECONDS, enter_as_a_legend, is_legend
from game.ui.table.layout import Pose, row_places
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, CREAM, GOLD, look_of

_DROP_SECONDS = 0.24
_HEAVY = 11  # Attack plus Health
_DUST = Spray("smoke", "#9a8c80", 64, 260, 0.6, drag=4, glows=False)


@cue(ev.UnitEntered)
def unit_entered(stage: Stage, event: ev.UnitEntered) -> Beats:
    origin = stage.place_of(event.source)
    yield 0
    place = row_places(stage.side(event.seat).row, len(stage.board.sides[event.seat].units))[event.place]
    travels = event.how in ("played", "echo") and not stage.calm and not stage.instant
    sprite = stage.figures[event.uid] = Sprite(Pose(origin if travels else place))
    sprite.goal = Pose(place)
    match event.how:
        case "played":
            _drop(stage, event, sprite)
        case "echo":
            _peel(stage, event, sprite)
        case "summoned" | "transformed" | "returned":
            _sprout(stage, event, sprite)
        case _:
            assert_never(event.how)
    yield 0.5 + ENTRANCE_SECONDS * is_a_legends_entrance(stage, event)


def is_a_legends_entrance(stage: Stage, event: ev.Event) -> bool:
    return isinstance(event, ev.UnitEntered) and event.how == "played" and is_legend(stage.library[event.card])


def _drop(stage: Stage, event: ev.UnitEntered, sprite: Sprite) -> None:
    card, weight = stage.library[event.card], event.attack + event.health
    sprite.raised = True

    def fall(progress: float) -> None:
        sprite.alpha = min(1.0, 0.3 + progress * 2)
        if not stage.calm:
            sprite.swell, sprite.offset.y = 1.55 - 0.55 * progress**3, -46 * (1 - progress**3)

    def land() -> None:
        at, sprite.raised, sprite.alpha = sprite.goal.at, False, 1
        stage.audio.play("land-heavy" if weight >= _HEAVY else "land")
        stage.shake(min(14, weight * 0.7))
        stage.burst(_DUST, at + Vector2(0, 70), min(14, 5 + weight // 2), (70, 16))
        ring(stage, at, look_of(card.realm).glow)
        pulse(stage, event.uid, -0.07, 0.16)
        for keyword in event.keywords - {"haste"}:  # which changes nothing about how the unit looks
            stage.audio.play(KEYWORD_TABLE[keyword].sound)

    if is_legend(card):
        sprite.alpha = 0
        enter_as_a_legend(stage, card, lambda: sprite.goal.at, land)
    else:
        stage.tween(_DROP_SECONDS, fall, land)


def _sprout(stage: Stage, event: ev.UnitEntered, sprite: Sprite) -> None:
    def grow(progress: float) -> None:
        sprite.alpha = min(1.0, progress * 3)
        sprite.swell = 1 if stage.calm else max(0.05, pytweening.easeOutBack(progress))

    colour = look_of(stage.library[event.card].realm).glow
    if event.how != "transformed":
        stage.audio.play(KEYWORD_TABLE["summon"].sound)
    if word := {"transformed": "Transformed", "returned": "Comes back"}.get(event.how):
        say_over(stage, event.uid, word, colour)
    stage.tween(0.36, grow)
    stage.show(0.5, flourishes.swelling("fx/rune", sprite.at, 170, colour, 1.2, 0.6))
    stage.burst(Spray("star", colour, 24, 90, 0.7, gravity=-260), sprite.at + Vector2(0, 60), 14, (60, 16))


def _peel(stage: Stage, event: ev.UnitEntered, sprite: Sprite) -> None:
    def firm_up(progress: float) -> None:
        sprite.alpha = 0.35 + 0.65 * progress
        sprite.offset = Vector2() if stage.calm else flourishes.arc((0, 0), (0, 0), progress, 44)

    stage.audio.play(KEYWORD_TABLE["echo"].sound)
    stage.tween(0.45, firm_up)
    say(stage, KEYWORD_TABLE["echo"].label, stage.following(event.uid), AETHER)
    ring(stage, sprite.at, AETHER)
    stage.burst(Spray("bubble", AETHER, 26, 170, 0.7), sprite.goal.at, 14, (60, 70))


def _set_down(stage: Stage, card_id: str, at: Point, sound: str) -> Beats:
    card = stage.library[card_id]
    stage.audio.play(sound)
    stage.show(_DROP_SECONDS, flourishes.stamp(partial(slot_token, card=card), at))
    yield _DROP_SECONDS
    stage.shake(4)
    if is_legend(card):
        stage.audio.play("legend")
        stage.show(1.2, flourishes.swelling("fx/rays", at, 620, GOLD, 0.4), large=True)
    ring(stage, at, look_of(card.realm).glow)
    stage.burst(Spray("spark", look_of(card.realm).glow, 26, 380, 0.6, gravity=300), at, 22)
    yield 1.0 if card.type == "world" else 0.35


@cue(ev.WeaponEquipped)
def weapon_equipped(stage: Stage, event: ev.WeaponEquipped) -> Beats:
    return _set_down(stage, event.card, stage.side(event.seat).weapon.center, "equip")


@cue(ev.RelicPlaced)
def relic_placed(stage: Stage, event: ev.RelicPlaced) -> Beats:
    return _set_down(stage, event.card, stage.side(event.seat).relic.center, "relic")


@cue(ev.WorldOpened)
def world_opened(stage: Stage, event: ev.WorldOpened) -> Beats:
    name = stage.library[event.card].name
    stage.after(0.3, lambda: stage.shake(9))
    stage.show(1.4, flourishes.banner(name, stage.zones.table.center, CREAM, calm=stage.calm))
    return _set_down(stage, event.card, stage.zones.world.center, "world")


@cue(ev.AbilityStarted)
def ability_started(stage: Stage, event: ev.AbilityStarted) -> Beats:
    yield 0
    at = stage.place_of(event.source)
    stage.audio.play("ability" if event.heading == "ability" else "trigger")
    pulse(stage, event.source, 0.1)
    stage.show(0.4, flourishes.swelling("fx/glow", at, 240, stage.colour_of(event.source), 0.8))
    term = (KEYWORDS | HEADINGS).get(event.heading, HEADINGS["when"])
    stage.show(0.6, flourishes.swelling(f"icon/{term.icon}", at, 76, None, 0.5))
    yield 0.14 if event.heading in ("on_play", "echo") else 0.34


@cue(ev.ChancePicked)
def chance_picked(stage: Stage, event: ev.ChancePicked) -> Beats:
    hops, seconds = [*(event.candidates * 3)[:5], event.target], 0.45
    places = [stage.place_of(uid) for uid in (hops[-1:] if stage.calm else hops)]
    stage.audio.play("aim")
    stage.show(
        seconds, lambda canvas, t: canvas.draw("fx/reticle", places[int(t * (len(places) - 0.01))], 150, tint=GOLD)
    )
    yield seconds
