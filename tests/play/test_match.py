import random

import pytest

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.cli.notation import read_action
from game.play.match import Match, Seat, Setup, toss
from game.rules.engine import IllegalActionError, new_match
from tests.matches import any_action, mixed, staged


def play(match, *actions):
    for action in actions:
        match.do(read_action(match.state, action))


def two_seats():
    return Seat("You", starter_decks()[0]), Seat("The CPU", starter_decks()[1], "easy")


def test_the_coin_gives_either_player_the_first_turn():
    firsts = [toss(*two_seats(), seed).seats[0].name for seed in range(200)]
    assert 80 < firsts.count("You") < 120


def test_a_match_deals_as_the_engine_does():
    seats = two_seats()
    state, events = new_match([seat.deck.cards for seat in seats], 7)
    match = Match(Setup(seats, 7), built_in())
    assert (match.state, match.opening) == (state, events)


def test_a_head_start_stands_before_the_deal():
    position = Position(p2=PlacedSide(health=45, units=["Sapling"]))
    state = Match(Setup(two_seats(), 1, position=position), built_in()).state
    assert (state.players[1].hero.health, state.players[1].hero.max_health) == (45, 45)
    assert [unit.card.name for unit in state.players[1].units] == ["Sapling"]
    assert (state.players[0].aether, len(state.players[0].hand)) == (1, 4)


def test_the_same_setup_and_actions_make_the_same_match():
    first, second, chance = mixed(3), mixed(3), random.Random(3)
    while first.state.winner is None:
        first.do(any_action(first.state, chance))
    for move in first.moves:
        second.do(move.action)
    assert (second.state, second.events) == (first.state, first.events)


def test_undo_goes_back_action_by_action_to_the_start_of_the_turn():
    match = staged({"hand": ["1/1", "2/2"], "units": ["3/3"]})
    start = match.state.clone()
    play(match, "play 0", "play 0", "attack p1.u0 > p2")
    match.undo()
    assert (match.state.phase, match.state.players[1].hero.health, len(match.state.players[0].units)) == ("play", 30, 3)
    match.undo()
    match.undo()
    assert match.state == start
    assert match.undo_obstacle() == "Nothing to undo this turn"


@pytest.mark.parametrize("text", ["Draw a card.", "Deal 1 damage to a random enemy."])
def test_undo_stops_at_a_draw_or_a_random_result(text):
    match = staged({"hand": [f"1/1 On Play: {text}", "1/1"]}, {"units": ["5/5"]})
    play(match, "play 0", "play 0")
    match.undo()
    with pytest.raises(ValueError, match="draw or a random result"):
        match.undo()


def test_a_random_pick_among_one_can_be_undone():
    match = staged({"hand": ["1/1 On Play: Deal 1 damage to a random enemy."]})
    play(match, "play 0")
    assert match.undo_obstacle() is None


@pytest.mark.parametrize(
    ("action", "reason"), [("end", "Nothing to undo this turn"), ("attack p1.u0 > p2", "The match is over")]
)
def test_the_end_of_a_turn_or_a_match_stands(action, reason):
    match = staged({"units": ["30/1"]}, {"deck": []})
    play(match, action)
    assert match.undo_obstacle() == reason


def test_an_illegal_action_leaves_no_trace():
    match = staged({"hand": ["(11) 1/1"]})
    with pytest.raises(IllegalActionError):
        play(match, "play 0")
    assert (match.moves, match.state) == ([], match.start)
