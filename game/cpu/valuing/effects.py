"""What sentences are worth to the player whose ability they are."""

from functools import lru_cache
from typing import Final, assert_never

from msgspec import Struct
from msgspec.structs import replace

from game.cpu.valuing.moves import body_of, cards_meant, move_worth
from game.cpu.valuing.odds import USUAL_STAT, firings, odds, share_of_cards, usual
from game.cpu.valuing.traits import trait_worth
from game.cpu.valuing.worth import AETHER, CARD, HERO_HEALTH, USUAL_UNIT, Worth, spread
from game.rules import abilities as a
from game.rules.abilities import Ability, AimedEffect, CompoundEffect, PlayerEffect, Sentence, Watch
from game.rules.descriptions import Lasting, Side, Stored, Target, Who

TURNS_IN_PLAY: Final = 2.0  # that a unit usually gets
_WHILE_IT_LASTS: Final[dict[Lasting, float]] = {"always": 1, "until_your_turn": 0.5, "this_turn": 0.4}
_RELIEF: Final[dict[a.Removable, float]] = {
    "burn": 0.5, "freeze": 0.5, "void": 0.6, "guard": -0.8, "haste": -0.1, "stealth": -0.4, "shield": -0.5,
    "armour": -0.8,
}  # fmt: skip
_FREEDOM: Final = 1.15  # a choice of modes, over the best of them
_PATIENCE: Final = 0.85
_WIN: Final = 40.0


class _Scope(Struct):
    """Whom the pronouns of a sentence mean."""

    watch: Watch | None = None
    it: Target | None = None
    those: Target | None = None


def ability_worth(ability: Ability) -> Worth:
    """Of resolving it once."""
    return _of_sentences(ability.sentences, _Scope(ability.watch, ability.choice))


def sentences_worth(sentences: tuple[Sentence, ...], it: Target) -> Worth:
    return _of_sentences(sentences, _Scope(None, it, it))


@lru_cache(maxsize=1024)
def gift_worth(ability: Ability) -> float:
    """To a unit that is given the trigger."""
    return ability_worth(ability).usually() * (1 if ability.heading == "on_death" else firings(ability) * TURNS_IN_PLAY)


def _of_sentences(sentences: tuple[Sentence, ...], scope: _Scope) -> Worth:
    total = Worth()
    for sentence in sentences:
        holds = odds(sentence.condition)
        total += _of_sentence(sentence, scope) * (holds * usual(sentence.times))
        total += _of_sentences(sentence.otherwise, scope) * (1 - holds)
    return total


def _of_sentence(sentence: Sentence, scope: _Scope) -> Worth:
    effect = sentence.effect
    if isinstance(effect, AimedEffect):
        worth = _of_aimed(effect, scope)
    else:
        worth = _of_compound(effect, scope) if isinstance(effect, CompoundEffect) else Worth(_gain(effect))
    match sentence.actor:
        case "you":
            return worth
        case "opponent":
            return worth.for_the_opponent()
        case "both":
            return worth + worth.for_the_opponent() * _PATIENCE  # whoever chose the moment gains a little more
        case "owner":
            return worth if _owner(scope) == "friendly" else worth.for_the_opponent()
        case _:
            assert_never(sentence.actor)


def _of_compound(effect: CompoundEffect, scope: _Scope) -> Worth:
    match effect:
        case a.Repeat(sentences, count):
            return _of_sentences(sentences, scope) * min(count, 10)
        case a.ChooseOne(modes, at_random):
            worths = [_of_sentences(mode.sentences, scope) for mode in modes]
            return sum(worths, Worth()) * (1 / len(worths)) if at_random else max(worths, key=Worth.usually) * _FREEDOM
        case a.May(mode):
            worth = _of_sentences(mode.sentences, scope)
            return worth if worth.usually() > 0 else worth * 0.5  # it is the price of what follows, paid when it suits
        case a.Later(_, sentences):
            return _of_sentences(sentences, scope) * _PATIENCE
        case _:
            assert_never(effect)


def _of_aimed(effect: AimedEffect, scope: _Scope) -> Worth:
    target = _meant(effect.target, scope)
    scope.those = target
    if target.pick == "asked":
        scope.it = target
    if isinstance(effect, a.Scatter):
        target = replace(target, pick="random", count=1)
    if isinstance(effect, a.Sacrifice) and target.pick != "self":
        target = replace(target, who=replace(target.who, side="friendly"))
    if isinstance(effect, a.Copy | a.SetOff):  # the gain is the same whoever has the unit
        target = replace(target, pick="self") if target.pick != "all" else replace(target, who=Who("friendly"))
    return spread(target, _benefit(effect))


def _meant(target: Target, scope: _Scope) -> Target:
    subject = scope.watch.subject if scope.watch else None
    is_the_attacker = target.pick == "attacker" and scope.watch and scope.watch.moment != "attacked"
    if subject and (target.pick in ("subject", "beside_subject") or is_the_attacker):
        return subject if subject.pick == "self" else Target("random", subject.who)
    if target.pick == "owner":
        return Target("all", Who(_owner(scope), units=False, heroes=True))
    if target.pick == "it" and scope.it:
        return scope.it
    return scope.those if target.pick in ("it", "those") and scope.those else target


def _owner(scope: _Scope) -> Side:
    owned = scope.it or scope.those or (scope.watch.subject if scope.watch else None)
    return "friendly" if owned and (owned.pick == "self" or owned.who.side == "friendly") else "enemy"


