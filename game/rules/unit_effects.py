"""Effects that pass over heroes (R19)."""

from typing import assert_never

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules import characters, zones
from game.rules.act import Act
from game.rules.aiming import aim, partners, targets
from game.rules.card_effects import put_in_deck
from game.rules.cards import Card
from game.rules.damage import Wound, damage, destroy, doom
from game.rules.descriptions import Lasting
from game.rules.events import CardMoved, Silenced
from game.rules.finding import find
from game.rules.limits import MAX_GIVEN_ABILITIES, MAX_TIMES, MAX_UNITS
from game.rules.loans import forgive, lend, lend_word
from game.rules.pending import Found, Pending
from game.rules.state import SEATS, Unit, new_unit
from game.rules.targeting import abilities_of, place_of
from game.rules.walking import rewritten


def hit_units(act: Act, effect: a.UnitEffect) -> None:
    if isinstance(effect, a.OneUnitEffect):
        if type(effect) in (a.Return, a.Send):
            act.moved([])
        for target in targets(act, effect):
            if type(target) is Unit and _hit_unit(act, effect, target):
                act.amount += 1
    elif isinstance(effect, a.Copy | a.Transform):
        _make_units(act, effect)
    else:
        units = [each for each in targets(act, effect) if isinstance(each, Unit)]
        if isinstance(effect, a.Fight):
            _fight(act, units, partners(act, effect.other, [*units]))
        elif others := partners(act, effect.other, [*units[:1]]):
            _exchange(act, effect, units[0], others[0])


def _hit_unit(act: Act, effect: a.OneUnitEffect, unit: Unit) -> bool:
    """Whether it did anything."""
    run, source = act.run, act.source
    match effect:
        case a.GiveStats():
            _give(act, unit, effect.attack * act.times, effect.health * act.times, effect.lasting)
        case a.GiveKeyword():
            lend_word(act, unit, effect.lasting, effect.keyword, had=effect.keyword in unit.own_keywords)
            characters.set_own_keywords(run, source, unit, unit.own_keywords | {effect.keyword})
        case a.Silence():
            return characters.silence(run, source, unit)
        case a.Destroy():
            return destroy(run, source, unit, act.dealer)
        case a.Return():
            act.cards = (*(act.cards or ()), zones.held(unit.seat, zones.return_to_hand(run, unit), SEATS))
        case a.Send():
            _send(act, unit, effect)
        case a.Sacrifice():
            return _sacrifice(act, unit)
        case a.GiveAbility():
            return _give_ability(act, unit, effect)
        case a.Double():
            attack, health = (max(0, min(stat, MAX_TIMES - stat)) for stat in (unit.attack, unit.health))
            _give(act, unit, attack * effect.attack, health * effect.health, effect.lasting)
        case a.SwapStats():
            _show_stats(act, unit, unit.health, unit.attack)
        case a.TakeControl():
            return _take_control(act, unit, effect.lasting)
        case a.SetOff():
            return _set_off(act, unit, effect.heading)
        case _:
            assert_never(effect)
    return True


def _give(act: Act, unit: Unit, attack: int, health: int, lasting: Lasting) -> None:
    characters.give_stats(act.run, act.source, unit, attack, health)
    if lasting != "always":
        lend(act, unit, lasting, attack=attack, health=health)
    if attack > 0 or health > 0:
        act.run.notice("strengthened", unit)


def set_stats(act: Act, unit: Unit, attack: int | None, health: int | None, lasting: Lasting = "always") -> None:
    """Its own stats, to which Passives still add. Setting Health removes its damage."""
    more_attack = 0 if attack is None else attack - unit.own_attack
    more_health = 0 if health is None else health - unit.own_health
    if lasting == "always":
        forgive(unit, attack=attack is not None, health=health is not None)
    lend(act, unit, lasting, attack=more_attack, health=more_health)
    unit.own_attack += more_attack
    unit.own_health += more_health
    change = 0 if health is None else health + unit.aura_health - unit.health
    characters.restate(act.run, act.source, unit, change)


def _show_stats(act: Act, unit: Unit, attack: int | None, health: int | None) -> None:
    """So that it shows these numbers, with the Passives that it has now."""
    own_attack = None if attack is None else attack - unit.aura_attack
    set_stats(act, unit, own_attack, None if health is None else health - unit.aura_health)


def _exchange(act: Act, effect: a.Exchange, one: Unit, other: Unit) -> None:
    for unit, attack, health in ((one, other.attack, other.health), (other, one.attack, one.health)):
        _show_stats(act, unit, attack if effect.attack else None, health if effect.health else None)
    act.amount += 2


def _fight(act: Act, units: list[Unit], others: list[Unit]) -> None:
    for unit in units:
        for other in others:
            dealt = note_wound(act, damage(act.run, unit.uid, other, unit.attack, "effect", unit))
            act.amount += dealt
            damage(act.run, other.uid, unit, other.attack, "effect", other)


