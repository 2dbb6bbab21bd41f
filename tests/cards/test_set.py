"""The shape of the built-in set."""

import re
from collections import Counter
from itertools import permutations

import pytest

from game.catalog.library import built_in
from game.folders import ASSETS
from game.rules.cards import CARD_TYPES, RARITIES, REALMS

EVERY_CARD = list(built_in())
DECK_CARDS = [card for card in EVERY_CARD if not card.token]

# Each realm bridges to the one before it and the one after; the last meets the first.
RING = ["ember", "storm", "shade", "frost", "tide", "wild", "void", "dawn", "stone", "forge"]
THEME = {
    "ember": "Burn",
    "storm": "Haste|On Attack",
    "shade": "Stealth|Destroy",
    "frost": "Freeze|Frozen",
    "tide": "Echo|[Dd]raw",
    "wild": "[Ss]ummon|other units|each friendly unit|enters play",
    "void": "Void|friendly unit dies|Destroy (a|another) friendly",
    "dawn": "[Hh]eal |healed|Silence",
    "stone": "Guard",
    "forge": "Weapon|Relic|Abilit",
}


def of_realm(realm):
    return [card for card in DECK_CARDS if card.realm == realm]


def test_eighteen_cards_a_realm_and_twenty_neutral():
    assert Counter(card.realm for card in DECK_CARDS) == dict.fromkeys(RING, 18) | {"veil": 20}


@pytest.mark.parametrize("realm", REALMS)
def test_a_realm_has_every_type_and_rarity_and_a_curve(realm):
    cards = of_realm(realm)
    assert {card.type for card in cards} == set(CARD_TYPES)
    assert {card.rarity for card in cards} == set(RARITIES)
    assert any(card.activated for card in cards)
    unit_costs = {card.cost for card in cards if card.type == "unit"}
    assert unit_costs >= {1, 2, 3, 4, 5}
    assert max(unit_costs) >= 8


@pytest.mark.parametrize("realm", RING)
def test_a_realm_plays_its_theme_and_bridges_to_its_neighbours(realm):
    def cards_about(theme):
        return sum(bool(re.search(THEME[theme], card.text)) for card in of_realm(realm))

    place = RING.index(realm)
    assert cards_about(realm) >= 10
    assert cards_about(RING[place - 1])
    assert cards_about(RING[(place + 1) % len(RING)])


def test_every_token_is_made_by_a_deck_card():
    made = {effect.ref.card for card in DECK_CARDS for effect in card.makes}
    assert [card for card in EVERY_CARD if card.token and card not in made] == []


def test_at_most_ten_cards_have_no_text():
    assert sum(not card.text for card in EVERY_CARD) <= 10


def test_no_two_cards_are_alike():
    printed = Counter(
        (card.type, card.cost, card.attack, card.health, card.durability, card.text) for card in EVERY_CARD
    )
    assert [each for each, copies in printed.items() if copies > 1] == []


def clauses(card):
    starts = r"(?<=\.) (?=(?:Guard|Haste|Stealth|Echo)\.|On \w+:|\w+ of Turn:|Ability \(|Passive:|When )"
    return set(re.split(starts, card.text)) - {""}


def can_backfire(clause):
    return bool(re.search(r"(Void|to) this unit\.|damage to your hero|On Play: Destroy (a friendly|all other)", clause))


def outclasses(better, worse):
    """No dearer, no smaller, all the same text, and nothing extra that could hurt its owner."""
    return (
        better.type == worse.type
        and better.cost <= worse.cost
        and all(getattr(better, stat) >= getattr(worse, stat) for stat in ("attack", "health", "durability"))
        and clauses(better) >= clauses(worse)
        and not any(can_backfire(clause) for clause in clauses(better) - clauses(worse))
    )


def test_no_card_is_strictly_worse_than_another():
    assert [pair for pair in permutations(DECK_CARDS, 2) if outclasses(*pair)] == []


def test_text_fits_the_frame():
    assert [card for card in EVERY_CARD if len(card.text) > 105] == []


def test_rules_words_have_their_capitals():
    lower = (
        r"\b(burn\w*|freeze|frozen|void\w*|guard|haste|stealth|silence\w*|destroy|weapon|relic|world|health|aether)\b"
    )
    assert [card for card in EVERY_CARD if re.search(lower, card.text)] == []


def test_every_card_has_its_own_line_of_flavour():
    assert [card for card in EVERY_CARD if not 0 < len(card.flavor) <= 90] == []
    assert len({card.flavor for card in EVERY_CARD}) == len(EVERY_CARD)


def test_every_card_has_a_picture():
    assert [card.id for card in EVERY_CARD if not (ASSETS / "art" / "cards" / f"{card.id}.jpg").is_file()] == []


def test_the_assets_stay_under_40_mb():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < 40_000_000
