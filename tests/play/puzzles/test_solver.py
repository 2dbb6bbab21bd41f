import pytest

from game.cli.notation import read_action, write_action
from game.play.match import Move
from game.play.puzzles import solver
from game.play.puzzles.referee import next_move, reply, was_lucky
from game.play.puzzles.solver import Solver, TooLargeError
from game.rules.actions import END_TURN
from game.rules.engine import apply
from game.rules.legal import legal_actions
from tests.script import Script, on_play

PING = on_play("Deal 1 damage to a random enemy.")


def shortest(goal, p1, p2, **more):
    state = Script(p1, p2, **more).state
    line = Solver(goal, state).shortest(state)
    return line and [write_action(step.before, step.action) for step in line]


def played(state, *texts):
    moves = []
    for text in texts:
        before, action = state.clone(), read_action(state, text)
        moves.append(Move(before, action, apply(state, action)))
    return moves


def test_the_shortest_of_several_solutions_is_given():
    assert shortest("win", {"units": ["1/1", "1/1", "1/1", "3/1"]}, {"health": 3}) == ["attack p1.u3 > p2"]


def test_one_damage_short_is_no_solution():
    assert shortest("win", {"units": ["2/1", "1/1"]}, {"health": 4}) is None


def test_a_win_may_come_in_the_end_phase_but_not_in_their_turn():
    assert shortest("win", {"relic": "relic End of Turn: Deal 1 damage to the enemy hero."}, {"health": 1}) == ["end"]
    assert shortest("win", {}, {"health": 1, "deck": []}) is None


def test_a_draw_is_no_win():
    assert shortest("win", {"health": 1, "hand": [on_play("Deal 1 damage to both heroes.")]}, {"health": 1}) is None


def test_a_random_pick_counts_only_if_every_result_works():
    assert shortest("win", {"hand": [PING]}, {"health": 1, "units": ["1/1"]}) is None
    assert shortest("win", {"hand": [PING, PING]}, {"health": 1, "units": ["1/1"]}) == ["play 0", "play 0"]


def test_a_draw_counts_only_if_every_card_in_the_deck_works():
    cantrip = {"hand": [on_play("Draw a card.")]}
    assert shortest("win", cantrip | {"deck": ["1/1 Haste.", "1/1"]}, {"health": 1}) is None
    assert len(shortest("win", cantrip | {"deck": ["1/1 Haste.", "2/1 Haste."]}, {"health": 1})) == 3


def test_two_draws_at_once_cannot_both_be_the_one_bad_card():
    cantrip = {"hand": [on_play("Draw 2 cards.")]}
    assert shortest("win", cantrip | {"deck": ["1/1", "1/1 Haste.", "2/1 Haste."]}, {"health": 1})
    assert shortest("win", cantrip | {"deck": ["1/1 Haste.", "1/1", "1/2"]}, {"health": 1}) is None


def test_a_unit_is_placed_where_its_neighbours_need_it():
    line = shortest("win", {"units": ["1/1", "1/1"], "hand": [on_play("Give adjacent units +1/+0.")]}, {"health": 4})
    assert line[0] == "play 0 at 1"


def test_surviving_holds_against_the_best_order_of_attacks():
    enemy = {"units": ["5/9", "1/9"]}
    assert shortest("survive", {"health": 5, "hand": ["0/1 Guard."]}, enemy) is None
    assert shortest("survive", {"health": 5, "hand": ["0/2 Guard."]}, enemy) == ["play 0", "end"]


@pytest.mark.parametrize(
    "threat",
    [
        {"hand": ["1/1 Haste."]},
        {"deck": ["1/1", "1/1", "1/1 Haste."]},
        {"hand": [PING]},
        {"units": ["0/1 Ability (1): Deal 1 damage to an enemy."]},
    ],
)
def test_surviving_holds_against_their_hand_their_draws_and_their_luck(threat):
    assert shortest("survive", {"health": 1, "units": ["0/9"]}, threat) is None
    assert shortest("survive", {"health": 2, "units": ["0/9"]}, threat) == ["end"]


def test_a_position_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(solver, "MOST_POSITIONS", 200)
    state = Script({"units": ["1/9", "2/9", "3/9", "4/9"]}, {"units": ["1/9", "2/9"]}).state
    with pytest.raises(TooLargeError, match="200 positions"):
        Solver("win", state).shortest(state)
    assert "too large" in next_move("win", state, True).sentence


def test_an_endless_turn_is_refused():
    loop = "(0) 0/1 Ability (0): Return this unit to your hand."
    with pytest.raises(TooLargeError):
        shortest("win", {"hand": [loop]}, {})


def test_the_enemy_takes_a_sure_kill_over_a_chance_of_one():
    enemy = {"aether": 1, "hand": [PING, "1/1 Haste."]}
    state = Script({"health": 1, "units": ["0/9"]}, enemy, active="p2").state
    assert write_action(state, reply(state)) == "play 1"


def test_the_enemy_plays_on_when_it_has_no_kill():
    state = Script({}, {"units": ["3/3"]}, active="p2").state
    assert reply(state) in set(legal_actions(state)) - {END_TURN}


def test_a_gamble_that_came_off_is_told_from_a_sure_line():
    def position():
        return Script({"hand": [PING], "units": ["1/1"]}, {"health": 2, "units": ["1/1"]}).state

    assert was_lucky("win", played(position(), "play 0"))
    assert not was_lucky("win", played(Script({"hand": [PING]}, {"health": 1}).state, "play 0"))


def test_the_last_hint_gives_the_next_move_or_says_that_none_is_left():
    state = Script({"units": ["2/2"]}, {"health": 2, "units": ["1/1"]}).state
    assert next_move("win", state, True).sentence.startswith("Attack the enemy hero with your ")
    played(state, "attack p1.u0 > p2.u0")
    assert next_move("win", state, False).sentence.startswith("No sure way is left")


def test_a_solution_answers_a_choice():
    modes = on_play("Choose one: Heal your hero for 1; or Deal 2 damage to the enemy hero.")
    assert shortest("win", {"hand": [modes]}, {"health": 2}) == ["play 0", "choose 1"]


def test_a_choice_as_the_turn_ends_is_still_within_it():
    unit = "0/1 End of Turn: Deal 1 damage to an enemy of your choice."
    line = shortest("win", {"units": [unit]}, {"health": 1, "units": ["0/1"]})
    assert [step.split()[0] for step in line] == ["end", "choose"]


def test_what_is_put_off_until_later_tells_positions_apart():
    later = on_play("At the end of this turn, deal 1 damage to the enemy hero.")
    assert shortest("win", {"hand": [later, "1/1"]}, {"health": 1}) == ["play 0", "end"]


@pytest.mark.parametrize(("looked_at", "is_sure"), [(2, False), (3, True)])
def test_a_look_into_the_deck_must_work_in_every_order(looked_at, is_sure):
    look = f"Look at the top {looked_at} cards of your deck. Put one into your hand and the rest on the bottom."
    side = {"hand": [on_play(look)], "deck": ["2/2 Haste.", "1/1", "1/2"]}
    assert bool(shortest("win", side, {"health": 2})) == is_sure


def test_a_card_that_acts_when_drawn_is_not_counted_on():
    side = {
        "hand": [on_play("Draw a card.")],
        "deck": ["1/1 When you draw this card, deal 2 damage to the enemy hero.", "1/1"],
    }
    assert shortest("win", side, {"health": 2}) is None
