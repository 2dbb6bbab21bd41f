"""Passives about Burn, healing, costs and the like, which no one character holds."""

from typing import Literal

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.holding import Change, Qualities, as_passives, held_by
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.standings import adjusted
from game.rules import abilities as a
from game.rules.descriptions import ANYONE, Side, Target, Who
from game.rules.limits import BURN_TURNS

# Burn, Void, Freeze, healing and effects at large

rule("sufferers", "[(to|on|for|against) {watched}]", lambda watched=Target("all", ANYONE): watched)
rule(
    "whose_harm",
    "[all|your <yours>] (burn <cause=burn>|void <cause=void>|freeze <cause=freeze>) [effect|damage|stack] "
    "[you apply <yours>] [on {watched}]",
    lambda cause, yours=False, watched=None: (
        cause,
        watched or Target("all", Who("enemy" if yours else "any", heroes=True)),
    ),
)


@means(
    "standing",
    "{whose_harm} [now] (deal|do) {change} [damage] [than (usual|normal)] [(to|against) {watched}] "
    "[{_each_turn}|per stack]",
    "{whose_harm} (is doubled|{change})",
    "{whose_harm} is increased by {number}",
    "{whose_harm} deal {total=number} [damage] [{_each_turn}] [instead of 1]",
)
def _harsher(
    whose_harm: tuple[str, Target],
    change: Change = ("times", 2),
    number: int = 0,
    total: int = 0,
    watched: Target | None = None,
) -> Qualities | None:
    cause, sufferers = whose_harm
    change = ("plus", number) if number else ("times", total) if total else change
    return held_by(watched or sufferers, adjusted("damage_taken", change, cause=cause)) if cause != "freeze" else None  # type: ignore[arg-type]


@means(
    "standing",
    "{whose_harm} (last|duration|) ([for] {longer} [duration]|[for] {total=number} turn [instead of {_number}]) "
    "[(on|for) {watched}]",
)
def _longer(
    whose_harm: tuple[str, Target], longer: int = 0, total: int = 0, watched: Target | None = None
) -> Qualities | None:
    cause, sufferers = whose_harm
    more = longer or total - (BURN_TURNS if cause == "burn" else 1)
    what: Literal["burn_turns", "freeze_turns"] = "burn_turns" if cause == "burn" else "freeze_turns"
    return held_by(watched or sufferers, (a.Adjust(UNSAID, what, "plus", more),)) if cause != "void" and more else None


@means(
    "standing",
    "[all|your <yours>] (healing|heal) [effect] [(to|on) {watched}] "
    "(is doubled|is increased by {number}|[(heal|restore) [for]] {change} [health])",
    "double (all|your <yours>) healing",
)
def _more_healing(
    yours: bool = False, watched: Target | None = None, number: int = 0, change: Change = ("times", 2)
) -> Qualities | None:
    healed = watched or Target("all", Who("friendly" if yours else "any", heroes=True))
    return held_by(healed, (a.Adjust(UNSAID, "healing", *(("plus", number) if number else change)),))


rule(
    "standing",
    "(your [card|damage] (effect|ability) [and (effect|ability)] deal {change} damage|(spell|effect) damage "
    "{number=signed})",
    lambda change=None, number=0: held_by(d.YOU, adjusted("damage_dealt", change or ("plus", number), cause="effect")),
)
rule(
    "standing",
    "{harms} cannot be (applied|inflicted|used)",
    lambda harms: held_by(Target("all"), as_passives(harms) or ()),
)
rule(
    "standing",
    "all damage is (doubled|increased by {number}|reduced by {less=number})",
    lambda number=0, less=0: held_by(
        Target("all"), adjusted("damage_taken", ("plus", number - less) if number or less else ("times", 2))
    ),
)
rule(
    "standing",
    "(no 1|nobody|nothing|no (character|player|hero <heroes>|unit <units>)) can (be healed|heal)",
    lambda heroes=False, units=False: (
        a.TraitAura(d.BOTH if heroes else Target("all", Who(heroes=not units)), "cannot_be_healed"),
    ),
)
rule(
    "standing",
    "(healing (have no effect|do nothing|do not work|is disabled)|no healing)",
    (a.TraitAura(Target("all"), "cannot_be_healed"),),
)
rule(
    "standing",
    "guard (have no effect|do nothing|do not work|[is] (ignored|disabled))",
    (a.TraitAura(Target("all"), "ignores_guard"),),
)
rule(
    "standing",
    "stealth (have no effect|do nothing|do not work|is (ignored|disabled))",
    (a.TraitAura(Target("all"), "ignores_stealth"),),
)
rule(
    "standing",
    "[{whose}] [units ['s]] {heading} [effect|ability] (trigger|happen|resolve|go off|use) ({_twice}|a extra time)",
    lambda heading, whose="any": (a.Twice(whose, heading),),
)

