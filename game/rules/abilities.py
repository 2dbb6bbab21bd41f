"""What card text means once parsed. Every value is immutable and shared between matches.

The unions are closed, and whatever matches on one ends in `assert_never`, so a forgotten case fails mypy.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.counts import BurnStacks as BurnStacks
from game.rules.counts import Characters as Characters
from game.rules.counts import Condition as Condition
from game.rules.counts import Count as Count
from game.rules.counts import Died as Died
from game.rules.counts import Holding as Holding
from game.rules.counts import StatOf as StatOf
from game.rules.descriptions import ANY_CARD, Cards, Kind, Lasting, Stored, Those, Trait
from game.rules.descriptions import ANYONE as ANYONE
from game.rules.descriptions import YOUR_HERO as YOUR_HERO
from game.rules.descriptions import Bounds as Bounds
from game.rules.descriptions import CardRef as CardRef
from game.rules.descriptions import Keyword as Keyword
from game.rules.descriptions import Pick as Pick
from game.rules.descriptions import Side as Side
from game.rules.descriptions import Stat as Stat
from game.rules.descriptions import Status as Status
from game.rules.descriptions import Target as Target
from game.rules.descriptions import Who as Who
from game.rules.limits import DESTROY_HEALTH

if TYPE_CHECKING:
    from game.rules.cards import CardType

# Effects on characters.


class Aimed(Struct, frozen=True):
    """An effect on characters."""

    target: Target


class UnitsOnly(Aimed, frozen=True):
    """An effect that passes over heroes (R19)."""


class Select(Aimed, frozen=True):
    """Only singles characters out, for the sentences after it."""


class Damage(Aimed, frozen=True):
    amount: int


class Scatter(Aimed, frozen=True):
    """Damage split at random among a group, a point at a time."""

    amount: int


class Heal(Aimed, frozen=True):
    amount: int


class Armour(Aimed, frozen=True):
    amount: int


class Burn(Aimed, frozen=True):
    stacks: int = 1


class Freeze(Aimed, frozen=True):
    turns: int = 1


class Void(Aimed, frozen=True):
    pass


Removable = Literal["burn", "freeze", "void", "guard", "haste", "stealth", "shield", "armour"]


class Remove(Aimed, frozen=True):
    what: tuple[Removable, ...]


class SetStats(Aimed, frozen=True):
    """A hero has only its current Health set, and not above its maximum."""

    attack: int | None
    health: int | None
    lasting: Lasting = "always"


class GiveTrait(Aimed, frozen=True):
    trait: Trait
    lasting: Lasting = "always"


class Ready(Aimed, frozen=True):
    """May attack once more this turn."""


class Silence(UnitsOnly, frozen=True):
    pass


class Destroy(UnitsOnly, frozen=True):
    pass


class Sacrifice(UnitsOnly, frozen=True):
    """The acting player's own units die, whatever their Health. It passes over the other player's."""


class Return(UnitsOnly, frozen=True):
    says_your_hand: bool = False  # a unit goes to its owner's hand either way


class Send(UnitsOnly, frozen=True):
    """Leaves play without dying, for its owner's deck or out of the match."""

    to: Literal["deck", "top", "bottom", "nowhere"]


class GiveStats(UnitsOnly, frozen=True):
    attack: int
    health: int
    this_turn: bool = False
    until_your_turn: bool = False

    @property
    def lasting(self) -> Lasting:
        return "this_turn" if self.this_turn else "until_your_turn" if self.until_your_turn else "always"


class GiveKeyword(UnitsOnly, frozen=True):
    keyword: Keyword
    lasting: Lasting = "always"


class GiveAbility(UnitsOnly, frozen=True):
    ability: Ability  # a trigger
    lasting: Lasting = "always"


class Double(UnitsOnly, frozen=True):
    attack: bool
    health: bool
    lasting: Lasting = "always"


class SwapStats(UnitsOnly, frozen=True):
    """Its Attack with its Health."""


