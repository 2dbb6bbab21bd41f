"""Effects made of sentences: they put more on an ability's list of things to do."""

from typing import Final, assert_never

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules.abilities import Sentence
from game.rules.act import Act
from game.rules.aiming import choosable
from game.rules.asking import ask
from game.rules.choice import Option
from game.rules.descriptions import Stored
from game.rules.events import ChanceRolled, Promised, PromiseEnded
from game.rules.finding import in_zones
from game.rules.pending import Delayed, Task
from game.rules.references import matching
from game.rules.resolution import Resolution

_YES_OR_NO: Final = (Option("Yes"), Option("No"))


def unfold(act: Act, effect: a.CompoundEffect) -> None:
    match effect:
        case a.Repeat():
            _do_next(act, effect.sentences, effect.count * act.times)
        case a.ChooseOne():
            _do_next(act, _mode(act, effect).sentences, act.times)
        case a.May():
            _offer(act, effect.mode)
        case a.Later():
            _put_off(act, effect)
        case _:
            assert_never(effect)


def _do_next(act: Act, sentences: tuple[Sentence, ...], rounds: int) -> None:
    if rounds > 0 and sentences and act.run.may_work(len(sentences)):
        again = (Task(Sentence(a.Repeat(sentences)), act.seat, rounds - 1),) if rounds > 1 else ()
        act.pending.todo = (*(Task(each, act.seat) for each in sentences), *again, *act.pending.todo)


def _mode(act: Act, effect: a.ChooseOne) -> a.Mode:
    run, modes = act.run, effect.modes
    if effect.at_random:
        index = run.dice(run.state, len(modes))
        run.events.append(ChanceRolled(run.step, act.source, "number", index + 1))
        return modes[index]
    options = [Option(mode.wording or f"Option {number}") for number, mode in enumerate(modes, 1)]
    possible = [index for index, mode in enumerate(modes) if _can_begin(act, mode)]
    return modes[ask(act, "Choose one", options, sensible=possible)]


def _offer(act: Act, mode: a.Mode) -> None:
    """Chance says yes to whatever has no price."""
    prompt = f"You may {mode.wording[:1].lower()}{mode.wording[1:]}".rstrip(". ") if mode.wording else "Do it?"
    if _can_begin(act, mode) and ask(act, prompt, _YES_OR_NO, sensible=() if _has_a_price(mode) else (0,)) == 0:
        _do_next(act, mode.sentences, act.times)
    else:
        act.pending.amount, act.pending.did = 0, False


def _can_begin(act: Act, mode: a.Mode) -> bool:
    """False if the player can see that its first sentence is a price they cannot pay, or all of it has no object."""
    if not mode.sentences or mode.sentences[0].actor != "you" or mode.sentences[0].condition:
        return True
    if len(mode.sentences) > 1 and not _has_a_price(mode):
        return True
    state = act.run.state
    match effect := mode.sentences[0].effect:
        case a.LoseAether(amount, payment=True):
            return state.players[act.seat].aether >= amount
        case a.AddCounters(name, amount) if amount < 0:
            return name in state.counters_on(act.source)
        case a.Move(Stored(zone="hand", side="friendly") | Stored(zone="fallen") as stored):
            return any(stored.kind.fits(found.card) for found in in_zones(state, stored, act.seat))
        case a.Aimed(a.Target(pick="asked", plus=None)):
            return bool(choosable(act, effect))
        case a.Aimed(a.Target(pick="random", plus=None)):
            return bool(matching(act.run, act.pending, a.reach(effect), act.seat))
    return True


def _has_a_price(mode: a.Mode) -> bool:
    match mode.sentences[0].effect if mode.sentences else None:
        case a.LoseAether() | a.Sacrifice() | a.Move(Stored(zone="hand", side="friendly"), "fallen" | "nowhere"):
            return True
        case a.AddCounters(_, amount):
            return amount < 0
        case a.Damage(target) | a.Destroy(target):
            return target.pick == "self" or target.who.side == "friendly"
    return False


def _put_off(act: Act, effect: a.Later) -> None:
    run, pending = act.run, act.pending
    turn = run.state.turn if effect.when == "end_of_turn" else run.next_turn_of(act.seat)
    todo = (Task(Sentence(a.Repeat(effect.sentences)), act.seat, act.times),)
    later = replace(pending, todo=todo, extra=True, combatants=pending.combatants or run.combatants)
    run.state.delayed += (Delayed(turn, later.detached(), act.seat, effect.when),)
    run.events.append(Promised(run.step, act.source, act.seat, pending.source.card.id, effect.when))
    pending.did = True


def queue_delayed(run: Resolution, *, at_end: bool) -> None:
    """Those whose time has come, in the order they were put off."""
    state, waiting = run.state, []
    for delayed in state.delayed:
        if delayed.at_end == at_end and delayed.turn <= state.turn:
            run.events.append(PromiseEnded(run.step, delayed.seat, delayed.card.id, delayed.when))
            run.queue.append(delayed.pending.attached(state))
        else:
            waiting.append(delayed)
    state.delayed = tuple(waiting)
