"""Proof by search that a goal can be reached whatever the enemy does and however luck falls."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Final

from msgspec import Struct

from game.cpu.work import chain_length
from game.play.puzzles.branches import deeds_matter, fingerprint, moves, neighbours_matter, results
from game.play.puzzles.exercise import ENEMY, PLAYER
from game.play.puzzles.files import Goal
from game.rules.actions import Action, EndTurn
from game.rules.outcomes import Outcome
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State

MOST_POSITIONS: Final = 30_000
MOST_MOVES: Final = 30  # in one turn
_LENGTH_A_POSITION: Final = 40  # a long chain of triggers counts as several, so that the limit bounds the time too
_CARDS_A_POSITION: Final = 100  # and so does a heap of cards

Quantifier = Callable[[Iterable[bool]], bool]


class TooLargeError(Exception):
    def __init__(self) -> None:
        super().__init__(f"the search stops at {MOST_POSITIONS:,} positions, or {MOST_MOVES} moves in a turn")


class Step(Struct, frozen=True):
    before: State
    action: Action
    by_chance: bool  # it can fall several ways, and the line follows the slowest


@dataclass(slots=True)
class _Node:
    """A position with the player to move."""

    state: State | None = None  # dropped once its branches are known
    moves: float = 1  # that the goal takes from here: exactly if `proved`, and otherwise at least
    proved: bool = False
    branches: list[list["_Node"]] | None = None  # for each move, where it can lead


_REACHED: Final = _Node(moves=0, proved=True)
_MISSED: Final = _Node(moves=inf)


def reached(goal: Goal, state: State, *, turn_ended: bool) -> bool | None:
    """Whether the goal was reached or missed, or None while it is open. `turn_ended` is about the player's turn."""
    if goal == "win":
        return state.winner == PLAYER == state.active if turn_ended or state.winner is not None else None
    if state.winner is not None:
        return state.winner == PLAYER
    return True if turn_ended and state.active == PLAYER else None


def has_ended_the_turn(before: State, action: Action, after: State) -> bool:
    """An End of Turn ability may stop to ask, and then it is the answer that ends the turn."""
    return after.turn > before.turn or (isinstance(action, EndTurn) and after.choice is None)


class Solver:
    """Iterative deepening over positions that are each worked out once. Every method may raise TooLargeError."""

    def __init__(self, goal: Goal, start: State) -> None:
        self.positions = 0
        self._goal = goal
        self._every_place = neighbours_matter(start)
        self._with_deeds = deeds_matter(start)
        self._nodes: dict[Hashable, _Node] = {}
        self._threats: dict[Hashable, bool] = {}

    def shortest(self, state: State) -> list[Step] | None:
        """The fewest moves that are sure to reach the goal, or None if none are."""
        node, line = self._node(state), []
        if not self._within(node, MOST_MOVES):
            if node.moves < inf:
                raise TooLargeError
            return None
        while node is not _REACHED:
            for action in moves(state, every_place=self._every_place):
                ways = list(self._ways(state, action))
                if all(each.proved and each.moves < node.moves for _, each in ways):
                    break
            line.append(Step(state, action, len({id(each) for _, each in ways}) > 1))
            state, node = max(ways, key=lambda way: way[1].moves)
        return line

    def is_sure(self, state: State, action: Action) -> bool:
        """Whether the goal can still be forced after this move of the player's, however it falls."""
        return all(self._within(node, MOST_MOVES) for _, node in self._ways(state, action))

    def killing_move(self, state: State, ways: Quantifier, depth: int = 0) -> Action | None:
        """A move by which the enemy denies the goal in `all` of the ways that luck can fall, or in `any`."""
        if depth > MOST_MOVES:
            raise TooLargeError
        for action in moves(state, every_place=True):
            if ways(self._is_deadly(after, ways, depth + 1) for after in self._results(state, action)):
                return action
        return None

    def _is_deadly(self, state: State, ways: Quantifier, depth: int = 0) -> bool:
        if (verdict := reached(self._goal, state, turn_ended=True)) is not None:
            return not verdict
        key = ways, fingerprint(state, with_deeds=self._with_deeds)
        if key not in self._threats:
            self._threats[key] = self.killing_move(state, ways, depth) is not None
        return self._threats[key]

    def _within(self, node: _Node, most: float) -> bool:
        while not node.proved and node.moves <= most:
            branches, left = self._branches(node), node.moves - 1
            node.proved = any(all(self._within(each, left) for each in branch) for branch in branches)
            if not node.proved:
                node.moves = 1 + min((max(each.moves for each in branch) for branch in branches), default=inf)
        return node.proved and node.moves <= most

    def _branches(self, node: _Node) -> list[list[_Node]]:
        if node.branches is None:
            assert node.state
            state, node.branches = node.state, []
            for action in moves(state, every_place=self._every_place):
                branch = [each for _, each in self._ways(state, action)]
                if branch[-1] is not _MISSED:
                    node.branches.append(branch)
                if all(each is _REACHED for each in branch):
                    break
            node.state = None
        return node.branches

    def _ways(self, state: State, action: Action) -> Iterator[tuple[State, _Node]]:
        """Where a move of the player's can lead. It stops at the first way that misses the goal."""
        for after in self._results(state, action):
            verdict = reached(self._goal, after, turn_ended=has_ended_the_turn(state, action, after))
            if verdict is None and after.active == ENEMY:
                verdict = not self._is_deadly(after, any)
            yield after, self._node(after) if verdict is None else _REACHED if verdict else _MISSED
            if verdict is False:
                return

    def _node(self, state: State) -> _Node:
        return self._nodes.setdefault(fingerprint(state, with_deeds=self._with_deeds), _Node(state))

    def _results(self, state: State, action: Action) -> Iterator[State]:
        try:
            for outcome in results(state, action):
                self.positions += _weight(state, outcome)
                if self.positions > MOST_POSITIONS:
                    raise TooLargeError
                yield outcome.state
        except AllowanceSpentError:
            raise TooLargeError from None


def _weight(before: State, outcome: Outcome) -> int:
    length = chain_length(outcome.events, before, outcome.state)
    cards = sum(len(each.hand) + len(each.deck) + len(each.fallen) for each in outcome.state.players)
    return 1 + length // _LENGTH_A_POSITION + cards // _CARDS_A_POSITION