class Exchange(UnitsOnly, frozen=True):
    """Two units trade a stat, or both."""

    other: Target
    attack: bool
    health: bool


class Fight(UnitsOnly, frozen=True):
    """It and the other deal their Attack to each other. It is not an attack."""

    other: Target


class Transform(UnitsOnly, frozen=True):
    into: Cards


class Copy(UnitsOnly, frozen=True):
    """Summons copies of the unit as it stands, or as printed if it has died."""

    count: int = 1
    stats: tuple[int, int] | None = None
    echoes: bool = False  # the copy is made as Echo makes one (R23)


class TakeControl(UnitsOnly, frozen=True):
    lasting: Lasting = "always"


class SetOff(UnitsOnly, frozen=True):
    """Queues the unit's abilities under that heading, as if their moment had come."""

    heading: Heading


OneUnitEffect = (
    GiveStats | GiveKeyword | Silence | Destroy | Return | Sacrifice | Send | GiveAbility | Double | SwapStats
    | TakeControl | SetOff
)  # fmt: skip
UnitEffect = OneUnitEffect | Exchange | Fight | Transform | Copy
CharacterEffect = Select | Damage | Heal | Armour | Burn | Freeze | Void | Remove | SetStats | GiveTrait | Ready
AimedEffect = CharacterEffect | Scatter | UnitEffect

# Effects on a player, and on cards that are not in play.


class GiveWeapon(Struct, frozen=True):
    attack: int
    durability: int
    lasting: Lasting = "always"  # for the Attack


class Break(Struct, frozen=True):
    """Removes a card in play that is not a unit."""

    slot: Literal["weapon", "relic", "world"]


class Draw(Struct, frozen=True):
    count: int


class Summon(Struct, frozen=True):
    count: int
    ref: CardRef


class AddToHand(Struct, frozen=True):
    count: int
    ref: CardRef


Place = Literal["hand", "drawn", "play", "deck", "top", "bottom", "fallen", "nowhere", "shown"]
"""`drawn` is the hand, and counts as a draw. `play` summons a unit, equips a Weapon or places a Relic or World, none
of which is played. `deck` shuffles in. `shown` leaves the cards where they are, and lets both players see them."""


class Move(Struct, frozen=True):
    """Discarding, milling, searching, resurrecting, equipping, shuffling in and the like.

    Cards go to the acting player's place, but to their owner's fallen. `Printed(self)` is taken from the fallen if it
    lies there, as is a `Printed` unit that has died; other `Printed` cards are new.
    """

    cards: Cards
    to: Place
    copy: bool = False  # the originals stay
    theirs: bool = False  # to the other player's place
    attack: int | None = None  # of a unit put into play, in place of the printed
    health: int | None = None


class Scry(Struct, frozen=True):
    """Look at the top cards; then either put any on the bottom, or put them back in any order."""

    count: int
    reorder: bool = False


class ChangeCards(Struct, frozen=True):
    """Changes cards in a hand, for as long as they stay there; a unit or Weapon keeps the stats when played."""

    cards: Stored | Those
    cost: int = 0
    attack: int = 0
    health: int = 0
    sets_cost: bool = False


class Discount(Struct, frozen=True):
    """Changes the cost of the next such card that the acting player plays, or with `every`, of all while it lasts."""

    kind: Kind
    change: int
    during: Literal["always", "this_turn", "next_turn"] = "always"  # `next_turn` is the acting player's
    every: bool = False


class GainAether(Struct, frozen=True):
    amount: int


class LoseAether(Struct, frozen=True):
    """As a payment it is all or nothing."""

    amount: int
    payment: bool = False


class ChangeRefill(Struct, frozen=True):
    """More or less Aether at the player's next refill, or at every one."""

    change: int
    every_turn: bool = False


class RaiseHealth(Struct, frozen=True):
    """The hero's current and maximum Health alike."""

    amount: int


class AddCounters(Struct, frozen=True):
    """On the card that speaks. Below 0 it takes them away, down to none."""

    name: str
    amount: int


