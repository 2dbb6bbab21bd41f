"""How what could be given becomes a Passive, and who holds it."""

from typing import Literal

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, UNSAID, Clause, Quality, Steps, step
from game.catalog.language.grammar.openings import when
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import USED_UP, Target
from game.rules.walking import rewritten

Qualities = tuple[Quality, ...]
Change = tuple[Literal["plus", "times", "at_most"], int]


def as_passives(boons: Steps) -> Qualities | None:
    """What giving them would do, for as long as the card is in play."""
    result: list[Quality] = []
    for sentence in boons:
        effect, times = sentence.effect, sentence.times
        if getattr(effect, "lasting", "always") != "always" or sentence.condition:
            return None
        match effect:
            case a.GiveStats(target, attack, health):
                result.append(a.StatAura(target, attack, health, times=times))
            case a.GiveKeyword(target, keyword):
                result.append(a.KeywordAura(target, keyword))
            case a.GiveTrait(target, trait):
                result.append(a.TraitAura(target, trait))
            case a.GiveAbility(target, ability):
                result.append(a.AbilityAura(target, ability))
            case a.Copy(target, echoes=True):
                result.append(a.KeywordAura(target, "echo"))  # type: ignore[arg-type]
            case _:
                return None
    return tuple(result)


def held_by(holder: Target, qualities: Qualities) -> Qualities | None:
    if holder.wording in (d.IT.wording, d.IT_JUST_NAMED.wording, d.THIS_UNIT.wording):
        holder = THIS
    if holder.plus:
        first, second = held_by(replace(holder, plus=None), qualities), held_by(holder.plus, qualities)
        return first + second if first and second else None
    if holder.pick == "beside_it":
        holder = Target("adjacent")
    if holder.pick not in ("all", "self", "adjacent", "opposite") or holder.who.side == d.THEIR:
        return None
    result = [_held(holder, each) for each in qualities]
    return None if None in result else tuple(each for each in result if each is not None)


def _held(holder: Target, quality: Quality) -> Quality | None:
    if holder in d.WEAPONS:
        if isinstance(quality, a.StatAura):
            aura = a.WeaponAura(holder.who.side, quality.attack, times=quality.times, condition=quality.condition)
            return None if quality.health else aura
        holder = Target("all", holder.who)
    if isinstance(quality, a.KeywordAura) and holder == THIS and not quality.condition:
        return quality.keyword
    on_arrival: a.Effect | None = None
    if isinstance(quality, a.KeywordAura) and quality.keyword not in d.KEYWORDS:
        on_arrival = a.Copy(UNSAID, echoes=True)
    elif isinstance(quality, a.TraitAura) and quality.trait in USED_UP and (holder != THIS or quality.condition):
        on_arrival = a.GiveTrait(UNSAID, quality.trait)
    if on_arrival is None or not isinstance(quality, a.Standing):
        return rewritten(quality, lambda part: holder if part == UNSAID else part)
    # What is used up or happens once cannot stand, so each unit gets it as it arrives.
    if holder.pick != "all" or not holder.who.units:
        return None
    opening = when("plays_unit" if isinstance(on_arrival, a.Copy) else "enters", holder)
    return Clause((replace(opening, condition=quality.condition),), d.aimed(Target("subject"), step(on_arrival)))


def provided(qualities: Qualities, condition: Condition | None) -> Qualities | None:
    if condition is None:
        return qualities
    result: list[Quality] = []
    for each in qualities:
        if narrowed := _narrowed(each, condition):
            result.append(narrowed)
            continue
        condition = d.meaning_it(condition, THIS)
        if each in d.KEYWORDS:
            each = a.KeywordAura(THIS, each)
        if isinstance(each, Clause):
            result.append(
                replace(
                    each,
                    openings=tuple(replace(one, condition=d.both(one.condition, condition)) for one in each.openings),
                )
            )
        elif isinstance(each, a.Standing) and not (isinstance(each, a.TraitAura) and each.trait in USED_UP):
            result.append(replace(each, condition=d.both(each.condition, condition)))
        else:
            return None
    return tuple(result)


def _narrowed(quality: Quality, condition: Condition) -> Quality | None:
    """In "Your units have +2 Attack while they are damaged", each unit is asked by itself."""
    holder, count = getattr(quality, "target", None), condition.count
    if not (isinstance(quality, a.Standing) and holder and holder.pick != "self" and isinstance(count, c.Characters)):
        return None
    if count.target.wording != d.THEM.wording or not condition.bounds.low:
        return None
    asked = {name: value for name in ("status", "keyword", "stats") if (value := getattr(count.target.who, name))}
    return replace(quality, target=replace(holder, who=replace(holder.who, **asked)))


def counted(qualities: Qualities, times: a.Count | None) -> Qualities | None:
    if times is None:
        return qualities
    numbered = a.StatAura | a.CostChange | a.OwnCost | a.Adjust | a.WeaponAura
    if not all(isinstance(each, numbered) and not each.times for each in qualities):
        return None
    return tuple(replace(each, times=times) for each in qualities if isinstance(each, a.Standing))
