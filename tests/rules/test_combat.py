"""R12-R15."""

from tests.script import Script, on_play


def test_r12_attack_below_zero_is_shown_as_zero_but_remembered():
    game = Script(p1={"units": ["2/5"], "hand": [on_play("Give a unit -5/+0."), *[on_play("Give a unit +2/+0.")] * 2]})
    game.run("play 0 > p1.u0; p1.u0.attack = 0; play 0 > p1.u0; refuse attack p1.u0 > p2: above 0")
    game.run("play 0 > p1.u0; p1.u0.attack = 1")


def test_r12_passives_are_part_of_the_sum():
    game = Script(
        p1={"units": ["1/5"], "hand": [on_play("Give a friendly unit +3/+0.")]},
        p2={"relic": "relic Passive: Enemy units have -3/+0."},
    )
    game.run("p1.u0.attack = 0; play 0 > p1.u0; p1.u0.attack = 1")


def test_r12_a_weapon_follows_the_same_sum():
    hand = [on_play("Give your Weapon -3/+0."), on_play("Give your Weapon +3/+0.")]
    game = Script(p1={"weapon": "weapon 1/1", "hand": hand})
    game.run("play 0; p1.weapon.attack = 0; refuse attack p1 > p2; play 0; p1.weapon.attack = 1")


def test_r13_stealth_is_lost_before_on_attack():
    game = Script(p1={"units": ["1/1 Stealth. On Attack: Give this unit Stealth."]})
    game.run('attack p1.u0 > p2; p1.u0.keywords = ["stealth"]')


def test_r13_damage_is_the_attack_of_that_moment():
    game = Script(
        p1={"units": ["1/9 On Attack: Give this unit +2/+0. Give the defender -1/+0."]}, p2={"units": ["3/9"]}
    )
    game.run("attack p1.u0 > p2.u0; p1.u0.health = 7; p2.u0.health = 6")


def test_r13_everything_on_attack_sets_off_comes_before_the_exchange():
    game = Script(
        p1={"units": ["5/2 On Attack: Deal 1 damage to all enemy units."]},
        p2={"units": ["1/1 On Death: Deal 2 damage to all enemy units."]},
    )
    game.run("attack p1.u0 > p2; p1.units.# = 0; p2.health = 30")


def test_r13_the_attack_is_spent_and_the_weapon_worn_with_no_exchange():
    game = Script(p1={"weapon": "weapon 1/2 On Attack: Destroy the defender."}, p2={"units": ["9/3"]})
    game.run("attack p1 > p2.u0; p1.health = 30; p1.weapon.durability = 1; refuse attack p1 > p2: Already")


def test_r13_freeze_stealth_and_a_new_guard_do_not_stop_an_attack_begun():
    text = "2/9 On Attack: Freeze this unit. Give all enemy units Guard. Give the defender Stealth."
    Script(p1={"units": [text]}, p2={"units": ["1/9", "1/9"]}).run("attack p1.u0 > p2.u0; p2.u0.health = 7")


def test_r13_both_blows_land_together():
    Script(p1={"units": ["3/1"]}, p2={"units": ["1/3"]}).run("attack p1.u0 > p2.u0; p1.units.# = 0; p2.units.# = 0")


def test_r13_a_hero_can_fall_to_the_unit_it_attacks():
    game = Script(p1={"health": 2, "weapon": "weapon 5/2"}, p2={"units": ["2/1"]})
    game.run('attack p1 > p2.u0; winner = "p2"; p1.weapon.durability = 1')


def test_r13_a_defender_does_not_fire_on_attack_or_spend_its_attack():
    game = Script(p1={"units": ["1/9"]}, p2={"units": ["1/9 On Attack: Draw a card."]})
    game.run("attack p1.u0 > p2.u0; p2.hand.# = 0; end; attack p2.u0 > p1; p2.hand.# = 2")


def test_r14_guard_from_a_passive_binds_and_ones_own_guard_does_not():
    game = Script(
        p1={"units": ["1/9 Guard.", "1/9"]}, p2={"units": ["1/1 Passive: Your other units have Guard.", "1/1"]}
    )
    game.run("refuse attack p1.u0 > p2.u0: Guard; attack p1.u0 > p2.u1; attack p1.u1 > p2")


def test_r14_a_visible_guard_binds_beside_a_hidden_one():
    game = Script(p1={"units": ["1/1"]}, p2={"units": ["1/1 Guard. Stealth.", "1/1 Guard.", "1/1"]})
    assert game.legal() == ["attack p1.u0 > p2.u1", "end"]


def test_r15_a_unit_in_stealth_cannot_even_choose_itself():
    Script(p1={"units": ["1/1 Stealth. Ability (1): Heal a unit for 1."]}).run(
        "refuse use p1.u0 > p1.u0; refuse use p1.u0"
    )


def test_r15_stealth_outlasts_turns_and_damage_and_fixed_targets_reach_it():
    game = Script(p1={"units": ["1/5 Stealth. End of Turn: Deal 1 damage to this unit."]}, p2={"units": ["1/1"]})
    game.run("end; p1.u0.health = 4; refuse attack p2.u0 > p1.u0: Stealth")
