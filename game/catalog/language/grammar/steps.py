"""Whole sentences: subjects, "and", "if", "for each", "you may", "choose one", and sentences about other sentences."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Rider, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.conditions import owns
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.qualities import befalling
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Sentence
from game.rules.counts import Condition
from game.rules.descriptions import Lasting, Target
from game.rules.walking import parts, rewritten

DID = Condition(c.Did())
_ACTORS: dict[Target, a.Actor] = {d.YOU: "you", d.FOE: "opponent", d.BOTH: "both", Target("owner"): "owner"}

# A subject and what it does


def _acted(subject: Target, acts: Steps) -> Steps | None:
    if subject in (d.THEM, d.THE_ENEMY):
        return d.done_by(d.THEY if subject == d.THEM else "opponent", acts)
    if (actor := _ACTORS.get(subject)) is None:
        return acts if subject.pick in ("self", "it") else None
    if any(each.actor != "you" for each in acts):
        wins = all(isinstance(each.effect, a.Win) for each in acts)
        return acts if actor == "you" else d.done_by("you", acts) if wins and actor == "opponent" else None
    return d.done_by(actor, acts)


rule(
    "doing",
    "{deed} [{duration}] [{for_each}]",
    lambda deed, duration=None, for_each=None: (
        (steps := d.lasting(deed, duration)) and (d.counted(steps, for_each) if for_each else steps)
    ),
)
rule(
    "doing",
    "{deed} {for_each} {duration}",
    lambda deed, duration, for_each: (steps := d.lasting(deed, duration)) and d.counted(steps, for_each),
)
rule("doing", "have {boons} {duration}", lambda boons, duration: d.lasting(boons, duration))


@means("doings", "[also|each|both|all|permanently] {doing} [{_then} {more=doings}]")
def _doings(doing: Steps, more: Steps = ()) -> Steps:
    """In "gets +2/+0 and gains Haste this turn", the time holds for both."""
    how_long = getattr(more[-1].effect, "lasting", None) if more else None
    return (d.lasting(doing, how_long) or doing) + more


rule("player_act", "({act=lasting_act}|{act})", lambda act: act)
rule(
    "player_act",
    "sacrifice {target}",
    lambda target: step(a.Sacrifice(replace(target, who=replace(target.who, side="friendly")))),
)
rule(
    "player_act",
    "(choose and sacrifice|destroy|kill) {target}",
    lambda target: step(a.Destroy(target)) if target.who.side == d.THEIR else None,
)
rule(
    "player_act",
    "return {target} to (its owner 's|their) hand",
    lambda target: step(a.Return(replace(target, who=replace(target.who, side="friendly")))),
)


@means("acts", "[also|each|both|must|have to|get to] {player_act} [{for_each}]")
def _one_act(player_act: Steps, for_each: a.Count | None = None) -> tuple[tuple[bool, Steps], ...] | None:
    return ((True, steps),) if (steps := d.counted(player_act, for_each)) else None


rule("acts", "{doings}", lambda doings: ((False, doings),))
rule("more_acts", "{acts} [{_then} {_same_subject} {more=more_acts}]", lambda acts, more=(): acts + more)


@means("simple", "{subject=receiver} {acts=more_acts}")
def _with_subject(subject: Target, acts: tuple[tuple[bool, Steps], ...]) -> Steps | None:
    result: Steps = ()
    for by_a_player, steps in acts:
        if (done := _acted(subject, steps) if by_a_player else befalling(subject, steps)) is None:
            return None
        result, subject = result + done, subject if by_a_player else d.again(subject)
    return result


@means(
    "simple",
    "{subject=single} [also] {_same_subject} {order}",
    "{subject=named} [also] {order}",
    "have {subject=named} {order}",
)
def _by_a_character(subject: Target, order: Steps) -> Steps | None:
    """ "It deals 2 damage to ..." is the card's own doing."""
    if subject == d.YOU or subject.pick == "self" or d.is_pronoun(subject):
        return d.meaning_it(order, subject) if subject.pick == "self" and d.leans_on_it(order[0].times) else order
    if subject.pick in ("chosen", "random") and d.leans_on_it(order[0].times):
        blow = replace(order[0], times=d.meaning_it(order[0].times, d.again(subject)))
        return (Sentence(a.Select(subject)), blow, *order[1:])
    return None


