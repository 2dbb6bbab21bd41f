"""Resolving abilities: the queue, and the sentences of each in turn."""

from typing import assert_never

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules import counts
from game.rules.abilities import Aimed, Sentence
from game.rules.act import Act
from game.rules.asking import QuestionError, pause, take_answer
from game.rules.character_effects import hit
from game.rules.compound_effects import unfold
from game.rules.continuation import Stage
from game.rules.counting import count, holds
from game.rules.events import AbilityStarted, LoopCut
from game.rules.limits import ABILITIES_PER_ACTION, MAX_TIMES, WORK_PER_ACTION
from game.rules.pending import Pending, Task
from game.rules.player_effects import affect
from game.rules.references import owner
from game.rules.resolution import Resolution
from game.rules.standing import resolves_twice
from game.rules.steps import end_step
from game.rules.triggers import spending, still_waits


def settle(run: Resolution, then: Stage = "done") -> None:
    """End the step, and resolve everything that is waiting or gets set off (R27, R29).

    If a question stops the action, `then` is where it will go on once the queue is empty.
    """
    if run.board_changed or run.happened or run.casualties or run.state.restless:
        end_step(run)
    else:
        run.step += 1
    if run.queue:
        run.stage = then
        _empty_queue(run)


def answer(run: Resolution, index: int) -> Stage:
    """Resolve the rest of the queue that a question stopped, and say what comes next."""
    _carry_out(run, *take_answer(run, index))
    _empty_queue(run)
    return run.stage


def _empty_queue(run: Resolution) -> None:
    while run.queue:
        pending = run.queue.popleft()
        if not still_waits(run.state, pending):
            continue
        run.resolved += 1
        if run.resolved <= ABILITIES_PER_ACTION:
            _begin(run, pending)
        elif run.resolved == ABILITIES_PER_ACTION + 1:
            run.events.append(LoopCut(run.step))
            run.step += 1


def _begin(run: Resolution, pending: Pending) -> None:
    ability, source, seat = pending.ability, pending.source, pending.seat
    if not pending.todo:
        for sentence in ability.sentences:
            pending.todo += (Task(sentence, seat),)
    if run.state.intricate and not pending.extra and resolves_twice(run, ability.heading, seat):
        run.queue.appendleft(replace(pending, extra=True))
    run.events.append(AbilityStarted(run.step, seat, source.uid, source.card.id, ability.heading))
    run.step += 1
    _carry_out(run, pending)


def _carry_out(run: Resolution, pending: Pending, notes: tuple[object, ...] = ()) -> None:
    while (todo := pending.todo) and run.work <= WORK_PER_ACTION:
        task, pending.todo = todo[0], todo[1:]
        sentence, times = task.sentence, task.times
        if times is None:
            times = _times(run, pending, task) if sentence.condition or sentence.times or pending.ability.once else 1
            if times is None:
                continue
        act, asked = Act(run, pending, pending.source.uid, task.seat, times, notes), pending.asked
        try:
            _do(act, sentence)
        except QuestionError as question:
            pending.todo, pending.asked = (replace(task, times=times), *todo[1:]), asked
            raise pause(act, question) from None
        notes = ()
        end_step(run)


def _times(run: Resolution, pending: Pending, task: Task) -> int | None:
    """What the sentence's numbers are multiplied by, or None if it is skipped."""
    sentence = task.sentence
    reader = pending if task.seat == pending.seat else replace(pending, seat=task.seat)
    if sentence.condition and not holds(run, reader, sentence.condition):
        if sentence.otherwise:
            pending.todo = (*(Task(each, task.seat) for each in sentence.otherwise), *pending.todo)
        else:
            _remember(pending, sentence, 0, False)
        return None
    if pending.ability.once and (spent := spending(pending)) not in run.state.spent:
        run.state.spent += (spent,)
    if sentence.times is None:
        return 1
    times = min(MAX_TIMES, count(run, reader, sentence.times))
    if times > 0 or _sets_a_number(sentence.effect):
        return max(0, times)
    _remember(pending, sentence, 0, False)
    return None


def _sets_a_number(effect: a.Effect) -> bool:
    return isinstance(effect, a.SetStats) or (isinstance(effect, a.ChangeCards) and effect.sets_cost)


def _do(act: Act, sentence: Sentence) -> None:
    effect, pending = sentence.effect, act.pending
    # Only the active player is asked, and goes first, so a question still comes before any change.
    seats = (act.seat,) if sentence.actor == "you" else _actors(act, sentence.actor)
    if isinstance(effect, Aimed):
        for act.seat in seats:
            hit(act, effect)
    elif not isinstance(effect, a.CompoundEffect):
        for act.seat in seats:
            affect(act, effect)
    elif sentence.actor == "you":
        unfold(act, effect)
        return
    else:
        pending.todo = (*(Task(Sentence(effect), seat, act.times) for seat in seats), *pending.todo)
        return
    if not pending.todo:
        return
    if act.those is not None:
        pending.those = act.those
    if act.cards is not None:
        pending.cards = act.cards
    if act.excess is not None:
        pending.excess = act.excess
    amount = pending.amount if type(effect) is a.Select else act.amount
    _remember(pending, sentence, amount, act.did or act.amount > 0)


def _actors(act: Act, actor: a.Actor) -> tuple[int, ...]:
    match actor:
        case "you":
            return (act.seat,)
        case "opponent":
            return (1 - act.seat,)
        case "both":
            return (act.run.state.active, 1 - act.run.state.active)
        case "owner":
            hero = owner(act.run, act.pending)
            return (hero.seat,) if hero else ()
    assert_never(actor)


def _remember(pending: Pending, sentence: Sentence, amount: int, did: bool) -> None:
    """A sentence that reads "that much" or "if you do" leaves it as it was, so that the next may read it too."""
    read = _kinds_in(sentence.times) if sentence.times else ()
    if sentence.condition:
        read += _kinds_in(sentence.condition.count)
    if counts.ThatMuch not in read:
        pending.amount = amount
    if counts.Did not in read:
        pending.did = did


def _kinds_in(what: counts.Count) -> tuple[type, ...]:
    match what:
        case counts.Half():
            return _kinds_in(what.count)
        case counts.Lead():
            return _kinds_in(what.count) + _kinds_in(what.over)
        case counts.Joined():
            return tuple(kind for each in what.conditions for kind in _kinds_in(each.count))
    return (type(what),)
