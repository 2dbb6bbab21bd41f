"""What each level is sure to see."""

import pytest

from game.cpu.lethal import forced_win
from game.cpu.levels import LEVELS, choose
from game.cpu.lookahead import Lookahead
from game.rules.actions import Mulligan
from game.rules.view import view_of
from tests.cpu.turns import play_turn
from tests.script import Script

SEARCHERS = ("hard", "master")
PING = "1/1 On Play: Deal 1 damage to an enemy."
DECOYS = ["(5) 9/9", "(4) 7/7", "(3) 6/6"]

FORCED_WINS = {
    "the small attackers break the Guard": {
        "p1": {"units": ["6/6", "1/1", "2/1"]},
        "p2": {"health": 6, "units": ["5/3 Guard.", "8/1"]},
    },
    "Haste, then a buff, then the attack": {
        "p1": {"aether": 5, "hand": [*DECOYS, "(3) 1/1 On Play: Give a unit +3/+0 this turn.", "(2) 2/1 Haste."]},
        "p2": {"health": 5},
    },
    "Silence on the Guard": {
        "p1": {"aether": 5, "units": ["4/4"], "hand": [*DECOYS, "(5) 0/1 On Play: Silence a unit."]},
        "p2": {"health": 4, "units": ["0/9 Guard.", "9/9 Passive: Your units have +0/+1."]},
    },
    "killing its own unit": {
        "p1": {"units": ["0/1 On Death: Deal 4 damage to the enemy hero."], "hand": ["1/1 On Play: Destroy a unit."]},
        "p2": {"health": 4, "units": ["9/3"]},
    },
    "making room in a full row": {
        "p1": {"units": ["0/1"] * 4 + ["0/1 Ability (1): Destroy a friendly unit."], "hand": ["3/1 Haste."]},
        "p2": {"health": 3},
    },
    "Aether first": {
        "p1": {"aether": 3, "hand": ["(3) 6/6", "(0) 0/1 On Play: Gain 2 Aether.", "(5) 5/1 Haste."]},
        "p2": {"health": 5},
    },
    "an On Play twice": {
        "p1": {
            "hand": ["(3) 1/1 On Play: Deal 3 damage to an enemy.", "0/1 On Play: Return a friendly unit to your hand."]
        },
        "p2": {"health": 6, "units": ["8/3"]},
    },
    "the On Attack goes first": {
        "p1": {"units": ["1/5", "1/5", "1/1 On Attack: Give your other units +2/+0 this turn."]},
        "p2": {"health": 3, "units": ["2/4 Guard."]},
    },
    "the End Phase": {
        "p1": {
            "aether": 5,
            "units": ["2/2"],
            "hand": [*DECOYS, "(5) relic End of Turn: Deal 2 damage to all enemies."],
        },
        "p2": {"health": 4, "units": ["6/2"]},
    },
    "fatigue": {"p1": {"units": ["2/2"]}, "p2": {"health": 3, "deck": [], "units": ["9/2"]}},
    "the sure way and not the lucky one": {
        "p1": {"aether": 2, "hand": ["(2) 9/9 On Play: Deal 9 damage to a random enemy.", PING, PING]},
        "p2": {"health": 2, "units": ["1/1"]},
    },
    "leaving chance no other target": {
        "p1": {"hand": ["1/1 On Play: Deal 5 damage to a random enemy.", PING]},
        "p2": {"health": 5, "units": ["0/1"]},
    },
    "a free loop": {
        "p1": {"hand": ["(0) 1/1 On Play: Deal 1 damage to the enemy hero. Return this unit to your hand."]},
        "p2": {"health": 20},
    },
    "the right place in the row": {
        "p1": {"units": ["1/1", "1/1", "0/1"], "hand": ["0/1 Passive: Adjacent units have +2/+0."]},
        "p2": {"health": 6},
    },
    "a card after an attack": {
        "p1": {"units": ["1/9"], "hand": ["3/1 Haste. On Play: Destroy a damaged enemy unit."]},
        "p2": {"health": 3, "units": ["1/4 Guard."]},
        "rules": {"free_order": True},
    },
}

