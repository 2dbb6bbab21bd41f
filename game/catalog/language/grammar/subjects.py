"""A subject and what it does, or a command with none."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.conditions import owns
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.qualities import befalling
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Sentence
from game.rules.counts import Condition
from game.rules.descriptions import Lasting, Target

DID = Condition(c.Did())
_ACTORS: dict[Target, a.Actor] = {d.YOU: "you", d.FOE: "opponent", d.BOTH: "both", Target("owner"): "owner"}


def _is_for_their_own(effect: a.Effect) -> bool:
    return isinstance(effect, a.Aimed) and (effect.target.who.side == d.THEIR or isinstance(effect, a.Send))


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
rule(
    "doing",
    "{deed} (first|before (damage|combat|the fight)|in return|as well|too|straight away|right away)",
    lambda deed: deed,
)
rule("doing", "have {boons} {duration}", lambda boons, duration: d.lasting(boons, duration))


@means("doings", "[also|each|both|all|permanently] {doing} [{_then} {more=doings}]")
def _doings(doing: Steps, more: Steps = ()) -> Steps:
    """In "gets +2/+0 and gains Haste this turn", the time holds for both."""
    how_long = getattr(more[-1].effect, "lasting", None) if more else None
    return (d.lasting(doing, how_long) or doing) + more


rule("player_act", "({act=lasting_act}|{act})", lambda act: act)
rule("player_act", "{order}", lambda order: order if all(_is_for_their_own(each.effect) for each in order) else None)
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
rule("plural_acts", "{acts} [{_then} {more=plural_acts}]", lambda acts, more=(): acts + more)
rule("players", "((both|all) players|players)", d.BOTH)


@means("simple", "{subject=players} {acts=plural_acts}", "{subject=receiver} {acts=more_acts}")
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
    "{subject=named} [also|can] {_verb_ahead} {order}",
    "have {subject=named} {order}",
)
def _by_a_character(subject: Target, order: Steps) -> Steps | None:
    """ "It deals 2 damage to ..." is the card's own doing."""
    if subject == d.YOU or subject.pick == "self" or d.is_pronoun(subject):
        return d.meaning_it(order, subject) if subject.pick == "self" and d.leans_on_it(order[0].times) else order
    if subject.pick == "owner" and all(getattr(each.effect, "target", None) == subject for each in order):
        return order
    if subject.pick == "all" and subject.who.units and isinstance(order[0].effect, a.Damage) and not order[0].times:
        return d.counted(order, c.Characters(subject))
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
    "[also|just|now|immediately|you get to|go ahead and] {bare} [{duration}] [{for_each}] "
    "[too|first|as well|again|immediately|right away|, (no limit|no max|every time)|if you (want|like)]",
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
rule("simple", "{repeats} : {simple}", lambda repeats, simple: step(a.Repeat(simple, repeats)))


def _each_player_with(several: tuple[a.Bounds, Noun], act: Steps) -> Steps | None:
    ours, theirs = (owns(side, several) for side in ("friendly", "enemy"))
    return d.provided(ours, act) + d.provided(theirs, d.done_by("opponent", act)) if ours and theirs else None
