"""Aether, costs, counters, breaking things, and winning."""

from typing import Literal

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.tokens import stored
from game.rules import abilities as a
from game.rules.descriptions import Side, Stored, Those

During = Literal["always", "this_turn", "next_turn"]
Slot = Literal["weapon", "relic", "world"]

rule("aether", "[a] {amount} [extra|more|temporary] aether [crystal]", lambda amount: amount)
rule("aether", "a extra {number} aether [crystal]", lambda number: Amount(number))
rule("aether", "{number=signed} [extra] aether", lambda number: Amount(number) if number > 0 else None)
rule("aether", "(a [extra] aether [crystal]|aether equal to {equal})", lambda equal=Amount(): equal)
rule("next_turn", "([on|during|at the start of] [your|their|the] next turn|[on] the following turn)")
rule(
    "act",
    "gain|get|add|restore|refresh|refund|refill {aether}",
    lambda aether: step(a.GainAether(aether.number), aether.times),
)
rule("act", "{number=signed} aether", lambda number: step(a.GainAether(number)) if number > 0 else None)
rule(
    "act",
    "[gain|get|have|start with] {aether} {_next_turn}",
    lambda aether: d.counted(step(a.ChangeRefill(aether.number)), aether.times),
)
rule(
    "act",
    "((gain|get|have) {number} less aether|lose {number} aether) {_next_turn}",
    lambda number: step(a.ChangeRefill(-number)),
)
rule("act", "{number=signed} aether {_next_turn}", lambda number: step(a.ChangeRefill(number)))
rule("act", "overload [:] {number}", lambda number: step(a.ChangeRefill(-number)))
rule("act", "pay {number} [aether]", lambda number: step(a.LoseAether(number, payment=True)))
rule("act", "(pay|lose) all [of] [your|their] [remaining|unspent] aether", step(a.LoseAether(d.EVERYTHING)))
rule("act", "lose {aether}", lambda aether: step(a.LoseAether(aether.number), aether.times))
rule("act", "pay {amount} health", lambda amount: step(a.Damage(d.YOU, amount.number), amount.times))
rule("lasting_aether", "{quantity} ((empty|permanent|max) aether [crystal]|aether crystal)", lambda quantity: quantity)
rule("lasting_aether", "{number=signed} max aether", lambda number: number)
rule(
    "lasting_aether",
    "{number} [extra|more] aether (permanently|[(each|every) turn] (from now on|for the rest of the match))",
    lambda number: number,
)
rule(
    "lasting_act", "gain|get|have {number=lasting_aether}", lambda number: step(a.ChangeRefill(number, every_turn=True))
)
rule(
    "lasting_act", "increase your max aether by {number}", lambda number: step(a.ChangeRefill(number, every_turn=True))
)
rule(
    "lasting_act",
    "(lose {number=lasting_aether}|destroy {number} of your aether crystal)",
    lambda number: step(a.ChangeRefill(-abs(number), every_turn=True)),
)
rule(
    "lasting_act",
    "(gain|get) ({number}|{number=signed}) max health",
    lambda number: step(a.RaiseHealth(number)) if number > 0 else None,
)
rule("bare", "{number=signed} max aether", lambda number: step(a.ChangeRefill(number, every_turn=True)))
rule(
    "order",
    "(remove|lose) {number} <said>",
    lambda number, said: step(a.AddCounters(d.THOSE_COUNTERS, -number)) if said.lower().startswith("remove") else None,
)
rule("act", "win [the match]", step(a.Win()))
rule("act", "lose the match", lambda: d.done_by("opponent", step(a.Win())))


@means(
    "order",
    "destroy|break|remove (a|target) [enemy] {slots} [card] [your opponent control]",
    "(destroy|break|remove|shatter|discard|get rid of|smash) [{whose}|the|target] [current|active|equipped] {slots} "
    "[card] [{_in_play}] [[,] if (they have|there is) 1|[,] if any]",
)
def _break(slots: tuple[Slot, ...], whose: Side = "enemy") -> Steps:
    actor: a.Actor = "you" if whose == "friendly" else "both" if whose == "any" else "opponent"
    return tuple(a.Sentence(a.Break(slot), actor="you" if slot == "world" else actor) for slot in slots)


rule(
    "order",
    "destroy|break|remove (all|both|each|every) {slots}",
    lambda slots: tuple(a.Sentence(a.Break(slot), actor="you" if slot == "world" else "both") for slot in slots),
)

rule(
    "order",
    "destroy|break|remove (a|target|{_foe} ['s]) [enemy] {slots} or {other=slots}",
    lambda slots, other: step(a.ChooseOne(tuple(a.Mode(_break((each,))) for each in slots + other))),
)
rule("order", "if {_foe} have a {slots} , (destroy|break|remove) it", lambda slots: _break(slots))
rule("act", "sacrifice|lose (your|their|a) {slots}", lambda slots: _break(slots, "friendly"))
rule(
    "slots",
    "(weapon <slot=weapon>|relic <slot=relic>|world <slot=world>) [{_and} {more=slots}]",
    lambda slot, more=(): (slot, *more),
)
rule("order", "{whose} {slots} (break|is (destroyed|broken))", lambda whose, slots: _break(slots, whose))
rule("deed", "break", step(a.Destroy(d.UNSAID)))

# Counters

