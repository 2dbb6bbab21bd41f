"""Whole sentences: "and", "if", "you may" and "choose one"."""

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.riders import with_rider
from game.catalog.language.grammar.subjects import DID
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import Lasting, Stored, Target
from game.rules.walking import parts, rewritten

# What can surround a sentence

rule("later", "at [the] end of [the|this] (turn|round)", "end_of_turn")
rule("later", "at the start of the next end step", "end_of_turn")
rule("later", "([at [the] start of|on] your next turn|next turn|at the start of your next upkeep)", "your_next_turn")
rule("later", "at [the] end of your next turn", "end_of_your_next_turn")


def _delayed(later: a.When, steps: Steps) -> Steps:
    return step(a.Later(later, steps))


def _provided_after(simple: Steps, proviso: Condition) -> Steps | None:
    if isinstance(effect := simple[0].effect, a.Aimed) and effect.target in (d.THE_TARGET, d.THE_ENEMY, d.THAT_ONE):
        proviso = d.meaning_it(proviso, effect.target)
    parts = d.singled_out(simple, proviso)
    return parts and parts[0] + d.provided(parts[2], parts[1])


def _could_stand(steps: Steps) -> bool:
    return all(isinstance(each.effect, a.GiveStats | a.GiveKeyword | a.GiveTrait | a.GiveWeapon) for each in steps)


def _with_x(steps: Steps, equal: Amount) -> Steps | None:
    if d.X not in parts(steps) or equal.number != 1:
        return None
    return rewritten(steps, lambda part: equal.times if part == d.X else part)


rule("clause", "{simple}", lambda simple: simple)
rule("clause", "{simple} [,] {repeats}", lambda simple, repeats: step(a.Repeat(simple, repeats)))
rule(
    "clause",
    "{simple} unless you {price=simple}",
    lambda simple, price: (
        step(a.May(a.Mode(price))) + d.provided(Condition(c.Did(), a.Bounds(high=0)), simple)
        if is_a_price(price)
        else None
    ),
)
rule("clause", "{simple} {later}", lambda simple, later: _delayed(later, simple))
rule(
    "clause",
    "{simple} [,] {proviso} <said>",
    lambda simple, proviso, said: (
        None
        if {"while", "long"} & set(said.lower().split()) and _could_stand(simple)
        else _provided_after(simple, proviso)
    ),
)
rule(
    "clause",
    "{simple} [,] [.] (where x is|x is|x :|x equals) [equal to] {equal}",
    lambda simple, equal: _with_x(simple, equal),
)
rule(
    "chance",
    "[(there is|you have|it have|this have|have|with) a] {number} % [chance] [to|that|of|:|,]",
    lambda number: Condition(c.Chance(number)) if 0 < number < 100 else None,
)
rule(
    "chance",
    "flip a coin {_pause} (on|if [it is|its|it lands [on]|you get]|) (heads|you win [the flip]) [,|:]",
    Condition(c.Chance(50)),
)
rule("chance", "roll a (die|d 6|dice) {_pause} (on|if you roll) [a] {bounds} [,|:]", lambda bounds: _odds(bounds))


def _odds(bounds: a.Bounds) -> Condition | None:
    return Condition(c.Roll(1, 6), bounds) if any(map(bounds.hold, range(1, 7))) else None


rule("run", "{clause}", lambda clause: clause)
rule("run", "{clause} {_then} {more=steps}", lambda clause, more: d.joined(clause, more))
rule("steps", "{run}", lambda run: run)
rule(
    "steps", "{proviso} {later} [,] {steps}", lambda proviso, later, steps: _delayed(later, d.provided(proviso, steps))
)
rule("steps", "{proviso} [,|:] [then] {steps}", lambda proviso, steps: d.provided(proviso, steps))
rule(
    "steps",
    "do (this|the following) ({repeats}|once) [{for_each}] : {steps}",
    lambda steps, repeats=1, for_each=None: step(a.Repeat(steps, repeats), for_each),
)
rule(
    "steps",
    "(at|when (it|{_this}) (have|reaches|get to|get|hit)|when there is|once (it|{_this}) have) {some} [{label}] "
    "[counter] [on it] [,|:] {steps}",
    lambda some, steps, label="": d.provided(Condition(c.Counters(label), some), steps),
)
rule(
    "steps",
    "{number} {counter_name} : {steps}",
    lambda number, counter_name, steps: d.provided(Condition(c.Counters(counter_name), a.Bounds(number)), steps),
)
rule(
    "steps",
    "when {fact} , {steps}",
    lambda fact, steps: d.provided(fact, steps) if isinstance(fact.count, c.Counters) else None,
)
rule("steps", "{chance} {steps}", lambda chance, steps: d.provided(chance, steps))
rule("steps", "{later} [,|:] {steps}", lambda later, steps: _delayed(later, steps))
rule("steps", "[you] (may|can) [choose to] {run}", lambda run: step(a.May(a.Mode(run))))
rule("steps", "you (may|can) {simple} to {run}", lambda simple, run: step(a.May(a.Mode(simple))) + d.provided(DID, run))
rule(
    "steps",
    "{simple} (to|:) {run} <said>",
    lambda simple, run, said: simple + d.provided(DID, run) if is_a_price(simple) and " die" not in said else None,
)
rule("steps", "{clause} [,] [and] [then] {rider}", lambda clause, rider: with_rider(clause, rider))
rule(
    "steps",
    "{proviso} [,] {run} [,|;] {rider}",
    lambda proviso, run, rider: with_rider(d.provided(proviso, run), rider),
)
rule("steps", "{chance} {run} [,|;] {rider}", lambda chance, run, rider: with_rider(d.provided(chance, run), rider))


