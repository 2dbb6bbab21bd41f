"""How an ability begins: a heading or a price."""

from typing import cast

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, YOU, Opening
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.conditions import played
from game.catalog.language.grammar.counts import hero_of
from game.catalog.language.grammar.steps import is_a_price
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Moment, Watch
from game.rules.counts import Condition
from game.rules.descriptions import ANY_CARD, Bounds, Kind, Side, Target

Openings = tuple[Opening, ...]
ON_PLAY = Opening("on_play")
ON_ATTACK = Opening("on_attack", Watch("attacks", THIS))
ON_DEATH = Opening("on_death", Watch("dies", THIS))


def when(
    moment: Moment, subject: Target, other: Target | None = None, kind: Kind = ANY_CARD, cause: a.Cause | None = None
) -> Opening:
    return Opening("when", Watch(moment, subject, other, kind, cause))


def at_turn(edge: str, whose: Side) -> Opening:
    watch = Watch("turn_starts" if edge == "start" else "turn_ends", hero_of(whose))
    return Opening(cast("a.Heading", f"{edge}_of_turn") if whose == "friendly" else "when", watch)


# Headings

rule(
    "title_heading",
    "(on (play|summon|enter|entry|equip|arrival|deploy)|battlecry|play|summon|deploy|fanfare|arrival|enter)",
    ON_PLAY,
)
rule("title_heading", "(on (death|destroy|destruction|break)|deathrattle|last (breath|words|gasp)|death)", ON_DEATH)
rule("title_heading", "[on] attack", ON_ATTACK)
rule("title_heading", "on draw", Opening("on_draw"))
rule("title_heading", "on discard", Opening("on_discard"))
rule("title_heading", "(on (kill|slay)|slay)", when("kills", THIS))
rule("title_heading", "(on hit|[on] strike)", when("deals_damage", THIS, cause="combat"))
rule("title_heading", "on (damage dealt|dealing damage)", when("deals_damage", THIS))
rule("title_heading", "hero strike", when("deals_damage", THIS, d.FOE, cause="combat"))
rule("title_heading", "on (damage [taken]|damaged|hurt|taking damage|being (hit|damaged))", when("damaged", THIS))
rule("title_heading", "on (defend|defense|defence|attacked|being attacked)", when("attacked", THIS))
rule("title_heading", "on (heal|healed)", when("healed", THIS))
rule("title_heading", "on hero attack", when("attacks", YOU))
rule(
    "title_heading",
    "on {noun} (death <moment=dies>|attack <moment=attacks>|summon <moment=enters>)",
    lambda noun, moment: (who := noun.who()) and when(moment, Target("all", who)),
)
rule(
    "title_heading",
    "on (friendly <side=friendly>|enemy <side=enemy>) death",
    lambda side: when("dies", Target("all", a.Who(side))),
)
rule("title_heading", "inspire", when("uses_ability", YOU))
rule("title_heading", "frenzy", replace(when("survives", THIS), once="match"))
rule("title_heading", "overkill", replace(when("kills", THIS), condition=Condition(c.Excess())))
rule("title_heading", "combo", replace(ON_PLAY, condition=played(ANY_CARD)))
rule("title_heading", "[on] (turn|round) (start <edge=start>|end <edge=end>)", lambda edge: at_turn(edge, "friendly"))
rule("title_heading", "{edge}", lambda edge: at_turn(edge, "friendly"))
rule(
    "title_heading",
    "(honorable|honourable) kill",
    replace(when("kills", THIS), condition=Condition(c.Excess(), Bounds(high=0))),
)
rule("title_heading", "finale", replace(ON_PLAY, condition=Condition(c.Holding("aether"), Bounds(high=0))))
rule("title_heading", "plunder", replace(ON_PLAY, condition=Condition(c.Tally("hero_damage", side="enemy"))))
rule("title_heading", "daybreak", replace(ON_PLAY, condition=played(ANY_CARD, Bounds(high=0))))
rule("title_heading", "nightfall", replace(ON_PLAY, condition=played(ANY_CARD)))
rule("title_heading", "{noun} death", lambda noun: (who := noun.who()) and when("dies", Target("all", who)))
rule("title_heading", "(upkeep|sot)", at_turn("start", "friendly"))
rule("title_heading", "{turn_edge}", lambda turn_edge: turn_edge)
rule("headings", "{one=title_heading} [(and|or|/|,) {more=headings}]", lambda one, more=(): (one, *more))

