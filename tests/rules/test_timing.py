"""R26-R29."""

import pytest

from game.rules.events import AbilityStarted, GameEnded, LoopCut
from tests.script import Script, on_play

PHOENIX = "1/1 On Death: Summon a Phoenix. Deal 1 damage to your units."


def fired(game):
    return [game.library[event.card].cost for event in game.emitted(AbilityStarted)]


def test_r26_the_dead_leave_between_sentences():
    game = Script(
        p1={"hand": [on_play("Deal 1 damage to all enemies. Heal all enemies for 5.")]}, p2={"units": ["1/1"]}
    )
    game.run("play 0; p2.units.# = 0; p2.health = 30")


def test_r26_passives_are_worked_out_between_sentences():
    game = Script(
        p1={"hand": [on_play("Destroy all enemy units. Destroy all enemy units.")]},
        p2={"units": ["1/1 Passive: Your other units have +0/+3.", "1/2"]},
    )
    game.run("play 0; p2.units.# = 0")


def test_r26_nothing_happens_after_a_hero_falls():
    game = Script(
        p1={"health": 1, "hand": [on_play("Deal 5 damage to all enemies. Draw a card.")]},
        p2={"health": 3, "units": ["1/1 On Death: Deal 9 damage to the enemy hero."]},
    )
    game.run('play 0; winner = "p1"; p2.health = -2; p1.hand.# = 0; refuse end: over; refuse concede: over')
    assert game.legal() == []
    assert isinstance(game.events[-1], GameEnded)


def test_r27_triggers_queue_world_relic_weapon_units_then_the_opponents():
    when = "When a unit attacks, gain 1 Aether."
    game = Script(
        world=f"(0) world {when}",
        p2={
            "relic": f"(1) relic {when}",
            "weapon": f"(2) weapon 1/1 {when}",
            "units": [f"(3) 1/1 {when}", f"(4) 1/1 {when}"],
        },
        p1={"relic": f"(5) relic {when}", "weapon": f"(6) weapon 1/1 {when}", "units": [f"(7) 1/1 {when}"]},
        active="p2",
    )
    assert fired(game.run("attack p2.u1 > p1")) == list(range(8))


def test_r27_first_in_first_out():
    units = ["(1) 1/5 End of Turn: Destroy all enemy units.", "(2) 1/5 End of Turn: Draw a card."]
    game = Script(
        p1={"units": units}, p2={"units": ["(3) 1/1 On Death: Draw a card.", "(4) 1/1 On Death: Draw a card."]}
    )
    assert fired(game.run("end")) == [1, 2, 3, 4]


@pytest.mark.parametrize("removal", ["Destroy", "Silence"])
def test_r27_a_begun_ability_finishes_but_a_waiting_one_is_lost(removal):
    units = [f"1/1 End of Turn: {removal} your units. Draw a card.", "1/1 End of Turn: Draw 3 cards."]
    Script(p1={"units": units}).run("end; p1.hand.# = 1")


def test_r27_a_unit_that_enters_after_the_moment_has_missed_it():
    game = Script(p1={"units": ["1/1 End of Turn: Summon an Imp."]}, tokens={"Imp": "1/1 End of Turn: Draw a card."})
    game.run("end; p1.units.# = 2; p1.hand.# = 0")


def test_r27_on_death_belongs_to_the_dead_units_controller():
    game = Script(
        p1={"units": ["5/5"]}, p2={"units": ["1/1 On Death: Deal 2 damage to the enemy hero. On Death: Draw a card."]}
    )
    game.run("attack p1.u0 > p2.u0; p1.health = 28; p2.hand.# = 1")


def test_r28_a_played_unit_cannot_choose_itself_but_an_ability_can():
    game = Script(p1={"hand": ["1/1 On Play: Give a unit +1/+0. Burn it. Ability (0): Give a unit +2/+0."]})
    game.run("play 0; p1.u0.attack = 1; p1.u0.burn = 0; use p1.u0 > p1.u0; p1.u0.attack = 3")


def test_r28_a_target_is_checked_only_when_chosen():
    game = Script(p1={"hand": [on_play("Give an enemy unit Stealth. Burn it.")]}, p2={"units": ["1/1"]})
    game.run("play 0 > p2.u0; p2.u0.burn = 1")


def test_r28_a_sentence_whose_target_has_left_does_nothing():
    game = Script(
        p1={"hand": [on_play("Deal 1 damage to a unit. Burn it. Draw a card.")]}, p2={"units": ["1/1", "1/1"]}
    )
    game.run("play 0 > p2.u0; p2.u0.burn = 0; p1.hand.# = 1")


def test_r29_a_loop_is_cut_after_200_abilities_and_the_next_action_starts_afresh():
    game = Script(
        p1={"hand": [on_play("Destroy a unit."), on_play("Draw a card.")], "units": [PHOENIX]},
        tokens={"Phoenix": PHOENIX},
    )
    game.run("play 0 > p1.u0; winner = null")
    assert len(game.emitted(AbilityStarted)) == 200
    assert len(game.emitted(LoopCut)) == 1
    game.run("play 0; p1.hand.# = 1")


def test_r29_the_limit_covers_the_whole_action_but_the_turn_still_passes():
    game = Script(
        p1={"units": [{"name": PHOENIX, "void": True}]},
        p2={"units": ["1/1 Start of Turn: Draw 3 cards."]},
        tokens={"Phoenix": PHOENIX},
    )
    game.run('end; active = "p2"; p2.aether = 10; p2.hand.# = 1')
