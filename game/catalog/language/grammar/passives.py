"""What stands on a card with no moment of its own: keywords, Passives, and conditions for playing it."""

from typing import Literal

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, UNSAID, Amount, Clause, Quality, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.conditions import has
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.openings import ON_PLAY, at_turn, when
from game.catalog.language.grammar.qualities import stats
from game.catalog.language.grammar.steps import is_a_price
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import ANYONE, USED_UP, Kind, Side, Stored, Target, Who
from game.rules.limits import BURN_TURNS
from game.rules.walking import rewritten

KEYWORDS = ("guard", "haste", "stealth")
Qualities = tuple[Quality, ...]
Change = tuple[Literal["plus", "times", "at_most"], int]


def _as_passives(boons: Steps) -> Qualities | None:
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
    if holder.wording in (d.IT.wording, d.THIS_UNIT.wording):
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
    if isinstance(quality, a.KeywordAura) and quality.keyword not in KEYWORDS:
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
        if each in KEYWORDS:
            each = a.KeywordAura(THIS, each)  # type: ignore[arg-type]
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


def _counted(qualities: Qualities, times: a.Count | None) -> Qualities | None:
    if times is None:
        return qualities
    numbered = a.StatAura | a.CostChange | a.OwnCost | a.Adjust | a.WeaponAura
    if not all(isinstance(each, numbered) and not each.times for each in qualities):
        return None
    return tuple(replace(each, times=times) for each in qualities if isinstance(each, a.Standing))


# What a character has

rule(
    "change", "[a] ({number} (extra|more)|extra {number}|{number=signed} [extra|more])", lambda number: ("plus", number)
)
rule("change", "{number} less", lambda number: ("plus", -number))
rule("change", "(double|{_twice} [as much|the])", ("times", 2))
rule("change", "(x {number}|{number} (x|time [the]))", lambda number: ("times", number))
rule("change", "triple", ("times", 3))
rule("change", "(at most|no more than|a max of|only) {number}", lambda number: ("at_most", number))
rule("source", "from (all sources|everything|any source|each source|every source|anything)", (None, None))
rule(
    "source",
    "(at a time|at once|per hit|from (each|every|any single|a single) (hit|source)|each time [it is (hit|damaged)])",
    (None, None),
)
rule("source", "((from|in) [enemy] (combat|attack)|when (attacked|it is attacked))", ("combat", None))
rule("source", "from {cause}", lambda cause: (cause, None))
rule(
    "source",
    "(from|to|against|(when|while|if) [it is] attacking|when it attack) {watched}",
    lambda watched: (None, watched.who) if watched.pick == "all" else None,
)
Source = tuple[a.Cause | None, Who | None]


@means(
    "quality",
    "(take <what=damage_taken>|[deal|do] <what=damage_dealt>) {change} [{cause}] damage [{source}] [{also=source}]",
    "(take <what=damage_taken>|deal <what=damage_dealt>) {change} {source}",
    "cannot take <what=damage_taken> more than {most=number} damage [{source}]",
)
def _adjusted(
    what: str,
    change: Change | None = None,
    most: int = 0,
    cause: a.Cause | None = None,
    source: Source = (None, None),
    also: Source = (None, None),
) -> Qualities:
    how, amount = change or ("at_most", most)
    return (a.Adjust(UNSAID, what, how, amount, cause or source[0] or also[0], source[1] or also[1]),)  # type: ignore[arg-type]


rule(
    "quality",
    "(take no|do not take [any]|is immune to) (damage {source}|{cause} damage)",
    lambda source=(None, None), cause=None: (
        _adjusted("damage_taken", ("at_most", 0), cause=cause, source=source) if cause or any(source) else None
    ),
)
rule(
    "quality",
    "(is healed|heal) (for {change}|{change}) [health]",
    lambda change: (a.Adjust(UNSAID, "healing", *change),),
)
rule(
    "quality",
    "(stays|stay) (burning <what=burn_turns>|frozen <what=freeze_turns>) [for] {longer}",
    lambda what, longer: (a.Adjust(UNSAID, what, "plus", longer),),
)
rule(
    "quality",
    "[have|get|gain] {number=signed} (attack|damage) (against|when attacking|to) {watched}",
    lambda number, watched: (
        _adjusted("damage_dealt", ("plus", number), source=("combat", watched.who)) if watched.pick == "all" else None
    ),
)
rule(
    "quality",
    "damage (taken <what=damage_taken>|dealt <what=damage_dealt>) {change}",
    lambda what, change: _adjusted(what, change),
)
rule(
    "quality",
    "{change} damage (taken <what=damage_taken>|dealt <what=damage_dealt>)",
    lambda what, change: _adjusted(what, change),
)
rule("quality", "(have|get|gain) {boons} [now]", _as_passives)
rule("quality", "({boons=trait}|is [a] {boons=trait_name})", _as_passives)
rule("quality", "is [a] {keyword} [unit]", lambda keyword: (a.KeywordAura(UNSAID, keyword),))
rule(
    "quality",
    "(have|get|gain) {stats} (when|while) attacking",
    lambda stats: provided(_as_passives(stats) or (), Condition(c.Holding("turn"))),
)
rule(
    "quality",
    "lose {stats}",
    lambda stats: _as_passives(
        rewritten(
            stats,
            lambda part: (
                a.GiveStats(UNSAID, -abs(part.attack), -abs(part.health)) if isinstance(part, a.GiveStats) else part
            ),
        )
    ),
)
rule(
    "quality",
    "(can only attack|can attack only|can attack) {proviso} <said>",
    lambda proviso, said: (
        (no := ("only" in said.lower() and d.negated(proviso)) or None)
        and provided((a.TraitAura(UNSAID, "cannot_attack"),), no)
    ),
)
rule(
    "longer",
    "({quantity} [extra|more] turn [longer]|{change} turn) <said>",
    lambda said, quantity=0, change=None: (
        change[1]
        if change
        else quantity
        if {"extra", "more", "longer", "additional"} & set(said.lower().split())
        else None
    ),
)
rule(
    "qualities",
    "[also|each|all|both] {quality} [{for_each}] [{_then} {more=qualities}]",
    lambda quality, for_each=None, more=(): (first := _counted(quality, for_each)) and first + more,
)

