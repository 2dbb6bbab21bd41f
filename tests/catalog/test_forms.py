"""Every form of the card language, read and then played."""

import pytest
from msgspec.structs import replace

from game.catalog.parser import parse
from game.rules.abilities import Return, Who
from game.rules.events import Damaged
from game.rules.state import Prices
from tests.script import Script, hurt, on_play


def crowded(text, **position):
    """A 2/9 with this On Play, ready to be played among units in every condition."""
    own = ["1/9 Guard.", hurt("4/9", 5) | {"burn": 2}]
    theirs = [{"name": "2/9", "frozen": True}, {"name": "5/3 Haste.", "void": True, "burn": 1}]
    theirs += [{"name": "0/9", "silenced": True}]
    side = {"hand": [f"2/9 On Play: {text}", "1/1", "1/1"], "units": own, "weapon": "weapon 3/2"}
    return Script(side, {"units": theirs, "burn": 3}, **position)


def named(game, uids):
    places = ["p1", "p2"] + [f"{seat}.u{n}" for seat in ("p1", "p2") for n in range(game.look_up(f"{seat}.units.#"))]
    return " ".join(place for place in places if game.look_up(f"{place}.uid") in uids)


@pytest.mark.parametrize(
    ("target", "hit"),
    [
        ("all units", "p1.u0 p1.u1 p1.u2 p2.u0 p2.u1 p2.u2"),
        ("all other units", "p1.u0 p1.u1 p2.u0 p2.u1 p2.u2"),
        ("all enemy units", "p2.u0 p2.u1 p2.u2"),
        ("all enemies", "p2 p2.u0 p2.u1 p2.u2"),
        ("all characters", "p1 p2 p1.u0 p1.u1 p1.u2 p2.u0 p2.u1 p2.u2"),
        ("your units", "p1.u0 p1.u1 p1.u2"),
        ("your other units", "p1.u0 p1.u1"),
        ("both heroes", "p1 p2"),
        ("this unit", "p1.u2"),
        ("your hero", "p1"),
        ("the enemy hero", "p2"),
        ("your other characters", "p1 p1.u0 p1.u1"),
        ("all friendly characters", "p1 p1.u0 p1.u1 p1.u2"),
        ("adjacent units", "p1.u1"),
        ("all Burning enemies", "p2 p2.u1"),
        ("all Frozen units", "p2.u0"),
        ("all Voided characters", "p2.u1"),
        ("all Silenced enemy units", "p2.u2"),
        ("your damaged units", "p1.u1"),
        ("all units with Guard", "p1.u0"),
        ("all units with 4 or more Attack", "p1.u1 p2.u1"),
        ("your units with 5 or less Health", "p1.u1"),
        ("a random Frozen enemy", "p2.u0"),
        ("another random friendly unit with 9 or more Health", "p1.u0"),
    ],
)
def test_a_target_that_is_not_chosen(target, hit):
    game = crowded(f"Deal 1 damage to {target}.").run("play 0")
    assert named(game, {event.target for event in game.emitted(Damaged)}) == hit


@pytest.mark.parametrize(
    ("target", "candidates"),
    [
        ("a random enemy unit", "p2.u0 p2.u1 p2.u2"),
        ("a random friendly unit", "p1.u0 p1.u1 p1.u2"),
        ("a random enemy", "p2 p2.u0 p2.u1 p2.u2"),
    ],
)
def test_a_random_target_is_one_of_its_kind(target, candidates):
    game = crowded(f"Deal 1 damage to {target}.").run("play 0")
    picked, damaged = game.events[-2:]
    assert named(game, picked.candidates) == candidates
    assert game.emitted(Damaged) == [replace(damaged, target=picked.target)]


