"""The most damage that a card's text could add this turn. Whatever cannot be bounded is BOUNDLESS."""

from functools import lru_cache
from typing import Final, assert_never

from msgspec import Struct
from msgspec.structs import replace

from game.rules import abilities as a
from game.rules import counts
from game.rules.abilities import Ability, AimedEffect, CompoundEffect, Passive, PlayerEffect, Sentence, Target
from game.rules.cards import Card
from game.rules.descriptions import Cards, Conjured, Named, Stored, Trait
from game.rules.limits import MAX_TIMES, MAX_UNITS

BOUNDLESS: Final = 10**9
MANY_FIRINGS: Final = 6
MULTIPLYING_TRAITS: Final[frozenset[Trait]] = frozenset(("attacks_twice", "tramples", "cannot_attack"))
"""With one of these, a row's ready Attack no longer bounds its damage. The last may be lost."""

_HASTENED_ATTACK: Final = 12
_USUAL_ATTACK: Final = 5
_DEEPEST_MAKING: Final = 2
_SPENDING_MOMENTS: Final = ("uses_ability", "plays_card", "plays_unit", "plays_weapon", "plays_relic", "plays_world")
_NEVER_A_HERO: Final = ("adjacent", "opposite", "beside_it", "beside_defender", "beside_subject")


class Setting(Struct, frozen=True):
    """What decides how much a card's text can add."""

    may_spend: bool
    attackers: int  # that could still attack this turn
    smoulders: bool  # Burn and Void on the enemy hero hit in this End Phase
    spare_cards: int = 0  # that the enemy's deck can lose with no more fatigue
    is_ours: bool = True
    makers: int = 0  # how many cards lie between a real one and this, each making the next
    times: int = 1  # how often the sentence at hand may resolve


@lru_cache(maxsize=8192)
def from_playing(card: Card, setting: Setting) -> int:
    if setting.makers > _DEEPEST_MAKING:
        return BOUNDLESS
    attack = card.attack if card.type == "weapon" or "haste" in card.script.keywords else 0
    on_play, ability = (of_ability(each, setting) if each else 0 for each in (card.on_play, card.activated))
    if card.type == "world":  # it speaks for the other player too
        on_play += from_standing(card, replace(setting, is_ours=not setting.is_ours))
    return on_play + (attack + ability + from_standing(card, setting)) * (2 if card.script.echo else 1)


@lru_cache(maxsize=16384)
def from_standing(card: Card, setting: Setting) -> int:
    triggered = sum(of_ability(ability, setting) for _, ability in card.triggers)
    return triggered + sum(_of_passive(passive, setting) * _most(passive.times) for passive in card.passives)


def of_ability(ability: Ability, setting: Setting) -> int:
    if ability.heading in (("start_of_turn",) if setting.is_ours else ("end_of_turn", "on_attack")):
        return 0  # it cannot fire before the enemy's Play Phase
    if ability.watch and ability.watch.moment in _SPENDING_MOMENTS and not setting.may_spend:
        return 0
    if ability.heading in ("start_of_turn", "end_of_turn"):
        setting = replace(setting, may_spend=False, attackers=0)
    firings = MANY_FIRINGS if ability.heading == "when" else 1
    return firings * _of_sentences(ability.sentences, ability, replace(setting, times=setting.times * firings))


def _of_sentences(sentences: tuple[Sentence, ...], ability: Ability, setting: Setting) -> int:
    damage = 0
    for sentence in sentences:
        times = _most(sentence.times)
        each = replace(setting, times=setting.times * times)
        if sentence.actor != "opponent":
            damage += times * _of_effect(sentence.effect, ability, each)
        if sentence.actor != "you":
            damage += times * _of_effect(sentence.effect, ability, replace(each, is_ours=not each.is_ours))
        damage += _of_sentences(sentence.otherwise, ability, setting)
    return damage


def _most(count: counts.Count | None) -> int:
    match count:
        case None | counts.Did() | counts.Chance() | counts.Joined():
            return 1
        case counts.Characters(target) if not target.plus:
            return (MAX_UNITS + target.who.heroes) * (2 if target.who.side == "any" else 1)
        case counts.Holding(what) if what in ("weapon", "relic", "world", "turn"):
            return 2
        case counts.Roll(_, high):
            return high
        case counts.Half(whole) | counts.Lead(whole):
            return _most(whole)
        case (
            counts.Characters() | counts.BurnStacks() | counts.StatOf() | counts.Died() | counts.Holding()
            | counts.CardsIn() | counts.ThoseCards() | counts.Tally() | counts.Counters() | counts.ThatMuch()
            | counts.Excess()
        ):  # fmt: skip
            return MAX_TIMES
        case _:
            assert_never(count)


