"""R44-R49: Passives that depend on something, costs, counts, and the limits of work."""

import pytest

from game.rules import events
from game.rules.outcomes import outcomes
from tests.script import Script, hurt, on_play


def test_a_passive_follows_its_condition():
    game = Script(p1={"units": ["1/5 Passive: While this unit is damaged, it has +3/+0."]}, p2={"units": ["1/9"]})
    game.run("p1.u0.attack = 1; attack p1.u0 > p2.u0; p2.u0.health = 8; p1.u0.attack = 4")


def test_a_passive_follows_its_count():
    p1 = {"units": ["0/1 Passive: This unit has +1/+0 for each card in your hand."], "hand": ["1/1", "1/1"]}
    Script(p1=p1).run("p1.u0.attack = 2; play 0; p1.u0.attack = 1; end; end; p1.u0.attack = 2")


def test_a_passive_reads_stats_without_passives():
    p1 = {"units": ["1/1", "2/1"], "relic": "relic Passive: Your units with 1 or less Attack have +2/+0."}
    Script(p1=p1).run("p1.u0.attack = 3; p1.u1.attack = 2; end; p1.u0.attack = 3")


def test_a_passive_that_lowers_health_kills_and_gives_it_back_when_it_goes():
    p2 = {"units": ["1/1 On Death: Gain 1 Armour.", hurt("1/3", 1), hurt("2/4", 3)]}
    game = Script(p1={"hand": ["0/1 Passive: Enemy units have -0/-1."]}, p2=p2)
    game.run("play 0; p2.units.# = 1; p2.armour = 1; p2.u0.health = 2; end; attack p2.u0 > p1.u0; p2.u0.health = 3")


def test_a_unit_that_dies_as_it_enters_has_its_on_death():
    game = Script(p1={"hand": ["1/1 On Death: Gain 1 Armour."]}, world="world Passive: All units have -0/-1.")
    game.run("play 0; p1.units = []; p1.armour = 1")


def test_a_worlds_passive_covers_nobody_twice():
    Script(p1={"units": ["1/1"]}, world="world Passive: All units have +1/+0.").run("p1.u0.attack = 2")


def test_stealth_from_a_passive_is_lost_for_good_by_attacking():
    p1 = {"units": ["1/1"], "relic": "relic Passive: Your units have Stealth.", "hand": ["1/1"]}
    game = Script(p1=p1).run('p1.u0.keywords = ["stealth"]; attack p1.u0 > p2; end; end; play 0')
    game.run('p1.u0.keywords = []; p1.u1.keywords = ["stealth"]')


def test_a_passive_can_give_a_trigger_or_a_weapon_attack():
    relic = 'relic Passive: Your units have "On Attack: Gain 1 Armour." Passive: Your Weapon has +2 Attack.'
    game = Script(p1={"units": ["1/1"], "relic": relic, "weapon": "weapon 1/1", "hand": ["weapon 4/1"]})
    game.run("p1.weapon.attack = 3; play 0; p1.weapon.attack = 6; attack p1.u0 > p2; p1.armour = 1")


def test_two_passives_that_double_an_ability_make_no_more_than_one():
    twice = "1/1 Passive: Your On Play effects trigger twice."
    Script(p1={"units": [twice, twice], "hand": [on_play("Gain 1 Armour.")]}).run("play 0; p1.armour = 2")


@pytest.mark.parametrize(
    ("passive", "steps"),
    [
        ("The first unit you play each turn costs 1 less.", "p1.costs = [0, 2, 3]; play 0; p1.costs = [3, 3]"),
        ("Your units cost 2 less, but not less than 1.", "p1.costs = [1, 1, 3]; play 1; p1.aether = 9"),
        ("Your units with Guard cost 1 more.", "p1.costs = [1, 4, 3]"),
        ("You cannot play Weapons.", "refuse play 2: forbids; play 1"),
    ],
)
def test_a_passive_on_costs(passive, steps):
    hand = ["1/1", "(3) 1/1 Guard.", "(3) weapon 1/1"]
    Script(p1={"hand": hand, "relic": f"relic Passive: {passive}"}).run(steps)


@pytest.mark.parametrize(
    ("sentence", "steps"),
    [
        ("The next unit you play costs 2 less.", "p1.costs = [1, 1, 3]; play 2; play 0; p1.costs = [3]"),
        ("The next unit you play this turn costs 2 less.", "p1.costs = [1, 1, 3]; end; p1.costs = [3, 3, 3]"),
        ("Enemy cards cost 1 more next turn.", "p2.costs = [1]; end; p2.costs = [2, 10]; end; p2.costs = [1, 9]"),
        ("You have 2 more Aether next turn.", "end; end; p1.aether = 8; end; end; p1.aether = 7"),
        ("Your opponent has 1 less Aether next turn.", "end; p2.aether = 9"),
        ("Gain 1 maximum Aether.", "end; end; p1.aether = 7; end; end; p1.aether = 8"),
        ("Your hero gains 5 maximum Health.", "p1.health = 35; p1.max_health = 35"),
        ("If you have 3 or more cards in hand, you win.", 'winner = "p1"'),
    ],
)
def test_what_a_player_keeps(sentence, steps):
    p1 = {"hand": [f"(0) {on_play(sentence)}", "(3) 1/1", "(3) 1/1", "(3) weapon 1/1"], "turns": 5}
    Script(p1=p1, p2={"hand": ["1/1"]}).run("play 0", steps)


