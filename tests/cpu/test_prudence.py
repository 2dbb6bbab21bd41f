"""No level dies by its own hand, and those above `easy` do not draw themselves out of a won game."""

from random import Random

import pytest

from game.cpu.levels import LEVELS
from game.rules.actions import END_TURN
from game.rules.engine import apply
from game.rules.events import ChancePicked
from game.rules.outcomes import outcomes
from tests.cpu.turns import play_turn
from tests.script import Script
from tests.strategies import random_position

CAMELS = ["@Caravan Camel"] * 12
SUICIDES = {
    "a Relic that draws from an empty deck": (
        {"deck": [], "health": 1, "hand": ["@Pearl of Foresight", "@Kindling Sprite"]},
        {"deck": [], "health": 1},
    ),
    "a sacrifice that leaves Burn enough": (
        {
            "deck": CAMELS,
            "health": 8,
            "burn": 7,
            "turns": 5,
            "relic": "@Grimoire of Debts",
            "hand": ["@Marrowhorn Fiend"],
            "units": [{"name": "@Tithe Collector", "health": 3}],
        },
        {"deck": CAMELS, "health": 23, "units": ["@Ashvow Zealot", "@Brandtail Scorpion"]},
    ),
    "an End of Turn": ({"health": 2, "hand": ["9/9 End of Turn: Deal 2 damage to your hero."]}, {}),
    "Burn on itself, when all seems lost": (
        {"health": 1, "hand": ["9/9 On Play: Burn your hero."]},
        {"units": ["5/5"]},
    ),
    "the enemy's Start of Turn": (
        {"health": 1, "hand": ["9/9"]},
        {"relic": "relic Start of Turn: Deal 1 damage to the enemy hero for each enemy unit."},
    ),
    "one chance in seven": (
        {"health": 1, "hand": ["9/9 End of Turn: Deal 1 damage to a random character."]},
        {"units": ["0/9"] * 4},
    ),
}
WON_GAMES = {
    "the next draw would be fatal": ({"deck": CAMELS[:1], "health": 1, "aether": 1, "units": ["@Inkwell Octopus"]}, 8),
    "the win is three turns off": (
        {"deck": CAMELS[:1], "health": 4, "units": ["2/2", "0/1 Ability (0): Draw a card."]},
        8,
    ),
    "a Relic would draw every turn": (
        {"deck": ["(99) 1/1"] * 3, "health": 2, "units": ["2/2"], "hand": ["relic End of Turn: Draw a card."]},
        8,
    ),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", SUICIDES)
def test_a_turn_that_passing_survives_is_survived(name, level):
    for seed in range(12 if "chance" in name else 1):
        state = Script(*SUICIDES[name], seed=seed).state
        play_turn(state, level)
        assert state.winner != 1


@pytest.mark.parametrize("level", LEVELS)
def test_it_is_so_with_random_cards(level):
    tried = 0
    for seed in range(10, 20) if level in ("hard", "master") else range(60):
        state = random_position(Random(seed))
        seat = state.active
        state.players[seat].hero.health, state.players[seat].deck = 1 + seed % 3, []
        if state.winner is None and state.phase not in ("mulligan", "choose"):
            passed = next(outcomes(state, END_TURN))
            is_unsure = passed.state.choice or any(isinstance(each, ChancePicked) for each in passed.events)
            if passed.state.winner is None and not is_unsure:
                tried += 1
                play_turn(state, level)
                assert state.winner != 1 - seat, seed
    assert tried > 3


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("name", WON_GAMES)
def test_a_won_game_is_not_drawn_away(name, level):
    side, health = WON_GAMES[name]
    state = Script(side, {"deck": CAMELS, "health": health, "hand": [], "turns": 0}).state
    while state.winner is None:
        play_turn(state, level)
        if state.winner is None:
            apply(state, END_TURN)
    assert state.winner == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_harm_that_the_win_comes_before_is_accepted(level):
    state = Script({"health": 1, "units": ["3/3 On Attack: Burn your hero."] * 2}, {"health": 6}).state
    play_turn(state, level)
    assert state.winner == 0


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_last_cards_are_drawn_when_that_costs_no_game(level):
    script = Script({"deck": CAMELS[:3], "units": ["3/3 Ability (0): Draw a card."]}, {"health": 9})
    assert "use p1.u0" in play_turn(script.state, level)
