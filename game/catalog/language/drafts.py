"""What the grammar hands over before the whole card is known: pronouns, blanks, and the openings of abilities."""

from typing import Literal, TypeVar, cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.rules import abilities as a
from game.rules.abilities import Effect, Heading, Sentence, Watch
from game.rules.counts import BurnStacks, Condition, Count, Counters, Died, Joined
from game.rules.descriptions import ANYONE, BOTH_HEROES, ENEMY_HERO, YOUR_HERO, Bounds, Lasting, Side, Target, Who
from game.rules.walking import parts_of_type, rewritten

T = TypeVar("T")
Steps = tuple[Sentence, ...]

# A target whose `wording` is one of these is a pronoun, which pronouns.py resolves.
IT = Target("it", wording="it")
IT_JUST_NAMED = Target("it", wording="it, in the same sentence")
THEM = Target("those", wording="them")
THAT_ONE = Target("it", wording="that one")
THE_ENEMY = Target("it", wording="the enemy")
THE_TARGET = Target("it", wording="target")
UNSAID = Target("it", wording="unsaid")
THAT_UNIT = Target("subject", wording="that unit")
THIS_UNIT = Target("self", wording="this unit")

THIS = Target("self")
YOU, FOE, BOTH = Target("all", YOUR_HERO), Target("all", ENEMY_HERO), Target("all", BOTH_HEROES)
WEAPON = Target("all", YOUR_HERO, wording="your weapon")
ENEMY_WEAPON = Target("all", ENEMY_HERO, wording="their weapon")
ALL_WEAPONS = Target("all", BOTH_HEROES, wording="all weapons")
OWNERS_WEAPON = Target("owner", wording="that weapon")
WEAPONS: dict[Target, a.Actor] = {OWNERS_WEAPON: "owner", WEAPON: "you", ENEMY_WEAPON: "opponent", ALL_WEAPONS: "both"}
THEIR = cast("Side", "their")
THEY = cast("a.Actor", "they")
X = Counters("<X>")
"""A number that the sentence has yet to give."""
KEYWORDS: tuple[a.Keyword, ...] = get_args(a.Keyword)  # in the order they are printed
EVERYTHING = 999
THOSE_COUNTERS = "<them>"

PRONOUNS = frozenset(
    each.wording for each in (IT, IT_JUST_NAMED, THEM, THAT_ONE, THE_ENEMY, THE_TARGET, UNSAID, THAT_UNIT)
)
SINGLED_OUT = ("random", "most", "least", "leftmost", "rightmost", "asked", "opposite")
COUNTABLE = (
    a.Damage | a.Scatter | a.Heal | a.Armour | a.Burn | a.GiveStats | a.GiveWeapon | a.Draw | a.Summon | a.AddToHand
    | a.GainAether | a.LoseAether | a.RaiseHealth | a.AddCounters
)  # fmt: skip
_BACKWARD = frozenset(each.wording for each in (IT, IT_JUST_NAMED, THEM))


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

    kind: Literal["otherwise", "instead", "more", "before", "again", "once", "requires"]
    steps: Steps = ()
    condition: Condition | None = None
    amount: Amount | None = None
    once: Literal["turn", "match"] | None = None


class Tribe(Struct, frozen=True):
    """The card's own, given in its text."""

    name: str


class Flavour(Struct, frozen=True):
    """A sentence with no word of the game's in it."""

    said: str


Quality = a.Passive | Clause | Condition | Tribe | Flavour | str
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
    """Within one sentence, "it" means what was named last, and "other" means other than that."""
    follows_one = any(each.pick in ("chosen", "defender") for each in parts_of_type(first, Target))

    def nearer(part: object) -> object:
        if isinstance(part, Target) and part.wording == IT.wording:
            return replace(part, wording=IT_JUST_NAMED.wording)
        if isinstance(part, Target) and part.who.other and follows_one:
            return replace(part, who=replace(part.who, other=False, except_it=True))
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


def is_pronoun(target: Target) -> bool:
    return target.wording in PRONOUNS


def is_hero(target: Target) -> bool:
    return target.pick == "owner" or (target.pick == "all" and not target.who.units)


def leans_on_it(part: object) -> bool:
    return any(each.wording in _BACKWARD for each in parts_of_type(part, Target))


