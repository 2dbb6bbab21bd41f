"""Numbers read off the match: "for each ..." and "equal to ..."."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Amount
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.targets import target_of
from game.rules import counts as c
from game.rules.descriptions import ANY_CARD, Kind, Side, Target, Who


def count_of(noun: Noun) -> c.Count | None:
    """How many there are."""
    if noun.pick == "adjacent":
        return c.Characters(target) if (target := target_of(replace(noun, every=True, count=None))) else None
    if noun.pick:
        return None
    if who := noun.who():
        return c.Characters(Target("all", who))
    if (kind := noun.kind()) is None:
        return None
    if noun.zone == "fallen" and noun.this_turn:
        return c.Tally("died", "turn", noun.side or "any", replace(kind, type=None))
    if noun.zone == "fallen" and kind == Kind("unit"):
        return c.Holding("fallen_units", noun.side or "any")
    if noun.zone == "hand" and kind == ANY_CARD:
        return c.Holding("cards", noun.side or "friendly")
    if noun.zone:
        return c.CardsIn(noun.zone, kind, noun.side or ("any" if noun.zone == "fallen" else "friendly"))
    if kind == Kind("world"):
        return c.Holding("world")
    if kind in (Kind("weapon"), Kind("relic")):
        return c.Holding("weapon" if kind.type == "weapon" else "relic", noun.side or "any")
    return None


def hero_of(side: Side) -> Target:
    return Target("all", Who(side, units=False, heroes=True))


rule("period", "[so far|already|earlier|at all] this turn", "turn")
rule("period", "(last turn|(on|during) (your|their) (last|previous) turn)", "last_turn")
rule("period", "[so far] {_this_match}", "match")
rule("deed_done", "played|play|equipped|summoned", "played")
rule("deed_done", "drawn|drew", "drawn")
rule("deed_done", "discarded", "discarded")
rule("counter_name", "[{label}] counter", lambda label="": label)
rule("counter_name", "charges|charge", "charge")
rule("on_this", "on (it|{_this})")

rule("each", "[stack of] burn [stack] on {target}", lambda target: c.BurnStacks(target))
rule("each", "{counter_name} [{_on_this}|it have]", lambda counter_name: c.Counters(counter_name))


@means("each", "{noun} [that] {player} [have] {deed_done} {period}", "{noun} {deed_done} {period}")
def _tallied(noun: Noun, deed_done: str, period: str, player: Side = "friendly") -> c.Count | None:
    kind = noun.kind()
    return c.Tally(deed_done, period, player, kind) if kind and not noun.zone else None  # type: ignore[arg-type]


rule(
    "each",
    "{noun} (that died|destroyed) last turn",
    lambda noun: (kind := noun.kind()) and c.Tally("died", "last_turn", noun.side or "any", replace(kind, type=None)),
)
rule(
    "each",
    "time {player} [have] attacked {period} <said>",
    lambda player, period, said: c.Tally("hero_attacks" if "hero" in said.lower() else "attacks", period, player),
)
rule(
    "each",
    "(({_noun}|1) (that (die|died) this way|[that] [was|you] (destroyed|killed) [this way])|[1] that (die|died))",
    c.Died(d.THEM),
)
rule("each", "{noun} among (them|those card)", lambda noun: (kind := noun.kind()) and c.ThoseCards(kind))
rule("each", "[1] of them", c.ThatMuch())
rule("each", "aether you (did not|do not) (use|pay)", c.Holding("aether"))
rule("each", "{noun}", count_of)
rule(
    "each",
    "({_noun}|1|{_counter_name}) [that] [was|you] (drawn|discarded|returned|sacrificed|hit|frozen|burned|silenced|"
    "damaged|healed|summoned|removed|milled|banished) [this way]",
    c.ThatMuch(),
)

rule(
    "each", "[point of|1] (damage (dealt|taken)|health (restored|healed)|aether (spent|lost)) [this way]", c.ThatMuch()
)
rule("each", "[point of] {measure}", lambda measure: measure)
rule("each", "[point of|1] (missing health|damage on (it|{_this}))", c.StatOf(d.THIS, "missing_health"))
rule("each", "[point of|1] health {named} is missing", lambda named: c.StatOf(named, "missing_health"))
rule("each", "[point of|1] armour {player} have", lambda player: c.StatOf(hero_of(player), "armour"))
rule("each", "[point of|1] (unspent|unused|remaining|leftover) aether [you have]", c.Holding("aether"))
rule("each", "[point of|1] aether you have [left|unspent|remaining]", c.Holding("aether"))
rule("each", "[point of|1] durability [left|remaining|it have [left]]", c.Holding("weapon_durability"))

rule("reading", "{stat}", lambda stat: stat)
rule("reading", "missing health", "missing_health")
rule("reading", "armour", "armour")
rule("owner_of_stat", "(its|it is|his|her)", d.IT)
rule("owner_of_stat", "their", d.THEM)
rule("owner_of_stat", "your", d.YOU)
rule("owner_of_stat", "{single} 's", lambda single: single)

rule("measure", "{whose} weapon ['s] attack", lambda whose: c.Holding("weapon_attack", whose))
rule("measure", "{whose} weapon ['s] [remaining] durability", lambda whose: c.Holding("weapon_durability", whose))
rule("measure", "(its|{_this} 's) [remaining] durability", c.Holding("weapon_durability"))
rule(
    "measure",
    "(that|the (discarded|drawn|revealed|milled)) (card|weapon) ['s] {stat}",
    lambda stat: c.ThoseCards(stat=stat),
)
rule("measure", "the (sacrificed|destroyed) unit ['s] {stat}", lambda stat: c.StatOf(d.THAT_ONE, stat))
rule(
    "measure", "{owner_of_stat} [own|total] {reading}", lambda owner_of_stat, reading: c.StatOf(owner_of_stat, reading)
)
rule("measure", "the [total|combined] {reading} of {single}", lambda single, reading: c.StatOf(single, reading))
rule(
    "measure",
    "the {superlative} {stat} among {noun}",
    lambda superlative, stat, noun: (
        (who := noun.who()) and c.StatOf(Target(superlative, replace(who, heroes=False), by=stat), stat)
    ),
)
rule("measure", "{whose} [unspent|unused|remaining|current|leftover] aether", lambda whose: c.Holding("aether", whose))
rule("measure", "{whose} (max|full) aether", lambda whose: c.Holding("full_aether", whose))
rule("measure", "({whose} hand size|the size of {whose} hand)", lambda whose: c.Holding("cards", whose))
rule(
    "measure",
    "the damage {player} (have taken|took) {period}",
    lambda player, period: c.Tally("hero_damage", period, player),
)
rule(
    "measure", "the health {player} [have] restored {period}", lambda player, period: c.Tally("healing", period, player)
)
rule(
    "measure",
    "the [amount of] (damage [dealt|taken|it dealt|it took]|amount [healed|restored|dealt]|health restored) [this way]",
    c.ThatMuch(),
)
rule("measure", "(that amount|that number|the same amount|that much)", c.ThatMuch())
rule("measure", "(the|any) (excess|leftover|overkill) [damage]", c.Excess())
rule("measure", "([the] (number|amount|count) [of]|how many) {each}", lambda each: each)
rule("measure", "its {counter_name}", lambda counter_name: c.Counters(counter_name))
rule(
    "measure",
    "a [random] number (from|among) {low=number} (to|and) {high=number}",
    lambda low, high: c.Roll(low, high) if low < high else None,
)
rule("measure", "half [of] {measure} [[,] rounded (down|up <up>)]", lambda measure, up=False: c.Half(measure, up))

rule("amount", "{low=number} to {high=number}", lambda low, high: Amount(1, c.Roll(low, high)) if low < high else None)
rule("amount", "{number}", lambda number: Amount(number))
rule(
    "amount",
    "(that much|that many|[the] same amount [of]|that amount|as much|as many|the same|equal)",
    Amount(1, c.ThatMuch()),
)
rule("amount", "(twice|double) (that much|that many|as much)", Amount(2, c.ThatMuch()))
rule("amount", "[the|any] (excess|leftover|overkill)", Amount(1, c.Excess()))
rule("amount", "x", Amount(1, d.X))
rule("equal", "{measure}", lambda measure: Amount(1, measure))
rule("equal", "(twice|double) {measure}", lambda measure: Amount(2, measure))
rule("equal", "{number} time {measure}", lambda number, measure: Amount(number, measure))
rule("equal", "[the] {noun}", lambda noun: (count := (noun.plural and count_of(noun)) or None) and Amount(1, count))
rule("for_each", "(for each|for every|per|for each of|/|for (each|every) 1 of) {each}", lambda each: each)
rule("for_each", "for each [1]", c.ThatMuch())
