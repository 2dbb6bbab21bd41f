"""The numbers that describe one side of a position. The evaluation is a weighted sum of them."""

from math import sqrt
from typing import Final

from game.cpu.appraisal import appraise
from game.cpu.standing import as_plain, hero_cover, lasting_attack, promises, rows_to_keep
from game.rules.limits import MAX_AETHER
from game.rules.state import Piece, Player, State, Unit
from game.rules.view import UNKNOWN

NAMES: Final = (
    "life", "root_life", "pressure", "facing_lethal",
    "cards", "root_cards", "late_cards", "held_effects", "held_cost", "late_cost",
    "units", "attack", "health", "bulk", "guard_health", "stealth_attack", "frozen_attack", "dying_attack",
    "unit_triggers", "lasting_triggers", "death_effects", "abilities",
    "weapon_attack", "weapon_reserve", "relic", "relic_effects", "world_effects", "promises",
)  # fmt: skip

_VOID_TURNS: Final = 4
_FATIGUE_TURNS: Final = 4
_UNKNOWN_EFFECTS: Final = 1.2
_UNKNOWN_COST: Final = 4
_HELD_CHANGE: Final = 2  # a point of stats or of cost, in the terms of an On Play that is still to be paid for
_WORLD_IN_HAND: Final = 0.2  # of a card: it serves both players, so there is little point in saving it


def features(state: State) -> tuple[float, ...]:
    """NAMES for the active player, who is taken to be ending the turn, and then for the other."""
    ender, waiter = state.players[state.active], state.players[1 - state.active]
    ender_row, waiter_row = rows_to_keep(ender, waiter)
    ender_board, ender_threat, ender_wall = _board(ender, ender_row, len(waiter_row), ending=True)
    waiter_board, waiter_threat, waiter_wall = _board(waiter, waiter_row, len(ender_row), ending=False)
    return (
        *_hero(state, ender, waiter_threat - ender_wall),
        *_hand(state, ender),
        *ender_board,
        *_gear(state, ender, waiter),
        promises(state, ender),
        *_hero(state, waiter, ender_threat - waiter_wall),
        *_hand(state, waiter),
        *waiter_board,
        *_gear(state, waiter, ender),
        promises(state, waiter),
    )


def _hero(state: State, player: Player, incoming: float) -> tuple[float, ...]:
    hero = player.hero
    health: float = hero.health + hero.armour
    if hero.traits:
        health, incoming = hero_cover(hero, health, incoming)
    life = health - hero.burn * hero.burn_turns
    facing_lethal = incoming >= health - hero.burn - hero.void
    if hero.void:
        life -= min(_VOID_TURNS, 1 + hero.health // 4)
    if (empty_draws := _FATIGUE_TURNS - len(player.deck)) > 0 and not state.rules.no_fatigue:
        life -= empty_draws * (2 * player.fatigue + empty_draws + 1) // 4
    if life < 1:
        return life, 0, 1, facing_lethal
    return life, sqrt(life), min(1, incoming / life) if incoming > 0 else 0, facing_lethal


def _hand(state: State, player: Player) -> tuple[float, ...]:
    cards = effects = cost = 0.0
    for piece in player.hand:
        card = piece.card
        if card.type == "world":
            cards += _WORLD_IN_HAND
        elif card.type != "relic" or not player.relic or state.rules.replace_relic:
            cards += 1
            if card.id == UNKNOWN.id:
                effects += _UNKNOWN_EFFECTS
                cost += _UNKNOWN_COST
                continue
            cost += card.cost if card.cost < MAX_AETHER else MAX_AETHER
            if card.on_play:
                effects += appraise(card).on_play
            if changes := piece.changes:
                effects += _HELD_CHANGE * (changes.attack + changes.health - max(-card.cost, changes.cost))
    # Late in a match Aether outruns cards, so what is held counts for more, up to two turns' worth.
    lateness = min(player.turns, MAX_AETHER) / MAX_AETHER
    return cards, sqrt(cards + 1), lateness * min(cards, 4), effects, cost, lateness * min(cost, 2 * MAX_AETHER)


def _board(player: Player, row: list[Unit], enemies: int, ending: bool) -> tuple[tuple[float, ...], float, float]:
    """The row's features, the damage its side can attack for next turn, and the Health of its Guards."""
    units = attack_sum = health_sum = guard_health = stealth_attack = frozen_attack = dying_attack = 0.0
    bulk = triggers = lasting_triggers = death_effects = abilities = 0.0
    attack: float
    health: float
    threat: float = player.hero.attack if player.hero.frozen <= ending else 0
    last = len(row) - 1
    for place, unit in enumerate(row):
        attack, health, card = unit.attack, unit.health, unit.card
        if unit.turn_attack:
            attack = max(0, attack - unit.turn_attack)
        blow: float = attack
        if unit.traits or unit.loans or unit.armour or unit.abilities:
            attack, health, blow, gifts = as_plain(unit)
            death_effects += gifts
        text = appraise(card) if (card.triggers or card.passives or card.activated) and not unit.silenced else None
        if text:
            death_effects += text.on_death
        is_frozen = unit.frozen > ending
        if unit.burn or unit.void:
            if health <= unit.burn + unit.void:
                # It dies in its side's next End Phase: the waiting side still gets one attack from it.
                if not ending and not is_frozen:
                    dying_attack += attack
                    threat += blow
                continue
            health -= unit.burn * unit.burn_turns + unit.void * (2 + health // 4)
            if health <= 0:
                dying_attack += attack * (not is_frozen)
                threat += blow * (not is_frozen)
                health_sum += 1
                continue
        units += 1
        attack_sum += attack
        health_sum += health
        bulk += sqrt(attack * health)
        if is_frozen:
            frozen_attack += attack
        else:
            threat += blow
        if unit.keywords:
            if "stealth" in unit.keywords:
                stealth_attack += attack
            elif "guard" in unit.keywords:
                guard_health += health
        if text:
            each_turn = text.each_turn.given(last / 2 + 1, enemies / 2 + 1, (place > 0) + (place < last))
            triggers += each_turn
            lasting_triggers += each_turn * sqrt(health)
            abilities += text.ability
    found = (
        units, attack_sum, health_sum, bulk, guard_health, stealth_attack, frozen_attack, dying_attack,
        triggers, lasting_triggers, death_effects, abilities,
    )  # fmt: skip
    return found, threat, guard_health


def _gear(state: State, player: Player, other: Player) -> tuple[float, ...]:
    weapon, relic, world = player.weapon, player.relic, state.world
    if not (weapon or relic or world):
        return 0, 0, 0, 0, 0
    # Rows come and go while these stay, so each is taken as halfway between what it is and two units.
    rows = len(player.units) / 2 + 1, len(other.units) / 2 + 1
    swing = lasting_attack(player.hero) + _gear_text(weapon, rows) if weapon else 0
    return (
        swing,
        swing * min(weapon.durability - 1, 4) if weapon else 0,
        relic is not None,
        _gear_text(relic, rows) if relic else 0,
        _gear_text(world, rows) if world else 0,
    )


def _gear_text(piece: Piece, rows: tuple[float, float]) -> float:
    text = appraise(piece.card)
    return text.each_turn.given(*rows) + (text.ability + text.on_death) / 2
