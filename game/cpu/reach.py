"""A generous estimate of the most damage a player could still deal this turn, to prune the hunt for a win."""

from functools import lru_cache
from typing import Final

from game.rules import abilities
from game.rules.abilities import Ability, Effect, Passive, Target
from game.rules.cards import Card
from game.rules.legal import may_spend
from game.rules.limits import MAX_AETHER, MAX_UNITS
from game.rules.state import Player, State

_BOUNDLESS: Final = 1000
_HIGH_COUNT: Final = 12
_MANY_FIRINGS: Final = 6
_HASTENED_ATTACK: Final = 12
_DEEPEST_MAKING: Final = 2
_COMBAT_MOMENTS: Final = frozenset(("attacks", "attacked", "damaged", "dies"))


def most_damage(state: State) -> int:
    player, enemy = state.players[state.active], state.players[1 - state.active]
    attack = sum(
        unit.attack - min(0, unit.aura_attack)
        for unit in player.units
        if not (unit.attacked or unit.frozen) and (not unit.fresh or "haste" in unit.keywords)
    )
    if not (player.hero.attacked or player.hero.frozen):
        attack += player.hero.attack
    if may_spend(state):
        return attack + _from_spending(player) + without_acting(state)
    if state.watched.isdisjoint(_COMBAT_MOMENTS):
        guards = (unit for unit in enemy.units if "guard" in unit.own_keywords and "stealth" not in unit.keywords)
        attack = max(0, attack - sum(max(1, unit.health - unit.aura_health) for unit in guards))
    return attack + without_acting(state)


def without_acting(state: State) -> int:
    """From triggers and Passives in play, and from what the enemy suffers before it can act."""
    enemy = state.players[1 - state.active]
    damage = enemy.hero.burn + enemy.hero.void if state.rules.statuses_every_turn else 0
    if len(enemy.deck) < _MANY_FIRINGS:
        damage += enemy.fatigue + 1
        if not enemy.deck and state.watched:
            damage += 2 * enemy.fatigue + 5  # a trigger may make it draw twice more
    if state.watched or state.has_passives:
        for player in state.players:
            cards = [unit.card for unit in player.units if not unit.silenced]
            cards += [piece.card for piece in (player.weapon, player.relic, state.world) if piece]
            damage += sum(_standing(card, player is not enemy) for card in cards)
    return damage


def _from_spending(player: Player) -> int:
    """A knapsack over Aether that may take part of a card, and so errs high."""
    cards = [piece.card for piece in player.hand]
    offers = [(punch(card), player.prices.of(card)) for card in cards]
    for unit in player.units:
        if unit.card.activated and not (unit.used_ability or unit.silenced or unit.frozen):
            offers.append((_of_ability(unit.card.activated, True, 0), player.prices.of_ability(unit.card)))
    aether, damage = player.aether, 0
    if any(map(_moves_aether, cards + [unit.card for unit in player.units])) or (
        player.relic and _moves_aether(player.relic.card)
    ):
        aether += MAX_AETHER
    offers = [(gain, cost) for gain, cost in offers if gain and cost <= aether]
    for gain, cost in sorted(offers, key=lambda offer: offer[1] / offer[0]):
        if cost > aether:
            return damage + gain * aether // cost
        aether, damage = aether - cost, damage + gain
    return damage


@lru_cache(maxsize=4096)
def punch(card: Card, depth: int = 0) -> int:
    """The most that playing the card could add."""
    if depth > _DEEPEST_MAKING:
        return _BOUNDLESS
    attack = card.attack if card.type == "weapon" or "haste" in card.script.keywords else 0
    lasting = sum(_of_ability(each, True, depth) for each in card.script.abilities if each is not card.on_play)
    lasting += sum(_of_passive(passive, True) for passive in card.passives)
    on_play = _of_ability(card.on_play, True, depth) if card.on_play else 0
    return on_play + (attack + lasting) * (2 if card.script.echo else 1)


@lru_cache(maxsize=4096)
def _standing(card: Card, is_friendly: bool) -> int:
    """The most that a card already in play could add by itself."""
    triggered = sum(_of_ability(ability, is_friendly, 0) for _, ability in card.triggers)
    return triggered + sum(_of_passive(passive, is_friendly) for passive in card.passives)


@lru_cache(maxsize=4096)
def _moves_aether(card: Card) -> bool:
    effects = (sentence.effect for ability in card.script.abilities for sentence in ability.sentences)
    return any(isinstance(part, abilities.GainAether | abilities.CostChange) for part in (*effects, *card.passives))


def _of_ability(ability: Ability, is_friendly: bool, depth: int) -> int:
    damage = sum(
        _of_effect(sentence.effect, ability, is_friendly, depth) * (_HIGH_COUNT if sentence.times else 1)
        for sentence in ability.sentences
    )
    return damage * _MANY_FIRINGS if ability.heading == "when" else damage


def _of_effect(effect: Effect, ability: Ability, is_friendly: bool, depth: int) -> int:
    if isinstance(effect, abilities.Aimed):
        target = ability.choice if effect.target.pick == "it" and ability.choice else effect.target
        return _of_aimed(effect, target, is_friendly)
    match effect:
        case abilities.GiveWeapon() if is_friendly:
            return max(0, effect.attack)
        case abilities.Summon() | abilities.AddToHand():
            return min(effect.count, MAX_UNITS) * punch(effect.ref.card, depth + 1)
        case _:
            return 0


def _of_aimed(effect: abilities.Aimed, target: Target, is_friendly: bool) -> int:
    ours, theirs = ("friendly", "enemy") if is_friendly else ("enemy", "friendly")
    hits_their_hero = target.who.heroes and target.who.side != ours and target.pick not in ("self", "adjacent")
    our_units = _units_reached(target) if target.who.side != theirs and (is_friendly or target.pick != "self") else 0
    match effect:
        case abilities.Damage():
            return effect.amount * hits_their_hero
        case abilities.Burn():
            return effect.stacks * hits_their_hero
        case abilities.Void():
            return hits_their_hero
        case abilities.GiveStats():
            return max(0, effect.attack) * our_units
        case abilities.GiveKeyword():
            return _HASTENED_ATTACK * our_units * (effect.keyword == "haste")
        case abilities.Return():
            return _BOUNDLESS * bool(our_units)
        case _:
            return 0


def _of_passive(passive: Passive, is_friendly: bool) -> int:
    if isinstance(passive, abilities.CostChange) or (passive.target.who.side == "enemy") == is_friendly:
        return 0
    if isinstance(passive, abilities.StatAura):
        return abs(passive.attack) * _units_reached(passive.target)
    return 2 * _HASTENED_ATTACK * (passive.keyword == "haste")


def _units_reached(target: Target) -> int:
    return MAX_UNITS if target.pick == "all" else 2 if target.pick in ("adjacent", "beside_it") else 1