@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("a unit", "p1.u0 p1.u1 p2.u0 p2.u1 p2.u2"),
        ("an enemy unit", "p2.u0 p2.u1 p2.u2"),
        ("a friendly unit", "p1.u0 p1.u1"),
        ("an enemy", "p2 p2.u0 p2.u1 p2.u2"),
        ("a character", "p1 p1.u0 p1.u1 p2 p2.u0 p2.u1 p2.u2"),
        ("a friendly character", "p1 p1.u0 p1.u1"),
        ("a Burning enemy", "p2 p2.u1"),
        ("an enemy unit with 2 or less Attack", "p2.u0 p2.u2"),
    ],
)
def test_a_chosen_target(target, options):
    legal = crowded(f"Burn {target}.").legal()
    assert [action.removeprefix("play 0 > ") for action in legal if action.startswith("play 0")] == options.split()


def test_another_leaves_out_the_unit_itself():
    game = Script(p1={"units": ["0/1 Ability (1): Burn another unit.", "0/1"]})
    assert game.legal() == ["use p1.u0 > p1.u1", "end"]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Heal a unit for 3.", "play 0 > p1.u1; p1.u1.health = 8"),
        ("Burn a unit twice. Burn it 3 times.", "play 0 > p2.u0; p2.u0.burn = 5"),
        (
            "Freeze a unit. Void its neighbours.",
            "play 0 > p2.u1; p2.u1.frozen = true; p2.u0.void = true; p2.u2.void = true",
        ),
        ("Burn a unit. Burn its neighbors.", "play 0 > p2.u0; p2.u1.burn = 2; p2.u2.burn = 0; p1.u2.burn = 0"),
        ("Give a unit +1/+2.", "play 0 > p1.u0; p1.u0.attack = 2; p1.u0.health = 11"),
        ("Give a unit Stealth. Give it Haste.", 'play 0 > p1.u0; p1.u0.keywords = ["guard", "haste", "stealth"]'),
        ("Give a unit +2/+0 this turn.", "play 0 > p1.u0; p1.u0.attack = 3; end; p1.u0.attack = 1"),
        ("Give a unit -5/+0 this turn.", "play 0 > p2.u0; p2.u0.attack = 0; end; p2.u0.attack = 2"),
        ("Give your Weapon +1/+2.", "play 0; p1.weapon.attack = 4; p1.weapon.durability = 4"),
        ("Give your Weapon +0/-5. Give your Weapon +1/+1.", "play 0; p1.weapon = null"),
        ("Draw a card. Draw 2 cards.", "play 0; p1.hand.# = 5"),
        ("Summon 2 Saplings.", 'play 0; p1.u4.name = "Sapling"'),
        ("Add 2 Saplings to your hand.", "play 0; p1.hand.# = 4; p1.deck.# = 10"),
        ("Return a unit to its owner's hand.", "play 0 > p2.u1; p2.units.# = 2; end; play 0; p2.u2.void = false"),
        ("Return your other units to your hand.", "play 0; p1.units.# = 1; p1.hand.# = 4"),
        ("Deal 3 damage to a unit. If it died, draw a card.", "play 0 > p2.u1; p1.hand.# = 3"),
        ("Deal 3 damage to a unit. If it died, draw a card.", "play 0 > p2.u0; p1.hand.# = 2"),
        ("Destroy a unit. Deal damage equal to its Attack to your hero.", "play 0 > p2.u1; p1.health = 25"),
        ("Give this unit +1/+2 for each other friendly unit.", "play 0; p1.u2.attack = 4; p1.u2.health = 13"),
        ("Heal a unit for 1 for each enemy unit.", "play 0 > p1.u1; p1.u1.health = 8"),
        ("Burn your hero for each enemy.", "play 0; p1.burn = 4"),
        ("Draw a card for each Burning unit.", "play 0; p1.hand.# = 4"),
        ("Summon a Sapling for each Frozen enemy.", "play 0; p1.units.# = 4"),
        ("Destroy a friendly unit. Summon a Sapling for each fallen friendly unit.", "play 0; p1.units.# = 3"),
        ("Deal 9 damage to your other units. Draw a card for each fallen friendly unit.", "play 0; p1.hand.# = 4"),
    ],
)
def test_an_effect(text, steps):
    crowded(text).run(steps)


