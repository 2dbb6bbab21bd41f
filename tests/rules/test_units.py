"""R39-R40: what effects make of units."""

import pytest

from tests.script import Script, hurt, on_play


@pytest.mark.parametrize(
    ("sentences", "steps"),
    [
        ("Set an enemy unit's Attack and Health to 1.", "p2.u0.attack = 1; p2.u0.max_health = 1"),
        ("Set an enemy unit's Health to 7.", "p2.u0.attack = 2; p2.u0.health = 7"),
        ("Swap an enemy unit's Attack and Health.", "p2.u0.attack = 4; p2.u0.health = 2; p2.u0.max_health = 2"),
        ("Double an enemy unit's Attack.", "p2.u0.attack = 4; p2.u0.health = 4"),
        ("Swap this unit's Health with an enemy unit's.", "p1.u0.health = 4; p2.u0.health = 1"),
        ("Transform an enemy unit into a Sapling. Give it +1/+0.", "p2.u0.attack = 2; p2.u0.burn = 0; p2.fallen = []"),
        ("Summon a copy of an enemy unit.", "p1.u1.health = 4; p1.u1.max_health = 5; p1.u1.burn = 0"),
        ("Summon a 1/1 copy of an enemy unit.", 'p1.u1.max_health = 1; p1.u1.keywords = ["guard"]'),
        ("Take control of an enemy unit.", "p2.units = []; refuse attack p1.u1 > p2; end; p1.units.# = 2"),
        ("Take control of an enemy unit this turn.", "attack p1.u1 > p2; end; p1.units.# = 1; attack p2.u0 > p1"),
        ("Shuffle an enemy unit into its owner's deck.", "p2.units = []; p2.deck.# = 11; p2.fallen = []"),
        ("Remove Burn from an enemy unit.", "p2.u0.burn = 0"),
        ("Remove Guard from an enemy unit.", "p2.u0.keywords = []"),
        ("Give an enemy unit +0/+2 this turn.", "p2.u0.health = 6; end; p2.u0.health = 5; p2.u0.max_health = 5"),
        ("Give an enemy unit -2/-2 until your next turn.", "end; p2.u0.attack = 0; end; p2.u0.health = 3"),
        ("Give an enemy unit Haste this turn.", 'p2.u0.keywords.# = 2; end; p2.u0.keywords = ["guard"]'),
        ("Give an enemy unit Guard this turn.", 'end; p2.u0.keywords = ["guard"]'),
        ("An enemy unit cannot attack until your next turn.", "end; refuse attack p2.u0 > p1; end; p2.u0.traits = []"),
        ("Freeze an enemy unit for 2 turns.", "end; end; p2.u0.frozen = true; end; end; p2.u0.frozen = false"),
        ("Choose an enemy unit. At the end of the turn, deal 4 damage to it.", "p2.units.# = 1; end; p2.units = []"),
        ("Choose an enemy unit. At the start of your next turn, Silence it.", "end; end; p2.u0.silenced = true"),
    ],
)
def test_an_effect_on_a_chosen_unit(sentences, steps):
    p2 = {"units": [{"name": "2/5 Guard.", "health": 4, "burn": 1}]}
    Script(p1={"hand": [on_play(sentences)]}, p2=p2).run("play 0 > p2.u0", steps)


@pytest.mark.parametrize(
    "sentence", ["Take control of all enemy units.", "Summon 9 copies of this unit.", "Summon 9 Saplings."]
)
def test_no_effect_makes_a_sixth_unit(sentence):
    game = Script(p1={"hand": [on_play(sentence)], "units": ["1/1"] * 3}, p2={"units": ["1/1"] * 3})
    game.run("play 0; p1.units.# = 5")


def test_a_borrowed_unit_with_no_room_at_home_dies():
    p1 = {"hand": [on_play("Take control of an enemy unit this turn. Your opponent summons 5 Saplings.")]}
    Script(p1=p1, p2={"units": ["9/9"]}).run("play 0 > p2.u0; end; p1.units.# = 1; p1.fallen.# = 1; p2.units.# = 5")


def test_a_stolen_units_passive_changes_sides():
    p2 = {"units": ["1/1 Passive: Your other units have +2/+0.", "1/1"]}
    game = Script(p1={"hand": [on_play("Take control of an enemy unit.")]}, p2=p2)
    game.run("play 0 > p2.u0; p1.u0.attack = 3; p2.u0.attack = 1")


def test_sacrifice_ignores_health_and_sets_off_on_death():
    p1 = {"hand": [on_play("Sacrifice another unit.")], "units": ["9/9 On Death: Draw a card."]}
    Script(p1=p1, p2={"units": ["1/1"]}).run("refuse play 0 > p2.u0; play 0 > p1.u0; p1.units.# = 1; p1.hand.# = 1")


def test_a_given_ability_works_after_silence_and_goes_with_the_next():
    give, silence = on_play('Give a friendly unit "On Attack: Gain 1 Armour."'), on_play("Silence a friendly unit.")
    p1 = {"hand": [give, silence], "units": [{"name": "1/1 On Attack: Gain 5 Armour.", "silenced": True}]}
    Script(p1=p1).run("play 0 > p1.u0; attack p1.u0 > p2; p1.armour = 1; end; end; play 0 > p1.u0").run(
        "attack p1.u0 > p2; p1.armour = 1; p1.u0.abilities = []"
    )


def test_setting_off_an_on_play_asks_for_its_target():
    p1 = {"hand": [on_play("Trigger a friendly unit's On Play.")], "units": [on_play("Deal 2 damage to an enemy.")]}
    Script(p1=p1, p2={"units": ["1/5"]}).run("play 0 > p1.u0; choose 1; p2.u0.health = 3")


def test_those_are_the_units_just_made():
    p1 = {"hand": [on_play("Summon 2 Saplings. Deal 1 damage to your hero. Give them +1/+1.")]}
    Script(p1=p1).run("play 0; p1.u0.attack = 1; p1.u1.attack = 2; p1.u2.attack = 2")


def test_a_description_goes_by_tribe_or_name():
    p1 = {"hand": [on_play("Summon a Sapling. Give your Saplings +2/+0. Give your non-Sapling units +0/+1.")]}
    Script(p1=p1).run("play 0; p1.u0.attack = 1; p1.u0.health = 2; p1.u1.attack = 3; p1.u1.health = 1")


def test_a_unit_is_compared_with_the_card_in_the_hand():
    p1 = {"hand": ["3/3 On Play: Freeze an enemy unit with less Attack than this unit."]}
    Script(p1=p1, p2={"units": ["3/1", hurt("2/2", 1)]}).run("refuse play 0 > p2.u0; play 0 > p2.u1")


def test_what_was_put_off_does_nothing_to_a_unit_that_has_left():
    p1 = {"hand": [on_play("Choose an enemy unit. At the end of the turn, Burn it.")], "units": ["5/5"]}
    Script(p1=p1, p2={"units": ["1/1", "1/1"]}).run("play 0 > p2.u0; attack p1.u0 > p2.u0; end; p2.u0.burn = 0")