rule(
    "counters",
    "{amount=how_many} {counter_name}",
    lambda amount, counter_name: None if counter_name == "durability" else (amount, counter_name),
)
rule("order", "{number=signed} {counter_name}", lambda number, counter_name: step(a.AddCounters(counter_name, number)))
rule("order", "reset", step(a.AddCounters(d.THOSE_COUNTERS, -d.EVERYTHING)))
rule(
    "order",
    "(put|add|gain|get|store) {counters} [(on|to) (it|{_this})]",
    lambda counters: step(a.AddCounters(counters[1], counters[0].number), counters[0].times),
)
rule(
    "order",
    "(remove|pay|lose|use) {counters} [from (it|{_this})]",
    lambda counters: step(a.AddCounters(counters[1], -counters[0].number), counters[0].times),
)
rule(
    "order",
    "(remove|pay|lose|reset|clear) (them [all]|all of them|[all] the counter)",
    step(a.AddCounters(d.THOSE_COUNTERS, -d.EVERYTHING)),
)
rule(
    "order",
    "(remove|pay|lose) all [its|the] {counter_name} [(from|on) (it|{_this})]",
    lambda counter_name: step(a.AddCounters(counter_name, -d.EVERYTHING)),
)

# Costs

rule(
    "cheaper",
    "{amount} [aether] (less|cheaper|more <more>|extra <more>) [aether] [to (play|use|summon|equip)]",
    lambda amount, more=False: replace(amount, number=amount.number if more else -amount.number),
)
rule("cheaper", "{number=signed} [aether]", lambda number: Amount(number))
rule("cheaper", "[a] extra {number} [aether]", lambda number: Amount(number))
rule("free", "(cost (0 [aether]|nothing|no aether)|is free [to play])", Amount(-d.EVERYTHING))
rule("costs", "(cost|is) {cheaper}", lambda cheaper: cheaper)
rule("costs", "[get|have] {number=signed} [aether] cost", lambda number: Amount(number))
rule("costs", "{number=signed} aether", lambda number: Amount(number))
rule("costs", ": {number=signed} aether", lambda number: Amount(number))
rule("costs", "{free}", lambda free: free)
rule("during", "{duration}", lambda duration: {"until_your_turn": "next_turn"}.get(duration, duration))
rule("during", "{_next_turn}", "next_turn")


@means(
    "order",
    "[the|{whose}] next {noun} [[that] {player} (play|summon|equip)|played] [{during}] {costs} [{later=during}]",
    "reduce the cost of (the|{whose}) next {noun} [{player} play] [{during}] by {number}",
)
def _discount(
    noun: Noun,
    costs: Amount | None = None,
    number: int = 0,
    whose: Side | None = None,
    player: Side | None = None,
    during: During = "always",
    later: During | None = None,
    every: bool = False,
) -> Steps | None:
    side, kind = player or whose or noun.side or "friendly", noun.kind()
    costs = costs or Amount(-number)
    if kind is None or noun.zone or noun.pick:
        return None
    actors: dict[Side, a.Actor] = {"friendly": "you", "enemy": "opponent", "any": "both"}
    effect = a.Discount(kind, costs.number, later or during, every)
    return d.counted(d.done_by(actors.get(side, d.THEY), step(effect)), costs.times)


@means(
    "order",
    "[all] {noun} [{player} play] ({during} {costs}|{costs} {during})",
    "{during} , [all] {noun} [{player} play] {costs}",
)
def _sale(noun: Noun, costs: Amount, during: During, player: Side | None = None) -> Steps | None:
    return _discount(noun, costs, player=player, during=during, every=True) if noun.plural is not False else None


rule("held", "(it|them|they|that card|that unit|that weapon|those card|the copy)", Those())
rule("held", "{phrase}", lambda phrase: stored(phrase) if phrase.zone == "hand" else None)
rule("held", "{whose} hand", lambda whose: Stored("hand", "all", side=whose))
rule(
    "order",
    "{held} [now] {costs}",
    lambda held, costs: d.counted(
        step(
            a.ChangeCards(held, 0, sets_cost=True)
            if costs.number == -d.EVERYTHING
            else a.ChangeCards(held, costs.number)
        ),
        costs.times,
    ),
)
rule(
    "order",
    "({held} [now] cost|(set|reduce|change) (the cost of {held}|(its|their) cost) to) {number} [aether]",
    lambda number, held=Those(): step(a.ChangeCards(held, number, sets_cost=True)),
)
rule(
    "order",
    "(reduce|lower|increase <more>|raise <more>) (the cost of {held}|(its|their|that card 's) cost) by {amount}",
    lambda amount, held=Those(), more=False: d.counted(
        step(a.ChangeCards(held, amount.number if more else -amount.number)), amount.times
    ),
)
rule(
    "order", "make {held} {costs}", lambda held, costs: d.counted(step(a.ChangeCards(held, costs.number)), costs.times)
)


@means("order", "give {held} {boons}", "give {boons} to {held}", "{held} (gain|get) {boons}")
def _improved(held: Stored | Those, boons: Steps) -> Steps | None:
    effect = boons[0].effect
    if len(boons) > 1 or not isinstance(effect, a.GiveStats) or isinstance(held, Those):
        return None
    return d.counted(step(a.ChangeCards(held, 0, effect.attack, effect.health)), boons[0].times)


rule(
    "order",
    "give (that card|those card) {stats}",
    lambda stats: (
        (
            isinstance(effect := stats[0].effect, a.GiveStats)
            and d.counted(step(a.ChangeCards(Those(), 0, effect.attack, effect.health)), stats[0].times)
        )
        or None
    ),
)