@pytest.mark.parametrize(
    ("amount", "damage"),
    [
        ("2 damage to your hero for each enemy unit", 6),
        ("1 damage to your hero for each Burn on all enemies", 4),
        ("1 damage to your hero for each Burn on this unit", 0),
        ("1 damage to your hero for each card in your hand", 2),
        ("damage equal to this unit's Health to your hero", 9),
        ("damage equal to your Weapon's Attack to your hero", 3),
    ],
)
def test_a_count(amount, damage):
    crowded(f"Deal {amount}.").run(f"play 0; p1.health = {30 - damage}")


def test_a_count_stops_at_999():
    game = crowded("Burn this unit 999 times. Burn this unit for each Burn on all units.")
    game.run("play 0; p1.u2.burn = 1998")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("you have a Weapon", "you have a Relic"),
        ("you have 2 or fewer cards in hand", "you have 3 or more cards in hand"),
        ("you have 3 or more units", "you have 3 or more other units"),
        ("you have no Frozen characters", "you have no other units"),
        ("there is a Frozen enemy", "there is a World"),
        ("there is another unit with Guard", "there is an enemy unit with Guard"),
        ("it is Voided", "it is Frozen"),
        ("it has Haste", "this unit has Haste"),
        ("the enemy hero is Burning", "your hero is damaged"),
        ("your hero has 30 or more Health", "it has 4 or less Attack"),
    ],
)
def test_a_condition(true, false):
    game = crowded(f"Heal a unit for 0. If {false}, draw a card. If {true}, summon a Sapling.")
    game.run("play 0 > p2.u1; p1.units.# = 4; p1.hand.# = 2")


def test_conditions_see_a_relic_and_a_world():
    hand = [on_play("If you have a Relic, draw a card. If there is a World, draw a card.")]
    Script(p1={"hand": hand, "relic": "relic"}, world="world").run("play 0; p1.hand.# = 2")


@pytest.mark.parametrize(
    ("watch", "card", "times"),
    [
        ("you play a card", "world", 1),
        ("you play a World", "world", 1),
        ("you play a Weapon", "weapon 1/1", 1),
        ("you play a Relic", "relic", 1),
        ("you play a Relic", "weapon 1/1", 0),
        ("you play a unit", "2/2 Echo.", 1),
        ("a friendly unit enters play", "2/2 Echo.", 2),
        ("an enemy unit enters play", "2/2", 0),
        ("you draw a card", on_play("Draw 2 cards."), 2),
        ("a unit dies", on_play("Destroy all units."), 2),
        ("an enemy takes damage", on_play("Deal 1 damage to all enemies."), 2),
        ("this unit takes damage", on_play("Deal 1 damage to all units. Deal 0 damage to all units."), 1),
        ("a character is healed", on_play("Heal all characters for 1."), 1),
        ("an enemy is Burned", on_play("Burn the enemy hero twice."), 1),
        ("the enemy hero is Frozen", on_play("Freeze all enemies."), 1),
        ("another unit is Voided", on_play("Void all units. Void all units."), 2),
        ("an enemy unit is Silenced", on_play("Silence all enemies."), 1),
    ],
)
def test_a_when_trigger_fires_once_for_each_time_it_happens(watch, card, times):
    game = Script(
        p1={"turns": 1, "hand": [card], "units": [f"1/9 When {watch}, gain 1 Aether."]}, p2={"units": [hurt("1/3", 2)]}
    )
    game.run(f"play 0; p1.aether = {times}")


def test_that_unit_is_whom_the_trigger_is_about():
    relic = "relic When a friendly unit is attacked, give that unit +0/+2. "
    relic += "When an enemy attacks, deal damage equal to that unit's Attack to that character."
    game = Script(p1={"units": ["2/9"]}, p2={"relic": relic, "units": ["0/1"]})
    game.run("attack p1.u0 > p2.u0; p2.u0.health = 1; p1.u0.health = 7")


