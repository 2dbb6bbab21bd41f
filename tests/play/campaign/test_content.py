"""The shipped decks, twists and ladder, and what a broken file of each says."""

import shutil
from collections import Counter
from itertools import combinations, pairwise

import pytest

from game.catalog.decks import deck_problems
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.folders import ASSETS
from game.play.campaign.content import FOLDER, HeadStart, campaign_content, read_content
from game.play.campaign.journey import SHARD_REALMS
from game.rules.cards import REALMS


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "campaign", ignore=shutil.ignore_patterns("[!e]*-*.toml"))


def test_every_realm_has_its_legal_decks():
    content = campaign_content()
    ids = [f"{realm}-{part}" for realm in SHARD_REALMS for part in (1, 2, 3, 4, "boss")]
    for deck_id in (*ids, "veil-1", "veil-2", "veil-boss"):
        deck = content.deck(deck_id)
        assert deck_problems(deck.cards) == []
        assert deck_id.startswith(deck.realm)
        assert deck.advice


def test_no_two_opponents_play_nearly_the_same_deck():
    decks = [deck for deck in campaign_content().decks.values() if "-" in deck.id]
    assert len({deck.name for deck in decks}) == len(decks)
    for one, other in combinations(decks, 2):
        assert (Counter(one.cards) - Counter(other.cards)).total() >= 8, (one.id, other.id)


def test_every_boss_has_a_twist_of_its_own():
    twists = [campaign_content().twist(realm) for realm in REALMS]
    names = [name for twist in twists for name in {*twist.opponent.card_names, *twist.player.card_names}]
    assert all(twist.opponent.card_names or twist.player.card_names for twist in twists)
    assert len(set(names)) == len(names)


def test_no_rung_of_the_ladder_is_easier_than_the_one_below():
    ladder = campaign_content().ladder
    assert len(ladder) == len(SHARD_REALMS) + 1
    for lower, higher in pairwise(ladder):
        for before, after in ((lower.duel, higher.duel), (lower.boss, higher.boss)):
            assert after != before
            assert after.health >= before.health
            assert len(after.card_names) >= len(before.card_names)
        assert len(higher.ally.card_names) <= len(lower.ally.card_names)


def test_the_campaigns_own_cards_are_tokens_and_everything_has_a_picture():
    content, ordinary = campaign_content(), {card.id for card in built_in()}
    own = [card for card in content.library if card.id not in ordinary]
    assert own
    assert all(card.token for card in own)
    for picture in [card.art for card in own]:
        assert list((ASSETS / "art" / "cards").glob(f"{picture}.*")), picture


def test_head_starts_add_up_within_the_rules_limits():
    both = HeadStart(-20, units=("A",) * 3) + HeadStart(-15, relic="B", units=("C",) * 3)
    assert (both.hero_health, both.relic, both.units) == (1, "B", ("A", "A", "A", "C", "C"))


def test_a_file_from_another_editor_reads_the_same(folder):
    path = folder / "twists.toml"
    text = path.read_text(encoding="utf-8").replace("opponent =", "Opponent =").replace("relic =", "Relic =")
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n\r\n").encode())
    assert read_content(folder).twists == campaign_content().twists


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("twists.toml", '[x]\nname = "X"\ntext = ""\nplayer = { hand = ["Sappling"] }', 'did you mean "Sapling"'),
        ("twists.toml", '[x]\nname = "X"\ntext = ""\nplayer = { deck = ["Nobody"] }', 'no card named "Nobody"'),
        ("twists.toml", '[x]\nname = "X"\ntext = ""\nopponent = { relic = "Sapling" }', "is a unit, not a relic"),
        ("twists.toml", "x = 3", "expected a table"),
        ("ladder.toml", "[0]\n[2]", "one for each number of shards"),
        ("ladder.toml", "[0]\nduel = { helth = 3 }", "helth"),
        ("story.toml", "prologue = []\nending = []\n[champions]", "the realm ember has none"),
        ("boons.toml", '[[card]]\nname = "X"\ntype = "relic"\ncost = 0', "one Relic for each of the ten realms"),
        ("tokens.toml", "[[card]", "not valid TOML"),
        ("decks/ember-1.toml", 'name = "X"\nrealm = "ember"\n[cards]', "at least 30 cards"),
    ],
)
def test_a_broken_file_is_named_with_its_cause(folder, name, text, cause):
    (folder / name).write_text(text, encoding="utf-8")
    with pytest.raises(CatalogError) as raised:
        read_content(folder)
    assert str(folder / name) in str(raised.value)
    assert cause in str(raised.value)