def _own(doings: Steps) -> Steps | None:
    """With no subject, it is the card that gains stats and keywords, but its hero that gains or takes anything else."""
    result: list[Sentence] = []
    for sentence in doings:
        effect = sentence.effect
        if isinstance(effect, a.Damage | a.Armour):
            result += d.aimed(d.YOU, (sentence,))
        else:
            result += befalling(d.THIS, (sentence,)) or ()
    return tuple(result) or None


rule(
    "bare",
    "gain|get|lose {amount} health <said>",
    lambda amount, said: step(
        (a.Damage if said.lower().startswith("lose") else a.Heal)(d.YOU, amount.number), amount.times
    ),
)
rule("bare", "gain health equal to {equal}", lambda equal: step(a.Heal(d.YOU, equal.number), equal.times))
rule("bare", "{act=lasting_act}", lambda act: None if isinstance(act[0].effect, a.RaiseHealth) else act)
rule("bare", "{order}", lambda order: order)
rule("bare", "{act}", lambda act: act)
rule("bare", "(make|force|have) {_foe} [to] {act=player_act}", lambda act: _acted(d.FOE, act))


@means(
    "simple",
    "[also|just|now|immediately|you get to] {bare} [{duration}] [{for_each}] "
    "[too|as well|again|immediately|right away]",
    "{bare} {for_each} {duration}",
    "permanently <duration=always> {bare}",
)
def _command(bare: Steps, duration: Lasting | None = None, for_each: a.Count | None = None) -> Steps | None:
    steps = d.lasting(bare, duration)
    return steps and d.counted(steps, for_each)


rule("simple", "{doings}", _own)
rule("simple", "{_idle} {_same_subject} {order}", lambda order: order)
rule("simple", "(it|you|{_this}) ({_idle}|explodes|blows up|pops|bursts) [,] and {simple}", lambda simple: simple)
rule(
    "simple",
    "{_everyone} with {several} {_same_subject} {act=player_act}",
    lambda several, act: _each_player_with(several, act),
)
rule("simple", "{duration} , {simple}", lambda duration, simple: d.lasting(simple, duration))
rule(
    "simple",
    "{for_each} , {simple}",
    lambda for_each, simple: None if d.leans_on_it(simple) else d.counted(simple, for_each),
)
rule("simple", "{repeats} [,|:] {simple}", lambda repeats, simple: step(a.Repeat(simple, repeats)))


def _each_player_with(several: tuple[a.Bounds, Noun], act: Steps) -> Steps | None:
    ours, theirs = (owns(side, several) for side in ("friendly", "enemy"))
    return d.provided(ours, act) + d.provided(theirs, d.done_by("opponent", act)) if ours and theirs else None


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
rule("steps", "{chance} {steps}", lambda chance, steps: d.provided(chance, steps))
rule("steps", "{later} [,|:] {steps}", lambda later, steps: _delayed(later, steps))
rule("steps", "[you] (may|can) [choose to] {run}", lambda run: step(a.May(a.Mode(run))))
rule("steps", "you (may|can) {simple} to {run}", lambda simple, run: step(a.May(a.Mode(simple))) + d.provided(DID, run))
rule("steps", "{simple} to {run}", lambda simple, run: simple + d.provided(DID, run) if is_a_price(simple) else None)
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
    "(choose [1|either] [of the following] [at random <random>]|randomly choose [1] <random>|either) [:|,|.] "
    "({modes=listed_modes}|{modes})",
)
def _choose(modes: tuple[Steps, ...], random: bool = False) -> Steps | None:
    return step(a.ChooseOne(tuple(map(a.Mode, modes)), random)) if len(modes) > 1 else None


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
    lambda target=d.THIS: _one_boon(
        tuple(step(a.GiveKeyword(UNSAID, each)) for each in ("guard", "haste", "stealth")), target, True
    ),
)
rule(
    "clause", "{first=verb} or {second=verb} {target}", lambda first, second, target: _one_boon((first, second), target)
)

# Riders

