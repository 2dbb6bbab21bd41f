"""Whom a sentence is about."""

from typing import cast

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.nouns import Noun
from game.rules.descriptions import ANYONE, Pick, Target, Who

_BESIDE: dict[Pick, Pick] = {
    "self": "adjacent", "chosen": "beside_it", "it": "beside_it", "defender": "beside_defender",
    "subject": "beside_subject",
}  # fmt: skip


def target_of(phrase: Noun) -> Target | None:
    if (who := phrase.who()) is None or phrase.pick == "top":
        return None
    if who.other and who.side == "enemy":
        who = replace(who, other=False, except_it=True)  # no enemy is this card, so it is other than the one at hand
    if phrase.pick == "adjacent" and phrase.side == "enemy":
        return Target("beside_defender")
    if phrase.pick in ("adjacent", "opposite"):
        narrowed = replace(who, side="any", heroes=True, other=False)
        return (
            None
            if phrase.count or (phrase.pick == "adjacent" and not phrase.is_many)
            else Target(cast("Pick", phrase.pick), narrowed)
        )
    if phrase.pick == "random":
        return (
            None
            if phrase.every or (phrase.plural and not phrase.count)
            else Target("random", who, count=phrase.count or 1)
        )
    if phrase.pick and phrase.side == "any" and who.units and not phrase.plural:
        ours, theirs = (target_of(replace(phrase, side=side, every=None)) for side in ("friendly", "enemy"))
        return ours and theirs and replace(ours, plus=theirs)
    if phrase.pick:
        one = Target(cast("Pick", phrase.pick), replace(who, heroes=False), by=phrase.by or "attack")
        return one if (phrase.count or 1) == 1 and not phrase.plural and not phrase.every and who.units else None
    if phrase.is_many or (not who.units and who.side != "any"):
        return Target("all", who)
    if (phrase.count or 1) > 1 or phrase.up_to:
        return Target("asked", who, count=phrase.count or 1, up_to=bool(phrase.up_to))
    if phrase.definite or (phrase.thing == "tribe" and not phrase.count and phrase.side is None):
        return None
    return Target("chosen", who)


def _beside(target: Target) -> Target | None:
    pick = _BESIDE.get(target.pick)
    wording = target.wording if target.wording in d.PRONOUNS else ""
    return Target(pick, wording=wording) if pick else None


def _with_neighbours(single: Target) -> Target | None:
    return replace(single, plus=beside) if (beside := _beside(single)) else None


def _together(single: Target, target: Target) -> Target | None:
    if single.pick == target.pick == "all" and not target.plus:
        first, second = single.who, target.who
        if first.side == second.side and {first, second} == {Who(first.side), Who(first.side, False, True)}:
            return Target("all", Who(first.side, heroes=True))
    if single.pick == target.pick == "all" and single.who.tribe and target.who.tribe and target.who.side == "any":
        target = replace(target, who=replace(target.who, side=single.who.side, other=single.who.other))
    if target.who.other and single.pick in ("chosen", "defender"):
        target = replace(target, who=replace(target.who, other=False, except_it=True))
    return None if target.pick in ("chosen", "asked") else replace(single, plus=target)


rule(
    "this", "(this [unit|card|1|character|weapon|relic|world|spell|permanent]|itself|i|me|myself|self|himself|herself)"
)
rule("this", "{_own_name}")
rule("this", "this ({_tribe} [unit]|{_idle})")