def is_a_price(steps: Steps) -> bool:
    def costs(effect: a.Effect) -> bool:
        match effect:
            case a.Move(to="fallen" | "nowhere") | a.LoseAether() | a.Sacrifice() | a.Break():
                return True
            case a.Move(Stored("hand"), "shown"):
                return True
            case a.AddCounters(amount=amount) | a.GiveWeapon(durability=amount):
                return amount < 0
            case a.Damage(target) | a.Destroy(target) | a.Return(target):
                return target.pick == "self" or target.who.side == "friendly"
        return False

    return all(costs(each.effect) for each in steps)


# Choosing between sentences

rule("mode", "[•|{_number} [.|:]|(a|b|c) :] {run}", lambda run: run)
rule("mode", "[•] {proviso} , {run}", lambda proviso, run: d.provided(proviso, run))
rule(
    "mode",
    "[•] {steps} <said>",
    lambda steps, said: steps if said.lower().lstrip("• ").startswith(("you may", "at the")) else None,
)
rule("modes", "{mode} ([;|,|.] or [:]|;|/|[.|;] •|[.] {_new_line}) {more=modes}", lambda mode, more: (mode, *more))
rule("modes", "{mode}", lambda mode: (mode,))
rule(
    "listed_modes",
    "{clause} , ({more=listed_modes}|or {last=clause})",
    lambda clause, more=(), last=None: (clause, *more, *([last] if last else [])),
)


@means(
    "steps",
    "([you] choose (1|either|: [either]) [of the following] [at random <random>]|randomly choose [1] <random>|"
    "either) [:|,|.] ({modes=listed_modes}|{modes})",
)
def _choose(modes: tuple[Steps, ...], random: bool = False) -> Steps | None:
    return step(a.ChooseOne(tuple(map(a.Mode, modes)), random)) if len(modes) > 1 else None


rule(
    "steps",
    "you may {steps} <said>",
    lambda steps, said: (
        step(a.May(a.Mode(steps))) if said.lower().startswith(("you may choose", "you may either")) else None
    ),
)
rule("steps", "{first=simple} [,] or {second=simple}", lambda first, second: _choose((first, second)))
rule(
    "boon_choice",
    "{boons} ([,] or {last=boons}|, {more=boon_choice})",
    lambda boons, last=None, more=(): (boons, *more, *([last] if last else [])),
)


@means(
    "clause",
    "(gain|get|give {target}) [your choice of|either|(a random [keyword] [from|:]|randomly) <random>] {boon_choice} "
    "[at random <random>] [{duration}]",
)
def _one_boon(
    boon_choice: tuple[Steps, ...], target: Target = d.THIS, random: bool = False, duration: Lasting | None = None
) -> Steps | None:
    first = step(a.Select(target)) if target.pick in ("chosen", *d.SINGLED_OUT) else ()
    modes = [d.lasting(d.aimed(d.again(target), each), duration) for each in boon_choice]
    choice = _choose(tuple(each for each in modes if each), random) if all(modes) else None
    return choice and first + choice


rule(
    "clause",
    "(gain|get|give {target}) a random keyword",
    lambda target=d.THIS: _one_boon(tuple(step(a.GiveKeyword(UNSAID, each)) for each in d.KEYWORDS), target, True),
)
rule(
    "clause", "{first=verb} or {second=verb} {target}", lambda first, second, target: _one_boon((first, second), target)
)