rule(
    "rider",
    "(otherwise|else|if not|[on|if [it is|its]] tails|if you lose [the flip]) [,|:] {steps}",
    lambda steps: Rider("otherwise", steps),
)
rule("rider", "{proviso} [,] (instead {run}|{run} instead)", lambda proviso, run: Rider("instead", run, proviso))
rule("rider", "[or] {run} (instead {proviso}|{proviso} instead)", lambda proviso, run: Rider("instead", run, proviso))
rule("rider", "or {run} {proviso}", lambda proviso, run: Rider("instead", run, proviso))
rule(
    "rider",
    "{proviso} [,] {run} <said>",
    lambda proviso, run, said: Rider("before", run, proviso) if "already" in said.lower() else None,
)
rule(
    "new_amount",
    "[it] [deal|draw|heal [for]|restore|gain|summon] {amount} [damage|card|health|armour]",
    lambda amount: amount,
)
rule("rider", "{proviso} [,] {new_amount} instead", lambda proviso, new_amount: Rider("more", (), proviso, new_amount))
rule(
    "rider",
    "[or] {new_amount} [instead] {proviso} [instead] <said>",
    lambda proviso, new_amount, said: (
        Rider("more", (), proviso, new_amount)
        if "instead" in said or said.lower().startswith(("or", *"0123456789"))
        else None
    ),
)
rule("again", "(repeat [this [effect|process]|it|that]|do (it|this|that) (again|twice))")
rule("rider", "{_again} [once] [{proviso}]", lambda proviso=None: Rider("again", (), proviso, Amount()))
rule("rider", "{proviso} [,] {_again}", lambda proviso: Rider("again", (), proviso, Amount()))
rule("rider", "{_again} {for_each}", lambda for_each: Rider("again", amount=Amount(1, for_each)))
rule(
    "rider",
    "repeat [this|it] ({repeats}|{repeats=number} more time)",
    lambda repeats: Rider("again", amount=Amount(repeats)),
)
rule(
    "rider",
    "do (it|this|that) {repeats}",
    lambda repeats: Rider("again", amount=Amount(repeats - 1)) if repeats > 2 else None,
)
rule("once", "[only|max] (once|1 time|1 x|1) [only] {_each_turn}", "turn")
rule("once", "[only] once (per|each|a|/) round", "turn")
rule("once", "([only] (once|1 time) (per|each|a|/) match|once only|only once|1 time only|1 use [only])", "match")
rule(
    "limit",
    "[(this [ability|effect]|it) [can|may] [only] (trigger|work|happen|happens|be used|be triggered)|"
    "[you (can|may) [only]] (use|do|trigger) [this [ability]|it]|usable|limit] {once}",
    lambda once: once,
)
rule("limit_rider", "{limit}", lambda limit: Rider("once", once=limit))
rule(
    "limit_rider",
    "([you (can|may)] [only] use [this [ability]|it]|[can] only [be] (used|usable)|usable) {proviso} [and {once}]",
    lambda proviso, once=None: Rider("requires", condition=proviso, once=once),
)


def with_rider(steps: Steps, rider: Rider) -> Steps | None:
    """The sentences, with the last one changed as the rider says."""
    *earlier, last = steps
    if rider.kind == "otherwise":
        if isinstance(last.effect, a.May):
            return (*steps, *d.provided(Condition(c.Did(), a.Bounds(high=0)), rider.steps))
        return (*earlier, replace(last, otherwise=rider.steps)) if last.condition and not last.otherwise else None
    if rider.kind == "again":
        return _repeated(steps, rider)
    if (
        last.condition
        or rider.condition is None
        or (parts := d.singled_out((last,), (rider.condition, rider.steps))) is None
    ):
        return None
    first, (usual,), (condition, other) = parts
    if rider.kind == "before":
        # "Already" asks how things stood before the sentence that it follows.
        return (*earlier, *first, *d.provided(condition, other), usual)
    if rider.kind == "more":
        other = _resized(usual, rider.amount or Amount())
    elif isinstance(usual.effect, a.Aimed):
        other = d.aimed(usual.effect.target, other)
    if not other:
        return None
    if isinstance(usual.effect, a.Aimed) and usual.effect.target.pick == "chosen":
        # Either branch may be the one that resolves, so the choice is made before both.
        target = usual.effect.target
        first, (usual, *changed) = (
            step(a.Select(target)),
            rewritten((usual, *other), lambda part: Target("it") if part == target else part),
        )
        other = tuple(changed)
    return (*earlier, *first, replace(d.provided(condition, other)[0], otherwise=(usual,)))


def _repeated(steps: Steps, rider: Rider) -> Steps | None:
    amount = rider.amount or Amount()
    last = rewritten(
        steps[-1], lambda part: Target("it") if isinstance(part, Target) and part.pick == "chosen" else part
    )
    if rider.condition:
        return steps + d.provided(rider.condition, (last,))
    return (*steps, Sentence(a.Repeat((last,), amount.number), times=amount.times))


def _resized(sentence: Sentence, amount: Amount) -> Steps:
    field = next((name for name in ("amount", "count", "stacks") if hasattr(sentence.effect, name)), None)
    return (
        (replace(sentence, effect=replace(sentence.effect, **{field: amount.number}), times=amount.times),)
        if field
        else ()
    )
