"""R33-R38: what stands between a blow and its victim, traits in combat, and triggers about damage."""

import pytest

from game.rules import events
from tests.script import Script, hurt, on_play

SHIELDED = "Passive: This unit ignores the next damage it would take."


def unit(stats, trait):
    return f"{stats} Passive: This unit {trait}."


@pytest.mark.parametrize(
    ("attacker", "defenders", "steps"),
    [
        ("3/5", [f"1/2 {SHIELDED}"], "p2.u0.health = 2; p2.u0.traits = []; p1.u0.health = 4"),
        ("3/5", [unit("1/2", "takes no damage")], "p2.u0.health = 2"),
        ("3/5", [unit("1/5", "takes 1 less damage")], "p2.u0.health = 3"),
        (unit("3/5", "deals 2 more damage to Burning units"), [{"name": "1/9", "burn": 1}], "p2.u0.health = 4"),
        (unit("3/5", "deals 2 more damage to Burning units"), ["1/9"], "p2.u0.health = 6"),
        (unit("3/5", "takes no damage when attacking"), ["4/9"], "p1.u0.health = 5"),
        (unit("3/5", "strikes first"), ["4/3"], "p1.u0.health = 5"),
        (unit("3/5", "strikes first"), ["4/4"], "p1.u0.health = 1"),
        (unit("3/3", "strikes first"), [unit("3/3", "strikes first")], "p1.units = []; p2.units = []"),
        ("3/3", [unit("3/3", "strikes first")], "p1.units = []; p2.u0.health = 3"),
        (unit("5/5", "deals excess damage to the enemy hero"), ["1/2"], "p2.health = 27"),
        (unit("2/5", "also damages the defender's neighbours"), ["1/5"] * 3, "p2.u1.health = 3; p2.u2.health = 5"),
        (unit("1/5", "Destroys any unit it damages"), ["1/4"], "p2.units = []"),
        (unit("1/5", "Destroys any unit it damages"), ["1/5"], "p2.u0.health = 4"),
        (unit("3/5", "heals your hero for the damage it deals"), ["1/1"], "p1.health = 23"),
        ("3/5", [unit("1/3", "comes back with 1 Health the first time it dies")], "p2.u0.health = 1; p2.fallen = []"),
        ("3/1 When this unit deals damage, heal your hero for that much.", ["1/9"], "p1.units = []; p1.health = 23"),
        ("3/5 When this unit kills a unit, draw a card.", ["1/3"], "p1.hand.# = 1"),
        ("3/5 When this unit kills a unit, draw a card.", ["1/4"], "p1.hand.# = 0"),
        ("1/5 When this unit deals damage to a unit, Freeze the victim.", ["1/4"], "p2.u0.frozen = true"),
        ("1/5", ["1/4 When this unit is attacked, Burn the attacker."], "p1.u0.burn = 1"),
        ("1/5", ["1/1 On Death: Burn the unit that killed it."], "p1.u0.burn = 1"),
        ("1/5", ["1/2 When this unit survives damage, draw a card."], "p2.hand.# = 1"),
        ("2/5", ["1/2 When this unit survives damage, draw a card."], "p2.hand.# = 0"),
        ("1/5 When this unit has attacked, heal this unit for 2.", ["3/9"], "p1.u0.health = 4"),
        ("1/5 When an enemy unit dies, Burn its neighbours.", ["0/1", "1/1", "1/1"], "p2.u0.burn = 1; p2.u1.burn = 0"),
    ],
)
def test_an_exchange(attacker, defenders, steps):
    Script(p1={"units": [attacker], "health": 20}, p2={"units": defenders}).run("attack p1.u0 > p2.u0", steps)


@pytest.mark.parametrize(
    ("attacker", "defenders", "targets"),
    [
        (unit("1/1", "cannot attack"), ["1/1"], []),
        (unit("1/1", "cannot attack heroes"), ["1/1"], ["p2.u0"]),
        (unit("1/1", "ignores Guard"), ["1/1 Guard.", "1/1"], ["p2.u0", "p2.u1", "p2"]),
        (unit("1/1", "ignores Stealth"), ["1/1 Stealth. Guard."], ["p2.u0", "p2"]),
        ("1/1", ["1/1 Guard. Passive: This unit cannot be attacked."], ["p2"]),
    ],
)
def test_whom_a_unit_may_attack(attacker, defenders, targets):
    game = Script(p1={"units": [attacker]}, p2={"units": defenders})
    assert game.legal() == [*(f"attack p1.u0 > {target}" for target in targets), "end"]


def test_a_rushing_unit_waits_a_turn_for_the_hero():
    game = Script(p1={"hand": [unit("1/5", "can attack units at once")]}, p2={"units": ["1/5"]})
    game.run("play 0; refuse attack p1.u0 > p2: only units; attack p1.u0 > p2.u0; end; end; attack p1.u0 > p2")


