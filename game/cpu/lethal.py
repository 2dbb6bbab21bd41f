"""The hunt for a forced win: one that this turn brings however the random picks fall."""

from collections.abc import Hashable, Iterator
from typing import Final

from msgspec.structs import astuple

from game.cpu.appraisal import appraise
from game.cpu.beam import assaults
from game.cpu.evaluation import open_to_lethal, ready_attack
from game.cpu.lookahead import Lookahead
from game.cpu.options import is_overrunning, options, winds_down
from game.cpu.reach import most_damage, most_damage_by_ending, punch
from game.rules.actions import END_TURN, Action, Play, Use
from game.rules.resolution import AllowanceSpentError
from game.rules.state import Player, State

_LONGEST_LINE: Final = 60
_NODES_A_BEAM_LINE: Final = 400


def forced_win(look: Lookahead, state: State, nodes: int) -> Action | None:
    """The first action of a forced win for the active player, if one is found within that many nodes."""
    limit = look.nodes + nodes * 3 // 4
    action = _Hunt(look, state.active, limit).winning_action(state, 0)
    if action or not look.is_past(limit):
        return action
    # Too many lines to try them all, so follow those that come nearest.
    lines = assaults(look, look.begin(state), 1 + nodes // _NODES_A_BEAM_LINE, nodes // 4)
    return next((line.actions[0] for line in lines if line.state.winner == state.active and line.is_certain), None)


class _Hunt:
    """Depth first, with every position tried once."""

    def __init__(self, look: Lookahead, seat: int, limit: int) -> None:
        self._look, self._seat, self._limit = look, seat, limit
        self._verdicts: dict[Hashable, Action | None] = {}

    def winning_action(self, state: State, depth: int) -> Action | None:
        if depth > _LONGEST_LINE or most_damage(state) < state.players[1 - self._seat].hero.health:
            return None
        key = _fingerprint(state)
        if key not in self._verdicts:
            self._verdicts[key] = None  # so that a loop back to here fails
            self._verdicts[key] = next(
                (each for each in _likeliest_first(state) if self._wins(state, each, depth)), None
            )
        return self._verdicts[key]

    def _wins(self, state: State, action: Action, depth: int) -> bool:
        if self._look.is_past(self._limit):
            return False
        try:
            return self._wins_every_way(state, action, depth)
        except AllowanceSpentError:
            return False

    def _wins_every_way(self, state: State, action: Action, depth: int) -> bool:
        for outcome in self._look.ways(state, action):
            after = outcome.state
            if self._look.is_past(self._limit):
                return False
            if after.winner == self._seat:
                continue
            if after.winner is not None or action is END_TURN:
                return False
            if (is_overrunning(state) and not winds_down(state, after)) or not self.winning_action(after, depth + 1):
                return False
        return True


def _likeliest_first(state: State) -> Iterator[Action]:
    enemy = state.players[1 - state.active].hero
    spends, attacks = options(state)
    attacks.sort(key=lambda attack: attack.target != enemy.uid)
    punches = {piece.uid: punch(piece.card) for piece in state.players[state.active].hand}

    def rank(spend: Play | Use) -> tuple[bool, int]:
        return spend.target != enemy.uid, -punches[spend.card] if isinstance(spend, Play) else -1

    spends.sort(key=rank)
    if most_damage_by_ending(state) >= enemy.health:
        yield END_TURN
    yield from (*attacks, *spends) if open_to_lethal(state, ready_attack(state)) else (*spends, *attacks)


def _fingerprint(state: State) -> Hashable:
    return state.phase, state.world, _side(state.players[0]), _side(state.players[1])


def _side(player: Player) -> Hashable:
    """The same cards played in another order leave the same position, unless neighbours matter."""
    row = [astuple(unit) for unit in player.units]
    is_ordered = any(appraise(unit.card).minds_neighbours for unit in player.units)
    return (
        astuple(player.hero), tuple(row) if is_ordered else frozenset(row), player.weapon, player.relic,
        tuple([piece.card.id for piece in player.hand]), player.aether, len(player.deck), len(player.fallen),
    )  # fmt: skip
