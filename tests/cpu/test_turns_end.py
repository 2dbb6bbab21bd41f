"""Whatever cards a player writes, the CPU's actions are legal and its turn ends."""

from random import Random

import pytest

from game.cpu.levels import LEVELS, decide
from game.cpu.lookahead import Lookahead
from game.cpu.selfplay import play_game
from game.rules.legal import refusal
from game.rules.view import view_of
from tests.cpu.turns import play_turn
from tests.script import Script
from tests.strategies import random_decks, random_position, random_rules

LOOPS = {
    "idle": {"hand": ["(0) 1/1 On Play: Return this unit to your hand."]},
    "gainful": {"units": ["0/1"], "hand": ["(0) 1/1 On Play: Give your units +0/+1. Return this unit to your hand."]},
    "self-funding": {"hand": ["1/1 On Play: Gain 1 Aether. Heal your hero for 1. Return this unit to your hand."]},
    "hand-filling": {"hand": ["(0) 1/1 On Play: Add a Sapling to your hand. Return this unit to your hand."]},
    "by Abilities": {"units": ["0/1", "1/1 On Death: Summon a Twin. Ability (0): Destroy this unit."]},
}
TWIN = {"Twin": "1/1 On Death: Summon a Twin. Ability (0): Give your other units +0/+1. Destroy this unit."}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", LOOPS)
def test_a_free_loop_is_left(name, level):
    state = Script(LOOPS[name] | {"turns": 2}, {"turns": 2}, tokens=TWIN).state
    assert play_turn(state, level)[-1] == "end"


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_of_25_is_played(level):
    hand = [f"({number % 3}) 1/{number + 1} On Play: Deal 1 damage to a character." for number in range(25)]
    script = Script({"hand": hand}, {"units": ["2/5", "3/4", "1/6"]})
    play_turn(script.state, level)
    script.run("p1.units.# = 5")


@pytest.mark.parametrize("seed", range(12))
def test_random_cards_make_whole_games(seed):
    chance = Random(seed)
    levels = ("normal", "hard" if seed < 2 else "easy")
    assert play_game(random_decks(chance), levels, seed, random_rules(chance)).turns > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_search_with_no_time_left_still_answers(level):
    for seed in range(10):
        state = random_position(Random(seed))
        assert refusal(state, decide(view_of(state, state.active), level, Lookahead(seconds=-1))) is None