VISIBLE_LOSSES = {
    "two attackers on one threat": {
        "p1": {"health": 5, "units": ["3/1", "3/1"]},
        "p2": {"health": 7, "units": ["5/6"]},
    },
    "a poor Guard over a fine unit": {
        "p1": {"health": 6, "aether": 5, "hand": [*DECOYS, "(5) 0/1 Guard."]},
        "p2": {"units": ["7/7"]},
    },
    "an Ability that would finish it": {
        "p1": {"health": 3, "units": ["4/4"]},
        "p2": {"health": 6, "units": ["0/4 Ability (2): Deal 3 damage to an enemy.", "2/4"]},
    },
    "an End of Turn that would finish it": {
        "p1": {"health": 2, "aether": 5, "hand": [*DECOYS, "(5) 0/1 On Play: Silence a unit."]},
        "p2": {"units": ["0/9 End of Turn: Deal 2 damage to the enemy hero."]},
    },
    "its own fatigue": {
        "p1": {"health": 1, "deck": [], "aether": 5, "hand": [*DECOYS, "(5) 0/1 On Play: Heal your hero for 1."]},
    },
    "a Weapon": {
        "p1": {"health": 4, "aether": 5, "hand": [*DECOYS, "(5) 0/1 On Play: Freeze an enemy."]},
        "p2": {"weapon": "weapon 4/2", "units": ["3/9"]},
    },
}


@pytest.mark.parametrize("level", SEARCHERS)
@pytest.mark.parametrize("name", FORCED_WINS)
def test_a_forced_win_is_taken(name, level):
    state = Script(**FORCED_WINS[name], seed=len(name)).state
    assert forced_win(Lookahead(), view_of(state, 0).state, 4000)
    play_turn(state, level)
    assert state.winner == 0


def test_a_lucky_win_is_not_called_forced():
    script = Script({"hand": ["1/1 On Play: Deal 9 damage to a random enemy."]}, {"health": 2, "units": ["1/1"]})
    assert forced_win(Lookahead(), script.state, 4000) is None


@pytest.mark.parametrize("level", SEARCHERS)
@pytest.mark.parametrize("name", VISIBLE_LOSSES)
def test_a_visible_loss_is_avoided(name, level):
    state = Script(**VISIBLE_LOSSES[name]).state
    play_turn(state, level)
    play_turn(state, "hard")
    assert state.winner is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_plain_win_is_taken(level):
    state = Script({"units": ["3/3", "3/3"]}, {"health": 6, "units": ["9/1"]}).state
    play_turn(state, level)
    assert state.winner == 0


@pytest.mark.parametrize("level", LEVELS)
def test_nothing_absurd_is_done(level):
    script = Script(
        {
            "health": 3,
            "units": ["1/1"],
            "hand": ["4/4 On Play: Deal 3 damage to your hero.", "3/3 On Play: Burn a unit."],
        },
        {"units": ["2/9 Guard."]},
    )
    assert play_turn(script.state, level) == ["play 1 > p2.u0", "end"]


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("attackers", [["3/3"] * 2, ["2/2"] * 3])
def test_attackers_join_to_fell_a_guard_that_none_could_alone(level, attackers):
    script = Script({"units": attackers}, {"units": ["8/6 Guard."]})
    play_turn(script.state, level)
    script.run("p2.units.# = 0")


def test_attackers_do_not_join_when_the_guard_is_not_worth_them():
    script = Script({"units": ["3/1 End of Turn: Draw a card."] * 2}, {"units": ["1/6 Guard."]})
    assert play_turn(script.state, "normal") == ["end"]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_aether_is_budgeted_before_the_first_attack(level):
    script = Script({"aether": 6, "turns": 6, "units": ["2/2"], "hand": ["(4) 5/5", "(3) 3/4", "(3) 4/3"]})
    assert play_turn(script.state, level)[-2:] == ["attack p1.u0 > p2", "end"]
    script.run("p1.units.# = 3", "p1.hand.# = 1")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_unit_goes_between_those_it_helps(level):
    script = Script({"units": ["2/2", "2/2"], "hand": ["2/2 End of Turn: Give adjacent units +1/+1."]})
    assert play_turn(script.state, level)[0] == "play 0 at 1"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_buff_waits_for_its_friends(level):
    script = Script({"hand": ["3/3 On Play: Give your other units +1/+1.", "2/2"], "turns": 2})
    play_turn(script.state, level)
    script.run("p1.u0.attack = 3", "p1.u1.attack = 3")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_mulligan_puts_back_the_dear_cards(level):
    state = Script({"hand": ["1/1", "(8) 8/8", "(2) 2/2"], "deck": ["(3) 3/3"] * 9}).state
    state.phase = "mulligan"
    assert choose(view_of(state, 0), level) == Mulligan((state.players[0].hand[1].uid,))
