"""The `easy` level: every action it takes does some good, but it takes the first it thinks of."""

from collections.abc import Sequence
from random import Random
from typing import Final

from game.cpu.evaluation import WIN
from game.cpu.greedy import NOTHING, finishing_attack
from game.cpu.lookahead import Line, Lookahead
from game.cpu.options import actor, options
from game.rules.actions import END_TURN, TAKE_AETHER, Action, Play
from game.rules.state import State

_FORGETS_ABILITIES: Final = 0.5


def beginner_action(look: Lookahead, state: State) -> Action:
    start, whim = look.begin(state), _whim(state)
    spends, attacks = options(state)
    if finish := finishing_attack(look, start, attacks):
        return finish.actions[0]
    if TAKE_AETHER in spends and _buys_a_play(look, start, spends):
        return TAKE_AETHER
    if whim.random() < _FORGETS_ABILITIES:
        spends = [action for action in spends if isinstance(action, Play)]
    sensible = _on_the_right_side(_gainful(look, start, spends), state) or _gainful(look, start, attacks)
    if not sensible:
        return END_TURN
    winning = [step for step in sensible if step.score >= WIN]
    return (winning or sensible)[int(whim.random() * len(winning or sensible))].actions[0]


def _buys_a_play(look: Lookahead, start: Line, spends: Sequence[Action]) -> bool:
    """A beginner takes the spare Aether on the first turn with nothing else to play."""
    richer = None if _gainful(look, start, spends) else look.extend(start, TAKE_AETHER)
    return richer is not None and bool(_gainful(look, richer, options(richer.state)[0]))


def _gainful(look: Lookahead, start: Line, actions: Sequence[Action]) -> list[Line]:
    steps = (look.extend(start, action) for action in look.affordable(actions))
    return [step for step in steps if step and step.score > start.score + NOTHING]


def _on_the_right_side(steps: list[Line], state: State) -> list[Line]:
    """Those aimed at the same side as their card's best target: a beginner does not Burn a friend or heal a foe."""
    best = {actor(step.actions[0]): _side_aimed_at(step, state) for step in sorted(steps, key=lambda step: step.score)}
    return [step for step in steps if _side_aimed_at(step, state) == best[actor(step.actions[0])]]


def _side_aimed_at(step: Line, state: State) -> int | None:
    uid = getattr(step.actions[0], "target", None)
    target = None if uid is None else state.character(uid)
    return target.seat if target else None


def _whim(state: State) -> Random:
    """Seeded by what is in plain sight, so that the same view gives the same slip."""
    return Random(repr([(each.hero.health, each.aether, len(each.units), each.turns) for each in state.players]))
