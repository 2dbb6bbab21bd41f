"""R20-R25."""

import pytest

from tests.script import Script, hurt, on_play

SILENCE = on_play("Silence a unit.")


def test_r20_silence_takes_given_keywords_and_the_ability_but_later_keywords_work():
    game = Script(p1={"units": ["1/1 Ability (0): Draw a card."], "hand": [on_play("Give a unit Guard."), SILENCE] * 2})
    game.run("play 0 > p1.u0; play 0 > p1.u0; p1.u0.keywords = []; refuse use p1.u0: Silenced")
    game.run('play 0 > p1.u0; p1.u0.keywords = ["guard"]; p1.u0.silenced = true; play 0 > p1.u0; p1.u0.keywords = []')


def test_r20_statuses_stay_and_other_passives_still_reach():
    unit = {"name": "1/5 Passive: Your units have +3/+0. End of Turn: Draw a card.", "burn": 1, "frozen": True}
    relic = "relic Passive: Your units have Guard. Passive: Your units have +1/+0."
    game = Script(p1={"units": [unit], "relic": relic, "hand": [SILENCE]})
    game.run('play 0 > p1.u0; p1.u0.attack = 2; p1.u0.keywords = ["guard"]; p1.u0.frozen = true')
    game.run("end; p1.u0.health = 4; p1.hand.# = 0")


def test_r20_silence_on_a_group_ends_stealth():
    game = Script(p1={"hand": [on_play("Silence all enemies.")], "units": ["1/1"]}, p2={"units": ["0/1 Stealth."]})
    game.run("play 0; attack p1.u0 > p2.u0; p2.units.# = 0")


@pytest.mark.parametrize(("health", "left"), [(5, 0), (6, 1)])
def test_r21_a_later_destroy_lets_any_unit_be_chosen_and_looks_when_it_resolves(health, left):
    game = Script(p1={"hand": [on_play("Deal 2 damage to an enemy unit. Destroy it.")]}, p2={"units": [f"1/{health}"]})
    game.run(f"play 0 > p2.u0; p2.units.# = {left}")


def test_r21_a_chosen_unit_that_has_grown_survives():
    game = Script(p1={"hand": ["1/1 Passive: Your units have +0/+1. On Play: Destroy a unit."], "units": ["1/3"]})
    game.run("play 0 > p1.u0; p1.units.# = 2")


@pytest.mark.parametrize("seed", range(5))
def test_r21_a_random_destroy_picks_among_the_small_and_sets_off_on_death(seed):
    units = ["1/4", "1/3 On Death: Draw a card.", "1/4"]
    game = Script(p1={"hand": [on_play("Destroy a random enemy unit.")]}, p2={"units": units}, seed=seed)
    game.run("play 0; p2.units.# = 2; p2.hand.# = 1")


def test_r22_a_summoned_unit_was_not_played_but_has_its_other_abilities():
    game = Script(p1={"hand": [on_play("Summon an Imp.")]}, tokens={"Imp": "3/3 Haste. Echo. On Play: Draw a card."})
    game.run("play 0; p1.units.# = 2; p1.hand.# = 0; attack p1.u1 > p2; p2.health = 27")


def test_r23_the_copy_is_made_from_the_printed_card_and_stands_on_the_right():
    text = "0/3 Echo. On Play: Give this unit +5/+5. Give this unit Guard. Burn this unit. Summon a Sapling."
    game = Script(p1={"hand": [text]}).run('play 0; p1.u0.attack = 5; p1.u2.name = "Sapling"')
    game.run("p1.u1.attack = 0; p1.u1.health = 2; p1.u1.keywords = []; p1.u1.burn = 0")


def test_r23_a_copy_of_no_attack_owes_none():
    game = Script(p1={"hand": ["0/2 Echo. Passive: Your other units have +1/+0."]})
    game.run("play 0; p1.u0.attack = 1; p1.u1.attack = 1")


def test_r23_a_passive_does_not_save_a_copy_of_no_health():
    Script(p1={"hand": ["1/1 Echo."]}, world="world Passive: Your units have +0/+3.").run("play 0; p1.units.# = 1")


def test_r23_the_copy_has_the_triggers():
    game = Script(p1={"hand": ["2/2 Echo. On Death: Draw a card.", on_play("Destroy all other units.")]})
    game.run("play 0; play 0; p1.hand.# = 2")


@pytest.mark.parametrize(("sentence", "units"), [("Destroy this unit.", 0), ("Silence this unit.", 1)])
def test_r23_no_echo_from_a_unit_that_left_or_was_silenced(sentence, units):
    Script(p1={"hand": [f"2/2 Echo. On Play: {sentence}"]}).run(f"play 0; p1.units.# = {units}")


def test_r24_heal_fills_a_raised_maximum_and_cures_nothing():
    unit = hurt("1/3", 1) | {"burn": 2, "void": True, "frozen": True}
    game = Script(
        p1={"units": [unit], "hand": [on_play("Heal a unit for 9.")]}, world="world Passive: Your units have +0/+2."
    )
    game.run("play 0 > p1.u0; p1.u0.health = 5; p1.u0.burn = 2; p1.u0.void = true; p1.u0.frozen = true")


@pytest.mark.parametrize(("change", "health", "maximum"), [("+2", 5, 7), ("-2", 1, 3)])
def test_r25_give_moves_current_and_maximum_alike(change, health, maximum):
    game = Script(p1={"units": [hurt("1/5", 3)], "hand": [on_play(f"Give a unit +0/{change}.")]})
    game.run(f"play 0 > p1.u0; p1.u0.health = {health}; p1.u0.max_health = {maximum}")


@pytest.mark.parametrize(("bonus", "health"), [(2, 3), (3, 4), (1, 3)])
@pytest.mark.parametrize("kind", ["world", "weapon 1/1"])
def test_r25_swapping_a_passive_heals_only_by_the_rise(kind, bonus, health):
    old, new = (f"{kind} Passive: Your units have +0/+{amount}." for amount in (2, bonus))
    side = {"units": [hurt("1/4", 3)], "hand": [new]}
    game = Script(side, world=old) if kind == "world" else Script(side | {"weapon": old})
    game.run(f"play 0; p1.u0.health = {health}; p1.u0.max_health = {4 + bonus}")


def test_r25_maximum_health_is_at_least_one_and_the_shortfall_is_remembered():
    game = Script(
        p1={"units": ["1/1"], "hand": [on_play("Give a unit +0/-3."), "world", *[on_play("Give a unit +0/+2.")] * 2]},
        world="world Passive: Your units have +0/+4.",
    )
    game.run("play 0 > p1.u0; p1.u0.health = 2; play 0; p1.u0.health = 1; p1.u0.max_health = 1")
    game.run("play 0 > p1.u0; p1.u0.health = 1; play 0 > p1.u0; p1.u0.health = 2; p1.u0.max_health = 2")


def test_r25_a_unit_outlives_the_passive_that_saved_it():
    game = Script(
        p1={"hand": [on_play("Deal 2 damage to all enemy units.")]},
        p2={"units": ["1/1 Passive: Your other units have +0/+2.", "1/1"]},
    )
    game.run("play 0; p2.units.# = 1; p2.u0.health = 1; p2.u0.max_health = 1")