rule("named", "this unit <said>", lambda said: d.THIS_UNIT if said.lower() == "this unit" else d.THIS)
rule("named", "(it|her)", d.IT)
rule(
    "named",
    "(them [all|both]|they|all of them|each of them|those [units|characters|enemies|token]|both [of them|units])",
    d.THEM,
)
rule(
    "named",
    "that unit|character <said>",
    lambda said: d.THAT_UNIT if said.lower() in ("that unit", "that character") else d.THAT_ONE,
)
rule(
    "named",
    "(that [enemy|friendly] (unit|enemy|ally|1|target|hero)|that {_tribe}|the [same] [enemy] (unit|character))",
    d.THAT_ONE,
)
rule("named", "the (copy|token|summoned unit|new unit)", Target("those"))
rule("named", "the (same (ones|1)|survivors)", Target("those"))
rule("named", "the triggering unit|character", Target("subject"))
rule("named", "(whatever|whoever|the unit) (it|{_this}) is attacking", Target("defender"))
rule("named", "(whatever|whoever|the unit that) is attacking (it|{_this})", Target("attacker"))
rule("named", "the chosen [enemy|friendly] unit|character|1|enemy|target", d.THE_TARGET)
rule("named", "(the|its|your) [attack] target", replace(d.THAT_ONE, wording=d.THE_ENEMY.wording, pick="defender"))
rule("named", "[the] (defender|(defending|attacked) [enemy] (unit|character|enemy))", Target("defender"))
rule(
    "named",
    "([the|whichever] (unit|enemy|character|target)|whatever|whoever|whomever|what|anything) [that] "
    "(it|{_this}|you|your hero) (attack|attacked|hit)",
    Target("defender"),
)
rule("named", "[the|its] (attacker|attacking [enemy] (unit|character|enemy))", Target("attacker"))
rule("named", "([the] (unit|enemy|character) that|whoever|whatever) (attacked|hit) (it|{_this})", Target("attacker"))
rule("named", "the (victim|(damaged|destroyed|killed) (unit|character))", Target("victim"))
rule("named", "([its|the] killer|the source [of the damage])", Target("dealer"))
rule(
    "named",
    "([the] (unit|enemy|character) that|whoever|whatever) (killed|destroyed|damaged) (it|{_this})",
    Target("dealer"),
)
rule(
    "named",
    "(you|yourself|(your [own]|own|my|friendly|self) (hero|face)|[the|its] (equipped hero|wielder|bearer))",
    d.YOU,
)
rule("named", "the enemy", d.THE_ENEMY)
rule(
    "named",
    "((your|the|a|each|target) opponent ['s (hero|face)]|[the] enemy ['s] (hero|player|face)|opponent|[their] face)",
    d.FOE,
)
rule("named", "([the] defending (player|hero)|the other player|target player)", d.FOE)
rule("named", "((each|every) (player|hero)|(both|all) (players|heroes)|players)", d.BOTH)
rule(
    "named",
    "((its|their|that unit 's) (owner|controller) ['s hero]|that player ['s hero]|(their|its) [own] hero|[the] "
    "(active|current) player|the player whose turn it is)",
    Target("owner"),
)
rule("named", "{_this}", d.THIS)
rule("named", "the {_tribe}", d.IT_JUST_NAMED)

rule("single", "{named}", lambda named: named)
rule(
    "single",
    "(everything|everyone|everybody) [[,] including (both (players|heroes)|you|heroes|your [own] (hero|units))]",
    Target("all"),
)
rule("single", "(everything|everyone) else", Target("all", replace(ANYONE, other=True)))
rule("single", "(anything|anyone|something|someone|any|whatever|whoever) [you (want|choose|like)]", Target("chosen"))
rule("single", "{whose} [whole|entire] (board|team|army|side)", lambda whose: Target("all", Who(whose)))
rule("single", "the [whole|entire] board", Target("all", Who()))
rule("single", "[both [of]] (its|their) (neighbours|(adjacent|neighbouring) units)", _beside(d.IT))
rule("single", "{named} 's neighbours", lambda named: _beside(named))
rule("single", "[the|both] neighbours", Target("adjacent"))
rule(
    "single",
    "[the|all|each|both] (units|unit|enemies|allies|ones) (next to|adjacent to|beside|on (either|each) side of) "
    "{named}",
    lambda named: _beside(named),
)
rule(
    "single",
    "whichever {noun} have the {superlative} {stat}",
    lambda noun, superlative, stat: target_of(replace(noun, pick=superlative, by=stat)),
)
rule("single", "a random other 1", Target("random", Who("friendly", except_it=True)))
rule("single", "all of your", Target("all", Who("friendly")))
rule("single", "hero", d.YOU)
rule("single", "target", d.THE_TARGET)
rule("single", "{phrase}", target_of)


rule(
    "neighbours",
    "([both] [its|the] (neighbours|(adjacent|neighbouring) (units|ones))|[the|each] (units|unit|ones) "
    "(next to|adjacent to|beside) it)",
)
rule("target", "{single} and [to] {_neighbours}", _with_neighbours)
rule("target", "{single}", lambda single: single)
rule("target", "{single} and [to] {target}", _together)


@means("target", "[either] {first=single} or [to] {second=single}")
def _either(first: Target, second: Target) -> Target | None:
    """ "You or one of your units" is a friendly character."""
    side = first.who.side
    fits = {first.pick, second.pick} == {"chosen", "all"} and {first.who, second.who} == {
        Who(side),
        Who(side, False, True),
    }
    return Target("chosen", Who(side, heroes=True)) if fits else None