# Costs and bans

rule(
    "floor",
    "[[,] [but] (not less than|never less than|to a minimum of|minimum|min|but no less than) [of] {number} [aether]]",
    lambda number=0: number,
)


@means(
    "standing",
    "[all] [of] {noun} [[that] {someone} (play|summon|equip)] {costs} [for {buyer}] {floor} [{for_each}]",
    "[the|{whose}] first <first> {noun} [{someone} (play|summon)|played] [{_each_turn}] {costs} [{_each_turn}] {floor}",
    "reduce the cost of [all] {noun} by {number} {floor}",
)
def _priced(
    noun: Noun,
    floor: int,
    costs: Amount | None = None,
    number: int = 0,
    someone: Side | None = None,
    whose: Side | None = None,
    buyer: Side | None = None,
    first: bool = False,
    for_each: a.Count | None = None,
) -> Qualities | None:
    kind, costs = replace(noun, other=None).kind(), costs or Amount(-number)
    if kind is None or noun.zone not in (None, "hand") or noun.pick or (noun.plural is False and not first):
        return None
    side = someone or whose or buyer or noun.side or "any"
    change = a.CostChange(side, kind.type or "card", costs.number, replace(kind, type=None), first, floor)
    return (replace(change, times=for_each or costs.times),)


rule("buyer", "({_everyone}|both sides)", "any")
rule("buyer", "{player}", lambda player: player)
rule(
    "standing",
    "[{whose}] [units ['s]] ability {costs} {floor}",
    lambda costs, floor, whose="any": (a.CostChange(whose, "ability", costs.number, floor=floor),),
)
rule(
    "standing",
    "[{_this}|it|i] cost {cheaper} [{for_each}] {_floor}",
    lambda cheaper, for_each=None: (a.OwnCost(cheaper.number, times=for_each or cheaper.times),),
)
rule("standing", "[{_this}|it] {free}", lambda free: (a.OwnCost(free.number),))
rule(
    "standing",
    "{someone=buyer} cannot (play|equip) {noun}",
    lambda someone, noun: (kind := noun.kind()) and (a.Ban(someone, kind),),
)
rule(
    "standing",
    "(players cannot (play|equip) {noun}|{noun} cannot be (played|equipped)|no [new] {noun} can be played)",
    lambda noun: (kind := noun.kind()) and (a.Ban(noun.side or "any", kind),) if noun.plural else None,
)
rule(
    "standing",
    "(no 1|nobody|nothing|no (character|unit <units>)|no units <units>) can (be {suffered_list}|{suffered_list=harms})",
    lambda suffered_list, units=False: held_by(Target("all", Who(heroes=not units)), as_passives(suffered_list) or ()),
)
rule(
    "standing",
    "{whose_harm} (do not|never) (expire|expires|wear off|wears off|end|ends|run out|runs out)",
    lambda whose_harm: _longer(whose_harm, d.EVERYTHING),
)
rule(
    "standing",
    "[all] damage (to|dealt to) {watched} [is increased by|:] ({number=signed}|{number})",
    lambda watched, number: held_by(watched, adjusted("damage_taken", ("plus", number))),
)


@means("standing", "{first=noun} (and|or|/) {second=noun} {costs} {floor} [{_bracketed} your <yours>]")
def _both_priced(first: Noun, second: Noun, costs: Amount, floor: int, yours: bool = False) -> Qualities | None:
    one, other = (
        _priced(replace(each, side="friendly" if yours else first.side), floor, costs) for each in (first, second)
    )
    return one + other if one and other else None