class Win(Struct, frozen=True):
    pass


class Echo(Struct, frozen=True):
    pass


PlayerEffect = (
    GiveWeapon | Break | Draw | Summon | AddToHand | Move | Scry | ChangeCards | Discount | GainAether | LoseAether
    | ChangeRefill | RaiseHealth | AddCounters | Win | Echo
)  # fmt: skip

# Effects made of sentences.


class Repeat(Struct, frozen=True):
    """The sentences in order, `count` times over. Once, it puts several under one condition."""

    sentences: tuple[Sentence, ...]
    count: int = 1


class Mode(Struct, frozen=True):
    sentences: tuple[Sentence, ...]
    wording: str = ""


class ChooseOne(Struct, frozen=True):
    modes: tuple[Mode, ...]
    at_random: bool = False


class May(Struct, frozen=True):
    """ "You may": yes is the first answer, and no the second."""

    mode: Mode


When = Literal["end_of_turn", "your_next_turn", "end_of_your_next_turn"]


class Later(Struct, frozen=True):
    """Resolves at that time, whatever has become of its card. `it` and `those` still mean whom they did."""

    when: When
    sentences: tuple[Sentence, ...]


CompoundEffect = Repeat | ChooseOne | May | Later
Effect = AimedEffect | PlayerEffect | CompoundEffect


def reach(effect: Aimed) -> Who:
    """Whom the effect may choose or pick at random (R19, R21)."""
    who = effect.target.who
    if isinstance(effect, Destroy):
        return replace(who, heroes=False, stats=(*who.stats, ("health", Bounds(high=DESTROY_HEALTH))))
    if isinstance(effect, Sacrifice | TakeControl) and who.side == "any":
        return replace(who, heroes=False, side="friendly" if isinstance(effect, Sacrifice) else "enemy")
    if isinstance(effect, SetStats) and effect.attack is not None:
        return replace(who, heroes=False)
    return replace(who, heroes=False) if isinstance(effect, UnitsOnly) else who


Actor = Literal["you", "opponent", "both", "owner"]
"""Whom a sentence calls "you" while its effect resolves. `both` goes active player first; `owner` is as for a Pick."""


class Sentence(Struct, frozen=True):
    """One step: the effect, if the condition holds, with its numbers multiplied by `times`."""

    effect: Effect
    condition: Condition | None = None
    times: Count | None = None
    actor: Actor = "you"  # the condition and `times` are still read for the ability's controller
    otherwise: tuple[Sentence, ...] = ()


Heading = Literal[
    "on_play", "on_attack", "on_death", "start_of_turn", "end_of_turn", "ability", "when", "echo",
    "on_draw", "on_discard",  # of this card itself; they have no Watch
]  # fmt: skip

Moment = Literal[
    "turn_starts", "turn_ends", "draws", "uses_ability",
    "plays_card", "plays_unit", "plays_weapon", "plays_relic", "plays_world",
    "enters", "dies", "attacks", "attacked", "damaged", "healed", "burned", "frozen", "voided", "silenced",
    "discards", "equips", "weapon_breaks", "gains_armour",
    "deals_damage", "kills", "survives", "has_attacked", "targeted", "strengthened", "loses_shield", "loses_stealth",
    "thaws", "returned", "leaves", "sacrificed",
]  # fmt: skip
"""`survives` is damage that leaves it alive, and `has_attacked` comes after the exchange, if it is still in play."""

Cause = Literal["combat", "effect", "burn", "void", "fatigue"]


class Watch(Struct, frozen=True):
    """What sets a trigger off: a moment, and the character it is about (the hero, for what a player does).

    A Weapon's `self` is its hero, and its On Death is `weapon_breaks` about `self`: it fires for that Weapon alone.
    """

    moment: Moment
    subject: Target
    other: Target | None = None  # whom the other party must fit: the defender, attacker, victim or dealer
    kind: Kind = ANY_CARD  # of the card played, drawn or discarded
    cause: Cause | None = None  # of the damage