def test_you_in_a_when_trigger_is_the_controller_and_on_a_world_whoever_did_it():
    text = "When you use an Ability, draw a card."
    game = Script({"units": ["1/1 Ability (1): Gain 1 Aether."]}, {"relic": f"relic {text}"}, world=f"world {text}")
    game.run("use p1.u0; p1.hand.# = 1; p2.hand.# = 0")


def test_a_card_does_not_watch_its_own_arrival():
    Script(p1={"hand": ["1/1 When you play a unit, draw a card."] * 2}).run(
        "play 0; p1.hand.# = 1; play 0; p1.hand.# = 1"
    )


@pytest.mark.parametrize(
    ("passive", "steps"),
    [
        ("Your units have +1/+1", "p1.u0.attack = 2; p1.u2.health = 10; p2.u0.attack = 2"),
        ("Your other units have Haste", 'p1.u1.keywords = ["haste"]; p1.u2.keywords = []'),
        ("Enemy units have -1/+0", "p2.u0.attack = 1; p1.u0.attack = 1"),
        ("Adjacent units have +2/+0", "p1.u0.attack = 1; p1.u1.attack = 6; play 0 at 2; p1.u1.attack = 4"),
        ("Your units with Guard have +2/+0", "p1.u0.attack = 3; p1.u1.attack = 4"),
        ("Frozen enemy units have -2/+0", "p2.u0.attack = 0; p2.u1.attack = 5; end; end; p2.u0.attack = 2"),
        ("Your Burning units have Guard", 'p1.u1.keywords = ["guard"]; end; end; end; p1.u1.keywords = []'),
    ],
)
def test_a_passive_on_units(passive, steps):
    crowded(f"Gain 0 Aether. Passive: {passive}.").run("play 0", steps)


@pytest.mark.parametrize("whose", ["Your", "Enemy"])
@pytest.mark.parametrize(
    ("priced", "changes"),
    [
        ("units", (2, 0, 0, 0, 0)),
        ("Weapons", (0, 2, 0, 0, 0)),
        ("Relics", (0, 0, 2, 0, 0)),
        ("Worlds", (0, 0, 0, 2, 0)),
        ("Abilities", (0, 0, 0, 0, 2)),
        ("cards", (2, 2, 2, 2, 0)),
    ],
)
def test_a_passive_on_costs(whose, priced, changes):
    own, enemy = Script(p1={"relic": f"relic Passive: {whose} {priced} cost 2 more."}).state.players
    payer, other = (own, enemy) if whose == "Your" else (enemy, own)
    assert (payer.prices, other.prices) == (Prices(*changes), Prices())


def test_a_heading_runs_to_the_next_heading_or_keyword():
    script = parse("On Play: Give a unit Guard. Burn it. Haste. Ability (2): Draw a card. Echo.", "unit")
    assert (script.keywords, script.echo) == ({"haste"}, True)
    assert [(each.heading, len(each.sentences), each.cost) for each in script.abilities] == [
        ("on_play", 2, 0),
        ("ability", 1, 2),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "ON PLAY: GIVE A UNIT -1/-1. RETURN IT TO ITS OWNER'S HAND",
        "on play :give  a\tunit\r\n-1 / -1 .return it to its owner's hand.",
        "On\u00a0Play: Give a unit \u22121/\u20131. Return it to its owner\u2019s hand.",
        "On Play:" + " " * 2000 + "Give a unit -1/-1. Return it to its owner's hand.",
    ],
    ids=["capitals", "spacing", "typography", "padding"],
)
def test_typing_makes_no_difference(text):
    (ability,) = parse(text, "unit").abilities
    give, send_back = (sentence.effect for sentence in ability.sentences)
    assert (ability.heading, ability.choice.who, give.attack, give.health) == ("on_play", Who(), -1, -1)
    assert isinstance(send_back, Return)