def meaning_it(part: T, target: Target) -> T:
    """With "it" and "its" standing for the target."""

    def fixed(each: object) -> object:
        if isinstance(each, Target) and each.wording in _BACKWARD and each.pick in ("it", "those"):
            if each.wording == THEM.wording and target.pick == "self":
                return each
            return target if each.who == ANYONE else replace(target, who=_narrowed(target.who, each.who))
        return each

    return rewritten(part, fixed)


def _narrowed(who: Who, by: Who) -> Who:
    return by if who == ANYONE else replace(by, side=who.side, units=who.units, heroes=who.heroes)


def singled_out(steps: Steps, reader: T) -> tuple[Steps, Steps, T] | None:
    """For "Destroy a unit if it is Frozen": the choice, the effect on it, and the condition or count about it."""
    effect = steps[0].effect
    if not leans_on_it(reader) or not isinstance(effect, a.Aimed) or is_pronoun(effect.target):
        return (), steps, reader
    target = effect.target
    if (target.pick == "all" and target.who.units) or target.count > 1 or target.plus:
        return None
    if is_hero(target):
        return (), steps, reader
    if target.pick not in (*SINGLED_OUT, "chosen"):
        return (), steps, meaning_it(reader, target)
    same = again(target)
    rest = (replace(steps[0], effect=replace(effect, target=same)), *steps[1:])
    return (
        step(a.Select(replace(target, who=replace(target.who, heroes=a.reach(effect).heroes)))),
        rest,
        meaning_it(reader, same),
    )


def counted(steps: Steps, times: Count | None) -> Steps | None:
    """Each number multiplied. What has no number is done that many times."""
    if times is None:
        return steps
    is_settled_later = isinstance(times, BurnStacks | Died) and len(steps) == 1  # see pronouns.py
    parts = ((), steps, times) if is_settled_later else singled_out(steps, times)
    if parts is None or any(each.times or each.condition for each in steps):
        return None
    first, rest, times = parts
    picks_anew = any(each.pick == "random" for each in parts_of_type(rest, Target))
    if len(rest) == 1 and isinstance(rest[0].effect, COUNTABLE) and (not picks_anew or _was_counted_once(rest[0])):
        return (*first, replace(rest[0], times=times))
    if all(isinstance(each.effect, COUNTABLE) for each in rest) and not picks_anew:
        return (*first, *(replace(each, times=times) for each in rest))
    return (*first, Sentence(a.Repeat(rest), times=times))


def _was_counted_once(sentence: Sentence) -> bool:
    """ "Deal 1 damage to a random enemy for each ..." picks one enemy, and multiplies the damage."""
    return isinstance(sentence.effect, a.Damage | a.Heal | a.Burn | a.GiveStats)


def lasting(steps: Steps, how_long: Lasting | None) -> Steps | None:
    """None if nothing in them could wear off."""
    if how_long is None:
        return steps
    if how_long != "this_turn" and any(isinstance(each.effect, a.GainAether | a.Ready) for each in steps):
        return None
    if how_long == "always":
        return None if any(isinstance(each.effect, a.Freeze | a.Burn) for each in steps) else steps
    changed = tuple(replace(each, effect=_lasting(each.effect, how_long)) for each in steps)
    wears_off = changed != steps or any(isinstance(each.effect, a.Freeze | a.Ready | a.GainAether) for each in steps)
    return changed if wears_off else None


def _lasting(effect: Effect, how_long: Lasting) -> Effect:
    if isinstance(effect, a.GiveStats):
        return replace(effect, this_turn=how_long == "this_turn", until_your_turn=how_long == "until_your_turn")
    if isinstance(effect, a.GiveTrait) and effect.trait == "cannot_attack" and how_long == "this_turn":
        # An enemy could not attack this turn anyway.
        return replace(effect, lasting="until_your_turn" if effect.target.who.side == "enemy" else how_long)
    return replace(effect, lasting=how_long) if hasattr(effect, "lasting") else effect


def done_by(actor: a.Actor, steps: Steps) -> Steps:
    """Inside such a sentence, "their" is the actor's own."""
    own = THEIR if actor == "you" else "friendly"
    return tuple(replace(each, effect=with_side(each.effect, own), actor=actor) for each in steps)


def with_side(part: T, side: Side) -> T:
    return rewritten(part, lambda each: replace(each, side=side) if getattr(each, "side", None) == THEIR else each)


def drawing_up_to(hand_size: int) -> Steps:
    """Done that many times, it fills the hand."""
    return provided(Condition(a.Holding("cards"), Bounds(high=hand_size - 1)), step(a.Draw(1)))
