"""From the passages of a text to its script."""

from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Clause, Opening, Quality, Steps
from game.catalog.language.fitting import fitted
from game.catalog.language.grammar.openings import ON_PLAY
from game.catalog.language.grammar.triggers import in_their_turn
from game.catalog.language.problems import MisfitError
from game.catalog.language.pronouns import Resolver
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Ability, Script
from game.rules.cards import CardType
from game.rules.counts import Condition
from game.rules.descriptions import ANY_CARD, Bounds, Printed, Stored
from game.rules.walking import parts, parts_of_type, rewritten

T = TypeVar("T")


def assembled(draft: tuple[Quality, ...], card_type: CardType) -> Script:
    """Raises MisfitError."""
    keywords: set[a.Keyword] = set()
    abilities: list[Ability] = []
    passives: list[a.Passive] = []
    places: list[int] = []
    requires = None
    for each in _with_one_on_play(draft):
        if isinstance(each, Clause):
            clause = in_their_turn(each)
            if card_type == "world" and all(one.watch and one.watch.subject == d.BOTH for one in clause.openings):
                clause = replace(clause, steps=d.with_side(clause.steps, "friendly"))
            abilities += [fitted(_ability(opening, clause.steps), card_type) for opening in clause.openings]
        elif isinstance(each, Condition):
            requires = d.both(requires, _by_itself(each))
        elif isinstance(each, a.Standing):
            passives.append(
                fitted(_passive(d.with_side(each, "friendly") if card_type == "world" else each), card_type)
            )
            passives[-1] = _apart_from(passives[-1], passives[:-1])
            places.append(len(abilities))
        elif each in d.KEYWORDS:
            keywords.add(each)
    after = tuple(places) if any(place < len(abilities) for place in places) else ()
    script = Script(frozenset(keywords), "echo" in draft, tuple(abilities), tuple(passives), requires, after)
    if any(getattr(each, "side", None) == d.THEIR for each in parts(script)):
        raise MisfitError(
            "their", 'nothing says whose that is; say "your" or "your opponent\'s"', instead="your opponent's"
        )
    if any(isinstance(each, Ability) and not each.sentences for each in parts(script)):
        raise MisfitError("", "that comes to no effect at all")
    if d.X in parts(script):
        raise MisfitError("X", 'nothing says what X is; add ", where X is ..."')
    return rewritten(_with_counters_named(script), _plain)


def _with_counters_named(script: Script) -> Script:
    """On a card that puts one kind of counter, "them" and "counters" are that kind."""
    names = {each.name for each in parts_of_type(script, a.AddCounters) if each.amount > 0}
    name = names.pop() if len(names) == 1 else ""

    def named(part: object) -> object:
        is_vague = isinstance(part, a.AddCounters | c.Counters) and part.name in ("", d.THOSE_COUNTERS)
        return replace(part, name=name) if is_vague and isinstance(part, a.AddCounters | c.Counters) else part

    return rewritten(script, named)


def _with_one_on_play(draft: tuple[Quality, ...]) -> list[Quality]:
    """A card has one On Play, so "Combo:" and the like join it."""
    result: list[Quality] = []
    first = None
    for each in draft:
        if not isinstance(each, Clause) or [opening.heading for opening in each.openings] != ["on_play"]:
            result.append(each)
            continue
        condition = each.openings[0].condition
        steps = d.provided(condition, each.steps) if condition else each.steps
        if first is None:
            first = len(result)
            result.append(Clause((ON_PLAY,), steps))
        elif isinstance(earlier := result[first], Clause):
            result[first] = replace(earlier, steps=earlier.steps + steps)
    return result


def _ability(opening: Opening, steps: Steps) -> Ability:
    opening, steps = _after_the_fight(opening, steps)
    resolver, steps = Resolver(opening.heading, opening.watch), _measured_before_breaking(steps)
    condition, requires = opening.condition, opening.requires
    if opening.heading == "ability":
        for paid in opening.price:
            requires = d.both(requires, needed) if (needed := _needed_to_pay(paid.effect)) else requires
    elif requires:
        condition, requires = d.both(condition, requires), None
    sentences = resolver.steps(opening.price + (d.provided(condition, steps) if condition else steps))
    is_once_anyway = opening.heading == "on_play" or (opening.heading == "ability" and opening.once == "turn")
    once = None if is_once_anyway or opening.heading == "on_death" else opening.once
    never_stays_dead = a.Sentence(a.Move(Printed(d.THIS), "play")) in sentences and d.leans_on_it(steps)
    if opening.heading == "on_death" and (never_stays_dead or (opening.once and Printed(d.THIS) in parts(sentences))):
        reason = (
            'a card that comes back has no memory of dying; it can "come back with 1 Health the first time it dies"'
        )
        raise MisfitError("first time", reason, impossible=True)
    requires = _by_itself(requires)
    return Ability(opening.heading, sentences, opening.watch, opening.cost, None, "", once, requires)


