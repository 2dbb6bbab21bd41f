"""Attacks, damage, healing and death."""

import math
from functools import partial

import pytweening
from pygame import Vector2

from game.rules import events as ev
from game.rules.state import SEATS
from game.ui.draw.faces import slot_token, unit_token
from game.ui.draw.particles import Spray
from game.ui.keywords import KEYWORD_TABLE
from game.ui.table import flourishes
from game.ui.table.arrows import draw_arrow
from game.ui.table.choreography.cues import Beats, count_up, cue, pulse, ring, say, send
from game.ui.table.choreography.moments import feel_the_wound, land_the_last_blow, would_fall
from game.ui.table.layout import Pose
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import BOOSTED, CREAM, FIRE, GOLD, HOSTILE, VIOLET

_LUNGE_SECONDS = 0.26
_HEAVY_HIT = 5
_REACH = 110  # the attacker stops this far short of the defender's middle
_SPARKS = Spray("spark", "#ffd27a", 30, 520, 0.45, gravity=500)
_WOUNDS = {
    "burn": ("burn-tick", Spray("flame", FIRE, 48, 110, 0.6, gravity=-420)),
    "void": ("void-tick", Spray("rune", VIOLET, 32, 150, 0.7)),
}


@cue(ev.AttackDeclared)
def attack_declared(stage: Stage, event: ev.AttackDeclared) -> Beats:
    yield 0
    pulse(stage, event.source, 0.1)
    if stage.seats[stage.board.active].level is not None:
        start, end = stage.place_of(event.source), stage.place_of(event.target)
        stage.audio.play("aim")
        stage.show(0.45, lambda canvas, t: draw_arrow(canvas, start, start.lerp(end, min(1.0, 0.3 + t * 1.6)), HOSTILE))
        yield 0.45


@cue(ev.Clashed)
def clashed(stage: Stage, event: ev.Clashed) -> Beats:
    attacker, target = stage.sprite(event.source), stage.place_of(event.target)
    way, figures = target - attacker.at, stage.board.figures
    is_last = event.source in figures and would_fall(figures.get(event.target), figures[event.source].attack)
    seconds, wind_up = (0.85, 4.5) if is_last else (_LUNGE_SECONDS, 2.2)
    stroke = way * (0.08 if stage.calm else max(0.0, 1 - _REACH / max(1.0, way.length())))

    def lunge(progress: float) -> None:
        attacker.raised, attacker.offset = True, stroke * pytweening.easeInBack(progress, wind_up)

    def recoil(progress: float) -> None:
        attacker.raised, attacker.offset = progress < 1, stroke * (1 - pytweening.easeOutBack(progress, 0.9))

    stage.after(seconds - _LUNGE_SECONDS + 1e-9, lambda: stage.audio.play("lunge"))
    if is_last:
        pulse(stage, event.source, 0.3, seconds)
    stage.tween(seconds, lunge)
    yield seconds
    stage.tween(0.36, recoil)
    stage.show(0.25, flourishes.swelling("fx/slash", target, 256, CREAM, 0.7))
    yield 0.4


@cue(ev.Damaged)
def damaged(stage: Stage, event: ev.Damaged) -> Beats:
    at = stage.place_of(event.target)
    yield send(stage, event.source, at) if event.cause == "effect" else 0
    sound, spray = _WOUNDS.get(event.cause, ("hit-heavy" if event.amount >= _HEAVY_HIT else "hit", _SPARKS))
    stage.audio.play(sound)
    stage.burst(spray, at, min(26, 8 + event.amount * 2), (36, 40))
    stage.shake(min(22, 1 + event.amount * 1.7))
    _flinch(stage, event.target, min(16, 5 + event.amount))
    # Burn and Void land on one character in one step, so each has a side of its own.
    aside = Vector2({"burn": -30, "void": 30}.get(event.cause, 0), -14)
    is_last = event.target in SEATS and event.health <= 0
    size = 88 if is_last else 62 if event.amount >= _HEAVY_HIT else 50
    if is_last:
        land_the_last_blow(stage, at)
    elif event.target in SEATS:
        feel_the_wound(stage, stage.board.figures[event.target])
    number = flourishes.number(f"-{event.amount}", stage.following(event.target, aside), "#ffffff", size, splat=True)
    stage.show(0.9, number, to_be_read=True)
    yield 0.8 if is_last else 0.42


