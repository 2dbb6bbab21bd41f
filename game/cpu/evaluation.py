"""How good a position is, as the log-odds of winning from it."""

from math import tanh
from operator import mul
from typing import Final

from game.cpu import features, weights
from game.cpu.marks import sketches
from game.cpu.network import network
from game.cpu.standing import clutter
from game.cpu.survey import stage, survey
from game.rules.abilities import Adjust
from game.rules.legal import attack_obstacle, defenders, may_spend
from game.rules.state import DRAW, Character, State
from game.rules.targeting import fixtures

Weights = tuple[float, ...]

WIN: Final = 1000.0
_BEST_UNFINISHED: Final = WIN / 2
NO_TIME_LEFT: Final = (0, 0, 0)
_TRUST_IN_QUICK: Final = 0.75
_TRUST_IN_KEEN: Final = 0.9
FURTHEST_CORRECTION: Final = 6.0
_CLUTTER: Final = 0.025
_READY_ATTACK: Final = 0.06
LETHAL_IN_SIGHT: Final = WIN / 10
TIMING: Final = ("aether", "ready_attack", "ready_lethal", "went_first", "lateness", "tempo")
"""What a forecast needs besides the features: how far the turn and the match have got."""


def flattened(table: dict[str, tuple[float, float]]) -> Weights:
    return tuple(table[name][side] for side in (0, 1) for name in features.NAMES)


PLAY: Final = flattened(weights.PLAY)
FORECAST: Final = (*flattened(weights.FORECAST), *(weights.FORECAST_TIMING[name] for name in TIMING))


def score(state: State, seat: int, by: Weights = PLAY) -> float:
    """For `seat`, if the active player did nothing more this turn."""
    if state.winner is not None:
        return 0 if state.winner == DRAW else WIN if state.winner == seat else -WIN
    found = features.features(state)
    gap = network("quick")((*found, *stage(state)), sketches(state))
    return _blend(state, seat, sum(map(mul, by, found)), _TRUST_IN_QUICK * _bounded(gap))


def keen_score(state: State, seat: int, by: Weights = PLAY) -> float:
    """`score`, by a larger network that is told more. It is too slow for any but a search's last positions."""
    if state.winner is not None:
        return score(state, seat)
    found = survey(state)
    gap = network("keen")((*found, *NO_TIME_LEFT), sketches(state))
    return _blend(state, seat, sum(map(mul, by, found)), _TRUST_IN_KEEN * _bounded(gap))


def _blend(state: State, seat: int, plain: float, correction: float) -> float:
    total = plain + correction - _CLUTTER * clutter(state.players[state.active])
    if abs(total) > _BEST_UNFINISHED:
        total = _BEST_UNFINISHED if total > 0 else -_BEST_UNFINISHED
    return total if seat == state.active else -total


def _bounded(gap: float) -> float:
    """A network may say anything of a position unlike all that it has seen, so it moves the plain sum only so far."""
    return gap / (1 + abs(gap) / FURTHEST_CORRECTION)


def ready_attack(state: State) -> int:
    """The Attack that the active player has yet to use this turn."""
    player = state.players[state.active]
    ready = [each for each in (player.hero, *player.units) if not attack_obstacle(each)]
    return sum([each.attack * _swings(each) for each in ready] if state.intricate else [each.attack for each in ready])


def _swings(attacker: Character) -> int:
    return 1 + attacker.extra_attacks + ("attacks_twice" in attacker.traits) - attacker.attacked


def open_to_lethal(state: State, attack: int) -> bool:
    """Whether that much Attack, all at the waiting hero, would finish it."""
    enemy = state.players[1 - state.active]
    if attack < enemy.hero.health + enemy.hero.armour:
        return False
    if state.intricate:
        return not _is_warded(state) and _attack_on_the_hero(state) >= enemy.hero.health + enemy.hero.armour
    return not any("guard" in unit.keywords and "stealth" not in unit.keywords for unit in enemy.units)


def _attack_on_the_hero(state: State) -> int:
    player, hero = state.players[state.active], state.players[1 - state.active].hero
    ready = (each for each in (player.hero, *player.units) if not attack_obstacle(each))
    return sum(each.attack * _swings(each) for each in ready if hero in defenders(state, each))


def _is_warded(state: State) -> bool:
    """Whether a blow at the waiting hero may come to less than its Attack."""
    enemy = state.players[1 - state.active]
    if enemy.hero.traits & {"immune", "shield"} or any("shelters" in unit.traits for unit in enemy.units):
        return True
    cards = [unit.card for unit in enemy.units if not unit.silenced]
    cards += [piece.card for piece in fixtures(state, 1 - state.active)]
    return any(isinstance(passive, Adjust) for card in cards for passive in card.passives)


def outlook(state: State) -> float:
    """What the active player's score leaves out: the attacks that it has yet to make."""
    if state.winner is not None:
        return 0
    attack = ready_attack(state)
    return _READY_ATTACK * attack + LETHAL_IN_SIGHT * open_to_lethal(state, attack)


def time_left(state: State) -> tuple[float, float, float]:
    """What the active player may still do this turn: Aether to spend, Attack to use, and whether that is lethal."""
    player, attack = state.players[state.active], ready_attack(state)
    hand_cost = sum(cost for piece in player.hand if (cost := player.prices.of_held(piece)) <= player.aether)
    aether = min(player.aether, hand_cost) if may_spend(state) else 0
    return aether, attack, open_to_lethal(state, attack)


def forecast_features(state: State) -> tuple[float, ...]:
    return *features.features(state), *time_left(state), state.active == 0, state.players[state.active].full_aether, 1


def win_chance(state: State, seat: int) -> float:
    """From 0 to 1, at any point in a turn, between evenly matched players. A draw counts as half."""
    if state.winner is not None:
        return chance(score(state, seat))
    plain: float = sum(map(mul, FORECAST, forecast_features(state)))
    found = survey(state)
    gap = sum(map(mul, PLAY, found)) + _bounded(network("keen")((*found, *time_left(state)), sketches(state))) - plain
    log_odds = plain + max(-FURTHEST_CORRECTION, min(gap, FURTHEST_CORRECTION))
    return chance(log_odds if seat == state.active else -log_odds)


def chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
