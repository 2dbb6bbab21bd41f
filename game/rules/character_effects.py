"""Effects that can reach heroes as well as units."""

from typing import Final, assert_never

from game.rules import abilities as a
from game.rules import statuses
from game.rules.act import Act
from game.rules.aiming import roll_for, targets
from game.rules.characters import lose_keyword, set_shown_stats
from game.rules.counting import has_died
from game.rules.damage import change_armour, damage, heal
from game.rules.events import Readied
from game.rules.loans import lend_word
from game.rules.references import referred_to
from game.rules.standing import adjusted
from game.rules.state import Character, Unit
from game.rules.traits import lose_trait, set_own_traits
from game.rules.unit_effects import hit_units, note_wound, set_stats

FULL_HEALTH: Final = 999
"""Healing for this much heals fully."""


def hit(act: Act, effect: a.AimedEffect) -> None:
    if isinstance(effect, a.UnitsOnly):
        hit_units(act, effect)
    elif isinstance(effect, a.Scatter):
        _scatter(act, effect)
    else:
        for target in targets(act, effect):
            amount = _hit_one(act, effect, target)
            act.amount += amount


def _hit_one(act: Act, effect: a.CharacterEffect, target: Character) -> int:
    """Gives what it came to: the damage, healing or Armour, or 1 if it did anything else."""
    run, source, times = act.run, act.source, act.times
    match effect:
        case a.Damage():
            return note_wound(act, damage(run, source, target, effect.amount * times, "effect", act.dealer))
        case a.Burn():
            return statuses.burn(run, source, target, effect.stacks * times)
        case a.Heal():
            amount = effect.amount * times
            return heal(run, source, target, max(amount, target.max_health) if amount >= FULL_HEALTH else amount)
        case a.Freeze():
            return statuses.freeze(run, source, target, effect.turns * times)
        case a.Void():
            return statuses.void(run, source, target)
        case a.Armour():
            return change_armour(run, source, target, effect.amount * times)
        case a.Remove():
            return sum(_remove(act, target, what) for what in effect.what)
        case a.SetStats():
            _set_stats(act, effect, target)
        case a.GiveTrait():
            lend_word(act, target, effect.lasting, effect.trait, had=effect.trait in target.own_traits)
            set_own_traits(run, source, target, target.own_traits | {effect.trait})
        case a.Ready():
            target.extra_attacks += times
            run.state.intricate = True
            run.events.append(Readied(run.step, source, target.uid))
        case a.Select():
            pass
        case _:
            assert_never(effect)
    return 1


def _scatter(act: Act, effect: a.Scatter) -> None:
    """Passives add to the total, not to each point. No point falls on one who is dying already."""
    run, dealer, points = act.run, act.dealer, effect.amount * act.times
    group = [each for each in referred_to(run, act.pending, effect.target, act.seat) if not each.gone]
    if group and dealer and points > 0:
        points = adjusted(run, "damage_dealt", dealer, points, "effect", group[0])
    struck: dict[int, Character] = {}
    for _ in range(points):
        group = [each for each in group if not has_died(each) and each.health > 0]
        if not group or not run.may_work():
            break
        target = group[roll_for(act, group) if len(group) > 1 else 0]
        struck[target.uid] = target
        amount = note_wound(act, damage(run, act.source, target, 1, "effect", dealer, boosted=True))
        act.amount += amount
    act.single_out(struck.values())


def _remove(act: Act, target: Character, what: a.Removable) -> int:
    """Gives the Armour or the stacks of Burn removed, or 1 for anything else that was there."""
    run, source = act.run, act.source
    match what:
        case "burn" | "freeze" | "void":
            amount = target.burn if what == "burn" else 1
            return amount if statuses.cure(run, source, target, what) else 0
        case "guard" | "haste" | "stealth":
            before = target.keywords
            if isinstance(target, Unit) and what in before:
                lose_keyword(run, source, target, what)
            return target.keywords != before
        case "shield":
            had = what in target.traits
            lose_trait(run, source, target, what)
            return had
        case "armour":
            return change_armour(run, source, target, -target.armour)
    assert_never(what)


def _set_stats(act: Act, effect: a.SetStats, target: Character) -> None:
    attack, health = (None if stat is None else stat * act.times for stat in (effect.attack, effect.health))
    if isinstance(target, Unit):
        set_stats(act, target, attack, health, effect.lasting)
    elif health is not None:
        set_shown_stats(act.run, act.source, target, target.attack, health, target.max_health)
