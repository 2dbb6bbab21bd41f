"""Armour, shields and other traits, granted abilities, counters, cures, and a unit changing sides."""

from pygame import Vector2

from game.play.traits import TRAITS, in_order
from game.rules import events as ev
from game.rules.state import NO_TRAITS
from game.ui.draw.faces import TOKEN
from game.ui.draw.particles import Spray
from game.ui.keywords import TRAIT_ICONS
from game.ui.table import flourishes
from game.ui.table.choreography.cues import Beats, cue, pulse, ring, say_over, send
from game.ui.table.stage import Stage
from game.ui.theme import BOOSTED, CREAM, GOLD, ICE, READY, VIOLET

_STEEL = "#c4d8f4"
_TEAL = "#58e0c0"
_BODY = (56, 64)
_SPARED = {
    "immune": "Immune",
    "shield": "Shielded",
    "armour": "{} blocked",
    "passive": "{} less",
    "shelter": "Sheltered",
}
_CURED = {"burn": "Burn removed", "freeze": "Thawed", "void": "Void removed"}


@cue(ev.ArmourChanged)
def armour_changed(stage: Stage, event: ev.ArmourChanged) -> Beats:
    at = stage.place_of(event.target)
    if event.change < 0:
        yield 0
        stage.audio.play("deflect")
        stage.burst(Spray("shard", _STEEL, 26, 340, 0.6, gravity=600, glows=False), at, 8 if event.armour else 18)
        return
    yield send(stage, event.source, at, _STEEL, "armour")
    stage.audio.play("armour")
    stage.show(0.55, flourishes.swelling("gem/armour", at, 150, None, 1.3, 0.8))
    ring(stage, at, _STEEL)
    say_over(stage, event.target, f"+{event.change} Armour", _STEEL)
    yield 0.4


@cue(ev.DamagePrevented)
def damage_prevented(stage: Stage, event: ev.DamagePrevented) -> Beats:
    at, colour = stage.place_of(event.target), GOLD if event.by == "shield" else _STEEL
    yield 0 if stage.is_lunging(event.source) or stage.is_lunging(event.target) else send(stage, event.source, at)
    stage.audio.play("shield-break" if event.by == "shield" else "deflect")
    if event.by == "shield":
        bubble = flourishes.shatter(
            lambda canvas: canvas.picture("unit/shield", TOKEN.size), at, 0.15 if stage.calm else 0.7
        )
        stage.show(0.6, bubble)
    ring(stage, at, colour)
    say_over(stage, event.target, _SPARED[event.by].format(event.amount), colour)
    yield 0.38


@cue(ev.TraitsChanged)
def traits_changed(stage: Stage, event: ev.TraitsChanged) -> Beats:
    before = stage.board.figures.get(event.target)
    gained = in_order(event.traits - (before.traits if before else NO_TRAITS))
    yield (
        send(stage, event.source, stage.place_of(event.target), GOLD, TRAIT_ICONS[gained[0]])
        if gained and before
        else 0
    )
    if not gained:
        return
    stage.audio.play("shield" if gained[0] in ("shield", "immune") else "trigger")
    if before:  # a unit that enters with a trait has it printed
        ring(stage, stage.place_of(event.target), GOLD)
        for trait in gained[:3]:
            say_over(stage, event.target, TRAITS[trait].title, GOLD)
        yield 0.35


@cue(ev.AbilitiesChanged)
def abilities_changed(stage: Stage, event: ev.AbilitiesChanged) -> Beats:
    at, before = stage.place_of(event.target), stage.board.figures.get(event.target)
    gains = before is not None and len(event.abilities) > len(before.granted)
    yield send(stage, event.source, at, BOOSTED, "granted") if gains else 0
    if gains:
        stage.audio.play("buff")
        stage.burst(Spray("rune", BOOSTED, 30, 60, 0.8, gravity=-240), at, 10, _BODY)
        say_over(stage, event.target, "New ability", BOOSTED)
        yield 0.35


@cue(ev.StatusRemoved)
def status_removed(stage: Stage, event: ev.StatusRemoved) -> Beats:
    at = stage.place_of(event.target)
    yield send(stage, event.source, at, CREAM)
    stage.audio.play("thaw" if event.status == "freeze" else "heal")
    stage.burst(Spray("star", ICE, 26, 60, 0.8, gravity=-260), at, 16, _BODY)
    say_over(stage, event.target, _CURED[event.status], CREAM)
    yield 0.35


@cue(ev.Readied)
def readied(stage: Stage, event: ev.Readied) -> Beats:
    at = stage.place_of(event.target)
    yield send(stage, event.source, at, READY, "twice")
    stage.audio.play("buff")
    pulse(stage, event.target)
    ring(stage, at, READY)
    say_over(stage, event.target, "Attacks again", READY)
    yield 0.35


@cue(ev.CountersChanged)
def counters_changed(stage: Stage, event: ev.CountersChanged) -> Beats:
    yield 0
    stage.audio.play("counter")
    stage.burst(Spray("bubble", _TEAL, 24, 150, 0.5), stage.place_of(event.uid), 8)
    say_over(stage, event.uid, f"{event.change:+} {event.name or 'counter'}", _TEAL)
    yield 0.3


@cue(ev.ControlChanged)
def control_changed(stage: Stage, event: ev.ControlChanged) -> Beats:
    at, sprite = stage.place_of(event.target), stage.sprite(event.target)

    def cross(progress: float) -> None:
        """The sprite glides to its new place at once, so it is held back."""
        sprite.raised = progress < 1
        sprite.offset = flourishes.arc(at - sprite.at, Vector2(), progress**2 * (3 - 2 * progress), 30)
        stage.burst(Spray("glow", VIOLET, 40, 40, 0.4), sprite.place, 1, _BODY)

    yield send(stage, event.source, at, VIOLET, "stolen")
    stage.audio.play("steal")
    ring(stage, at, VIOLET)
    if not stage.calm:
        stage.tween(0.55, cross)
        pulse(stage, event.target, 0.2, 0.55)
    say_over(stage, event.target, "Goes back" if event.source is None else "Taken", VIOLET)
    yield 0.65