def _after_the_fight(opening: Opening, steps: Steps) -> tuple[Opening, Steps]:
    """On Attack comes before the blows, so "On Attack: If the target dies" is a trigger on killing."""
    first = steps[0]
    count = first.condition.count if first.condition and first.condition.bounds.low else None
    if (
        len(steps) == 1
        and opening.heading == "on_attack"
        and isinstance(count, c.Died)
        and d.is_pronoun(count.target)
        and not first.otherwise
    ):
        return replace(opening, heading="when", watch=a.Watch("kills", d.THIS)), (replace(first, condition=None),)
    if opening.watch and opening.watch.moment in ("dies", "damaged", "survives"):
        steps = rewritten(steps, lambda part: a.Target("dealer") if part == a.Target("attacker") else part)
    return opening, steps


def _measured_before_breaking(steps: Steps) -> Steps:
    """In "Break their Weapon and gain Armour equal to its Attack", the Weapon is read while it is still there."""
    for place, (first, second) in enumerate(pairwise(steps)):
        if first.effect != a.Break("weapon"):
            continue
        side: a.Side = "friendly" if first.actor == "you" else "enemy"
        if second.times == c.Holding("weapon_durability"):
            measured = c.Holding("weapon_durability", side)
        elif isinstance(second.times, c.StatOf) and second.times.stat == "attack" and d.leans_on_it(second.times):
            measured = c.Holding("weapon_attack", side)
        else:
            continue
        return (*steps[:place], replace(second, times=measured), first, *steps[place + 2 :])
    return steps


def _needed_to_pay(price: a.Effect) -> Condition | None:
    match price:
        case a.Move(Stored(zone, pick, kind, count), _) if pick != "all":
            return Condition(
                c.Holding("cards") if (zone, kind) == ("hand", ANY_CARD) else c.CardsIn(zone, kind), Bounds(count)
            )
        case a.AddCounters(name, amount) if amount != -d.EVERYTHING:
            return Condition(c.Counters(name), Bounds(-amount))
        case a.Break("weapon" | "relic" as slot):
            return Condition(c.Holding(slot))
    return None


def _passive(passive: a.Passive) -> a.Passive:
    if isinstance(passive, a.AbilityAura):
        return replace(passive, condition=_by_itself(passive.condition))
    return _by_itself(passive)


def _apart_from(passive: a.Passive, earlier: list[a.Passive]) -> a.Passive:
    """After "Beasts have +1/+1", "all other units" are those that are no Beasts."""
    target, before = getattr(passive, "target", None), getattr(earlier[-1], "target", None) if earlier else None
    if (
        target
        and before
        and before.who.tribe
        and not before.who.other
        and target.who == a.Who(before.who.side, other=True)
    ):
        return replace(passive, target=replace(target, who=a.Who(before.who.side, not_tribe=before.who.tribe)))
    return passive


def _by_itself(part: T) -> T:
    """With no sentence before it, "it" is the card and "they" are the opponent."""
    return d.with_side(Resolver(None, None).part(part), "enemy")


def _plain(part: object) -> object:
    """One script for one meaning, however it was put."""
    if isinstance(part, a.Target) and part.wording:
        return replace(part, wording="")
    if (
        isinstance(part, a.Target)
        and part.pick == "all"
        and part.plus
        and part.plus == a.Target("all", a.Who(part.who.side))
        and not part.who.units
    ):
        return a.Target("all", a.Who(part.who.side, heroes=True))
    if isinstance(part, a.Who) and part.other and part.side == "enemy" and part.except_it:
        return replace(part, other=False)
    if (
        isinstance(part, Condition)
        and isinstance(part.count, c.Holding)
        and part.count.what == "turn"
        and not part.bounds.low
    ):
        return Condition(c.Holding("turn", "enemy" if part.count.side == "friendly" else "friendly"))
    if isinstance(part, Ability | a.Repeat | a.Later | a.Mode):
        return replace(part, sentences=_unwrapped(part.sentences))
    return part


def _unwrapped(sentences: Steps) -> Steps:
    result: Steps = ()
    for each in sentences:
        effect = each.effect
        is_only_a_bracket = isinstance(effect, a.Repeat) and each == a.Sentence(a.Repeat(effect.sentences))
        result += effect.sentences if is_only_a_bracket and isinstance(effect, a.Repeat) else (each,)
    return result
