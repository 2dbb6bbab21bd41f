"""The starter, bridge and tuned decks."""

from collections import Counter
from itertools import combinations

import pytest

from game.catalog.decks import built_in_decks, deck_families, deck_problems, starter_decks
from game.rules.cards import CARD_TYPES, REALMS
from tests.cards.test_set import RING


def each_of(decks):
    return pytest.mark.parametrize("deck", decks, ids=lambda deck: deck.id)


def test_one_deck_a_realm():
    assert [(deck.id, deck.realm) for deck in starter_decks()] == [
        (realm, realm) for realm in REALMS if realm != "veil"
    ]


def test_no_two_decks_answer_to_one_name():
    assert len({name for deck in built_in_decks() for name in (deck.id, deck.name)}) == 2 * len(built_in_decks())


@each_of(built_in_decks())
def test_a_deck_is_thirty_legal_cards_with_advice(deck):
    assert len(deck.cards) == 30
    assert deck_problems(deck.cards) == []
    assert 0 < len(deck.advice) <= 110


@each_of(starter_decks())
def test_a_starter_shows_off_its_realm(deck):
    own = [card for card in deck.cards if card.realm == deck.realm]
    assert len(own) >= 24
    assert {card.type for card in own} == set(CARD_TYPES)
    assert {card.rarity for card in own} >= {"legendary", "mythic"}


def test_one_deck_a_bridge():
    bridges = {f"{realm}-{after}" for realm, after in zip(RING, [*RING[1:], RING[0]], strict=True)}
    assert {deck.id for deck in deck_families()["bridge"]} == bridges


@each_of(deck_families()["bridge"])
def test_a_bridge_deck_draws_on_both_its_realms_and_no_other(deck):
    realms = Counter(card.realm for card in deck.cards if card.realm != "veil")
    assert "-".join(realm for realm, _ in realms.most_common()) == deck.id
    assert deck.id.startswith(deck.realm)
    assert min(realms.values()) >= 8


def test_the_six_tuned_decks_have_little_in_common():
    decks = deck_families()["tuned"]
    assert len({deck.realm for deck in decks}) == len(decks) == 6
    assert max((Counter(one.cards) & Counter(other.cards)).total() for one, other in combinations(decks, 2)) <= 8