def test_a_cards_own_discount_works_from_the_moment_it_is_drawn():
    p1 = {"deck": ["(5) 1/1 Passive: This card costs 1 less for each friendly unit."], "hand": ["1/1"] * 2}
    Script(p1=p1).run("play 0; end; end; p1.costs = [1, 4]; play 0; p1.costs = [3]")


def test_a_requirement_stops_a_card():
    Script(p1={"hand": ["1/1 Play this only if you have a unit.", "1/1"]}).run(
        "refuse play 0: condition; play 1; play 0"
    )


@pytest.mark.parametrize(
    ("counted", "armour"),
    [
        ("card you played this turn", 1),
        ("card you played this match", 2),
        ("friendly unit that died this turn", 0),
        ("card you drew this turn", 1),
        ("unit in your deck", 9),
    ],
)
def test_what_has_happened_is_counted(counted, armour):
    p1 = {"hand": ["1/1", "1/1", on_play(f"Gain 1 Armour for each {counted}.")]}
    game = Script(p1=p1, p2={"units": ["5/5"]})
    game.run(f"play 0; end; attack p2.u0 > p1.u0; end; play 0; play 0; p1.armour = {armour}")


def test_counters_gather_on_a_card():
    text = "When you play a unit, put a honey counter on this Relic. If this Relic has 2 or more honey counters, "
    relic = f"relic {text}remove all honey counters from this Relic and gain 5 Armour."
    game = Script(p1={"relic": relic, "hand": ["1/1"] * 2})
    game.run('play 0; counters = {"p1.relic": {"honey": 1}}; play 0; counters = {}; p1.armour = 5')


def test_once_a_turn_is_spent_only_when_the_condition_held():
    relic = "relic When you play a unit, if you have 2 or more units, gain 1 Armour. Only once each turn."
    game = Script(p1={"relic": relic, "hand": ["1/1"] * 4})
    game.run("play 0; play 0; play 0; p1.armour = 1; end; end; play 0; p1.armour = 2")


def test_chance_can_be_walked():
    game = Script(p1={"hand": [on_play("25% chance to gain 1 Armour.")]})
    results = outcomes(game.state, game.action("play 0"))
    assert sum(each.likelihood for each in results if each.state.players[0].hero.armour) == 0.25


def test_abilities_on_a_weapon_a_relic_and_a_world_work_once_a_turn():
    text = "Ability (2): Gain 1 Armour."
    game = Script(p1={"weapon": f"weapon 1/1 {text}", "relic": f"relic {text}"}, world=f"world {text}")
    for name in ("p1.weapon", "p1.relic", "world"):
        game.run(f"use {name}; refuse use {name}: once a turn")
    game.run("p1.armour = 3; p1.aether = 4; end; refuse use p1.relic; use world; p2.armour = 1; end; use p1.relic")


def test_a_frozen_hero_cannot_use_its_weapons_ability():
    Script(p1={"weapon": "weapon 1/1 Ability (0): Draw a card.", "frozen": True}).run("refuse use p1.weapon: Frozen")


def test_an_ability_once_a_match():
    game = Script(p1={"units": ["1/1 Ability (0): Draw a card. Only once each match."]})
    game.run("use p1.u0; end; end; refuse use p1.u0: once a match")


@pytest.mark.parametrize(
    "sentence",
    [
        "Do this 99 times: gain 1 Armour, 99 times.",
        "Do this 99 times: add a copy of each card in your hand to your hand.",
        "Do this 99 times: deal 99 damage split at random among all enemy units.",
    ],
)
def test_work_that_multiplies_is_cut(sentence):
    p2 = {"units": ["1/1 Passive: This unit takes no damage."]}
    game = Script(p1={"hand": [on_play(sentence), "1/1"]}, p2=p2).run("play 0")
    assert len(game.emitted(events.LoopCut)) == 1
    assert len(game.events) < 3000


def test_a_loop_is_cut_even_if_it_asks_each_time_round():
    loop = "1/1 When your hero gains Armour, you may gain 1 Armour."
    game = Script(p1={"units": [loop], "hand": [on_play("Gain 1 Armour.")]}).run("play 0")
    game.run(*["choose 0"] * 199, 'phase = "play"; p1.armour = 200')


def test_a_passive_cannot_revive_the_unit_that_it_kills():
    game = Script(p1={"hand": ["1/1 Passive: Undamaged enemy units have -0/-2."]}, p2={"units": ["1/1"]})
    game.run("play 0; p2.units = []")