def note_wound(act: Act, wound: Wound) -> int:
    amount, excess = wound
    act.excess, act.did = (act.excess or 0) + excess, True
    return amount


def _sacrifice(act: Act, unit: Unit) -> bool:
    if unit.seat != act.seat:
        return False
    doom(act.run, act.source, unit)
    act.run.notice("sacrificed", unit)
    return True


def _send(act: Act, unit: Unit, effect: a.Send) -> None:
    run, seat = act.run, unit.seat
    zones.depart(run, unit)
    if effect.to != "nowhere":
        put_in_deck(run.state, seat, unit.card, effect.to)
    run.events.append(
        CardMoved(run.step, act.source, unit.card.id, unit.uid, seat, "row", seat, effect.to, SEATS, False)
    )
    act.cards = (*(act.cards or ()), Found(unit.card, seat, None if effect.to == "nowhere" else "deck"))


def _give_ability(act: Act, unit: Unit, effect: a.GiveAbility) -> bool:
    if len(unit.own_abilities) >= MAX_GIVEN_ABILITIES:
        return False
    lend(act, unit, effect.lasting, gift=effect.ability)
    characters.set_own_abilities(act.run, act.source, unit, (*unit.own_abilities, effect.ability))
    return True


def _take_control(act: Act, unit: Unit, lasting: Lasting) -> bool:
    was_borrowed = any(loan.home is not None for loan in unit.loans)
    if unit.seat == act.seat or not zones.change_sides(act.run, act.source, unit):
        return False
    if not was_borrowed:
        lend(act, unit, lasting, home=1 - act.seat)
    unit.fresh = lasting == "always"  # one that is only borrowed would otherwise never attack
    return True


def _set_off(act: Act, unit: Unit, heading: a.Heading) -> bool:
    abilities = [ability for ability in abilities_of(unit) if ability.heading == heading]
    if heading == "echo" and unit.card.script.echo and not unit.silenced:
        abilities.append(a.ECHO)
    for ability in abilities:
        if ability.choice:
            ability = rewritten(ability, _asked_for)
        act.run.queue.append(Pending(ability, unit, unit.seat, subject=unit))
    return bool(abilities)


def _asked_for(part: object) -> object:
    return replace(part, pick="asked") if isinstance(part, a.Target) and part.pick == "chosen" else part


def _make_units(act: Act, effect: a.Copy | a.Transform) -> None:
    units = [each for each in aim(act, effect) if isinstance(each, Unit)]
    if isinstance(effect, a.Copy):
        copies = min(MAX_UNITS, effect.count * act.times)
        act.made([copy for unit in units for _ in range(copies) for copy in _copy(act, unit, effect)])
        return
    shapes = [(unit, find(act, effect.into)) for unit in units if not unit.gone]
    act.made(
        [_transform(act, unit, into[0].card) for unit, into in shapes if into and into[0].card.type == "unit"],
    )


def _copy(act: Act, original: Unit, effect: a.Copy) -> list[Unit]:
    """Burn, Void, Freeze, Armour and counters are not copied."""
    run, card = act.run, original.card
    if effect.echoes:
        return zones.echo(run, original, act.seat)
    if len(run.state.players[act.seat].units) >= MAX_UNITS:
        return []
    own = (card.attack, card.health) if original.gone else (original.own_attack, original.own_health)
    attack, health = effect.stats or own
    copy = new_unit(run.state.new_uid(), act.seat, card, max(0, attack), max(1, health))
    if not original.gone:
        copy.keywords = copy.own_keywords = original.own_keywords
        copy.traits = copy.own_traits = original.own_traits
        copy.own_abilities, copy.silenced = original.own_abilities, original.silenced
        copy.loans = tuple(loan for loan in original.loans if loan.gift or (loan.home is None and not effect.stats))
    zones.enter(run, act.source, copy, zones.place_for_copy(run, original, act.seat), "summoned")
    if copy.silenced:
        run.events.append(Silenced(run.step, act.source, copy.uid))
    if not original.gone and not effect.stats:
        copy.own_attack, copy.turn_attack = attack, original.turn_attack
        characters.restate(run, None, copy, max(original.health - original.max_health, 1 - copy.health))
    return [copy]


def _transform(act: Act, old: Unit, card: Card) -> Unit:
    """A new unit in its place, as ready to attack as the old one was."""
    run, seat, pending = act.run, old.seat, act.pending
    place = place_of(run.state.players[seat].units, old)
    zones.remove(run, old)
    run.events.append(
        CardMoved(run.step, act.source, old.card.id, old.uid, seat, "row", seat, "transformed", SEATS, False)
    )
    unit = new_unit(run.state.new_uid(), seat, card, card.attack, card.health)
    unit.fresh, unit.attacked, unit.used_ability, unit.new = old.fresh, old.attacked, old.used_ability, old.new
    unit.loans = tuple(loan for loan in old.loans if loan.home is not None)
    zones.enter(run, act.source, unit, place, "transformed")
    if pending.it is old:
        pending.asked = (unit,)
    return unit
