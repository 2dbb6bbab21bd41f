"""What holds for any script that the types allow."""

import pickle
import random

import pytest

from game.rules.engine import apply, new_match, resolve
from game.rules.legal import legal_actions, refusal
from game.rules.state import Piece
from game.rules.view import view_of
from tests.rules.any_script import any_decks
from tests.rules.test_properties import assert_passives_hold, assert_within_limits, conceivable_actions
from tests.strategies import random_action, random_rules

SEEDS = range(30)
LONGEST = 150


def positions(seed):
    """Each state with the action about to be done in it."""
    chance = random.Random(seed)
    state, _ = new_match(any_decks(seed), seed, random_rules(chance))
    for _ in range(LONGEST):
        if state.winner is not None:
            return
        action = random_action(chance, state)
        yield state, action
        apply(state, action)


@pytest.mark.parametrize("seed", SEEDS)
def test_limits_and_passives_hold_and_a_clone_plays_alone_and_the_same(seed):
    twin = None
    for state, action in positions(seed):
        assert twin is None or twin == state
        assert (state.phase == "choose") == (state.choice is not None)
        assert state.choice is None or len(state.choice.options) > 1
        assert_within_limits(state)
        assert_passives_hold(state)
        twin, before = state.clone(), state.clone()
        steps = [event.step for event in apply(twin, action)]
        assert steps == sorted(steps)
        assert state == before


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_an_action_is_refused_unless_it_is_listed(seed):
    for count, (state, _) in enumerate(positions(seed)):
        if count % 5 == 0 and state.phase != "mulligan":
            legal = set(legal_actions(state))
            assert {each for each in legal.union(conceivable_actions(state)) if not refusal(state, each)} == legal


def with_other_secrets(state, seat, chance):
    """The same to that seat's eyes, with another generator, other decks' orders and other cards for the enemy."""
    other = state.clone()
    other.rng += 1
    enemy = other.players[1 - seat]
    cards = enemy.deck + other.players[seat].deck + [piece.card for piece in enemy.hand]
    chance.shuffle(other.players[seat].deck)
    enemy.deck = [chance.choice(cards) for _ in enemy.deck]
    enemy.hand = [Piece(piece.uid, chance.choice(cards)) for piece in enemy.hand]
    other.restless = True
    return other


@pytest.mark.parametrize("seed", SEEDS[:15])
def test_a_view_tells_no_secret_and_can_be_played_in_another_process(seed):
    chance = random.Random(seed)
    for state, action in positions(seed):
        for seat in (0, 1):
            assert view_of(with_other_secrets(state, seat, chance), seat) == view_of(state, seat)
        view = view_of(state, state.active)
        if state.choice and chance.random() < 0.1:
            view = pickle.loads(pickle.dumps(view))
        resolve(view.state, action)
