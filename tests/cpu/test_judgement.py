"""The learned evaluation, and the foolish play that it must avoid."""

from random import Random

import pytest

from game.cpu.evaluation import keen_score, score
from game.cpu.levels import LEVELS
from game.cpu.network import Layers, Network
from tests.cpu.turns import play_turn
from tests.script import Script


def test_packed_weights_come_to_what_floats_do():
    dice = Random(1)

    def numbers(count, size=1):
        return [dice.uniform(-size, size) for _ in range(count)]

    layers = Layers([numbers(7) for _ in range(20)], numbers(7), numbers(7), 0.5)
    for size in (0, 1, 30, 10_000):
        inputs = numbers(20, size)
        sums = [bias + sum(x * row[unit] for x, row in zip(inputs, layers.hidden, strict=True))
                for unit, bias in enumerate(layers.biases)]  # fmt: skip
        wanted = 0.5 + sum(max(0, each) * weight for each, weight in zip(sums, layers.output, strict=True))
        assert Network(layers)(inputs) == pytest.approx(wanted, rel=1e-3, abs=0.02)


@pytest.mark.parametrize("judge", [score, keen_score])
def test_a_unit_larger_than_any_in_training_is_still_worth_having(judge):
    state = Script({"units": ["9/9"]}, {"units": ["3/3"]}).state
    modest = judge(state, 0)
    for size in (99, 10**6, 10**15):
        state.players[0].units[0].attack = state.players[0].units[0].health = size
        assert judge(state, 0) > modest


@pytest.mark.parametrize(
    ("level", "hand", "units"), [*((each, ["(6) 7/7"], 4) for each in LEVELS[1:]), ("normal", [], 5)]
)
def test_the_last_place_is_kept_for_a_better_card(level, hand, units):
    script = Script(
        {"turns": 5, "aether": 1, "units": ["2/2 Ability (1): Summon a Sapling.", *["2/2"] * 3], "hand": hand}
    )
    play_turn(script.state, level)
    script.run(f"p1.units.# = {units}")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_race_that_is_being_lost_is_left_and_one_being_won_is_run(level):
    for health, enemy_health, enemies_left in ((9, 30, 0), (30, 9, 1)):
        me, enemy = {"turns": 6, "health": health, "units": ["5/5"]}, {"health": enemy_health, "units": ["5/2"]}
        script = Script(me, enemy | {"turns": 5})
        play_turn(script.state, level)
        script.run(f"p2.units.# = {enemies_left}")
