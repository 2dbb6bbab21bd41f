"""What stands on a card with no moment of its own: keywords, Passives, tribes, and conditions for playing it."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, Clause, Steps, step
from game.catalog.language.grammar.basics import rule
from game.catalog.language.grammar.conditions import has
from game.catalog.language.grammar.holding import Qualities, provided
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.openings import ON_PLAY
from game.catalog.language.grammar.steps import is_a_price
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import Kind, Stored, Target
from game.rules.walking import rewritten

rule(
    "while_here",
    "(while|[for] as long as) (({_this}|it) (is ({_in_play}|the [active] world|alive|equipped|active|here|around)|"
    "lives|remains [{_in_play}])|you have ({_this}|it) [equipped|out])",
)
rule(
    "said_again",
    "[[,] (so|meaning|which means|ie) ({_reminder}|{_idle})|, just attack (what|whatever|anything) you (like|want)]",
)
rule(
    "reminder",
    "(they|enemies|{_foe}|it) (have to|must) (get through|attack|go through|kill|hit|be attacked) [it|{_this}] first",
)
rule("reminder", "you [also] get (a|another) [{_body}] (copy|1) [too|as well]")
rule("reminder", "it can attack (right away|immediately|straight away|the turn you play it)")
rule(
    "reminder",
    "(it cannot be (targeted|attacked|hit)|(they|nobody|no 1) (can|cannot) (target|hit|attack) it) until it attack",
)
rule("while_here", "while (equipped|active|{_in_play})")
rule("standings", "{standing} [{_then} {more=standings}]", lambda standing, more=(): standing + more)
rule(
    "conditional",
    "[{_while_here} [,|:]] {standings} [{_while_here}|{_for_all}] {_said_again}",
    lambda standings: standings,
)
rule("conditional", "{proviso} [,|:] {standings}", lambda proviso, standings: provided(standings, proviso))
rule("conditional", "[(it|{_this}) [is]|there is [no]] {_idle} [,] so {standings}", lambda standings: standings)
rule("conditional", "{condition} : {standings}", lambda condition, standings: provided(standings, condition))
rule(
    "conditional",
    "{standings} when (attacking|(it|they) attack)",
    lambda standings: provided(standings, Condition(c.Holding("turn"))),
)
rule("conditional", "{standings} when {condition}", lambda condition, standings: provided(standings, condition))
rule(
    "conditional",
    "when {condition} , {standings} <said>",
    lambda condition, standings, said: (
        provided(standings, condition)
        if {"has", "have", "can't", "cannot", "cost", "costs"} & set(said.lower().rpartition(",")[2].split())
        else None
    ),
)
rule("conditional", "{standings} [,] {proviso}", lambda proviso, standings: provided(standings, proviso))
rule(
    "conditional",
    "(while {status} [,|:] {standings}|{standings} (while|when|if) {status})",
    lambda status, standings: provided(standings, has(THIS, Noun(status=status))),
)
rule(
    "conditional",
    "(while [in] stealth [,|:] {standings}|{standings} while [in] stealth)",
    lambda standings: provided(standings, has(THIS, Noun(keyword="stealth"))),
)
rule(
    "conditional",
    "(enrage|enraged) : {standings}",
    lambda standings: provided(standings, has(THIS, Noun(status="damaged"))),
)
rule(
    "conditional",
    "{standings} [,] where x is {equal}",
    lambda standings, equal: (
        rewritten(standings, lambda part: equal.times if part == d.X else part) if equal.number == 1 else None
    ),
)
rule(
    "passive",
    "[(passive|aura|static|ongoing|world|global|effect|extra|downside|drawback|special|{_title}) :] {conditional}",
    lambda conditional: conditional,
)
rule(
    "passive",
    "({_title} {_bracketed}|the (downside|catch|drawback) is [that]|but|however [,]|and) {conditional}",
    lambda conditional: conditional,
)
rule("passive", "[just] a {keyword}", lambda keyword: (keyword,))
rule("passive", "(passive|aura) [:] ({conditional}|{conditional=gift})", lambda conditional: conditional)
rule(
    "passive",
    "([you] (can|may) only play (it|{_this})|[you (can|may)] play [it|{_this}] only|[it|{_this}] can only be played|"
    "only playable|playable only) {proviso}",
    lambda proviso: (proviso,),
)
rule(
    "passive",
    "([it|{_this}] cannot be played|you cannot play (it|{_this})) {proviso}",
    lambda proviso: (no := d.negated(proviso)) and (no,),
)
rule(
    "passive",
    "(as a extra cost [to play (it|{_this})] [,|:] {simple}|to play (it|{_this}) , [you must] {simple}|[you must] "
    "{simple} to play (it|{_this}))",
    lambda simple: _extra_cost(simple),
)


def _extra_cost(price: Steps) -> Qualities | None:
    """It can be played only if the price can be paid, and pays it first."""
    if len(price) > 1 or not is_a_price(price):
        return None
    needs: Qualities = ()
    match price[0].effect:
        case a.Sacrifice(target) | a.Destroy(target) if target.pick == "chosen":
            price = step(a.Sacrifice(replace(target, who=replace(target.who, other=True))))
            needs = (Condition(c.Characters(Target("all", target.who))),)
        case a.Move(Stored("hand", kind=kind, count=count)) if kind == Kind():
            needs = (Condition(c.Holding("cards"), a.Bounds(count + 1)),)
    return (*needs, Clause((ON_PLAY,), price))


rule("tribes", "{tribe} [[,|/|[,] and] [a] {more=tribes}]", lambda tribe, more=(): (d.Tribe(tribe[0]), *more))
rule(
    "passive",
    "((tribe|type|race|subtype) [:] {tribes}|{tribes} tribe|({_this}|it) (is|counts as) [both] a {tribes})",
    lambda tribes: tribes,
)
rule("passive", "{tribe=sure_tribe} [unit]", lambda tribe: (d.Tribe(tribe[0]),))
rule(
    "passive",
    "((this|it|that) (go|apply|work|counts) for ({_everyone}|both sides)|(affects|apply to) ({_everyone}|both sides)|"
    "repeatable)",
    (),
)
