"""Choices, chance, and what is put off until later."""

from pygame import Vector2

from game.play.narration import WHEN
from game.rules import events as ev
from game.rules.view import UNKNOWN
from game.ui.draw.canvas import Canvas
from game.ui.table import flourishes
from game.ui.table.board_parts import Promise
from game.ui.table.choreography.cues import Beats, cue, ring, say, say_over, send
from game.ui.table.layout import lined_up
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, BOOSTED, CREAM, GOLD, HURT

_SECONDS_A_LETTER = 0.02


@cue(ev.ChoiceOffered)
def choice_offered(stage: Stage, event: ev.ChoiceOffered) -> Beats:
    yield 0.1
    stage.audio.play("offer", 1 if event.seat == stage.viewer else 0.6)
    ring(stage, stage.place_of(event.source), GOLD)
    yield 0 if stage.is_played_by_hand(event.seat) else 0.9


@cue(ev.ChoiceMade)
def choice_made(stage: Stage, event: ev.ChoiceMade) -> Beats:
    seen = stage.seen(event)
    option = seen.option if seen else ev.Offer(UNKNOWN.name, UNKNOWN.id)
    yield 0
    stage.audio.play("dice" if event.by_chance else "choose")
    if option.character is not None:
        at = stage.place_of(option.character)
        stage.show(0.5, flourishes.swelling("fx/reticle", at, 170, GOLD, 1.5, 0.9))
    if stage.is_played_by_hand(event.seat) and not event.by_chance:
        return
    if option.character is not None:
        yield 0.45
        return
    chooser = "Chance" if event.by_chance else stage.title_of(event.seat)
    text = f"{chooser} chose in secret" if option.card == UNKNOWN.id else f"{chooser} chose: {option.label}"
    seconds = 0.8 + len(text) * _SECONDS_A_LETTER
    stage.show(seconds + 0.5, flourishes.notice(text, stage.zones.phase.center, GOLD), to_be_read=True)
    yield seconds


@cue(ev.ChanceRolled)
def chance_rolled(stage: Stage, event: ev.ChanceRolled) -> Beats:
    at = stage.place_of(event.source)

    def tumble(canvas: Canvas, progress: float) -> None:
        angle = 0 if stage.calm else round(12 * (1 - progress) ** 2) * 30
        canvas.put(canvas.turned(canvas.picture("icon/chance", 84), angle, resting=False), at)

    seconds = 0.2 if event.what == "cards" else 0.5
    stage.audio.play("dice")
    stage.show(seconds, tumble)
    yield seconds
    if event.what == "chance":
        say_over(stage, event.source, *(("Lucky", BOOSTED) if event.result else ("No luck", HURT)))
    elif event.what == "number":
        say_over(stage, event.source, f"Rolled {event.result}", CREAM)
    yield 0 if event.what == "cards" else 0.35


@cue(ev.Promised)
def promised(stage: Stage, event: ev.Promised) -> Beats:
    at, is_discount = Vector2(stage.side(event.seat).promises.midleft) + Vector2(28, 0), event.what == "discount"
    yield send(stage, event.source, at, GOLD, "discount" if is_discount else "turn")
    stage.audio.play("trigger")
    ring(stage, at, GOLD, 150)
    whose = "your" if event.seat == stage.viewer else "their"
    words = "Costs will change" if is_discount else WHEN[event.what].format(whose=whose).capitalize()
    say(stage, words, at + Vector2(60, 0 if event.seat == stage.viewer else 110), GOLD)
    yield 0.4


@cue(ev.PromiseEnded)
def promise_ended(stage: Stage, event: ev.PromiseEnded) -> Beats:
    promises, promise = stage.board.sides[event.seat].promises, Promise(stage.library[event.card], event.what)
    places = lined_up(stage.side(event.seat).promises, len(promises))
    at = places[promises.index(promise)] if promise in promises else stage.side(event.seat).promises.center
    yield 0
    stage.audio.play("counter")
    ring(stage, at, AETHER, 170)
    yield 0 if event.what == "discount" else 0.25


@cue(ev.RefillChanged)
def refill_changed(stage: Stage, event: ev.RefillChanged) -> Beats:
    side, at = stage.board.sides[event.seat], Vector2(stage.side(event.seat).aether.center)
    once, always = event.next_refill - side.next_refill, event.every_refill - side.every_refill
    yield send(stage, event.source, at, AETHER)
    if event.source is not None:
        gains = once + always >= 0
        stage.audio.play("aether" if gains else "debuff")
        ring(stage, at, AETHER if gains else HURT, 200)
        words = f"{always:+} Aether every turn" if always else f"{once:+} Aether next turn"
        say(stage, words, at + Vector2(0, -40 if event.seat == stage.viewer else 130), AETHER if gains else HURT)
        yield 0.4
