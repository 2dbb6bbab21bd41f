"""A generous estimate of the most damage a player could still deal this turn, to prune the hunt for a win."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules import abilities
from game.rules.abilities import Ability, Count, Effect, Passive, Target
from game.rules.cards import Card
from game.rules.legal import attack_obstacle, may_spend
from game.rules.limits import MAX_AETHER, MAX_UNITS
from game.rules.state import Player, State

_BOUNDLESS: Final = 1000
_HIGH_COUNT: Final = 12
_MANY_FIRINGS: Final = 6
_HASTENED_ATTACK: Final = 12
_USUAL_ATTACK: Final = 5
_DEEPEST_MAKING: Final = 2
_COMBAT_MOMENTS: Final = frozenset(("attacks", "attacked", "damaged", "dies"))
_SPENDING_MOMENTS: Final = ("uses_ability", "plays_card", "plays_unit", "plays_weapon", "plays_relic", "plays_world")


class _Setting(Struct, frozen=True):
    """What decides how much a card's text can add."""

    may_spend: bool
    attackers: int  # that could still attack this turn
    smoulders: bool  # Burn and Void on the enemy hero hit in this End Phase
    is_ours: bool = True
    makers: int = 0  # how many cards lie between a real one and this, each making the next


def most_damage(state: State) -> int:
    player, enemy, setting = state.players[state.active], state.players[1 - state.active], _setting(state)
    attack = sum([each.attack for each in (player.hero, *player.units) if not attack_obstacle(each)])
    if setting.may_spend:
        attack += _from_spending(player, setting)
    elif state.watched.isdisjoint(_COMBAT_MOMENTS):
        guards = (unit for unit in enemy.units if "guard" in unit.own_keywords and "stealth" not in unit.keywords)
        attack = max(0, attack - sum(max(1, unit.health - unit.aura_health) for unit in guards))
    return attack + _from_the_board(state, setting)


def most_damage_by_ending(state: State) -> int:
    return _from_the_board(state, _Setting(False, 0, state.rules.statuses_every_turn))


def punch(card: Card) -> int:
    """The most that playing the card could add, whatever the board."""
    return _from_playing(card, _Setting(True, MAX_UNITS, False))


def _setting(state: State) -> _Setting:
    player, spending = state.players[state.active], may_spend(state)
    attackers = sum([not (unit.attacked or unit.frozen) for unit in player.units])
    attackers += MAX_UNITS if spending else bool(player.weapon) and not player.hero.attacked
    return _Setting(spending, min(attackers, MAX_UNITS), state.rules.statuses_every_turn)


def _from_the_board(state: State, setting: _Setting) -> int:
    """From triggers and Passives in play, and from what the enemy suffers before it can act."""
    enemy = state.players[1 - state.active]
    damage = enemy.hero.burn + enemy.hero.void if setting.smoulders else 0
    draws = _MANY_FIRINGS if state.watched or setting.may_spend else 1
    damage += sum(enemy.fatigue + 1 + draw for draw in range(draws - len(enemy.deck)))
    if state.watched or state.has_passives:
        for player in state.players:
            side = replace(setting, is_ours=False) if player is enemy else setting
            cards = [unit.card for unit in player.units if not unit.silenced]
            cards += [piece.card for piece in (player.weapon, player.relic, state.world) if piece]
            damage += sum([_from_standing(card, side) for card in cards])
    return damage


def _from_spending(player: Player, setting: _Setting) -> int:
    """A knapsack over Aether that may take part of a card, and so errs high."""
    offers = [(_from_playing(piece.card, setting), player.prices.of(piece.card)) for piece in player.hand]
    for unit in player.units:
        if unit.card.activated and not (unit.used_ability or unit.silenced or unit.frozen):
            offers.append((_of_ability(unit.card.activated, setting), player.prices.of_ability(unit.card)))
    aether, damage = player.aether, 0
    if any(_moves_aether(each.card) for each in (*player.hand, *player.units, player.relic) if each):
        aether += MAX_AETHER
    offers = [(gain, cost) for gain, cost in offers if gain and cost <= aether]
    for gain, cost in sorted(offers, key=lambda offer: offer[1] / offer[0]):
        if cost > aether:
            return damage + gain * aether // cost
        aether, damage = aether - cost, damage + gain
    return damage


