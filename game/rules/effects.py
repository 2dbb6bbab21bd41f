"""Resolving abilities: the queue, and each kind of sentence."""

from game.rules import abilities, characters, statuses, zones
from game.rules.abilities import Aimed, Effect, Sentence, UnitsOnly
from game.rules.counting import count, referred_to
from game.rules.events import AbilityStarted, ChancePicked, LoopCut
from game.rules.limits import ABILITIES_PER_ACTION, MAX_AETHER, MAX_TIMES
from game.rules.resolution import Pending, Resolution
from game.rules.state import Character, Unit
from game.rules.steps import end_step
from game.rules.targeting import everyone
from game.rules.triggers import still_waits


def settle(run: Resolution) -> None:
    """End the step, and resolve everything that is waiting or gets set off (R27, R29)."""
    end_step(run)
    while run.queue:
        pending = run.queue.popleft()
        if not still_waits(run.state, pending):
            continue
        run.resolved += 1
        if run.resolved <= ABILITIES_PER_ACTION:
            _resolve(run, pending)
        elif run.resolved == ABILITIES_PER_ACTION + 1:
            run.events.append(LoopCut(run.step))
            run.step += 1


def _resolve(run: Resolution, pending: Pending) -> None:
    source = pending.source
    run.events.append(AbilityStarted(run.step, pending.seat, source.uid, source.card.id, pending.ability.heading))
    run.step += 1
    for sentence in pending.ability.sentences:
        times = _times(run, pending, sentence)
        if not times:
            continue
        if isinstance(effect := sentence.effect, Aimed):
            for target in _targets(run, pending, effect):
                _hit(run, source.uid, effect, target, times)
        else:
            _do(run, pending, effect, times)
        end_step(run)


def _times(run: Resolution, pending: Pending, sentence: Sentence) -> int:
    condition = sentence.condition
    if condition and not condition.bounds.hold(count(run, pending, condition.count)):
        return 0
    return min(MAX_TIMES, count(run, pending, sentence.times)) if sentence.times else 1


def _targets(run: Resolution, pending: Pending, effect: Aimed) -> list[Character]:
    if effect.target.pick != "random":
        return [each for each in referred_to(run, pending, effect.target) if not each.gone]
    candidates = everyone(run.state, abilities.reach(effect), pending.seat, pending.source.uid)
    if len(candidates) < 2:
        return candidates
    picked = candidates[run.dice(run.state, len(candidates))]
    run.events.append(ChancePicked(run.step, pending.source.uid, tuple(each.uid for each in candidates), picked.uid))
    return [picked]


def _hit(run: Resolution, source: int, effect: Aimed, target: Character, times: int) -> None:
    match effect:
        case abilities.Damage():
            characters.damage(run, source, target, effect.amount * times, "effect")
        case abilities.Heal():
            characters.heal(run, source, target, effect.amount * times)
        case abilities.Burn():
            statuses.burn(run, source, target, effect.stacks * times)
        case abilities.Freeze():
            statuses.freeze(run, source, target)
        case abilities.Void():
            statuses.void(run, source, target)
        case UnitsOnly() if isinstance(target, Unit):
            _hit_unit(run, source, effect, target, times)


def _hit_unit(run: Resolution, source: int, effect: UnitsOnly, unit: Unit, times: int) -> None:
    match effect:
        case abilities.GiveStats():
            characters.give_stats(run, source, unit, effect.attack * times, effect.health * times)
            if effect.this_turn:
                unit.turn_attack += effect.attack * times
        case abilities.GiveKeyword():
            characters.set_own_keywords(run, source, unit, unit.own_keywords | {effect.keyword})
        case abilities.Silence():
            characters.silence(run, source, unit)
        case abilities.Destroy():
            characters.destroy(run, source, unit)
        case abilities.Return():
            zones.return_to_hand(run, unit)


def _do(run: Resolution, pending: Pending, effect: Effect, times: int) -> None:
    source, seat = pending.source, pending.seat
    match effect:
        case abilities.Draw():
            _draw(run, seat, effect.count * times)
        case abilities.Summon():
            zones.summon(run, source.uid, seat, effect.ref.card, effect.count * times)
        case abilities.AddToHand():
            for _ in range(effect.count):
                zones.add_to_hand(run, source.uid, seat, effect.ref.card)
        case abilities.GainAether():
            gained = run.state.players[seat].aether + effect.amount * times
            zones.set_aether(run, seat, min(MAX_AETHER, gained), "gained")
        case abilities.GiveWeapon():
            zones.change_weapon(run, source.uid, seat, effect.attack * times, effect.durability * times)
        case abilities.Echo() if isinstance(source, Unit):
            zones.echo(run, source)


def _draw(run: Resolution, seat: int, cards: int) -> None:
    """The cards that are there come in one step; each fatigue is a step of its own (R5)."""
    drawn = min(cards, len(run.state.players[seat].deck))
    for _ in range(drawn):
        zones.draw(run, seat)
    if not run.state.rules.no_fatigue:
        for _ in range(cards - drawn):
            end_step(run)
            zones.draw(run, seat)