def _of_effect(effect: a.Effect, ability: Ability, setting: Setting) -> int:
    if isinstance(effect, AimedEffect):
        damage = 0
        target: Target | None = effect.target
        while target:
            is_the_chosen = target.pick == "it" and ability.choice and not _asks(ability)
            damage += _of_aimed(effect, ability.choice if is_the_chosen and ability.choice else target, setting)
            target = target.plus
        return damage
    if not isinstance(effect, CompoundEffect):
        return _of_player_effect(effect, ability, setting)
    match effect:
        case a.Repeat(sentences, count):
            return count * _of_sentences(sentences, ability, replace(setting, times=setting.times * count))
        case a.ChooseOne(modes):
            return max(_of_sentences(mode.sentences, ability, setting) for mode in modes)
        case a.Later(when) if when == "end_of_your_next_turn" or (when == "your_next_turn" and setting.is_ours):
            return 0  # not before the enemy's Play Phase
        case a.May(a.Mode(sentences)) | a.Later(_, sentences):
            return _of_sentences(sentences, ability, setting)
        case _:
            assert_never(effect)


def _asks(ability: Ability) -> bool:
    effects = (sentence.effect for sentence in a.flattened(ability.sentences))
    return any(isinstance(effect, a.Aimed) and effect.target.pick == "asked" for effect in effects)


def _of_player_effect(effect: PlayerEffect, ability: Ability, setting: Setting) -> int:
    match effect:
        case a.GiveWeapon(attack):
            return max(0, attack) * (setting.is_ours and setting.attackers > 0)
        case a.Draw(count):
            feeds_itself = ability.watch and ability.watch.moment == "draws"
            return 0 if setting.is_ours else BOUNDLESS if feeds_itself else _of_thinning(count, setting)
        case a.Summon(count, ref):
            return _of_new_cards(Named(ref, count), setting)
        case a.AddToHand(count, ref):
            return _of_new_cards(Named(ref, count), setting) * setting.may_spend
        case a.Move():
            return _of_move(effect, setting)
        case a.ChangeCards(_, _, attack):
            return max(0, attack) * (MAX_UNITS + 1) * setting.may_spend
        case a.RaiseHealth(amount):
            return max(0, -amount) * (not setting.is_ours)
        case a.Win():
            return BOUNDLESS * setting.is_ours
        case a.Discount() | a.GainAether() | a.Echo():
            return 0  # `reach` allows for Aether, and `from_playing` for Echo
        case a.Break() | a.Scry() | a.LoseAether() | a.ChangeRefill() | a.AddCounters():
            return 0
        case _:
            assert_never(effect)


def _of_move(move: a.Move, setting: Setting) -> int:
    cards, damage = move.cards, 0
    if isinstance(cards, Stored) and cards.zone == "deck" and cards.side != _our_side(setting):
        damage = _of_thinning(MAX_TIMES if cards.pick == "all" else max(cards.count, cards.among), setting)
    if move.to == "play" or (move.to in ("hand", "drawn") and setting.may_spend) or move.to in ("top", "deck"):
        damage += _of_new_cards(cards, replace(setting, is_ours=setting.is_ours != move.theirs))
    return damage


def _of_thinning(cards: int, setting: Setting) -> int:
    """Of the enemy's deck, towards fatigue."""
    return BOUNDLESS * (cards * setting.times > setting.spare_cards)


def _of_new_cards(cards: Cards, setting: Setting) -> int:
    if isinstance(cards, Named):
        made = from_playing(cards.ref.card, replace(setting, makers=setting.makers + 1))
        return min(cards.count, MAX_UNITS) * made
    is_unseen = isinstance(cards, Conjured) or (isinstance(cards, Stored) and cards.zone == "deck")
    return 0 if is_unseen else BOUNDLESS  # a win that needs a card nobody has seen is not forced


