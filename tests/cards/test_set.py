"""The shape of the built-in set."""

import re
from collections import Counter
from itertools import permutations

import pytest

from game.catalog.library import built_in
from game.catalog.linking import unknown_tribes
from game.folders import ASSETS
from game.rules import abilities as a
from game.rules.cards import CARD_TYPES, RARITIES, REALM_WORDS, REALMS
from game.rules.descriptions import Kind, Who
from game.rules.walking import parts
from game.ui.theme import look_of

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


def test_twenty_five_cards_a_realm_and_thirty_neutral():
    assert Counter(card.realm for card in DECK_CARDS) == dict.fromkeys(RING, 25) | {"veil": 30}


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
    made = {made for card in DECK_CARDS for made in card.can_make}
    assert [card for card in EVERY_CARD if card.token and card not in made] == []


def test_no_card_describes_a_token_in_place():
    assert [card for card in EVERY_CARD if card.described] == []


def asks_for(card):
    return {part.tribe for part in parts(card.script) if isinstance(part, Who | Kind) and part.tribe}


@pytest.mark.parametrize("realm", RING)
def test_a_realm_rewards_staying_in_it_by_the_name_that_players_see(realm):
    word = look_of(realm).name.removeprefix("The ")
    assert word.lower() == REALM_WORDS[realm]
    assert any(word in asks_for(card) for card in of_realm(realm))
    assert [card for card in DECK_CARDS if card.is_a(word)] == of_realm(realm)


def test_every_tribe_has_members_and_a_card_that_rewards_it():
    members = Counter(tribe for card in DECK_CARDS for tribe in card.tribes)
    assert min(members.values()) >= 8
    assert members.keys() <= {tribe for card in DECK_CARDS for tribe in asks_for(card)}
    assert [tribe for card in EVERY_CARD for tribe in unknown_tribes(card, EVERY_CARD)] == []


def against_the_rule_sheet(part):
    match part:
        case a.TraitAura(trait=trait) | a.GiveTrait(trait=trait):
            return trait in ("attacks_twice", "ignores_guard", "ignores_stealth", "strikes_first", "ranged")
        case a.Remove(what=what):
            return "void" in what
        case a.Adjust(what=what):
            return what in ("burn_turns", "freeze_turns")
        case a.Freeze(turns=turns):
            return turns != 1
    return part == a.Break("relic") or isinstance(part, a.Ready | a.Win | a.ChangeRefill)


def test_no_card_contradicts_the_official_rules():
    assert [card for card in EVERY_CARD if any(map(against_the_rule_sheet, parts(card.script)))] == []


def test_text_is_written_as_it_is_printed():
    assert [card for card in EVERY_CARD if built_in().spec(card).text != card.text] == []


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


def test_the_assets_stay_under_55_mb():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < 55_000_000
