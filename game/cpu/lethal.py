"""The hunt for a forced win: one that this turn brings however the random picks fall."""

from collections.abc import Hashable, Iterator
from typing import Final

from game.cpu.beam import assaults
from game.cpu.evaluation import open_to_lethal, ready_attack
from game.cpu.fingerprint import fingerprint
from game.cpu.lookahead import Lookahead
from game.cpu.options import Spend, answers, is_overrunning, options, winds_down
from game.cpu.reach import most_damage, most_damage_by_ending, punch
from game.cpu.secrets import has_blanks, with_opposite_blanks
from game.rules.actions import END_TURN, Action, Play, TakeAether
from game.rules.limits import MAX_TIMES
from game.rules.outcomes import Outcome
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State

_LONGEST_LINE: Final = 60
_FAR_OFF: Final = 10
_FOR_A_LONG_SHOT: Final = 8  # the share of the budget is one in this many
_NODES_A_BEAM_LINE: Final = 400


def forced_win(look: Lookahead, state: State, nodes: int) -> Action | None:
    """The first action of a forced win for the active player, if one is found within that many nodes."""
    nodes //= _FOR_A_LONG_SHOT if _is_a_long_shot(state) else 1
    limit = look.nodes + nodes * 3 // 4
    action = _Hunt(look, state.active, limit).winning_action(state, 0)
    if action or state.choice or not look.is_past(limit):
        return action
    # Too many lines to try them all, so follow those that come nearest.
    lines = assaults(look, look.begin(state), 1 + nodes // _NODES_A_BEAM_LINE, nodes // 4)
    return next((line.actions[0] for line in lines if line.state.winner == state.active and line.is_certain), None)


def _is_a_long_shot(state: State) -> bool:
    """A card that cannot be bounded leaves nothing to prune, and would have every move spend the whole budget."""
    enemy = state.players[1 - state.active].hero
    return enemy.health + enemy.armour - ready_attack(state) > _FAR_OFF and most_damage(state) >= MAX_TIMES


class _Hunt:
    """Depth first, with every position tried once."""

    def __init__(self, look: Lookahead, seat: int, limit: int) -> None:
        self._look, self._seat, self._limit = look, seat, limit
        self._verdicts: dict[Hashable, Action | None] = {}

    def winning_action(self, state: State, depth: int) -> Action | None:
        if depth > _LONGEST_LINE or most_damage(state) < state.players[1 - self._seat].hero.health:
            return None
        key = fingerprint(state)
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
        for outcome in self._ways(state, action):
            after = outcome.state
            if self._look.is_past(self._limit):
                return False
            if after.winner == self._seat:
                continue
            if after.winner is not None or after.active != self._seat:
                return False
            is_looping = is_overrunning(state) and not (state.choice or after.choice or winds_down(state, after))
            if is_looping or not self.winning_action(after, depth + 1):
                return False
        return True

    def _ways(self, state: State, action: Action) -> Iterator[Outcome]:
        """However chance falls, and whatever the hidden cards are."""
        has_secrets = False
        for outcome in self._look.ways(state, action):
            has_secrets = has_secrets or self._look.handles_secrets(outcome)
            yield outcome
        if has_secrets and has_blanks(state):
            yield from self._look.ways(with_opposite_blanks(state), action)


def _likeliest_first(state: State) -> Iterator[Action]:
    if state.choice:
        yield from answers(state)
        return
    enemy = state.players[1 - state.active].hero
    spends, attacks = options(state)
    attacks.sort(key=lambda attack: attack.target != enemy.uid)
    punches = {piece.uid: punch(piece.card) for piece in state.players[state.active].hand}

    def rank(spend: Spend) -> tuple[bool, int]:
        if isinstance(spend, TakeAether):
            return False, 0
        return spend.target != enemy.uid, -punches[spend.card] if isinstance(spend, Play) else -1

    spends.sort(key=rank)
    if most_damage_by_ending(state) >= enemy.health:
        yield END_TURN
    yield from (*attacks, *spends) if open_to_lethal(state, ready_attack(state)) else (*spends, *attacks)
