"""The ten starter decks."""

import pytest

from game.catalog.decks import deck_problems, starter_decks
from game.rules.cards import CARD_TYPES, REALMS

each_deck = pytest.mark.parametrize("deck", starter_decks(), ids=lambda deck: deck.id)


def test_one_deck_a_realm():
    assert [(deck.id, deck.realm) for deck in starter_decks()] == [
        (realm, realm) for realm in REALMS if realm != "veil"
    ]
    assert len({deck.name for deck in starter_decks()}) == len(starter_decks())


@each_deck
def test_a_deck_is_thirty_legal_cards_with_advice(deck):
    assert len(deck.cards) == 30
    assert deck_problems(deck.cards) == []
    assert 0 < len(deck.advice) <= 110


@each_deck
def test_a_deck_shows_off_its_realm(deck):
    own = [card for card in deck.cards if card.realm == deck.realm]
    assert len(own) >= 24
    assert {card.type for card in own} == set(CARD_TYPES)
    assert {card.rarity for card in own} >= {"legendary", "mythic"}