rule("standing", "{holder=receiver} {qualities}", held_by)
rule("standing", "{holder=striker} attack {qualities}", held_by)
rule("standing", "{qualities}", lambda qualities: held_by(THIS, qualities))
rule(
    "standing",
    "{holder=receiver} [:] {boons} [{for_each}]",
    lambda holder, boons, for_each=None: (
        (some := _as_passives(boons)) and (some := _counted(some, for_each)) and held_by(holder, some)
    ),
)
rule(
    "standing",
    "{boons} [{for_each}] [(to|for) {holder=receiver}]",
    lambda boons, holder=THIS, for_each=None: (
        (some := _as_passives(boons)) and (some := _counted(some, for_each)) and held_by(holder, some)
    ),
)
rule(
    "gift",
    "[{_this}] give ({holder=receiver} {boons}|{boons} to {holder=receiver}) [{for_each}]",
    lambda boons, holder, for_each=None: (
        (some := _as_passives(boons)) and (some := _counted(some, for_each)) and held_by(holder, some)
    ),
)
rule("standing", "{_same_subject} {gift}", lambda gift: gift)
rule(
    "standing",
    "(its|{_this} 's|my) attack is [always] equal to {equal}",
    lambda equal: _as_passives(d.aimed(THIS, stats(equal.number, 0, equal.times))),
)
rule(
    "standing",
    "(damage|all damage) [that] ((dealt by {holder=receiver})|{holder=receiver} deal) [also] heal (you|your hero) "
    "[for the same amount|that much]",
    lambda holder: held_by(holder, (a.TraitAura(UNSAID, "drains"),)),
)
rule(
    "standing",
    "[any] (excess|extra|leftover|overkill) damage [from (its attack|{_this} ['s attack])|dealt [by {_this}] "
    "[to units|to a unit]|(it|{_this}) deal [to a unit]] (is dealt|go|carries over|hit|spills over|go through|:|>|) "
    "[to] {_foe}",
    (a.TraitAura(THIS, "tramples"),),
)
rule(
    "standing",
    "(reduce [all] damage ((dealt to|taken by|to) {holder=receiver}|{holder=receiver} take|taken)|damage "
    "(dealt to|taken by) {holder=receiver} is reduced) by {number}",
    lambda number, holder=THIS: held_by(holder, _adjusted("damage_taken", ("plus", -number))),
)
rule(
    "standing",
    "prevent (all [{cause}] damage|{number} [of the] damage) [that would be] dealt to {holder=receiver}",
    lambda holder, number=0, cause=None: held_by(
        holder, _adjusted("damage_taken", ("plus", -number) if number else ("at_most", 0), cause=cause)
    ),
)
rule(
    "standing",
    "(if|when) {holder=single} would (take|be dealt) damage , "
    "(prevent {number} of (it|that damage)|reduce (it|that damage) by {number}|[it|they|you] take {number} less "
    "[damage] [instead])",
    lambda holder, number: held_by(
        replace(holder, pick="all") if holder.pick == "chosen" else holder, _adjusted("damage_taken", ("plus", -number))
    ),
)
rule(
    "standing",
    "(if|when) your hero would (take|be dealt) damage , {_this} take (it|that damage) instead",
    (a.TraitAura(THIS, "shelters"),),
)
rule(
    "standing",
    "the first time (it|{_this}) [would] (take damage|be dealt damage|(is|get) (damaged|hit|hurt)) [,] "
    "((prevent|ignore|negate) (it|that damage|the damage)|it (do not|take (none|no damage)|ignore (it|the damage))) "
    "[instead]",
    (a.TraitAura(THIS, "shield"),),
)
rule(
    "standing",
    "the first time (it|{_this}) [would] (die|is destroyed|be destroyed) , "
    "(bring it back|it come back|resurrect it|return it to {_the_board}|it return|resummon it) with 1 health [instead]",
    (a.TraitAura(THIS, "returns"),),
)
rule(
    "standing", "(tough|armour {number})", lambda number=1: held_by(THIS, _adjusted("damage_taken", ("plus", -number)))
)
rule(
    "standing",
    "[{_this}|it] (starts|start|enter [{_the_board}]) [off|out] (with|in) {keyword}",
    lambda keyword: (keyword,),
)
rule(
    "standing",
    "(enemies|enemy units|{_foe}) cannot (target|attack <attack>) {holder=single} "
    "[with (effect|ability|card) <effects>]",
    lambda holder, attack=False, effects=False: held_by(
        holder,
        (a.TraitAura(UNSAID, "cannot_be_attacked"),) * (not effects) + (a.TraitAura(UNSAID, "elusive"),) * (not attack),
    ),
)
rule(
    "standing",
    "{holder=single} lose (guard <trait=ignores_guard>|stealth <trait=ignores_stealth>) "
    "[and cannot (gain|have) (it|guard|stealth)]",
    lambda holder, trait: (
        (a.TraitAura(Target("all", Who("friendly" if holder.who.side == "enemy" else "any", heroes=True)), trait),)
        if holder in (Target("all", Who("enemy")), Target("all", Who()))
        else None
    ),
)
rule(
    "standing",
    "(any|all|) damage [that] (would (go|be dealt) to|dealt to|aimed at) (your hero|you) (go|is (dealt|redirected)) "
    "to ({_this}|it) [instead]",
    (a.TraitAura(THIS, "shelters"),),
)
rule("standing", "regeneration", (Clause((at_turn("start", "friendly"),), step(a.Heal(THIS, d.EVERYTHING))),))
rule("standing", "fury", (Clause((when("kills", THIS),), step(a.GiveStats(THIS, 1, 1))),))
rule("standing", "ephemeral", (Clause((at_turn("end", "friendly"),), step(a.Sacrifice(THIS))),))
rule("standing", "overload [:] {number}", lambda number: (Clause((ON_PLAY,), step(a.ChangeRefill(-number))),))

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
    "{whose_harm} [now] (deal|do) {change} [damage] [(to|against) {watched}] [{_each_turn}|per stack]",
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
    return held_by(watched or sufferers, _adjusted("damage_taken", change, cause=cause)) if cause != "freeze" else None  # type: ignore[arg-type]


