"""What the grammar hands over before the whole card is known: pronouns, blanks, and the openings of abilities."""

from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from game.rules import abilities as a
from game.rules.abilities import Ability, Effect, Heading, Sentence, Watch
from game.rules.counts import Condition, Count, Counters, Joined
from game.rules.descriptions import BOTH_HEROES, ENEMY_HERO, YOUR_HERO, Bounds, Side, Target
from game.rules.walking import rewritten

Steps = tuple[Sentence, ...]

# A target whose `wording` is one of these is a pronoun, which pronouns.py resolves.
IT = Target("it", wording="it")
IT_JUST_NAMED = Target("it", wording="it, in the same sentence")
THEM = Target("those", wording="them")
THAT_ONE = Target("it", wording="that one")
THE_ENEMY = Target("it", wording="the enemy")
UNSAID = Target("it", wording="unsaid")
THAT_UNIT = Target("subject", wording="that unit")
THIS_UNIT = Target("self", wording="this unit")

THIS = Target("self")
YOU, FOE, BOTH = Target("all", YOUR_HERO), Target("all", ENEMY_HERO), Target("all", BOTH_HEROES)
THEIR = cast("Side", "their")
X = Counters("<X>")
"""A number that the sentence has yet to give."""
EVERYTHING = 999

PRONOUNS = frozenset(each.wording for each in (IT, IT_JUST_NAMED, THEM, THAT_ONE, THE_ENEMY, UNSAID, THAT_UNIT))
SINGLED_OUT = ("random", "most", "least", "leftmost", "rightmost", "asked", "opposite")


class Amount(Struct, frozen=True):
    number: int = 1
    times: Count | None = None


class Opening(Struct, frozen=True):
    """An ability up to its first sentence."""

    heading: Heading
    watch: Watch | None = None
    cost: int = 0
    once: Literal["turn", "match"] | None = None
    requires: Condition | None = None
    price: Steps = ()  # what an Ability costs besides Aether
    condition: Condition | None = None  # over all its sentences
    in_prose: bool = False


class Clause(Struct, frozen=True):
    openings: tuple[Opening, ...]
    steps: Steps


class Rider(Struct, frozen=True):
    """A sentence that changes the one before it, or the whole ability."""

    kind: Literal["otherwise", "instead", "more", "again", "once", "requires"]
    steps: Steps = ()
    condition: Condition | None = None
    amount: Amount | None = None
    once: Literal["turn", "match"] | None = None


Quality = a.Passive | Ability | Clause | Condition | str
"""What stands on a card by itself. A Condition is one for playing it, and a word is a keyword."""


def step(effect: Effect, times: Count | None = None) -> Steps:
    return (Sentence(effect, times=times),)


def as_one(steps: Steps) -> Sentence:
    """One sentence that has no condition yet."""
    return steps[0] if len(steps) == 1 and not steps[0].condition else Sentence(a.Repeat(steps))


def provided(condition: Condition, steps: Steps) -> Steps:
    if len(steps) == 1 and steps[0].condition and not steps[0].otherwise:
        return (replace(steps[0], condition=both(condition, steps[0].condition)),)
    return (replace(as_one(steps), condition=condition),)


def both(first: Condition | None, second: Condition, how: Literal["and", "or"] = "and") -> Condition:
    if first is None:
        return second
    members: list[Condition] = []
    for each in (first, second):
        joins_alike = isinstance(each.count, Joined) and each.count.how == how and each.bounds == Bounds(1)
        members += each.count.conditions if joins_alike and isinstance(each.count, Joined) else (each,)
    return Condition(Joined(how, tuple(members)))


def negated(condition: Condition) -> Condition | None:
    low, high = condition.bounds.low, condition.bounds.high
    if low and high is None:
        return replace(condition, bounds=Bounds(high=low - 1))
    return replace(condition, bounds=Bounds(high + 1)) if high is not None and not low else None


def joined(first: Steps, second: Steps) -> Steps:
    """Within one sentence, "it" means what was named last."""

    def nearer(part: object) -> object:
        if isinstance(part, Target) and part.wording == IT.wording:
            return replace(part, wording=IT_JUST_NAMED.wording)
        return part

    return first + rewritten(second, nearer)


def again(target: Target) -> Target:
    """The same characters, for a second effect in one sentence."""
    if target.plus is None and target.pick == "chosen":
        return Target("it")
    changeable = target.who.stats or target.who.status or target.who.without or target.who.keyword
    if target.pick in (*SINGLED_OUT, "chosen") or (target.pick == "all" and changeable):
        return Target("those")
    return target


def aimed(target: Target, steps: Steps) -> Steps:
    """Sentences written about UNSAID, now about the target."""
    result = []
    for sentence in steps:
        if isinstance(effect := sentence.effect, a.Aimed) and effect.target == UNSAID:
            sentence = replace(sentence, effect=replace(effect, target=target))
            target = again(target)
        result.append(sentence)
    return tuple(result)
