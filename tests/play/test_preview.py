import random

import pytest

from game.cli.notation import read_action
from game.play.preview import MAX_WORK, Forecast, Preview, preview
from game.rules import engine
from game.rules.actions import EndTurn, Mulligan, Play
from game.rules.chance import shuffle
from game.rules.resolution import Resolution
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


STORM = "1/999 When a unit takes damage, heal a random unit for 1." + " Deal 1 damage to a random unit." * 28
QUAKE = "1/999 When this unit takes damage, heal all units for 1." + " Deal 1 damage to all units." * 28
IDLER = "1/999 When a unit takes damage, deal 1 damage to this unit." + " Heal your hero for 1." * 40
ECHOES = "1/999" + " When a unit takes damage, deal 1 damage to all units." * 17


@pytest.mark.parametrize("wild", [STORM, QUAKE, IDLER, ECHOES], ids=["random", "certain", "idle", "many triggers"])
def test_a_cascade_is_given_up_after_a_counted_amount_of_work_and_left_open(monkeypatch, wild):
    runs = []
    monkeypatch.setattr(engine, "Resolution", lambda *given: runs.append(Resolution(*given)) or runs[-1])
    match = staged({"units": [wild] * 4, "hand": ["1/999 On Play: Deal 1 damage to all units."]})
    assert foresee(match, "play 0").forecasts == dict.fromkeys([0, 1, *units(match, 0)], Forecast(uncertain=True))
    assert 0 < sum(run.step + len(run.events) for run in runs) < MAX_WORK * 1.05


def test_a_cascade_in_the_next_turn_does_not_cloud_the_end_of_this_one():
    match = staged({"burn": 2}, {"units": [STORM] * 4 + ["1/999 Start of Turn: Deal 1 damage to all units."]})
    assert foresee(match, "end") == Preview({0: Forecast(health=-2)})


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


def foreseen(text, own=None, enemy=None):
    match = staged({"hand": [f"1/1 On Play: {text}"], **(own or {})}, enemy)
    return preview(match.state, Play(match.state.players[0].hand[0].uid))


def test_armour_is_foreseen_apart_from_health():
    assert foreseen("Deal 3 damage to the enemy hero.", enemy={"armour": 2}).forecasts == {1: Forecast(-1, armour=-2)}


def test_nothing_is_promised_that_turns_on_an_unseen_card():
    result = foreseen("Draw a card. Deal damage equal to its cost to the enemy hero.")
    assert (result.forecasts, result.winner) == ({1: Forecast(uncertain=True)}, None)