def _flinch(stage: Stage, uid: int, reach: float) -> None:
    sprite = stage.sprite(uid)
    sprite.flash = 1

    def shudder(progress: float) -> None:
        if not sprite.raised:
            sprite.offset = Vector2(math.sin(progress * 22) * reach * (1 - progress), 0)

    if not stage.calm:
        stage.tween(0.3, shudder)


@cue(ev.Healed)
def healed(stage: Stage, event: ev.Healed) -> Beats:
    at = stage.place_of(event.target)
    yield send(stage, event.source, at, BOOSTED, KEYWORD_TABLE["heal"].icon)
    stage.audio.play(KEYWORD_TABLE["heal"].sound)
    stage.burst(Spray("star", "#c8ffb0", 26, 50, 0.9, gravity=-220), at + Vector2(0, 30), 16, (60, 50))
    count_up(stage, f"+{event.amount}", stage.following(event.target), BOOSTED)
    yield 0.4


@cue(ev.Destroyed)
def destroyed(stage: Stage, event: ev.Destroyed) -> Beats:
    at = stage.place_of(event.target)
    yield send(stage, event.source, at, "#46e0b4", KEYWORD_TABLE["destroy"].icon)
    stage.audio.play(KEYWORD_TABLE["destroy"].sound)
    stage.show(0.6, flourishes.swelling("icon/skull", at, 128, None, 0.6, 1.1))
    stage.burst(Spray("smoke", "#101418", 90, 90, 0.8, glows=False), at, 8, (40, 50))
    yield 0.4


@cue(ev.UnitDied)
def unit_died(stage: Stage, event: ev.UnitDied) -> Beats:
    at, _ = stage.last_seen[event.uid] = stage.locate(event.uid)
    guard = "guard" in stage.board.figures[event.uid].keywords
    token = partial(unit_token, card=stage.library[event.card], guard=guard)
    sprite = stage.figures[event.uid] = Sprite(Pose(at))  # a new one, out of reach of any tween still running
    sprite.alpha = 0
    stage.audio.play("death")
    stage.shake(5)
    stage.show(0.7, flourishes.shatter(token, at, 0.15 if stage.calm else 1))
    stage.burst(Spray("glow", stage.colour_of(event.uid), 34, 300, 0.7), at, 16, (40, 50))
    yield 0.42  # the row closes only once the pieces have scattered
    yield 0.1


@cue(ev.WeaponChanged)
def weapon_changed(stage: Stage, event: ev.WeaponChanged) -> Beats:
    at, before = stage.side(event.seat).weapon.center, stage.board.sides[event.seat].weapon
    yield send(stage, event.source, at, GOLD)
    stage.burst(_SPARKS, at, 8)
    if event.source is not None and before:
        stage.audio.play("buff")
        ring(stage, at, GOLD, 190)
        count_up(stage, f"{event.attack - before.attack:+}/{event.durability - before.durability:+}", at, BOOSTED)
        yield 0.35


@cue(ev.WeaponBroke)
def weapon_broke(stage: Stage, event: ev.WeaponBroke) -> Beats:
    at = stage.side(event.seat).weapon.center
    yield 0
    stage.audio.play("weapon-break")
    stage.show(
        0.7, flourishes.shatter(partial(slot_token, card=stage.library[event.card]), at, 0.15 if stage.calm else 1)
    )
    stage.burst(_SPARKS, at, 20)
    say(stage, "Broken", at, CREAM)
    yield 0.3
