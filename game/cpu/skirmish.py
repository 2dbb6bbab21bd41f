"""The `normal` level: it spends greedily, and then compares a few ways to make all its attacks."""

from typing import Final

from game.cpu.beam import endings
from game.cpu.greedy import greedy_action, greedy_turn, step_before_attacking
from game.cpu.lookahead import Lookahead
from game.cpu.options import options
from game.cpu.search import first_impression
from game.rules.actions import Action
from game.rules.state import State

_WIDTH: Final = 2
_NODES: Final = 120
_FINALISTS: Final = 6


def normal_action(look: Lookahead, state: State) -> Action:
    targets, hero = {attack.target for attack in options(state)[1]}, 1 - state.active
    if targets <= {hero}:
        return greedy_action(look, state)
    start = look.begin(state)
    if step := step_before_attacking(look, start):
        return step.actions[0]
    lines = endings(look, start, _WIDTH, _NODES)[:_FINALISTS]
    if hero not in targets:
        lines.append(greedy_turn(look, state))  # so narrow a beam loses the attacks that only together fell a Guard
    return max((first_impression(look, line) for line in lines), key=lambda plan: plan.value).first_action
