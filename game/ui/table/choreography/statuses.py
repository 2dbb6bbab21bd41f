"""Burn, Freeze, Void, Silence, and changes to stats and keywords."""

from game.rules import events as ev
from game.rules.state import SEATS
from game.ui.draw.faces import TOKEN
from game.ui.draw.particles import Spray
from game.ui.keywords import KEYWORD_TABLE
from game.ui.table import flourishes
from game.ui.table.choreography.cues import Beats, count_up, cue, pulse, ring, say_over, send
from game.ui.table.stage import Stage
from game.ui.theme import BOOSTED, CREAM, FIRE, GOLD, HURT, ICE, VIOLET, Colour

_ICE_SHARDS = Spray("shard", ICE, 28, 320, 0.7, gravity=520, glows=False)
_SMOKE = Spray("smoke", "#2a3038", 96, 110, 0.9, glows=False)
_BODY = (56, 64)


def _afflict(stage: Stage, source: int, target: int, keyword: str, word: str, colour: Colour, spray: Spray) -> Beats:
    at, row = stage.place_of(target), KEYWORD_TABLE[keyword]
    stage.audio.play(row.sound)
    yield send(stage, source, at, colour, row.icon)
    ring(stage, at, colour)
    pulse(stage, target, -0.08, 0.2)
    stage.burst(spray, at, 18, _BODY)
    say_over(stage, target, word, colour)
    yield 0.4


@cue(ev.Burned)
def burned(stage: Stage, event: ev.Burned) -> Beats:
    word = KEYWORD_TABLE["burn"].label + f" ×{event.stacks}" * (event.stacks > 1)
    return _afflict(stage, event.source, event.target, "burn", word, FIRE, Spray("flame", FIRE, 54, 130, 0.7, -480))


@cue(ev.Frozen)
def frozen(stage: Stage, event: ev.Frozen) -> Beats:
    word = KEYWORD_TABLE["freeze"].state
    return _afflict(stage, event.source, event.target, "freeze", word, ICE, Spray("snow", ICE, 34, 230, 0.8))


@cue(ev.Voided)
def voided(stage: Stage, event: ev.Voided) -> Beats:
    word = KEYWORD_TABLE["void"].label
    return _afflict(stage, event.source, event.target, "void", word, VIOLET, Spray("rune", VIOLET, 36, 170, 0.9))


@cue(ev.Silenced)
def silenced(stage: Stage, event: ev.Silenced) -> Beats:
    at = stage.place_of(event.target)
    stage.show(0.34, flourishes.stamp(lambda canvas: canvas.picture("unit/silenced", TOKEN.size), at))
    word = KEYWORD_TABLE["silence"].state
    return _afflict(stage, event.source, event.target, "silence", word, CREAM, Spray("star", CREAM, 24, 200))


@cue(ev.BurnFaded)
def burn_faded(stage: Stage, event: ev.BurnFaded) -> Beats:
    yield 0
    stage.audio.play("burn-tick")
    stage.burst(_SMOKE._replace(gravity=-240), stage.place_of(event.target), 2 if event.stacks else 7, _BODY)


@cue(ev.FreezeFaded)
def freeze_faded(stage: Stage, event: ev.FreezeFaded) -> Beats:
    yield 0
    stage.audio.play("thaw")
    stage.burst(_ICE_SHARDS, stage.place_of(event.target), 5 if event.turns else 20, _BODY)
    yield 0.3


@cue(ev.StatsChanged)
def stats_changed(stage: Stage, event: ev.StatsChanged) -> Beats:
    at, before = stage.place_of(event.target), stage.board.figures.get(event.target)
    attack, health = (event.attack - before.attack, event.health - before.health) if before else (0, 0)
    colour = BOOSTED if attack + health >= 0 else HURT
    yield send(stage, event.source, at, colour)
    stage.audio.play("buff" if colour == BOOSTED else "debuff", 0.6 if event.source is None else 1)
    rising = -1 if colour == BOOSTED else 1
    stage.burst(Spray("spark", colour, 26, 30, 0.6, gravity=620 * rising), stage.place_of(event.target), 10, _BODY)
    if attack or health:
        pulse(stage, event.target, -0.1 * rising)
        count_up(
            stage,
            f"{health:+}" if event.target in SEATS else f"{attack:+}/{health:+}",
            stage.following(event.target),
            colour,
        )
    yield 0.15 if event.source is None else 0.38


@cue(ev.KeywordsChanged)
def keywords_changed(stage: Stage, event: ev.KeywordsChanged) -> Beats:
    at, before = stage.place_of(event.target), stage.board.figures.get(event.target)
    had = before.keywords if before else event.keywords
    gained = [KEYWORD_TABLE[keyword] for keyword in sorted(event.keywords - had)]
    yield send(stage, event.source, at, GOLD, gained[0].icon) if gained else 0
    if "stealth" in had ^ event.keywords:
        stage.burst(_SMOKE, at, 9, _BODY)
    if "stealth" in had - event.keywords:
        stage.audio.play("reveal")
    for row in gained:
        stage.audio.play(row.sound)
        say_over(stage, event.target, row.label, GOLD)
        ring(stage, at, GOLD)
    yield 0.35 if gained else 0.1