def _of_aimed(effect: AimedEffect, target: Target, setting: Setting) -> int:  # noqa: C901 - a flat table
    who, ours = target.who, _our_side(setting)
    if target.pick == "self":  # a Weapon's is its hero
        hits_their_hero, reaches_ours = not setting.is_ours, setting.is_ours
    else:
        hits_their_hero = (who.heroes or target.pick == "owner") and target.pick not in _NEVER_A_HERO
        hits_their_hero, reaches_ours = hits_their_hero and who.side != ours, who.side in (ours, "any")
    our_attackers = _attackers_reached(target, setting) * reaches_ours
    match effect:
        case a.Damage(_, amount) | a.Scatter(_, amount):
            return amount * hits_their_hero
        case a.Burn(_, stacks):
            return stacks * hits_their_hero * setting.smoulders
        case a.Void():
            return hits_their_hero * setting.smoulders
        case a.SetStats(_, attack, health):
            return (attack or 0) * our_attackers + BOUNDLESS * (hits_their_hero and health is not None)
        case a.GiveStats(_, attack):
            return max(0, attack) * our_attackers
        case a.GiveKeyword(_, keyword):
            return _HASTENED_ATTACK * our_attackers * (keyword == "haste")
        case a.GiveTrait(_, trait):
            return BOUNDLESS * (reaches_ours and trait in MULTIPLYING_TRAITS)
        case a.GiveAbility(_, ability):
            return _of_gift(ability, target, setting)
        case a.Remove(_, what):
            return BOUNDLESS * (reaches_ours and "freeze" in what)
        case a.Return():
            return BOUNDLESS * reaches_ours * setting.may_spend
        case a.Ready() | a.Double() | a.SwapStats():
            return BOUNDLESS * reaches_ours
        case a.Transform(_, into):
            return _of_new_cards(into, replace(setting, is_ours=reaches_ours)) * _units_reached(target)
        case a.Exchange() | a.Copy() | a.TakeControl() | a.SetOff():
            return BOUNDLESS
        case a.Select() | a.Heal() | a.Armour() | a.Freeze() | a.Silence():
            return 0
        case a.Destroy() | a.Sacrifice() | a.Send() | a.Fight():
            return 0  # what a death sets off is counted with the card that says so
        case _:
            assert_never(effect)


def _of_passive(passive: Passive, setting: Setting) -> int:
    """An aura on our units may come to cover more of them, or, if it hinders, be removed."""
    match passive:
        case a.StatAura(target=target):
            return abs(passive.attack) * _attackers_covered(target, setting)
        case a.KeywordAura(target=target):
            return _USUAL_ATTACK * (passive.keyword == "haste") * _attackers_covered(target, setting)
        case a.TraitAura(target=target):
            return BOUNDLESS * (passive.trait in MULTIPLYING_TRAITS) * _attackers_covered(target, setting)
        case a.AbilityAura(target=target):
            return _of_gift(passive.ability, target, setting)
        case a.WeaponAura():
            return abs(passive.attack)
        case a.Adjust(what=what, how=how, amount=amount):
            raises = amount > {"plus": 0, "times": 1, "at_most": BOUNDLESS}[how]
            return BOUNDLESS * (raises and what.startswith("damage"))
        case a.Twice():
            return BOUNDLESS
        case a.CostChange() | a.OwnCost() | a.Ban():
            return 0
        case _:
            assert_never(passive)


def _of_gift(ability: Ability, target: Target, setting: Setting) -> int:
    """The trigger speaks for whoever has the unit."""
    sides = (replace(setting, is_ours=is_ours) for is_ours in (True, False))
    return _units_reached(target) * sum(of_ability(ability, side) for side in sides)


def _our_side(setting: Setting) -> a.Side:
    """What the card calls the player whose turn it is."""
    return "friendly" if setting.is_ours else "enemy"


def _attackers_covered(target: Target, setting: Setting) -> int:
    is_theirs = not setting.is_ours if target.pick == "self" else target.who.side not in (_our_side(setting), "any")
    covered = 0 if is_theirs else _attackers_reached(target, setting)
    return covered + (_attackers_covered(target.plus, setting) if target.plus else 0)


def _attackers_reached(target: Target, setting: Setting) -> int:
    return min(_units_reached(target), setting.attackers)


def _units_reached(target: Target) -> int:
    if target.pick in ("all", "those"):
        return MAX_UNITS
    return 2 if target.pick in _NEVER_A_HERO else target.count
