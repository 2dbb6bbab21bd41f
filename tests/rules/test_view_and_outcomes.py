from collections import Counter

import pytest

from game.rules.outcomes import outcomes
from game.rules.view import UNKNOWN, view_of
from tests.script import Script, on_play


def test_a_view_is_the_same_whatever_is_hidden():
    game = Script(p1={"hand": ["1/1"], "deck": ["2/2", "3/3"]}, p2={"hand": ["4/4"], "deck": ["5/5"]}, seed=5)
    other = game.state.clone()
    other.rng += 1
    other.players[0].deck.reverse()
    enemy = other.players[1]
    held = enemy.hand[0]
    enemy.hand[0], enemy.deck[0] = type(held)(held.uid, enemy.deck[0]), held.card
    assert view_of(other, 0) == view_of(game.state, 0)
    assert view_of(other, 1) != view_of(game.state, 1)


def test_a_view_keeps_ones_own_cards_and_every_count():
    game = Script(p1={"hand": ["1/1"], "deck": ["(3) 1/1", "(2) 1/1"]}, p2={"hand": ["4/4"] * 2})
    before = game.state.clone()
    view = view_of(game.state, 0)
    mine, theirs = view.state.players
    assert mine.hand == before.players[0].hand
    assert [card.cost for card in view.own_deck] == [2, 3]
    assert [piece.card for piece in theirs.hand] + mine.deck == [UNKNOWN] * 4
    assert game.state == before


def test_outcomes_weigh_every_way_the_picks_can_fall():
    game = Script(p1={"hand": [on_play("Deal 1 damage to a random enemy. " * 2)]}, p2={"units": ["1/1"]})
    before, odds = game.state.clone(), Counter()
    for outcome in outcomes(game.state, game.action("play 0")):
        odds[outcome.state.players[1].hero.health] += outcome.likelihood
    assert odds == pytest.approx({28: 0.25, 29: 0.75})
    assert game.state == before


def test_the_matchs_own_picks_reach_everyone_about_evenly():
    game = Script(
        p1={"hand": [on_play("Deal 1 damage to a random enemy unit. " * 20)] * 5}, p2={"units": ["1/100"] * 4}
    ).run(*["play 0"] * 5)
    assert all(60 < unit.health < 90 for unit in game.state.players[1].units)