def test_more_attacks():
    twice = Script(p1={"units": [unit("1/1", "can attack twice each turn")]})
    twice.run(*["attack p1.u0 > p2"] * 2, "refuse attack p1.u0 > p2", "end; end", *["attack p1.u0 > p2"] * 2)
    again = Script(p1={"units": ["1/9 When this unit kills a unit, it may attack again."]}, p2={"units": ["1/1"]})
    again.run("attack p1.u0 > p2.u0; attack p1.u0 > p2; refuse attack p1.u0 > p2")


def test_armour_goes_before_health_and_is_kept():
    game = Script(p1={"hand": [on_play("Gain 4 Armour.")]}, p2={"units": ["3/9", "3/9"]})
    game.run("play 0; end; attack p2.u0 > p1; p1.armour = 1; p1.health = 30")
    assert not game.emitted(events.Damaged)
    game.run("attack p2.u1 > p1; p1.armour = 0; p1.health = 28")


def test_a_shelter_takes_the_heros_damage():
    game = Script(p1={"units": ["3/3"]}, p2={"units": [unit("1/5", "takes damage in place of your hero")]})
    game.run("attack p1.u0 > p2; p2.health = 30; p2.u0.health = 2; p1.u0.health = 3")


def test_additions_come_before_multiples_whatever_the_order_of_the_cards():
    more, double = "1/1 Passive: Your effects deal 1 more damage.", "1/1 Passive: Your effects deal double damage."
    for units in ([more, double], [double, more]):
        Script(p1={"units": units, "hand": [on_play("Deal 2 damage to the enemy hero.")]}).run("play 0; p2.health = 24")


@pytest.mark.parametrize(
    ("sentences", "steps"),
    [
        ("Deal 2 damage to all enemy units. Heal your hero for that much.", "p1.health = 24"),
        ("Deal 5 damage to all enemy units. Deal the excess damage to the enemy hero.", "p2.health = 24"),
        ("Heal your hero for 15. Deal that much damage to the enemy hero. Gain that much Armour.", "p1.armour = 10"),
        ("Heal your hero fully.", "p1.health = 30"),
        ("Deal 9 damage split at random among all enemy units.", "p2.units = []; p2.health = 30"),
        ("This unit fights the leftmost enemy unit.", "p2.u0.health = 1; p1.units = []"),
        ("Deal 1 damage to the enemy unit with the highest Attack.", "p2.u0.health = 2; p2.u1.health = 1"),
        ("Deal 1 damage to 2 random enemy units.", "p2.u0.health = 1; p2.u1.health = 1"),
        ("Set the enemy hero's Health to 15.", "p2.health = 15; p2.max_health = 30"),
    ],
)
def test_an_effects_damage(sentences, steps):
    p2 = {"units": ["1/2", hurt("2/3", 2)]}
    Script(p1={"hand": [on_play(sentences)], "health": 20}, p2=p2).run("play 0", steps)


@pytest.mark.parametrize(
    ("trait", "sentence", "steps"),
    [
        ("Burned", "Burn all enemy units.", "p2.u0.burn = 0"),
        ("Frozen", "Freeze all enemy units.", "p2.u0.frozen = false"),
        ("Voided", "Void all enemy units.", "p2.u0.void = false"),
        ("Silenced", "Silence all enemy units.", "p2.u0.silenced = false"),
        ("Destroyed", "Destroy all enemy units.", "p2.units.# = 1"),
        ("healed", "Heal all enemy units for 1.", "p2.u0.health = 1"),
    ],
)
def test_what_a_unit_cannot_be(trait, sentence, steps):
    p2 = {"units": [hurt(unit("1/2", f"cannot be {trait}"), 1)]}
    Script(p1={"hand": [on_play(sentence)]}, p2=p2).run("play 0", steps)


def test_only_its_own_side_can_choose_an_elusive_unit():
    elusive = unit("1/2", "cannot be chosen by enemy effects")
    game = Script(p1={"hand": [on_play("Burn a unit.")], "units": [elusive]}, p2={"units": [elusive]})
    game.run("refuse play 0 > p2.u0: cannot choose", "play 0 > p1.u0")


def test_silence_takes_a_shield():
    game = Script(p1={"hand": [on_play("Silence all enemy units.")]}, p2={"units": [f"1/1 {SHIELDED}"]})
    game.run('p2.u0.traits = ["shield"]; play 0; p2.u0.traits = []')


def test_a_weapons_own_triggers_see_its_last_swing_and_its_breaking():
    weapon = "weapon 2/1 When your hero deals damage, heal your hero for that much. On Death: Draw a card."
    Script(p1={"weapon": weapon, "health": 20}).run("attack p1 > p2; p1.health = 22; p1.hand.# = 1")


def test_a_replaced_weapon_sets_off_only_its_own_on_death():
    p1 = {"weapon": "weapon 1/1 On Death: Gain 1 Armour.", "hand": ["weapon 1/1 On Death: Gain 5 Armour."]}
    Script(p1=p1).run("play 0; p1.armour = 1")