rule("edge", "(start <edge=start>|end <edge=end>)", lambda edge: edge)
rule("whose_turn", "[the|your|each of your|every 1 of your|my] (turn|round)", "friendly")
rule("whose_turn", "(each|every|a|any|either) [player ['s]] turn", "any")
rule("whose_turn", "([each of] {_foe} ['s]|each enemy) turn", "enemy")
rule("whose_turn", "(each|every) round", "friendly")
rule("whose_turn", "[each of] (their|(its|their) (owner|controller) ['s]) [own] turn", d.THEIR)
rule("turn_edge", "[at|on] [the] {edge} [of] {whose_turn}", lambda edge, whose_turn: at_turn(edge, whose_turn))
rule("turn_edge", "at [the] turn {edge}", lambda edge: at_turn(edge, "friendly"))
rule(
    "turn_edge",
    "when {whose_turn} (starts <edge=start>|begins <edge=start>|ends <edge=end>)",
    lambda edge, whose_turn: at_turn(edge, whose_turn),
)
rule("turn_edge", "when you (start <edge=start>|end <edge=end>) your turn", lambda edge: at_turn(edge, "friendly"))
rule("phase", "(upkeep|draw (step|phase))", "start")
rule("phase", "end (step|phase)", "end")
rule("phase_owner", "your|the", "friendly")
rule("phase_owner", "(each [player 's]|every)", "any")
rule("phase_owner", "{_foe} 's", "enemy")
rule(
    "turn_edge",
    "(at [the start of]|during|in|on) {phase_owner} {phase}",
    lambda phase, phase_owner: at_turn(phase, phase_owner),
)
rule("every_turn", "[on] ((each|every|per|/) (turn|round)|each of your turn)", at_turn("start", "friendly"))

# Prices

rule("cost", "[pay|cost] {number} [aether]", lambda number: Opening("ability", cost=number))
rule("cost", "(tap|exhaust|free)", Opening("ability"))
rule("cost", "{simple}", lambda simple: Opening("ability", price=simple) if is_a_price(simple) else None)
rule("cost", "{once}", lambda once: Opening("ability", once=once))


@means("costs_paid", "{cost} [[,|and|:] {more=costs_paid}]")
def _summed(cost: Opening, more: Opening | None = None) -> Opening:
    if more is None:
        return cost
    return replace(cost, cost=cost.cost + more.cost, price=cost.price + more.price, once=cost.once or more.once)


rule(
    "activation",
    "([use|activated] ability|use|active|action|{_title} ({_bracketed}|:)) [:] [{costs_paid}] : <said>",
    lambda said, costs_paid=None: (
        costs_paid or (Opening("ability") if said.lower().startswith(("abil", "act", "use")) else None)
    ),
)
rule("activation", "{costs_paid} :", lambda costs_paid: costs_paid)
rule(
    "activation",
    "[([use|activated] ability|use|active) :] [{once} [,|:]] [during your turn ,] [you (may|can)] {costs_paid} "
    "(to|. if you do ,) <said>",
    lambda costs_paid, said, once=None: (
        replace(costs_paid, once=once or costs_paid.once)
        if once or said.lower().startswith(("pay", "spend", "you can", "abil", "act"))
        else None
    ),
)
rule("activation", "{once} [,] [during your turn ,] [you (may|can)]", lambda once: Opening("ability", once=once))
rule("activation", "(use|active|ability) [{costs_paid}] :", lambda costs_paid=None: costs_paid or Opening("ability"))
