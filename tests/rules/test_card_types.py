"""R6-R11."""

from game.rules.events import AbilityStarted
from tests.script import Script, on_play


def test_r6_haste_counts_at_the_moment_of_attacking():
    game = Script(p1={"hand": ["2/2", "3/3 Haste.", on_play("Give a unit Haste."), on_play("Silence a unit.")]})
    game.run("play 0; play 0; play 0 > p1.u0; play 0 > p1.u1; refuse attack p1.u1 > p2: wait; attack p1.u0 > p2")


def test_r6_haste_from_a_passive_goes_with_the_passive():
    game = Script(p1={"hand": ["2/2", "1/1 Passive: Your units have Haste."]}, p2={"units": ["5/5"]})
    game.run("play 0; play 0; attack p1.u1 > p2.u0; refuse attack p1.u0 > p2")


def test_r6_a_unit_that_entered_on_the_opponents_turn_is_ready():
    game = Script(p1={"units": ["5/5"]}, p2={"units": ["1/1 On Death: Summon a Sapling."]})
    game.run("attack p1.u0 > p2.u0; end; attack p2.u0 > p1; p1.health = 29")


def test_r6_a_unit_summoned_at_start_of_turn_waits():
    Script(p2={"relic": "relic Start of Turn: Summon a Sapling."}).run("end; refuse attack p2.u0 > p1: wait")


def test_r6_a_full_row_takes_no_unit_by_any_way():
    game = Script(p1={"hand": ["2/2 Echo. On Play: Summon a Sapling.", "1/1"], "units": ["1/1"] * 4})
    game.run("play 0; p1.units.# = 5; p1.u4.health = 2; refuse play 0: full")


def test_r6_a_dead_unit_leaves_room_for_its_own_summon():
    game = Script(p1={"units": ["1/1 On Death: Summon 2 Saplings.", *["2/2"] * 4]}, p2={"units": ["5/5"]})
    game.run('attack p1.u0 > p2.u0; p1.units.# = 5; p1.u4.name = "Sapling"; p1.u3.attack = 2')


def test_r7_on_play_then_echo_then_what_else_the_play_sets_off():
    game = Script(
        p1={"hand": ["2/2 Echo. On Play: Draw a card."]}, world="world When you play a unit, gain 1 Aether."
    ).run("play 0")
    assert [event.heading for event in game.emitted(AbilityStarted)] == ["on_play", "echo", "when"]


def test_r7_echo_comes_before_a_death_that_on_play_caused():
    game = Script(
        p1={"hand": ["3/3 Echo. On Play: Destroy an enemy unit."]},
        p2={"units": ["1/1 On Death: Deal 1 damage to all enemy units."]},
    )
    game.run("play 0 > p2.u0; p1.u0.health = 2; p1.u1.health = 1")


def test_r7_the_unit_and_its_passive_are_in_play_before_on_play():
    text = "1/1 Passive: Your units have +0/+1. On Play: Deal 1 damage to all units."
    Script(p1={"hand": [text], "units": ["1/1"]}).run("play 0; p1.u0.health = 1; p1.u1.health = 1")


def test_r8_a_hero_attacks_once_a_turn_however_many_weapons():
    game = Script(p1={"hand": ["weapon 2/1", "weapon 5/5"]}, rules={"free_order": True})
    game.run("play 0; attack p1 > p2; p1.weapon = null; play 0; refuse attack p1 > p2: Already")
    game.run("end; end; attack p1 > p2; p2.health = 23; p1.weapon.durability = 4")


def test_r8_a_weapon_has_on_play_and_its_own_on_attack():
    weapon = "weapon 1/3 On Play: Burn an enemy. On Attack: Deal 2 damage to the defender."
    game = Script(p1={"hand": [weapon], "units": ["1/1"]})
    game.run("play 0 > p2; p2.burn = 1; attack p1.u0 > p2; p2.health = 29; attack p1 > p2; p2.health = 26")


def test_r8_a_broken_weapon_takes_its_passive_and_triggers_along():
    weapon = "weapon 1/1 Passive: Your units have +2/+0. End of Turn: Draw a card."
    game = Script(p1={"weapon": weapon, "units": ["1/1"]})
    game.run("p1.u0.attack = 3; attack p1 > p2; p1.u0.attack = 1; end; p1.hand.# = 0")


def test_r9_each_player_has_one_relic_and_nothing_removes_it():
    game = Script(
        p1={"relic": "relic Passive: Your units have +1/+0.", "hand": ["relic"], "units": ["1/9"]},
        p2={"hand": ["relic", on_play("Silence all characters. Destroy all enemies.")]},
    )
    game.run("refuse play 0: permanent; end; play 0; play 0; p1.u0.attack = 2")


def test_r10_a_worlds_start_of_turn_is_the_active_players():
    game = Script(world="world Start of Turn: Summon a Sapling.")
    game.run("end; p1.units.# = 0; p2.units.# = 1; end; p1.units.# = 1; p2.units.# = 1")


def test_r10_a_worlds_passives_hold_once_for_each_player():
    game = Script(
        p1={"units": ["3/3"], "hand": ["(3) 1/1"]},
        p2={"units": ["3/3"], "hand": ["(3) 1/1"]},
        world="world Passive: Enemy units have -1/+0. Passive: Your units cost 1 less.",
    )
    game.run("p1.u0.attack = 2; p2.u0.attack = 2; play 0; p1.aether = 8; end; play 0; p2.aether = 8")


def test_r10_a_replaced_world_is_silent():
    game = Script(p1={"hand": ["world"]}, world="world End of Turn: Deal 5 damage to both heroes.")
    game.run("play 0; end; p1.health = 30")


def test_r11_an_ability_works_at_once_keeps_stealth_and_returns_next_turn():
    game = Script(p1={"hand": ["1/1 Stealth. Ability (3): Deal 1 damage to the enemy hero."]})
    game.run('play 0; use p1.u0; p1.aether = 6; p1.u0.keywords = ["stealth"]; refuse use p1.u0: once a turn')
    game.run("end; refuse use p1.u0: your own; end; use p1.u0; p2.health = 28")


def test_r11_each_copy_has_its_own_use():
    Script(p1={"hand": ["2/2 Echo. Ability (1): Draw a card."]}).run("play 0; use p1.u0; use p1.u1; p1.hand.# = 2")
