"""Beam search over one turn: the Play Phase first, then the attacks that follow its best openings."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final

from game.cpu.evaluation import ready_attack
from game.cpu.greedy import promise
from game.cpu.lookahead import Line, Lookahead
from game.cpu.options import options
from game.rules.actions import Action
from game.rules.legal import may_spend
from game.rules.state import Player, State

_UNSPENT_AETHER: Final = 0.15
_DAMAGE_AN_AETHER: Final = 0.5
_SAFETY_AN_ATTACK: Final = 0.5
_LONGEST_LINE: Final = 24
_EACH_ACTION: Final = 1e-5  # so that, of two lines that come to the same, the shorter wins


def openings(look: Lookahead, start: Line, width: int, nodes: int) -> list[Line]:
    """Ways to spend the Play Phase, the most promising first."""
    lines = _beam(look, start, lambda state: options(state)[0], _potential, width, nodes)
    return sorted(lines, key=lambda line: _EACH_ACTION * len(line.actions) - promise(line))


def endings(look: Lookahead, opening: Line, width: int, nodes: int) -> list[Line]:
    """Ways to finish the turn, the best-scoring first."""
    return _best_first(_beam(look, opening, _after_the_opening, promise, width, nodes))


def defences(look: Lookahead, start: Line, width: int, nodes: int) -> list[Line]:
    """Lines that care for nothing but surviving. Those that seem to, with no need of luck, come first."""
    lines = _best_first(_beam(look, start, _anything, _nearness_to_safety, width, nodes))
    return sorted(lines, key=lambda line: (_health_to_spare(line.state) <= 0, not line.is_certain))


def assaults(look: Lookahead, start: Line, width: int, nodes: int) -> list[Line]:
    """Lines that care for nothing but reaching the enemy hero, the shortest first."""
    return _beam(look, start, _anything, _nearness_to_winning, width, nodes)


def _beam(
    look: Lookahead,
    start: Line,
    actions_in: Callable[[State], Sequence[Action]],
    rank: Callable[[Line], float],
    width: int,
    nodes: int,
) -> list[Line]:
    """Every line met on the way, since a turn may end after any of them."""
    limit = look.nodes + nodes
    found, frontier = {_likeness(start): start}, [start]
    for _ in range(_LONGEST_LINE):
        fresh: dict[Hashable, Line] = {}
        for line in frontier:
            for action in look.affordable(actions_in(line.state)):
                if line is not start and look.is_past(limit):
                    break
                if step := look.extend(line, action):
                    key = _likeness(step)
                    if key not in found or (key in fresh and step.score > fresh[key].score + _EACH_ACTION):
                        found[key] = fresh[key] = step
        if not fresh:
            break
        frontier = sorted(fresh.values(), key=rank, reverse=True)[:width]
    return list(found.values())


def _likeness(line: Line) -> Hashable:
    """Positions that score alike with the same left to spend are taken to be one. It is far cheaper than comparing."""
    state = line.state
    return round(line.score - line.bonus, 8), state.players[state.active].aether, ready_attack(state)


def _potential(line: Line) -> float:
    """Without credit for the Aether left, a cheap first card would never stay in the beam beside a dear one."""
    return promise(line) + _UNSPENT_AETHER * line.state.players[line.state.active].aether


def _nearness_to_winning(line: Line) -> float:
    state = line.state
    return ready_attack(state) + _unspent(state) - _toughness(state.players[1 - state.active])


def _nearness_to_safety(line: Line) -> float:
    return _health_to_spare(line.state) + _unspent(line.state) + _SAFETY_AN_ATTACK * ready_attack(line.state)


def _health_to_spare(state: State) -> int:
    enemy = state.players[1 - state.active]
    threat = sum(each.attack for each in (enemy.hero, *enemy.units) if not each.frozen)
    return _toughness(state.players[state.active]) - threat


def _toughness(player: Player) -> int:
    return (
        player.hero.health + player.hero.armour + sum(unit.health for unit in player.units if "guard" in unit.keywords)
    )


def _unspent(state: State) -> float:
    return _DAMAGE_AN_AETHER * state.players[state.active].aether * may_spend(state)


def _best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: _EACH_ACTION * len(line.actions) - line.score)


def _after_the_opening(state: State) -> Sequence[Action]:
    spends, attacks = options(state)
    return [*attacks, *spends] if state.phase == "attack" else attacks


def _anything(state: State) -> Sequence[Action]:
    spends, attacks = options(state)
    return [*spends, *attacks]
