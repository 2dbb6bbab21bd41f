"""R16-R19."""

import pytest

from tests.script import Script, on_play


def test_r16_a_burn_on_ones_own_unit_starts_that_turn():
    game = Script(p1={"units": ["1/9"], "hand": [on_play("Burn a unit. Burn it.")]})
    game.run("play 0 > p1.u0; end; p1.u0.health = 7; end; p1.u0.health = 7; end; p1.u0.health = 5; p1.u0.burn = 0")


def test_r16_a_burn_set_off_by_the_last_tick_starts_afresh():
    game = Script(p1={"units": [{"name": "1/20", "burn": 3}, {"name": "1/2 On Death: Burn your units.", "burn": 1}]})
    game.run("end; end; end; p1.u0.health = 14; p1.u0.burn = 1; end; end; end; end; p1.u0.health = 12; p1.u0.burn = 0")


def test_r17_void_and_burn_add_up_and_only_at_the_controllers_end_phase():
    game = Script(p1={"hand": [on_play("Void an enemy. Burn it. Void it.")]})
    game.run("play 0 > p2; end; p2.health = 30; end; p2.health = 28; end; end; end; end; p2.health = 25")


def test_r18_frozen_in_its_own_turn_before_attacking_it_thaws_that_turn():
    game = Script(p1={"units": ["1/1"], "hand": [on_play("Freeze a unit.")]})
    game.run("play 0 > p1.u0; refuse attack p1.u0 > p2: Frozen; end; p1.u0.frozen = false")


def test_r18_frozen_at_start_of_turn_it_thaws_that_turn_though_it_attacked_the_turn_before():
    game = Script(p1={"units": ["1/1 Start of Turn: Freeze this unit."]})
    game.run("attack p1.u0 > p2; end; end; p1.u0.frozen = true; end; p1.u0.frozen = false")


def test_r18_frozen_in_its_own_end_phase_it_misses_the_next_turn():
    game = Script(p1={"units": ["1/1", {"name": "1/1 On Death: Freeze your units.", "void": True}]})
    game.run("end; end; refuse attack p1.u0 > p2: Frozen; end; p1.u0.frozen = false")


def test_r18_only_those_who_have_attacked_stay_frozen():
    game = Script(p1={"weapon": "weapon 1/5 On Attack: Freeze all characters.", "units": ["1/1", "1/1"]})
    game.run("attack p1.u0 > p2; attack p1 > p2; end; p1.frozen = true; p1.u0.frozen = true; p1.u1.frozen = false")
    game.run("end; p2.frozen = false; end; p1.frozen = false; p1.u0.frozen = false")


def test_r18_an_enemy_frozen_in_your_end_phase_misses_one_turn_however_often_frozen():
    game = Script(p1={"units": ["1/1 End of Turn: Freeze all enemies. Freeze all enemies."]}, p2={"units": ["1/1"]})
    game.run("end; p2.u0.frozen = true; end; p2.u0.frozen = false")


def test_r18_a_frozen_units_passives_and_triggers_work():
    unit = {"name": "1/1 Passive: Your units have +1/+0. End of Turn: Draw a card.", "frozen": True}
    Script(p1={"units": [unit]}).run("p1.u0.attack = 2; end; p1.hand.# = 1")


@pytest.mark.parametrize("effect", ["Silence {}.", "Destroy {}.", "Give {} +1/+1.", "Give {} Guard."])
class TestR19EffectsForUnits:
    def test_never_choose_a_hero(self, effect):
        game = Script(p1={"hand": [on_play(effect.format("an enemy"))]}, p2={"health": 2, "units": ["1/1"]})
        assert game.legal() == ["play 0 > p2.u0", "end"]

    def test_never_pick_a_hero(self, effect):
        for seed in range(6):
            game = Script({"hand": [on_play(effect.format("a random enemy"))]}, {"units": ["1/1"]}, seed=seed)
            before = game.look_up("p2.units")
            assert game.run("play 0").look_up("p2.units") != before

    def test_pass_over_a_hero(self, effect):
        text = f"Heal an enemy for 0. {effect.format('it')} {effect.format('all enemies')}"
        game = Script(p1={"hand": [on_play(text)]}, p2={"health": 2})
        before = game.state.players[1].clone()
        game.run("play 0 > p2; winner = null")
        assert game.state.players[1] == before