@means(
    "standing",
    "{whose_harm} (last|duration) ([for] {longer}|[for] {total=number} turn [instead of {_number}]) "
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
    "(is doubled|is increased by {number}|(heal|restore) [for] {change} [health])",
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
    lambda change=None, number=0: held_by(d.YOU, _adjusted("damage_dealt", change or ("plus", number), cause="effect")),
)
rule(
    "standing",
    "all damage is (doubled|increased by {number}|reduced by {less=number})",
    lambda number=0, less=0: held_by(
        Target("all"), _adjusted("damage_taken", ("plus", number - less) if number or less else ("times", 2))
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
    "guard (have no effect|do nothing|do not work|is (ignored|disabled))",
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

# Whole sentences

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
rule("reminder", "it can attack (right away|immediately|straight away|the turn you play it)")
rule(
    "reminder",
    "(it cannot be (targeted|attacked|hit)|(they|nobody|no 1) (can|cannot) (target|hit|attack) it) until it attack",
)
rule("while_here", "while (equipped|active|{_in_play})")
rule(
    "standing",
    "{holder=receiver} {number=signed} attack [,|and|/] {health=signed} durability",
    lambda holder, number, health: (
        (some := held_by(holder, (a.StatAura(UNSAID, number, 0),)))
        and (*some, Clause((when("equips", Target("all", holder.who)),), step(a.GiveWeapon(0, health))))
        if holder == d.WEAPON
        else None
    ),
)
rule(
    "standing",
    "{holder=receiver} (have|get|gain|) {number=signed} durability",
    lambda holder, number: (
        (
            Clause(
                (when("equips", Target("all", holder.who)),),
                d.done_by("owner" if holder == d.ALL_WEAPONS else d.WEAPONS[holder], step(a.GiveWeapon(0, number))),
            ),
        )
        if holder in d.WEAPONS
        else None
    ),
)
rule("standings", "{standing} [{_then} {more=standings}]", lambda standing, more=(): standing + more)
rule(
    "conditional",
    "[{_while_here} [,|:]] {standings} [{_while_here}|{_for_all}] {_said_again}",
    lambda standings: standings,
)
rule("conditional", "{proviso} [,|:] {standings}", lambda proviso, standings: provided(standings, proviso))
rule("conditional", "{condition} : {standings}", lambda condition, standings: provided(standings, condition))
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
rule("passive", "(passive|aura) [:] ({conditional}|{conditional=gift})", lambda conditional: conditional)
rule(
    "passive",
    "([you] (can|may) only play (it|{_this})|[you (can|may)] play [it|{_this}] only|[it|{_this}] can only be played|"
    "only playable|playable only) {proviso}",
    lambda proviso: (proviso,),
)
rule("passive", "[it|{_this}] cannot be played {proviso}", lambda proviso: (no := d.negated(proviso)) and (no,))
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
