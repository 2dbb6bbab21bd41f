import random

import pytest

from game.catalog.library import built_in
from game.cpu.greedy import greedy_action
from game.cpu.levels import choose
from game.cpu.lookahead import Lookahead
from game.play.puzzles.branches import results
from game.play.puzzles.exercise import PLAYER
from game.play.puzzles.files import DIFFICULTIES, built_in_puzzles
from game.play.puzzles.referee import reply, verdict
from game.play.puzzles.solver import Solver, reached
from game.rules.actions import END_TURN
from game.rules.cards import REALMS
from game.rules.view import view_of

PUZZLES = built_in_puzzles()


def reaches_the_goal(puzzle, player, seed=0):
    """In a real match, with its own dice and shuffled decks."""
    match = puzzle.begin(built_in())
    match.state.rng = seed
    for side in match.state.players:
        random.Random(seed).shuffle(side.deck)
    while (outcome := verdict(puzzle.goal, match)) is None:
        match.do(player(match.state) if match.state.active == PLAYER else reply(match.state))
    return outcome


def test_each_realm_has_three_a_book_from_easy_to_devious_with_both_hints():
    wanted = [
        (f"{realm}-{n}", realm, level)
        for first in (1, 4)
        for realm in REALMS[:10]
        for n, level in enumerate(DIFFICULTIES, first)
    ]
    assert [(each.id, each.realm, each.difficulty) for each in PUZZLES.values()] == wanted
    assert all(len(each.hints) == 2 for each in PUZZLES.values())
    assert len({each.title for each in PUZZLES.values()}) == len(PUZZLES)


@pytest.mark.parametrize("puzzle_id", PUZZLES)
def test_it_is_proved_and_the_proof_holds_in_play(puzzle_id):
    puzzle = PUZZLES[puzzle_id]
    start = puzzle.begin(built_in()).state
    solver = Solver(puzzle.goal, start)

    assert solver.shortest(start)
    assert all(reaches_the_goal(puzzle, lambda state: solver.shortest(state)[0].action, seed) for seed in range(3))
    assert not reaches_the_goal(puzzle, lambda state: END_TURN)


@pytest.mark.parametrize("puzzle_id", [each.id for each in PUZZLES.values() if each.goal == "win"])
def test_a_win_has_no_damage_to_spare(puzzle_id):
    """Spare damage, such as a stronger card brings, lets a player win without the puzzle's idea."""
    start = PUZZLES[puzzle_id].begin(built_in()).state
    start.players[1 - PLAYER].hero.health += 1

    assert not Solver("win", start).shortest(start)


def greedy_choice(view):
    return choose(view, "normal") if view.state.choice else greedy_action(Lookahead(), view.state)


@pytest.mark.parametrize("puzzle_id", [each.id for each in PUZZLES.values() if each.difficulty == "devious"])
def test_looking_one_action_ahead_fails_the_hardest_however_lucky_it_is(puzzle_id):
    puzzle = PUZZLES[puzzle_id]

    def could_reach_it(state, turn_ended):
        if (outcome := reached(puzzle.goal, state, turn_ended=turn_ended)) is not None:
            return outcome
        action = greedy_choice(view_of(state, PLAYER)) if state.active == PLAYER else reply(state)
        return any(could_reach_it(each.state, turn_ended or action == END_TURN) for each in results(state, action))

    assert not could_reach_it(puzzle.begin(built_in()).state, turn_ended=False)
