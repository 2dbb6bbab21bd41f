"""Sentences about the sentence before: "otherwise", "instead", "do it again", "once each turn"."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Amount, Rider, Steps, step
from game.catalog.language.grammar.basics import rule
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Sentence
from game.rules.counts import Condition
from game.rules.descriptions import Target
from game.rules.walking import rewritten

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
rule(
    "limit_rider",
    "use [this [ability]] only (during your (turn|play phase|main phase)|as a sorcery|on your turn)",
    Rider("once"),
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
