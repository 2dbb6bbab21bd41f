"""What can follow "if", "while" and "unless"."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import both, negated
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.counts import count_of, hero_of
from game.catalog.language.grammar.nouns import Noun, merged
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import Bounds, Kind, Side, Stat, Target
from game.rules.limits import MAX_UNITS

SOME, NONE = Bounds(1), Bounds(high=0)
COIN = Condition(c.Chance(50))


def has(target: Target, noun: Noun) -> Condition | None:
    """Whether one that is already named fits the description."""
    if noun.pick or noun.zone or target.plus:
        return None
    if noun.thing in ("weapon", "relic", "world", "card"):
        return Condition(c.ThoseCards(kind)) if (kind := noun.kind()) and target.wording in d.PRONOUNS else None
    who = replace(noun, thing=noun.thing or "unit").who()
    if who is None or who.other or who.except_it:
        return None
    if noun.thing is None:
        who = replace(who, side=target.who.side, units=target.who.units, heroes=target.who.heroes)
    elif target.pick == "all":
        return None
    return Condition(c.Characters(replace(target, who=who)))


def played(kind: Kind, bounds: Bounds = SOME) -> Condition:
    return Condition(c.Tally("played", kind=kind), bounds)


def _unless(condition: Condition | None, no: bool) -> Condition | None:
    return negated(condition) if condition and no else condition


rule("several", "(a|any) {noun}", lambda noun: (SOME, noun))
rule(
    "several",
    "{noun}",
    lambda noun: (
        None if noun.plural is False and (noun.thing == "tribe" or noun.keyword) and not noun.side else (SOME, noun)
    ),
)
rule("several", "another {noun}", lambda noun: (SOME, replace(noun, other=True)))
rule("several", "{some} {noun}", lambda some, noun: (some, noun))
rule("several", "{number} {noun} {_at_least}", lambda number, noun: (Bounds(number), noun))
rule("several", "{number} {noun} {_at_most}", lambda number, noun: (Bounds(high=number), noun))
rule("does_not", "do not <no>", True)

rule("fact", "you (do|did) [not <no>] [so]", lambda no=False: _unless(Condition(c.Did()), no))
rule("fact", "they (do|did) [not <no>]", lambda no=False: _unless(Condition(c.Did()), no))
rule("fact", "(you|they) cannot", Condition(c.Did(), NONE))
rule("fact", "(it is|its) [not <no>] {whose} turn", lambda whose, no=False: _turn(whose, no))
rule("fact", "a {number} % chance comes up", lambda number: Condition(c.Chance(number)) if 0 < number < 100 else None)


def _turn(whose: Side, no: bool) -> Condition | None:
    if whose not in ("friendly", "enemy"):
        return None
    return Condition(c.Holding("turn", "friendly" if (whose == "friendly") != no else "enemy"))


@means(
    "fact",
    "{player} [{no=does_not}] [already|still|also] have|control {several} [equipped|active|left]",
    "{player} is [not <no>] (holding <holding>|wielding) {several}",
    "{player} hold <holding> {several}",
)
def owns(player: Side, several: tuple[Bounds, Noun], no: bool = False, holding: bool = False) -> Condition | None:
    bounds, noun = several
    in_hand = (holding and noun.thing != "weapon") or (noun.thing == "card" and not noun.zone)
    owned = merged(noun, Noun(side=player, zone="hand" if in_hand else None))
    count = count_of(owned) if owned else None
    return _unless(Condition(count, bounds), no) if count else None


@means("fact", "there is {several} [active|left]", "{several} [is] (active|{_in_play}|present|alive)")
def _exists(several: tuple[Bounds, Noun]) -> Condition | None:
    return Condition(count, several[0]) if (count := count_of(several[1])) else None


@means("fact", "{whose} {zone} (have|contains|holds) {several} [in it|left]")
def _zone_holds(whose: Side, zone: str, several: tuple[Bounds, Noun]) -> Condition | None:
    noun = merged(several[1], Noun(side=whose, zone=zone))  # type: ignore[arg-type]
    return Condition(count, several[0]) if noun and (count := count_of(noun)) else None


def _units(side: Side, bounds: Bounds, *, other: bool = False) -> Condition | None:
    return _exists((bounds, Noun("unit", side=side, other=other or None)))


rule("fact", "{whose} {zone} is empty", lambda whose, zone: _exists((NONE, Noun("card", side=whose, zone=zone))))
rule("fact", "{whose} board is empty", lambda whose: _units(whose, NONE))
rule("fact", "({whose} board is full|{whose=player} have a full board)", lambda whose: _units(whose, Bounds(MAX_UNITS)))
rule(
    "fact",
    "({_this} is|it is|its) (alone|your only unit|the only (unit you (control|have)|friendly unit|unit on your "
    "(board|side))) [on your board]",
    _units("friendly", NONE, other=True),
)
rule("fact", "({_this} is|it is|its) the (only|last) card in your hand", Condition(c.Holding("cards"), NONE))

rule("resource", "aether [left|unspent|remaining]", "aether")
rule("resource", "(unspent|unused|leftover) aether", "aether")
rule("resource", "(max aether|aether crystal)", "full_aether")
rule(
    "fact",
    "{player} have [{some}|any] {resource}",
    lambda player, resource, some=SOME: Condition(c.Holding(resource, player), some),
)
rule(
    "fact",
    "{player} have [{some}|any] armour",
    lambda player, some=SOME: Condition(c.StatOf(hero_of(player), "armour"), some),
)

rule("about", "{named}", lambda named: d.FOE if named == d.THE_ENEMY else named)
rule("it_is", "{about} (is|was)", lambda about: about)
rule("it_is", "its", d.IT)
rule(
    "fact",
    "{it_is} [not <no>] [already|still|also] {status}",
    lambda it_is, status, no=False: _unless(has(it_is, Noun(status=status)), no),
)
rule(
    "fact",
    "{it_is} [not <no>] [still] (in stealth|hidden)",
    lambda it_is, no=False: _unless(has(it_is, Noun(keyword="stealth")), no),
)
rule(
    "fact",
    "{it_is} [not <no>] {keyword}",
    lambda it_is, keyword, no=False: _unless(has(it_is, Noun(keyword=keyword)), no),
)
rule("fact", "{it_is} [not <no>] a {noun}", lambda it_is, noun, no=False: _unless(has(it_is, noun), no))
rule(
    "fact",
    "{it_is} (friendly <side=friendly>|your <side=friendly>)",
    lambda it_is, side: has(it_is, Noun("character", side=side)),
)
rule(
    "fact",
    "{about} [{no=does_not}] [already|still] (have|had) {features}",
    lambda about, features, no=False: _unless(has(about, features), no),
)
rule("fact", "{it_is} [at] {stat_bounds}", lambda it_is, stat_bounds: has(it_is, Noun(stats=(stat_bounds,))))
rule("fact", "{it_is} [at] {range}", lambda it_is, range: has(it_is, Noun(stats=(("health", range),))))
rule(
    "fact",
    "{owner_of_stat} {stat} [total] is [at] {bounds}",
    lambda owner_of_stat, stat, bounds: has(owner_of_stat, Noun(stats=((stat, bounds),))),
)
rule("fact", "that card cost {price}", lambda price: Condition(c.ThoseCards(Kind(stats=(("cost", price),)))))
rule("fact", "{about} cost {price}", lambda about, price: has(about, Noun(stats=(("cost", price),))))
rule(
    "fact",
    "that card is [not <no>] a {noun}",
    lambda noun, no=False: (kind := noun.kind()) and _unless(Condition(c.ThoseCards(kind)), no),
)
rule(
    "fact",
    "{about} (die|died|(is|was) (destroyed|killed|dead)) [this way|from this]",
    lambda about: Condition(c.Died(about)),
)
rule(
    "fact",
    "(this [damage]|that [damage]|it|the damage) (kill|killed|destroy|destroyed) "
    "(it|them|{_phrase}|that unit|the (unit|target))",
    Condition(c.Died(d.THAT_ONE)),
)
rule(
    "fact",
    "{about} (survive|survived|lives|is still alive|(do|did) not die)",
    lambda about: Condition(c.Died(about), NONE),
)
rule(
    "fact",
    "({_this}|it) have {some} {counter_name} [on it]",
    lambda some, counter_name: Condition(c.Counters(counter_name), some),
)
rule("fact", "({_this}|it) have a {counter_name} [on it]", lambda counter_name: Condition(c.Counters(counter_name)))
rule(
    "fact",
    "there is {some} {counter_name} {_on_this}",
    lambda some, counter_name: Condition(c.Counters(counter_name), some),
)

rule("has_not", "(have not|did not)", True)


@means("fact", "{player} [{no=has_not}|have] [already] {deed_done} {several} [{period}]")
def _did_with_cards(
    player: Side, deed_done: str, several: tuple[Bounds, Noun], period: str = "turn", no: bool = False
) -> Condition | None:
    bounds, noun = several
    kind = noun.kind()
    return _unless(Condition(c.Tally(deed_done, period, player, kind), bounds), no) if kind else None  # type: ignore[arg-type]


@means("fact", "{several} [have] (died|was destroyed|been destroyed) {period}")
def _some_died(several: tuple[Bounds, Noun], period: str) -> Condition | None:
    bounds, noun = several
    if period == "last_turn":
        kind = noun.kind()
        return (
            Condition(c.Tally("died", "last_turn", noun.side or "any", replace(kind, type=None)), bounds)
            if kind
            else None
        )
    return _exists((bounds, replace(noun, zone="fallen", this_turn=period == "turn" or None)))


rule("fact", "({_this} is|it is|its) the first card you (play|played|have played) this turn", played(Kind(), NONE))
rule(
    "fact",
    "{player} [{no=has_not}|have] (attack|attacked) {period} <said>",
    lambda player, period, said, no=False: _unless(
        Condition(c.Tally("hero_attacks" if "hero" in said.lower() else "attacks", period, player)), no
    ),
)
rule(
    "fact",
    "{about} [{no=has_not}|have] (attack|attacked) [this turn]",
    lambda about, no=False: _unless(has(about, Noun(status="spent")), no),
)
rule(
    "fact",
    "{about} (entered {_the_board}|was (played|summoned)) this turn",
    lambda about: has(about, Noun(status="new")),
)
rule(
    "fact",
    "{player} [{no=has_not}|have] ((took|taken|take) [{some}] damage|lost [{some}] health|(was|been) "
    "(damaged|dealt damage)) {period}",
    lambda player, period, some=SOME, no=False: _unless(Condition(c.Tally("hero_damage", period, player), some), no),
)
rule(
    "fact",
    "{player} [{no=has_not}|have] ((restored|gained|healed) [{some}] health|[was|been] healed) {period}",
    lambda player, period, some=SOME, no=False: _unless(Condition(c.Tally("healing", period, player), some), no),
)


@means("fact", "{player} have|control {comparative} ({noun}|{stat}) than {rival=player} [do|have|control]")
def _compared(
    player: Side, comparative: str, rival: Side, noun: Noun | None = None, stat: Stat | None = None
) -> Condition | None:
    def of(side: Side) -> c.Count | None:
        if noun is None:
            return c.StatOf(hero_of(side), "health") if stat == "health" else None
        return count_of(replace(noun, side=side, zone=noun.zone or ("hand" if noun.thing == "card" else None)))

    ours, theirs = of(player), of("enemy" if rival == d.THEIR else rival)
    if ours is None or theirs is None or ours == theirs:
        return None
    return Condition(c.Lead(ours, theirs) if comparative == "more" else c.Lead(theirs, ours))


rule(
    "fact",
    "your health [total] is {comparative} than ({_foe} 's|theirs)",
    lambda comparative: _compared_health(comparative),
)
rule(
    "fact",
    "{measure} is {comparative} than {other=measure}",
    lambda measure, comparative, other: Condition(
        c.Lead(measure, other) if comparative == "more" else c.Lead(other, measure)
    ),
)
rule("fact", "{measure} is {bounds}", lambda measure, bounds: Condition(measure, bounds))


def _compared_health(comparative: str) -> Condition:
    ours, theirs = c.StatOf(d.YOU, "health"), c.StatOf(d.FOE, "health")
    return Condition(c.Lead(ours, theirs) if comparative == "more" else c.Lead(theirs, ours))


@means("condition", "{player} have|control [both] a {noun} (and <how=and>|or <how=or>) [a] {other=noun}")
def _owns_two(player: Side, noun: Noun, how: str, other: Noun) -> Condition | None:
    first, second = (count_of(replace(each, side=player)) for each in (noun, other))
    return both(Condition(first), Condition(second), "and" if how == "and" else "or") if first and second else None


@means("condition", "{it_is} {status} or {other=status}")
def _either_status(it_is: Target, status: str, other: str) -> Condition | None:
    first, second = (has(it_is, Noun(status=each)) for each in (status, other))  # type: ignore[arg-type]
    return both(first, second, "or") if first and second else None


rule("condition", "{fact}", lambda fact: fact)
rule(
    "condition",
    "{fact} and (control|have) {several}",
    lambda fact, several: (more := owns("friendly", several)) and both(fact, more),
)
rule(
    "condition",
    "you have|control [both] {first=several} and {second=several}",
    lambda first, second: (one := owns("friendly", first)) and (two := owns("friendly", second)) and both(one, two),
)
rule(
    "condition",
    "{fact} (and <how=and>|or <how=or>) [if] {condition}",
    lambda fact, how, condition: both(fact, condition, how),
)
rule(
    "proviso",
    "([but] [only] if|[for] as long as|so long as|[but] [only] while|provided) {condition}",
    lambda condition: condition,
)
rule("proviso", "with [a] weapon [equipped]", Condition(c.Holding("weapon")))
rule("proviso", "(at|with) {some} {resource}", lambda some, resource: Condition(c.Holding(resource), some))
rule("proviso", "unless {fact}", lambda fact: negated(fact))
rule("proviso", "(during|on) {whose} turn", lambda whose: _turn(whose, False))
rule("fact", "([a] weapon [is] equipped|[your] hero is armed|armed)", Condition(c.Holding("weapon")))
rule(
    "fact",
    "{several} is {status}",
    lambda several, status: (
        None if several[1].plural is None else _exists((several[0], replace(several[1], status=status)))
    ),
)
rule(
    "fact",
    "{several} have {features}",
    lambda several, features: (noun := merged(several[1], features)) and _exists((several[0], noun)),
)
rule(
    "fact",
    "[{whose}] hand [size] [is|:] {bounds} [card]",
    lambda bounds, whose="friendly": Condition(c.Holding("cards", whose), bounds),
)
rule("fact", "hand [is] empty", Condition(c.Holding("cards"), NONE))
rule(
    "fact",
    "((your|own|my) [hero]|hero) health [is|:] {bounds}",
    lambda bounds: has(d.YOU, Noun(stats=(("health", bounds),))),
)
rule("fact", "{status}", lambda status: has(d.IT, Noun(status=status)))
rule("fact", "you have a [other] unit (next to|beside) (it|{_this})", Condition(c.Characters(Target("adjacent"))))
rule(
    "fact",
    "(you have another unit (next to|beside) (it|{_this})|({_this} is|it is|its) (next to|beside|adjacent to) "
    "(a|another) [friendly] unit)",
    Condition(c.Characters(Target("adjacent"))),
)
rule(
    "fact",
    "({_this} is|it is|its) (next to|beside|adjacent to) (a|another) {noun}",
    lambda noun: (
        (who := noun.who())
        and Condition(c.Characters(Target("adjacent", replace(who, side="any", heroes=True, other=False))))
    ),
)
rule("fact", "({_this}|it) have no (neighbours|adjacent units)", Condition(c.Characters(Target("adjacent")), NONE))
rule(
    "fact",
    "you [have] (damaged|dealt damage to|hit) {_foe} {period}",
    lambda period: Condition(c.Tally("hero_damage", period, "enemy")),
)
rule(
    "fact",
    "you [{no=has_not}|have] (attack|attacked) with ({_this}|it) [this turn]",
    lambda no=False: _unless(has(d.THIS, Noun(status="spent")), no),
)
rule(
    "fact",
    "{single} have {bounds} (total|combined) {stat}",
    lambda single, bounds, stat: Condition(c.StatOf(single, stat), bounds),
)
rule("fact", "you is (losing|behind) [on health]", lambda: _compared_health("less"))
rule("fact", "you is (winning|ahead) [on health]", lambda: _compared_health("more"))
rule("fact", "you is outnumbered", lambda: _compared("friendly", "less", "enemy", Noun("unit")))
rule(
    "fact",
    "{player} have {comparative} card in [your|their] hand than {rival=player} [do|have]",
    lambda player, comparative, rival: _compared(player, comparative, rival, Noun("card")),
)
rule(
    "fact",
    "{player} have {range} (health|health left)",
    lambda player, range: has(hero_of(player), Noun(stats=(("health", range),))),
)
rule("fact", "(it is|its) not so that {condition}", lambda condition: negated(condition))
rule(
    "fact", "{measure} is not more than {other=measure}", lambda measure, other: Condition(c.Lead(measure, other), NONE)
)
rule(
    "fact",
    "{player} (attack|attacked) {some} time {period} <said>",
    lambda player, some, period, said: Condition(
        c.Tally("hero_attacks" if "hero" in said.lower() else "attacks", period, player), some
    ),
)
rule("fact", "(so|successful|success|it work|it worked)", Condition(c.Did()))
rule("fact", "{stat} [is] {range}", lambda stat, range: has(d.IT, Noun(stats=((stat, range),))))
rule("fact", "none of your units [have] attacked {period}", lambda period: Condition(c.Tally("attacks", period), NONE))
rule(
    "fact",
    "{it_is} {status} or a {noun}",
    lambda it_is, status, noun: (
        (one := has(it_is, Noun(status=status))) and (two := has(it_is, noun)) and both(one, two, "or")
    ),
)
rule(
    "fact", "{number} {counter_name}", lambda number, counter_name: Condition(c.Counters(counter_name), Bounds(number))
)
rule(
    "fact",
    "(you have|there is) (room|space|a (free|empty) (slot|space|spot))",
    _units("friendly", Bounds(high=MAX_UNITS - 1)),
)
rule("fact", "{some} {resource}", lambda some, resource: Condition(c.Holding(resource), some))
rule(
    "fact",
    "{whose} [hero] health [is|:] {range}",
    lambda whose, range: (
        has(hero_of(whose), Noun(stats=(("health", range),))) if whose in ("friendly", "enemy") else None
    ),
)
rule("fact", "there was 1", Condition(c.Did()))
rule(
    "fact",
    "(there is no {counter_name} left|the last [1|{_counter_name}] is (removed|gone)|none (remain|is left))",
    lambda counter_name="": Condition(c.Counters(counter_name), NONE),
)
rule(
    "fact",
    "{first=noun} (> <more>|<) (your|yours|{second=noun})",
    lambda first, more=False, second=None: (
        (one := count_of(first))
        and (two := count_of(second or replace(first, side="friendly")))
        and Condition(c.Lead(one, two) if more else c.Lead(two, one))
    ),
)
rule(
    "fact",
    "{about} (have|had) no {affliction}",
    lambda about, affliction: _unless(has(about, Noun(status=affliction)), True),
)
rule("fact", "unused [this turn]", _unless(has(d.THIS, Noun(status="spent")), True))
rule("fact", "alone", _units("friendly", NONE, other=True))
rule(
    "fact",
    "{some} {noun}",
    lambda some, noun: _exists(
        (some, noun if noun.side or noun.zone or noun.thing == "world" else replace(noun, side="friendly"))
    ),
)
rule("fact", "((it|that) (kill|killed)|kill|lethal)", Condition(c.Died(d.THAT_ONE)))
rule(
    "nouns",
    "a {noun} (, {more=nouns}|[,] and a {last=noun})",
    lambda noun, more=(), last=None: (noun, *more, *([last] if last else [])),
)


@means("fact", "{player} have|control {nouns}")
def _owns_each(player: Side, nouns: tuple[Noun, ...]) -> Condition | None:
    counts = [count_of(replace(each, side=player)) for each in nouns]
    return Condition(c.Joined("and", tuple(Condition(each) for each in counts if each))) if all(counts) else None
