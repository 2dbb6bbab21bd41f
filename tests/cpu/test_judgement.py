"""The learned evaluation, and the foolish play that it must avoid."""

from itertools import pairwise
from operator import add, mul
from random import Random

import pytest

from game.catalog.library import built_in
from game.cpu.evaluation import keen_score, score
from game.cpu.levels import LEVELS
from game.cpu.marks import MARKS, marks, sketches
from game.cpu.network import Layer, Network
from game.rules.cards import Card
from game.rules.state import Piece, new_unit
from tests.cpu.turns import play_turn
from tests.script import Script


@pytest.mark.parametrize("units", [(7,), (7, 4)])
def test_packed_weights_come_to_what_floats_do(units):
    dice = Random(1)

    def numbers(count, size=1):
        return [dice.uniform(-size, size) for _ in range(count)]

    layers = [Layer([numbers(m) for _ in range(n)], numbers(m)) for n, m in pairwise((20 + MARKS, *units, 1))]
    cards = sketches(Script({"units": ["2/3 Guard.", "4/1"], "hand": ["(3) 3/3"]}, {"units": ["5/5"]}).state)
    zones = [0] * MARKS
    for start, added in map(marks, cards):
        zones[start : start + len(added)] = map(add, zones[start:], added)
    for size in (0, 1, 30, 10_000):
        inputs = numbers(20, size)
        passed = inputs + zones
        for layer in layers:
            columns = zip(layer.biases, *layer.weights, strict=True)
            sums = [bias + sum(map(mul, passed, weights)) for bias, *weights in columns]
            passed = [max(0, each) for each in sums]
        assert Network(layers)(inputs, cards) == pytest.approx(sums[0], rel=1e-3, abs=0.03)


def test_a_card_is_marked_by_what_it_does_and_not_by_its_name():
    known = built_in()["rimelock-warden"]
    stranger = Card(id="new", name="New", type="unit", cost=known.cost, attack=2, health=5, script=known.script)
    states = [Script({}, {}).state for _ in range(2)]
    for state, card in zip(states, (known, stranger), strict=True):
        state.players[0].units.append(new_unit(9, 0, card, card.attack, card.health))
        state.players[0].hand.append(Piece(10, card))
    assert keen_score(states[0], 0) == keen_score(states[1], 0) > keen_score(Script({}, {}).state, 0)


@pytest.mark.parametrize("judge", [score, keen_score])
def test_a_unit_larger_than_any_in_training_is_still_worth_having(judge):
    state = Script({"units": ["9/9"]}, {"units": ["3/3"]}).state
    modest = judge(state, 0)
    for size in (99, 10**6, 10**15):
        state.players[0].units[0].attack = state.players[0].units[0].health = size
        assert judge(state, 0) > modest


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("others", [2, 3])
def test_tokens_fill_every_place_but_the_last_which_is_kept_for_a_better_card(level, others):
    units = ["2/2 Ability (1): Summon a Sapling.", *["2/2"] * others]
    script = Script({"turns": 5, "aether": 1, "units": units, "hand": ["(6) 7/7"]})
    play_turn(script.state, level)
    script.run("p1.units.# = 4")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_race_that_is_being_lost_is_left_and_one_being_won_is_run(level):
    for health, enemy_health, enemies_left in ((9, 30, 0), (30, 9, 1)):
        me, enemy = {"turns": 6, "health": health, "units": ["5/5"]}, {"health": enemy_health, "units": ["5/2"]}
        script = Script(me, enemy | {"turns": 5})
        play_turn(script.state, level)
        script.run(f"p2.units.# = {enemies_left}")
