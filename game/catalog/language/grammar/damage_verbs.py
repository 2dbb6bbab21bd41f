"""Damage and healing. An `order` is a command; a `deed` follows its subject, as in "it takes 1"."""

from collections.abc import Callable

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.targets import target_of
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.descriptions import Target

ONE = Amount()
Maker = Callable[[Target, int], a.Effect]


def sized(make: Maker, target: Target, amount: Amount = ONE, *, read_after: bool = False) -> Steps | None:
    """`read_after`: the amount follows the target, so that "its" is the target's."""
    steps = step(make(target, amount.number))
    if amount.times is None or not read_after:
        return (replace(steps[0], times=amount.times),)
    return d.counted(steps, amount.times)


def _sized(make: Maker) -> Callable[..., Steps | None]:
    def build(
        target: Target = UNSAID, amount: Amount = ONE, late: Amount | None = None, per: a.Count | None = None
    ) -> Steps | None:
        if per and amount.times:
            return None
        return sized(make, target, late or Amount(amount.number, per or amount.times), read_after=late is not None)

    return build


# Damage

rule(
    "harm_amount",
    "[a extra|a] {amount} [extra|more|direct] [point of] [fire|direct] damage [directly]",
    lambda amount: amount,
)
rule("harm_amount", "[extra] damage equal to {equal}", lambda equal: equal)
rule("blow", "(it|that damage|the same damage) to {target}", lambda target: step(a.Damage(target, 1), c.ThatMuch()))
rule(
    "blow",
    "{amount=harm_amount} and [apply|put] {ailments} (to|on) {target}",
    lambda amount, ailments, target: d.aimed(target, step(a.Damage(UNSAID, amount.number), amount.times) + ailments),
)
rule(
    "blow",
    "{amount=harm_amount} to [,] and {verbs} [,] {target}",
    lambda amount, verbs, target: d.aimed(target, step(a.Damage(UNSAID, amount.number), amount.times) + verbs),
)
rule("blow", "({amount=harm_amount}|{amount}) [{per=for_each}] to {target}", _sized(a.Damage))
rule("blow", "damage to {target} equal to {late=equal}", _sized(a.Damage))
rule(
    "blow",
    "{amount=harm_amount} (,|:|on|at) {target} <said>",
    lambda amount, target, said: (
        sized(a.Damage, target, amount) if said.lower().endswith("target") or "," not in said else None
    ),
)
rule("blow", "{amount=harm_amount} [back]", _sized(a.Damage))
rule("blow", "{amount=harm_amount} back to {target}", _sized(a.Damage))
rule(
    "blow",
    "{amount=harm_amount} [,] ([randomly] (split|divided|spread|distributed) [randomly|at random]|randomly) "
    "(among|across) {target}",
    lambda amount, target: sized(a.Scatter, target, amount) if target.pick == "all" else None,
)
rule(
    "blow",
    "{number} damage [,] (split|divided) (as you (choose|like|wish)|how you (like|want)|however you (like|want)) "
    "among [any number of|1 or 2|1 , 2 [,] or 3] {noun}",
    lambda number, noun: (who := noun.who()) and step(a.Repeat(step(a.Damage(Target("asked", who), 1)), number)),
)
rule("blows", "{blow} [{_then} {more=blows}]", lambda blow, more=(): d.joined(blow, more))
rule("order", "deal|do|apply|cause {blows}", lambda blows: blows)
rule("order", "deal {amount}", _sized(a.Damage))
rule("order", "{amount=harm_amount} [to|:|>|on|against|,] {target}", _sized(a.Damage))
rule("order", "{blow} <said>", lambda blow, said: blow if not said[0].isalpha() and len(blow) > 1 else None)
rule("order", "{amount=harm_amount}", _sized(a.Damage))
rule("order", "{number} to {target}", lambda number, target: step(a.Damage(target, number)))
rule(
    "order",
    "(deal {amount} {target}|deal {target} {amount=harm_amount}|deal {amount=harm_amount} {target})",
    _sized(a.Damage),
)
rule(
    "order",
    "damage|hit|ping|zap|shoot|blast|strike|hurt {target} (for|with|by) ({amount=harm_amount}|{amount})",
    _sized(a.Damage),
)
rule("order", "[deal] {amount=harm_amount} [to] each", lambda amount: sized(a.Damage, d.THEM, amount))
rule(
    "order",
    "all {number} [damage] [,|to] {target}",
    lambda number, target: step(a.Damage(target, number)) if target.pick == "all" else None,
)
rule("order", "{target=named} [:] {amount=harm_amount}", _sized(a.Damage))
rule(
    "order",
    "{amount=harm_amount} {repeats} [,|to|:] {target=phrase}",
    lambda amount, repeats, target: (
        (one := (target.pick == "random" and target_of(replace(target, count=1, plural=False))) or None)
        and step(a.Repeat(step(a.Damage(one, amount.number)), repeats))
    ),
)
rule(
    "order",
    "(explode|explodes|blow up|blows up) for ({amount=harm_amount}|{amount})",
    lambda amount: sized(a.Damage, d.THEM, amount),
)
rule("order", "{_picture} health {number} [to|:] {target}", lambda number, target: step(a.Heal(target, number)))
rule("order", "{number} face damage", lambda number: step(a.Damage(d.FOE, number)))
rule(
    "order",
    "{amount=harm_amount} and {verbs} [,|to|:] {target}",
    lambda amount, verbs, target: d.aimed(target, step(a.Damage(UNSAID, amount.number), amount.times) + verbs),
)
rule("order", "ping {target}", _sized(a.Damage))
rule("deed", "lose {number} (extra|more)", lambda number: step(a.Damage(UNSAID, number)))
rule("deed", "(take|is dealt) ({amount=harm_amount}|{amount}) [back]", _sized(a.Damage))


