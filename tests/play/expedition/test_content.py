"""What cards/expedition/ holds, and what is said when it is broken."""

import shutil
from random import Random

import pytest

from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.folders import ASSETS
from game.play.expedition import events
from game.play.expedition.content import FOLDER, expedition_content, read_content
from game.play.expedition.kinds import is_power, is_trinket, is_upgraded


@pytest.fixture
def content():
    return expedition_content()


def test_there_is_as_much_as_the_manual_says(content):
    assert [len(each) for each in (content.champions, content.treasures, content.events, content.tiers)] == [
        10,
        40,
        25,
        10,
    ]
    assert all(map(is_trinket, content.treasures))
    powers = {content.library.named(champion.power) for champion in content.champions.values()}
    assert len(powers) == 10
    assert all(is_power(power) and power.activated for power in powers)


def test_every_card_and_event_has_a_picture_and_no_deck_may_hold_the_cards(content):
    own = [card for card in content.library if not built_in().find(card.id)]
    pictures = {path.stem for path in (ASSETS / "art" / "cards").iterdir()}
    assert {card.art for card in own} | {event.art for event in content.events.values()} <= pictures
    assert all(card.token for card in own)


def test_every_theme_fills_a_bundle(content):
    assert [theme.name for theme in content.themes if sum(map(theme.fits, content.rewards)) < 6] == []


def test_a_card_that_fights_a_theme_is_not_of_it(content):
    themes = {theme.name: theme for theme in content.themes}
    for name, card_id in (("Smiths and Squires", "scrapjaw-hyena"), ("Hold the Line", "wallbreak-albatross")):
        assert not themes[name].fits(content.card(card_id))


def test_every_event_has_a_way_out_for_the_poor_and_the_dying(content):
    for key, event in content.events.items():
        assert any(option.coins >= 0 and not events.harm_of(option, content) for option in event.option), key


def test_an_upgrade_shows_on_the_card(content):
    plain, better = content.card("soot-newt"), content.card("soot-newt^stalwart")
    assert (better.name, better.health, better.text) == ("Stalwart Soot Newt", plain.health + 3, f"Guard. {plain.text}")
    assert "guard" in better.script.keywords
    assert (is_upgraded(better), is_upgraded(plain), better.art) == (True, False, "soot-newt")


@pytest.mark.parametrize(
    "card_id",
    ["pebbleback^stalwart", "soot-newt^nimble", "soot-newt^keen", "doubt^mighty", "soot-newt^lost", "lost^mighty"],
)
def test_an_upgrade_that_does_not_fit_is_no_card(content, card_id):
    assert content.card(card_id) is None


@pytest.mark.parametrize("card_id", ["pebbleback", "reedrunner-rat"])
def test_no_upgrade_hides_a_guard(content, card_id):
    offered = list(content.upgrades_of(content.card(card_id), Random(1)))
    assert offered
    assert not any({"guard", "stealth"} <= card.script.keywords for card in offered)


def test_an_upgraded_card_keeps_all_that_it_did(content):
    dice = Random(1)
    for plain in dice.sample(content.rewards, 40):
        for better in [next(content.upgrades_of(plain, dice), None)] if plain.type != "world" else []:
            assert plain.script.keywords <= better.script.keywords, better.name
            assert len(better.passives) == len(plain.passives), better.name
            assert set(plain.tribes) < set(better.tribes)
            sentences = [sum(len(each.sentences) for each in card.script.abilities) for card in (plain, better)]
            assert sentences[0] <= sentences[1], better.name
            assert list(content.upgrades_of(better, dice)) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("champions", '"Soot Newt"', '"Soot Knewt"', 'did you mean "Soot Newt"'),
        ("champions", "[ember]", "[lava]", "lava"),
        ("realms", "ember-4", "ember-9", 'no deck named "ember-9"'),
        ("events", "Deal 9 damage", "Deal 9 dammage to nobody", "the-coffer-that-breathes"),
        ("events", "a Doubt", "a Qualm", "Qualm"),
        ("tiers", "healing =", "heeling =", '"heeling" is not a key'),
        ("legs", '"camp"', '"picnic"', "picnic"),
        ("upgrades", '"Guard."', '"On Play: Juggle 3 moons."', "no card can take it"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(tmp_path, file, old, new, words):
    path = shutil.copytree(FOLDER, tmp_path / "expedition") / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(CatalogError) as raised:
        read_content(path.parent)
    assert f"{file}.toml" in str(raised.value)
    assert words in str(raised.value)


def test_files_from_another_editor_read_the_same(tmp_path, content):
    folder = shutil.copytree(FOLDER, tmp_path / "expedition")
    for path in folder.iterdir():
        text = path.read_text(encoding="utf-8").replace("label =", "Label =").replace("rows =", "ROWS =")
        path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    read = read_content(folder)
    assert (read.events, read.road, read.champions) == (content.events, content.road, content.champions)
