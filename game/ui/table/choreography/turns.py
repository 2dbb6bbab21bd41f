"""Turns, phases, Aether, and the end of the match."""

from functools import partial

from pygame import Vector2

from game.catalog.problems import capitalised
from game.play.chronicle import possessive
from game.rules import events as ev
from game.rules.limits import ABILITIES_PER_ACTION
from game.rules.state import DRAW, SEATS
from game.ui.draw.canvas import SCREEN
from game.ui.draw.particles import Spray
from game.ui.table import flourishes
from game.ui.table.choreography.cues import Beats, cue, ring, say, say_over
from game.ui.table.choreography.moments import feel_the_wound
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, CREAM, FIRE, GOLD, HOSTILE

_AETHER_SPARKS = Spray("star", AETHER, 26, 110, 0.6)
_GOLD_SPARKS = Spray("star", GOLD, 30, 420, 0.9)


def toss_coin(stage: Stage) -> float:
    """Opens the match. Gives the seconds it takes."""
    centre = Vector2(stage.zones.table.center)
    stage.show(1.9, flourishes.coin("first" if stage.viewer == 0 else "second", centre - (0, 50), calm=stage.calm))
    stage.after(0.4, lambda: stage.audio.play("coin"))

    def land() -> None:
        stage.burst(_GOLD_SPARKS, centre - (0, 50), 30)
        say_who_starts(stage, below=120)

    stage.after(0.86, land)
    return 2


def say_who_starts(stage: Stage, below: float = 0) -> float:
    first, at = stage.title_of(0), Vector2(stage.zones.table.center) + Vector2(0, below)
    stage.show(1.1, flourishes.notice(f"{first} {'go' if first == 'You' else 'goes'} first", at))
    stage.after(0.74, lambda: stage.audio.play("shuffle"))
    return 1.1


@cue(ev.TurnStarted)
def turn_started(stage: Stage, event: ev.TurnStarted) -> Beats:
    own, whose = event.seat == stage.viewer, possessive(stage.title_of(event.seat))
    centre = stage.zones.table.center
    banner = flourishes.banner(f"{capitalised(whose)} Turn", centre, GOLD if own else CREAM, calm=stage.calm)
    stage.rehearse(0.1, banner)
    yield 0.1
    stage.audio.play("turn" if own else "turn-enemy")
    stage.show(1.2 if own else 0.9, banner)
    if own:
        stage.burst(_GOLD_SPARKS, centre, 36, (320, 24))
        feel_the_wound(stage, stage.board.sides[event.seat].hero)
    yield 0.7 if own else 0.55


@cue(ev.MulliganOffered)
def mulligan_offered(stage: Stage, event: ev.MulliganOffered) -> Beats:
    yield 0.3
    stage.audio.play("phase")
    ring(stage, stage.side(event.seat).hand.center, GOLD)
    yield 0.2


@cue(ev.PhaseChanged)
def phase_changed(stage: Stage, event: ev.PhaseChanged) -> Beats:
    yield 0
    if event.phase in ("attack", "end"):
        stage.audio.play("phase" if event.phase == "attack" else "end-turn")
    colour = HOSTILE if event.phase == "attack" else GOLD
    stage.burst(Spray("spark", colour, 22, 120, 0.5), stage.zones.phase.center, 12, (110, 8))
    yield 0.2 if event.phase == "end" else 0


@cue(ev.AetherChanged)
def aether_changed(stage: Stage, event: ev.AetherChanged) -> Beats:
    bar, before = stage.side(event.seat).aether, stage.board.sides[event.seat].aether
    yield 0
    stage.burst(_AETHER_SPARKS, bar.center, 3 * abs(event.aether - before), (bar.width * 0.3, 10))
    if event.cause in ("refill", "gained"):
        stage.audio.play("aether", 1 if event.seat == stage.viewer else 0.5)
    is_taken = event.cause == "lost" and stage.board.phase != "end"  # what is left over always goes
    if is_taken:
        stage.audio.play("debuff")
    if event.cause == "gained" or is_taken:
        say_over(stage, event.seat, f"{event.aether - before:+} Aether", AETHER)
        yield 0.3


@cue(ev.SpareAetherTaken)
def spare_aether_taken(stage: Stage, event: ev.SpareAetherTaken) -> Beats:
    zones, seconds = stage.side(event.seat), 0.35
    stage.audio.play("ability")
    ring(stage, zones.spare.center, AETHER, 200)
    stage.show(seconds, flourishes.missile(zones.spare.center, zones.aether.center, AETHER, None))
    yield seconds
    stage.burst(_AETHER_SPARKS._replace(speed=300), zones.spare.center, 20)
    yield 0.2 if stage.is_played_by_hand(event.seat) else 0.7


@cue(ev.PricesChanged)
def prices_changed(stage: Stage, event: ev.PricesChanged) -> Beats:
    yield 0
    stage.audio.play("aether", 0.6)
    for piece in stage.board.sides[event.seat].hand:
        if sprite := stage.cards.get(piece.uid):
            stage.burst(_AETHER_SPARKS, sprite.at + Vector2(-150, -228) * sprite.zoom, 4)


@cue(ev.LoopCut)
def loop_cut(stage: Stage, _event: ev.LoopCut) -> Beats:
    yield 0
    stage.audio.play("silence")
    text = f"A loop: after {ABILITIES_PER_ACTION} abilities, the rest are dropped"
    stage.show(3, flourishes.notice(text, stage.zones.table.center), to_be_read=True)
    yield 1


@cue(ev.Conceded)
def conceded(stage: Stage, event: ev.Conceded) -> Beats:
    yield 0
    stage.audio.play("debuff")
    say(stage, "Concedes", stage.place_of(event.seat), CREAM)
    yield 0.3


@cue(ev.GameEnded)
def game_ended(stage: Stage, event: ev.GameEnded) -> Beats:
    losers = [seat for seat in SEATS if event.winner in (DRAW, 1 - seat)]
    stage.audio.play("hero-death")
    stage.shake(5)
    for seat in losers:
        stage.show(0.45, flourishes.swelling("fx/rays", stage.place_of(seat), 480, FIRE, 0.2), large=True)
    yield 0.45
    stage.shake(26)
    for seat in losers:
        at = stage.place_of(seat)
        stage.show(1.3, flourishes.shatter(partial(stage.hero_token, seat=seat), at, 2))
        ring(stage, at, FIRE, 420)
        stage.burst(Spray("flame", FIRE, 56, 620, 0.9), at, 50)
        stage.burst(Spray("smoke", "#30262c", 110, 200, 1.4, glows=False), at, 10)
    if event.winner == stage.viewer:
        stage.burst(_GOLD_SPARKS._replace(life=1.6, gravity=200), SCREEN.center, 70, (500, 200))
    yield 1.3