@lru_cache(maxsize=4096)
def _from_playing(card: Card, setting: _Setting) -> int:
    if setting.makers > _DEEPEST_MAKING:
        return _BOUNDLESS
    attack = card.attack if card.type == "weapon" or "haste" in card.script.keywords else 0
    on_play, ability = (_of_ability(each, setting) if each else 0 for each in (card.on_play, card.activated))
    return on_play + (attack + ability + _from_standing(card, setting)) * (2 if card.script.echo else 1)


@lru_cache(maxsize=8192)
def _from_standing(card: Card, setting: _Setting) -> int:
    triggered = sum(_of_ability(ability, setting) for _, ability in card.triggers)
    return triggered + sum(_of_passive(passive, setting) for passive in card.passives)


@lru_cache(maxsize=4096)
def _moves_aether(card: Card) -> bool:
    effects = (sentence.effect for ability in card.script.abilities for sentence in ability.sentences)
    return any(isinstance(part, abilities.GainAether | abilities.CostChange) for part in (*effects, *card.passives))


def _of_ability(ability: Ability, setting: _Setting) -> int:
    if ability.heading in (("start_of_turn",) if setting.is_ours else ("end_of_turn", "on_attack")):
        return 0  # it cannot fire before the enemy's Play Phase
    if ability.watch and ability.watch.moment in _SPENDING_MOMENTS and not setting.may_spend:
        return 0
    if ability.heading in ("start_of_turn", "end_of_turn"):
        setting = replace(setting, may_spend=False, attackers=0)
    damage = sum(_of_effect(each.effect, ability, setting) * _most_times(each.times) for each in ability.sentences)
    return damage * _MANY_FIRINGS if ability.heading == "when" else damage


def _most_times(count: Count | None) -> int:
    if isinstance(count, abilities.Characters) and count.target.who.side != "any":
        return MAX_UNITS + count.target.who.heroes
    return _HIGH_COUNT if count else 1


def _of_effect(effect: Effect, ability: Ability, setting: _Setting) -> int:
    match effect:
        case abilities.Aimed(target):
            return _of_aimed(effect, ability.choice if target.pick == "it" and ability.choice else target, setting)
        case abilities.GiveWeapon() if setting.is_ours and setting.attackers:
            return max(0, effect.attack)
        case abilities.Draw() if not setting.is_ours and ability.watch and ability.watch.moment == "draws":
            return _BOUNDLESS  # the enemy draws itself into fatigue
        case abilities.Summon() | abilities.AddToHand() if setting.may_spend or isinstance(effect, abilities.Summon):
            made = _from_playing(effect.ref.card, replace(setting, makers=setting.makers + 1))
            return min(effect.count, MAX_UNITS) * made
        case _:
            return 0


def _of_aimed(effect: abilities.Aimed, target: Target, setting: _Setting) -> int:
    ours, theirs = ("friendly", "enemy") if setting.is_ours else ("enemy", "friendly")
    hits_their_hero = target.who.heroes and target.who.side != ours and target.pick not in ("self", "adjacent")
    reaches_ours = target.who.side != theirs and (setting.is_ours or target.pick != "self")
    our_attackers = _attackers_reached(target, setting) * reaches_ours
    match effect:
        case abilities.Damage():
            return effect.amount * hits_their_hero
        case abilities.Burn():
            return effect.stacks * hits_their_hero * setting.smoulders
        case abilities.Void():
            return hits_their_hero * setting.smoulders
        case abilities.GiveStats():
            return max(0, effect.attack) * our_attackers
        case abilities.GiveKeyword():
            return _HASTENED_ATTACK * our_attackers * (effect.keyword == "haste")
        case abilities.Return():
            return _BOUNDLESS * reaches_ours * setting.may_spend
        case _:
            return 0


def _of_passive(passive: Passive, setting: _Setting) -> int:
    """An aura on our units may come to cover more of them, or, if it hinders, be removed."""
    if isinstance(passive, abilities.CostChange) or (passive.target.who.side == "enemy") == setting.is_ours:
        return 0
    gain = (
        abs(passive.attack) if isinstance(passive, abilities.StatAura) else _USUAL_ATTACK * (passive.keyword == "haste")
    )
    return gain * _attackers_reached(passive.target, setting)


def _attackers_reached(target: Target, setting: _Setting) -> int:
    units = MAX_UNITS if target.pick == "all" else 2 if target.pick in ("adjacent", "beside_it") else 1
    return min(units, setting.attackers)
