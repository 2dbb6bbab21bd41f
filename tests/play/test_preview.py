import random

import pytest

from game.cli.notation import read_action
from game.play.preview import Forecast, Preview, preview
from game.rules.actions import EndTurn, Mulligan
from game.rules.chance import shuffle
from tests.matches import any_action, mixed, staged


def foresee(match, action):
    return preview(match.state, read_action(match.state, action))


def units(match, seat):
    return [unit.uid for unit in match.state.players[seat].units]


def test_an_attack_shows_damage_and_deaths_on_both_sides():
    match = staged({"units": ["4/5"]}, {"units": ["2/3"]})
    assert foresee(match, "attack p1.u0 > p2.u0").forecasts == {
        units(match, 0)[0]: Forecast(health=-2),
        units(match, 1)[0]: Forecast(health=-4, dies=True),
    }
    assert match.state == match.start


def test_statuses_and_stats_are_shown():
    match = staged({"hand": ["1/1 On Play: Burn an enemy unit. Freeze it. Give it -1/+0."]}, {"units": ["2/3"]})
    assert foresee(match, "play 0 > p2.u0").forecasts == {
        units(match, 1)[0]: Forecast(attack=-1, marks=frozenset({"burn", "freeze"}))
    }


def test_lethal_is_shown():
    assert foresee(staged({"units": ["5/5"]}, {"health": 5}), "attack p1.u0 > p2").winner == 0


def test_ending_the_turn_shows_the_end_phase_and_nothing_of_the_next_turn():
    match = staged({"burn": 2}, {"deck": [], "units": ["1/1 Start of Turn: Deal 5 damage to the enemy hero."]})
    assert foresee(match, "end") == Preview({0: Forecast(health=-2)})


def test_a_random_result_is_a_question_mark_but_what_is_sure_still_shows():
    text = "1/1 On Play: Deal 9 damage to a random enemy. Deal 1 damage to your hero."
    match = staged({"hand": [text]}, {"health": 9, "units": ["1/1"]})
    assert foresee(match, "play 0").winner is None
    match = staged({"hand": [text]}, {"units": ["1/1"]})
    unsure = Forecast(uncertain=True)
    assert foresee(match, "play 0").forecasts == {0: Forecast(health=-1), 1: unsure, units(match, 1)[0]: unsure}


def test_too_many_random_results_leave_everything_open():
    match = staged({"hand": ["1/1 On Play:" + " Deal 1 damage to a random enemy." * 8]}, {"units": ["1/9"] * 4})
    assert all(forecast.uncertain for forecast in foresee(match, "play 0").forecasts.values())


def test_a_draw_is_counted_and_not_named():
    assert foresee(staged({"hand": ["1/1 On Play: Draw 2 cards."]}), "play 0") == Preview(draws=(2, 0))


@pytest.mark.parametrize("seed", range(8))
def test_a_preview_is_true_and_owes_nothing_to_what_is_hidden(seed):
    match, chance = mixed(seed), random.Random(seed)
    while match.state.winner is None:
        before, action = match.state.clone(), any_action(match.state, chance)
        match.do(action)
        if isinstance(action, Mulligan):
            continue
        foreseen = preview(before, action)
        for uid, forecast in foreseen.forecasts.items() if not isinstance(action, EndTurn) else ():
            if not forecast.uncertain and (now := match.state.character(uid)):
                assert now.health == before.character(uid).health + forecast.health
        assert foreseen.winner in (None, match.state.winner)
        for player in before.players:
            shuffle(before, player.deck)
        assert preview(before, action) == foreseen