def _benefit(effect: AimedEffect) -> float:  # noqa: C901 - a flat table
    """To the side of each character that it reaches."""
    match effect:
        case a.Select():
            return 0
        case a.Damage(_, amount) | a.Scatter(_, amount):
            return -1.1 * min(amount, 10)
        case a.Heal(_, amount):
            return 0.5 * min(amount, 6)
        case a.Armour(_, amount):
            return 0.7 * min(amount, 15)
        case a.Burn(_, stacks):
            return -1.6 * min(stacks, 5)
        case a.Freeze() | a.Silence():
            return -1.5
        case a.Void():
            return -2.5
        case a.Remove(_, what):
            return sum(_RELIEF[each] for each in what)
        case a.SetStats(target, attack, health, lasting):
            if not target.who.units:
                return 0.4 * (min(health or 0, 30) - 20)
            change = sum(min(stat, 12) - USUAL_STAT for stat in (attack, health) if stat is not None)
            return _WHILE_IT_LASTS[lasting] * (change + (1 if change > 0 else -1))  # on a unit that suits it
        case a.GiveTrait(_, trait, lasting):
            return _WHILE_IT_LASTS[lasting] * trait_worth(trait)
        case a.Ready():
            return 2
        case a.Destroy():
            return -4.5
        case a.Sacrifice(target):
            return -USUAL_UNIT * (0.5 if target.pick in ("chosen", "asked", "self") else 0.9)
        case a.Return(target):
            return -2.5 if target.who.side == "enemy" or target.pick == "defender" else 0.5
        case a.Send(target, to):
            return -USUAL_UNIT * (0.5 if target.pick == "self" else 1 if to == "top" else 1.3)
        case a.GiveStats(_, attack, health):
            return _WHILE_IT_LASTS[effect.lasting] * (attack + health)
        case a.GiveKeyword(_, _, lasting):
            return 0.8 * _WHILE_IT_LASTS[lasting]
        case a.GiveAbility(_, ability, lasting):
            return _WHILE_IT_LASTS[lasting] * gift_worth(ability)
        case a.Double(_, attack, health, lasting):
            return _WHILE_IT_LASTS[lasting] * (USUAL_STAT + 0.5) * (attack + health)
        case a.SwapStats():
            return 0.8
        case a.Exchange(_, other, attack, health):
            return 1.5 * (attack + health) * (1 if other.who.side == "enemy" else -1)
        case a.Fight(target, other):
            return 1.5 if target.pick == "self" or (target.who.side, other.who.side) == ("friendly", "enemy") else -3
        case a.Transform(target, into):
            growth = body_of(into) - USUAL_UNIT
            return growth + (2 if growth >= 0 else -2) * (target.pick in ("chosen", "asked", "self"))
        case a.Copy(_, count, stats, echoes):
            return min(count, 3) * (sum(stats) + 1 if stats else USUAL_UNIT - 2 * echoes)
        case a.TakeControl(_, lasting):
            return -2 * USUAL_UNIT * (1 if lasting == "always" else 0.25)
        case a.SetOff():
            return 2
        case _:
            assert_never(effect)


def _gain(effect: PlayerEffect) -> float:  # noqa: C901 - a flat table
    """To the player who acts."""
    match effect:
        case a.Draw(count) | a.AddToHand(count):
            return CARD * min(count, 4)
        case a.Summon(count, ref):
            return min(count, 3) * (ref.card.attack + ref.card.health)
        case a.Move():
            return move_worth(effect)
        case a.Scry(count):
            return 0.3 * min(count, 4)
        case a.ChangeCards(cards, cost, attack, health, sets_cost):
            saving = USUAL_STAT + 1 - cost if sets_cost else -cost
            change = cards_meant(cards) * (AETHER * max(-5, min(saving, 5)) + 0.7 * (attack + health))
            return -change if isinstance(cards, Stored) and cards.side == "enemy" else change
        case a.Discount():
            return discount_worth(effect)
        case a.GainAether(amount):
            return AETHER * min(amount, 5)
        case a.LoseAether(amount):
            return -AETHER * min(amount, 5)
        case a.ChangeRefill(change, every_turn):
            return refill_worth(change, every_turn)
        case a.GiveWeapon(attack, durability, lasting):
            return 0.6 * (attack * _WHILE_IT_LASTS[lasting] + durability)
        case a.Break(slot):
            return -0.3 if slot == "world" else -1.5  # there is often none to break
        case a.RaiseHealth(amount):
            return HERO_HEALTH * min(amount, 20)
        case a.Win():
            return _WIN
        case a.AddCounters() | a.Echo():
            return 0  # counters are valued where they are counted, and Echo's copy as the unit that it is
        case _:
            assert_never(effect)


def discount_worth(discount: a.Discount) -> float:
    share = share_of_cards(discount.kind)
    used = (0.5 + share / 2) if discount.during == "always" else (0.3 + share / 2)
    cards = (5 if discount.during == "always" else 1.7) if discount.every else 1
    return -AETHER * max(-5, min(discount.change, 5)) * used * cards


def refill_worth(change: int, every_turn: bool) -> float:
    """A turn's whole Aether, unlike a little more on this one, is nearly always spent."""
    return 1.5 * AETHER * max(-5, min(change, 5)) * (3 if every_turn else 1)
