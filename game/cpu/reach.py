"""A generous estimate of the most damage a player could still deal this turn, to prune the hunt for a win."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.cpu.punches import (
    BOUNDLESS,
    MANY_FIRINGS,
    MULTIPLYING_TRAITS,
    Setting,
    from_playing,
    from_standing,
    of_ability,
)
from game.cpu.sight import cards_in_sight
from game.rules.abilities import ChangeCards, CostChange, Discount, GainAether, Moment, OwnCost
from game.rules.cards import Card
from game.rules.legal import attack_obstacle, may_spend
from game.rules.limits import MAX_UNITS
from game.rules.pending import Source
from game.rules.prices import ability_cost
from game.rules.state import Character, Piece, Player, State
from game.rules.targeting import fixtures
from game.rules.walking import parts

_OUTSIDE_COMBAT: Final[frozenset[Moment]] = frozenset((
    "turn_starts", "turn_ends", "uses_ability", "plays_card", "plays_unit", "plays_weapon", "plays_relic",
    "plays_world", "draws", "enters", "healed", "burned", "frozen", "voided", "silenced",
))  # fmt: skip
_CARDS_A_STEP: Final = 5  # decks are told apart only so finely, which keeps the caches small


def most_damage(state: State) -> int:
    player, enemy, setting = state.players[state.active], state.players[1 - state.active], _setting(state)
    if state.choice or any(each.extra_attacks or each.traits & MULTIPLYING_TRAITS for each in _fighters(player)):
        return BOUNDLESS
    attack = sum([each.attack for each in _fighters(player) if not attack_obstacle(each)])
    if setting.may_spend:
        attack += _from_spending(state, setting)
    elif state.watched <= _OUTSIDE_COMBAT and not state.intricate:
        guards = (unit for unit in enemy.units if "guard" in unit.own_keywords and "stealth" not in unit.keywords)
        attack = max(0, attack - sum(max(1, unit.health - unit.aura_health) for unit in guards))
    return attack + _from_the_board(state, setting)


def most_damage_by_ending(state: State) -> int:
    return _from_the_board(state, Setting(False, 0, state.rules.statuses_every_turn, _spare_cards(state)))


def punch(card: Card) -> int:
    """The most that playing the card could add, whatever the board."""
    return from_playing(card, Setting(True, MAX_UNITS, False, BOUNDLESS))


def _fighters(player: Player) -> tuple[Character, ...]:
    return player.hero, *player.units


def _setting(state: State) -> Setting:
    player, spending = state.players[state.active], may_spend(state)
    attackers = sum([not (unit.attacked or unit.frozen) for unit in player.units])
    attackers += MAX_UNITS if spending else bool(player.weapon) and not player.hero.attacked
    return Setting(spending, min(attackers, MAX_UNITS), state.rules.statuses_every_turn, _spare_cards(state))


def _spare_cards(state: State) -> int:
    return max(0, len(state.players[1 - state.active].deck) - 1) // _CARDS_A_STEP * _CARDS_A_STEP


def _from_the_board(state: State, setting: Setting) -> int:
    """From triggers and Passives in play, and from what the enemy suffers before it can act."""
    if any(each.turn + each.at_end <= state.turn + 1 for each in state.delayed):  # before the enemy's Play Phase
        return BOUNDLESS
    enemy = state.players[1 - state.active]
    damage = enemy.hero.burn + enemy.hero.void if setting.smoulders else 0
    draws = MANY_FIRINGS if state.watched or setting.may_spend else 1
    damage += sum(enemy.fatigue + 1 + draw for draw in range(draws - len(enemy.deck)))
    if state.watched or state.has_passives:
        for player in state.players:
            side = replace(setting, is_ours=False) if player is enemy else setting
            cards = [unit.card for unit in player.units if not unit.silenced]
            cards += [piece.card for piece in fixtures(state, player.hero.seat)]
            damage += sum([from_standing(card, side) for card in cards])
            damage += sum([of_ability(ability, side) for unit in player.units for ability in unit.abilities])
    return damage + sum([_from_discarding(piece.card, setting) for piece in state.players[state.active].hand])


@lru_cache(maxsize=8192)
def _from_discarding(card: Card, setting: Setting) -> int:
    return sum(of_ability(ability, setting) for ability in card.script.abilities if ability.heading == "on_discard")


def _from_spending(state: State, setting: Setting) -> int:
    """A knapsack over Aether that may take part of a card, and so errs high."""
    player = state.players[state.active]
    offers = [(_from_held(piece, setting), player.prices.of_held(piece)) for piece in player.hand]
    able: list[Source] = [unit for unit in player.units if not (unit.used_ability or unit.silenced)]
    for source in able + fixtures(state, state.active):
        if ability := source.card.activated:
            offers.append((of_ability(ability, setting), ability_cost(state, source)))
    aether, damage = player.aether + player.spare_aether, 0
    if any(map(_moves_aether, cards_in_sight(state))):
        return sum(gain for gain, _ in offers)
    offers = [(gain, cost) for gain, cost in offers if gain and cost <= aether]
    for gain, cost in sorted(offers, key=lambda offer: offer[1] / offer[0]):
        if cost > aether:
            return damage + gain * aether // cost
        aether, damage = aether - cost, damage + gain
    return damage


def _from_held(piece: Piece, setting: Setting) -> int:
    return from_playing(piece.card, setting) + (2 * max(0, piece.changes.attack) if piece.changes else 0)


@lru_cache(maxsize=4096)
def _moves_aether(card: Card) -> bool:
    scripts = (card.script, *(ref.card.script for ref in card.refs))
    return any(isinstance(part, GainAether | CostChange | Discount | ChangeCards | OwnCost) for part in parts(scripts))
