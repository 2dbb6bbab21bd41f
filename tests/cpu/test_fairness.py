"""Hidden cards never change a choice, and nor does anything else outside the view."""

import os
import pickle
import subprocess
import sys
from random import Random

import pytest

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.cpu.guessing import guesses
from game.cpu.levels import LEVELS, choose
from game.rules.engine import apply, new_match
from game.rules.state import HouseRules, Piece
from game.rules.view import UNKNOWN, view_of
from tests.strategies import random_position


def match_after(actions, seed):
    decks = [deck.cards for deck in Random(seed).sample(starter_decks(), 2)]
    state, _ = new_match(decks, seed, HouseRules(mulligan=True))
    for _ in range(actions):
        apply(state, choose(view_of(state, state.active), "normal"))
    return state


@pytest.fixture(scope="module")
def states():
    played = [match_after(actions, seed) for seed, actions in enumerate((0, 14, 20, 24, 27, 30))]
    return played + [random_position(Random(seed)) for seed in range(3)]


def with_other_secrets(state, chance):
    other, cards = state.clone(), list(built_in())
    me, enemy = other.players[other.active], other.players[1 - other.active]
    other.rng = chance.getrandbits(64)
    chance.shuffle(me.deck)
    enemy.deck = chance.choices(cards, k=len(enemy.deck))
    enemy.hand = [Piece(piece.uid, chance.choice(cards)) for piece in enemy.hand]
    return other


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_the_choice(states, level):
    chance = Random(1)
    for state in states:
        twin = with_other_secrets(state, chance)
        assert choose(view_of(twin, twin.active), level) == choose(view_of(state, state.active), level)


@pytest.mark.parametrize("level", LEVELS)
def test_thinking_leaves_the_view_as_it_was(states, level):
    for state in states[:3]:
        view = view_of(state, state.active)
        choose(view, level)
        assert view == view_of(state, state.active)


def test_another_process_asked_in_another_order_chooses_alike(states):
    questions = [(view_of(state, state.active), level) for state in states for level in LEVELS]
    program = (
        "import pickle, sys; from game.cpu.levels import choose;"
        "sys.stdout.buffer.write(pickle.dumps([choose(*each) for each in pickle.load(sys.stdin.buffer)]))"
    )
    answers = subprocess.check_output(
        [sys.executable, "-c", program], input=pickle.dumps(questions[::-1]), env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert pickle.loads(answers)[::-1] == [choose(*question) for question in questions]


def test_a_guess_fills_in_every_hidden_card(states):
    view = view_of(states[3], states[3].active)
    worlds = [guess.applied_to(view.state) for guess in guesses(view, 3)]
    hands = {tuple(piece.card.id for piece in world.players[1 - view.seat].hand) for world in worlds}
    assert len(hands) > 1
    assert all(UNKNOWN.id not in hand for hand in hands)
    assert sorted(card.id for card in worlds[0].players[view.seat].deck) == sorted(card.id for card in view.own_deck)
