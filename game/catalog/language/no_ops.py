"""Warnings for text that reads well, and can never do anything."""

from collections.abc import Iterator

from game.catalog.language import drafts as d
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Ability, Script
from game.rules.descriptions import Stat, Target, Who
from game.rules.limits import DESTROY_HEALTH, MAX_UNITS
from game.rules.walking import parts_of_type

Warning_ = tuple[str, str, str | None]
"""The phrase to mark, why it does nothing, and what could stand in its place."""
_NUMBERS = ("amount", "count", "attack", "health", "durability", "change", "cost")


def no_ops(script: Script) -> Iterator[Warning_]:
    cannot_attack = a.TraitAura(d.THIS, "cannot_attack") in script.passives
    for ability in script.abilities:
        if cannot_attack and ability.heading == "on_attack":
            yield "On Attack", "this unit cannot attack", None
        for sentence in a.flattened(ability.sentences):
            yield from _of_an_effect(sentence.effect, ability)
    for passive in script.passives:
        if isinstance(passive, a.StatAura | a.KeywordAura) and d.is_hero(passive.target):
            yield "hero", "heroes have no stats or keywords to change", "Weapon"
        elif isinstance(passive, a.StatAura | a.CostChange | a.OwnCost) and _is_all_zero(passive):
            yield "0", "its numbers are all 0", None
    for condition in parts_of_type(script, c.Condition):
        count = condition.count
        if (
            isinstance(count, c.Characters)
            and count.target.pick == "all"
            and condition.bounds.low > _most(count.target.who)
        ):
            yield str(condition.bounds.low), f"a player never has more than {MAX_UNITS} units", None
    if any(_no_one_fits(who) for who in parts_of_type(script, Who)):
        yield "with", "no unit can fit that description", None


def _of_an_effect(effect: a.Effect, ability: Ability) -> Iterator[Warning_]:
    if (
        not isinstance(effect, a.SetStats | a.Move | a.Copy)
        and not getattr(effect, "sets_cost", False)
        and _is_all_zero(effect)
    ):
        yield "0", "its numbers are all 0", None
    if ability.heading == "end_of_turn" and (
        isinstance(effect, a.GainAether | a.Ready) or getattr(effect, "this_turn", False)
    ):
        yield "End of Turn", "the turn is over before that could be used", "Start of Turn"
    if not isinstance(effect, a.Aimed):
        return
    target = effect.target
    if d.is_hero(target) and isinstance(effect, a.UnitsOnly) and not target.plus:
        hero = "your hero" if target == d.YOU else "the enemy hero"
        gives = isinstance(effect, a.GiveStats) and target == d.YOU
        yield (
            hero,
            "it works on units, and passes over heroes",
            "your Weapon" if gives else "a friendly unit" if target == d.YOU else "an enemy unit",
        )
    if isinstance(effect, a.Destroy) and _lowest(target.who, "health") > DESTROY_HEALTH:
        yield "Destroy", f"Destroy works only on a unit with {DESTROY_HEALTH} or less Health", "Deal 5 damage to"
    if target.pick == "chosen" and target.who.side == "enemy" and target.who.keyword == "stealth":
        yield "an enemy unit", "a unit with Stealth cannot be chosen", "a random enemy unit"
    if _has_died(target, ability) and not isinstance(effect, a.Copy | a.Select | a.SetOff):
        unit = "this" if target.pick == "self" else "that"
        yield f"{unit} unit", "it has left play by then", "it" if isinstance(effect, a.Return) else None


def _has_died(target: Target, ability: Ability) -> bool:
    watch = ability.watch
    if watch is None or watch.moment != "dies" or target.plus:
        return False
    return target.pick == "subject" or target.pick == watch.subject.pick == "self"


def _is_all_zero(part: object) -> bool:
    numbers = [getattr(part, name) for name in _NUMBERS if type(getattr(part, name, None)) is int]
    return bool(numbers) and not any(numbers)


def _most(who: Who) -> int:
    return (MAX_UNITS * who.units + who.heroes) * (2 if who.side == "any" else 1)


def _lowest(who: Who, stat: Stat) -> int:
    return max((bounds.low for each, bounds in who.stats if each == stat), default=0)


def _no_one_fits(who: Who) -> bool:
    too_low = (
        bounds.high is not None and bounds.high < max(_lowest(who, stat), stat == "health")
        for stat, bounds in who.stats
    )
    return any(too_low) or (who.keyword is not None and who.keyword == who.without)