class Ability(Struct, frozen=True):
    heading: Heading
    sentences: tuple[Sentence, ...]
    watch: Watch | None = None
    cost: int = 0
    choice: Target | None = None
    wording: str = ""
    once: Literal["turn", "match"] | None = None  # for each copy of the card in play
    requires: Condition | None = None  # to use an Ability


ECHO = Ability("echo", (Sentence(Echo()),))
"""What the keyword does when its unit is played (R23)."""


def flattened(sentences: tuple[Sentence, ...]) -> Iterator[Sentence]:
    """Every sentence in printed order, with those inside others."""
    for sentence in sentences:
        yield sentence
        match sentence.effect:
            case Repeat(inner) | Later(_, inner) | May(Mode(inner)):
                yield from flattened(inner)
            case ChooseOne(modes):
                for mode in modes:
                    yield from flattened(mode.sentences)
        yield from flattened(sentence.otherwise)


def choice_in(sentences: tuple[Sentence, ...]) -> Target | None:
    """The target a player must choose for these sentences, narrowed to whom the effect can reach."""
    for sentence in flattened(sentences):
        if isinstance(effect := sentence.effect, Aimed) and effect.target.pick == "chosen":
            return replace(effect.target, who=reach(effect))
        if isinstance(effect, Fight | Exchange) and effect.other.pick == "chosen":
            return replace(effect.other, who=replace(effect.other.who, heroes=False))
    return None


# Passives: what holds while the card is in play. Their targets are `all`, `self`, `adjacent` or `opposite`.


class Standing(Struct, frozen=True, kw_only=True):
    """Holds while the condition does, with its numbers multiplied by `times`."""

    condition: Condition | None = None
    times: Count | None = None


class StatAura(Standing, frozen=True):
    target: Target
    attack: int
    health: int


class KeywordAura(Standing, frozen=True):
    target: Target
    keyword: Keyword


class TraitAura(Standing, frozen=True):
    """A trait that is used up stands only on `self`, with no condition: the unit enters play with it."""

    target: Target
    trait: Trait


class AbilityAura(Standing, frozen=True):
    target: Target
    ability: Ability  # a trigger


class WeaponAura(Standing, frozen=True):
    side: Side
    attack: int


class CostChange(Standing, frozen=True):
    side: Side
    of: CardType | Literal["card", "ability"]
    change: int
    kind: Kind = ANY_CARD  # narrows `of`, and has no type of its own
    first: bool = False  # only the first such card that the player plays each turn
    floor: int = 0  # this change takes no cost below it


class OwnCost(Standing, frozen=True):
    """Works in the hand."""

    change: int


class Adjust(Standing, frozen=True):
    """Changes a number as it reaches the characters; for `damage_dealt`, as it leaves them.

    A hero deals the damage of its Weapon and Relic, and for `cause="effect"` that of all its player's effects.
    """

    target: Target
    what: Literal["damage_taken", "damage_dealt", "healing", "burn_turns", "freeze_turns"]
    how: Literal["plus", "times", "at_most"]
    amount: int
    cause: Cause | None = None
    against: Who | None = None  # whom the other party to the damage must fit


class Twice(Standing, frozen=True):
    """Abilities under that heading resolve twice. Two such Passives make no more."""

    side: Side
    heading: Heading


class Ban(Standing, frozen=True):
    """Such cards cannot be played."""

    side: Side
    kind: Kind


Passive = StatAura | KeywordAura | TraitAura | AbilityAura | WeaponAura | CostChange | OwnCost | Adjust | Twice | Ban


class Script(Struct, frozen=True):
    """A card's whole text."""

    keywords: frozenset[Keyword] = frozenset()
    echo: bool = False
    abilities: tuple[Ability, ...] = ()
    passives: tuple[Passive, ...] = ()
    requires: Condition | None = None  # to play the card
    passives_after: tuple[int, ...] = ()  # how many abilities are printed before each Passive; empty for all of them