@means(
    "order",
    "drain {amount} [health] [from {target}]",
    "drain {target} for {amount}",
    "steal {amount} health from {target}",
)
def _drain(amount: Amount, target: Target = d.FOE) -> Steps | None:
    blow = sized(a.Damage, target, amount)
    return blow and blow + step(a.Heal(d.YOU, 1), c.ThatMuch())


# Healing

rule(
    "health_amount",
    "({amount} [extra|more] [point of] [health|damage]|{amount} of (its|your) [own] health|[health] equal to "
    "{amount=equal})",
    lambda amount: amount,
)
rule("health_amount", "{number=signed} [health]", lambda number: Amount(number) if number > 0 else None)
rule(
    "fully",
    "([[all the way] back] [up] to (full|max) [health]|fully|completely|full|all the way [back] [up]|all [of] "
    "(its|their) health)",
    Amount(d.EVERYTHING),
)
rule("cure", "{target} ([for|by] {amount=health_amount}|{amount=fully})", _sized(a.Heal))
rule("cures", "{cure} [and {more=cures}]", lambda cure, more=(): cure + more)
rule("order", "heal|restore {cures}", lambda cures: cures)
rule(
    "order",
    "{amount=harm_amount} [to] {target} and {number} [damage] to {other=target}",
    lambda amount, target, number, other: (
        (first := sized(a.Damage, target, amount)) and d.joined(first, step(a.Damage(other, number)))
    ),
)
rule(
    "order",
    "heal|restore [for] {amount=health_amount} [{per=for_each}] [[to|on|from|:|>] {target}]",
    _sized(a.Heal),
)
rule("order", "restore health to {target} equal to {late=equal}", _sized(a.Heal))
rule(
    "order",
    "give ({amount} health back to {target}|{target} {amount} health back|back {amount} health to {target})",
    _sized(a.Heal),
)
rule("order", "strike {target=single}", lambda target: step(a.Damage(target, 1), c.StatOf(d.THIS, "attack")))
rule("order", "(fully|completely) heal|restore {target}", lambda target: step(a.Heal(target, d.EVERYTHING)))
rule("order", "heal {amount=fully}", lambda amount: step(a.Heal(d.THIS, amount.number)))
rule("deed", "(heal|restore|is healed) ([for|by] {amount=health_amount}|{amount=fully})", _sized(a.Heal))
rule("deed", "(fully heal|is fully healed)", step(a.Heal(UNSAID, d.EVERYTHING)))
