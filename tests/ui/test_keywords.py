from typing import get_args

import pytest
from msgspec import Struct
from pygame import Vector2

from game.catalog.library import built_in
from game.play.traits import TRAITS
from game.rules import abilities
from game.rules.cards import Card
from game.rules.descriptions import Trait
from game.ui.card_filter import CardFilter
from game.ui.draw import tips
from game.ui.draw.pictures import baked_files
from game.ui.glossary import terms_on
from game.ui.keywords import KEYWORD_TABLE, MECHANIC_TABLE, TRAIT_ICONS, keywords_on
from game.ui.rules_text import bold_spans, clause_by_clause, names_on
from game.ui.scenes.campaign.tokens import CardButton
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.scenes.panels import LandscapeScene
from game.ui.table import inspector
from game.ui.table.spots import table_spots
from game.ui.table.table import Table
from game.ui.widgets.card_list import CardList
from tests.matches import staged
from tests.script import Script

DIGGER, RUBBLE = (next(card for card in built_in() if card.name == name) for name in ("Quarry Digger", "Rubble Guard"))


def card_of(short, **tokens):
    return Script(p1={"hand": [short]}, tokens=tokens).state.players[0].hand[0].card


def test_every_row_has_its_icon_and_sound_and_every_keyword_of_the_rules_has_a_row(driver):
    assert set(get_args(abilities.Keyword)) <= set(KEYWORD_TABLE)
    for row in KEYWORD_TABLE.values():
        assert f"icon/{row.icon}" in baked_files()
        driver.app.audio.play(row.sound)  # raises for a sound that there is not


def test_every_trait_has_its_words_and_every_mechanic_its_icon():
    assert set(get_args(Trait)) == set(TRAITS) == set(TRAIT_ICONS)
    icons = {*TRAIT_ICONS.values(), *(row.icon for row in MECHANIC_TABLE.values())}
    assert {f"icon/{icon}" for icon in icons} <= set(baked_files())


def test_a_mechanic_is_explained_beside_the_card_that_uses_it():
    card = card_of("1/1 When you discard this card, gain 2 Armour.")
    assert [term.title for term in terms_on(card)] == ["Armour", "When discarded"]


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("Guard. Echo.", ["guard", "echo"]),
        ("Passive: Your burning units have Haste.", ["haste", "burn"]),
        ("On Play: Draw a card for each Burn on all enemies.", ["burn", "draw"]),
        ("When a unit is healed, destroy a random frozen unit.", ["freeze", "destroy", "heal"]),
        ("When you draw a card, deal 1 damage to all voided units.", ["void", "draw"]),
        ("On Play: Summon a Frozen Void Guard.", ["summon"]),
    ],
)
def test_keywords_come_from_the_script_and_not_from_names(text, keywords):
    assert keywords_on(card_of(f"1/1 {text}", **{"Frozen Void Guard": "1/1 Haste."})) == keywords


def test_a_keyword_is_found_inside_a_class_that_the_screen_has_never_heard_of():
    class Novelty(Struct, frozen=True):
        inner: tuple

    sentence = abilities.Sentence(Novelty((abilities.Draw(1), "guard")))
    script = abilities.Script(abilities=(abilities.Ability("on_play", (sentence,)),))
    assert keywords_on(Card(id="new", name="New", type="unit", cost=1, script=script)) == ["guard", "draw"]


def test_terms_are_bold_but_not_within_a_name():
    text = "Guard. On Play: Summon a Rubble Guard. Ability (2): Silence it."
    bold = [text[span.start : span.stop] for span in bold_spans(text, names_on(DIGGER))]
    assert bold == ["Guard", "On Play:", "Summon", "Ability (2):", "Silence"]


def test_each_ability_and_passive_starts_a_line():
    lines = ["Guard. Haste.", "On Play: Draw a card. Gain 1 Aether.", "Passive: Your units have +1/+0."]
    assert clause_by_clause(card_of(f"1/1 {' '.join(lines)}")).splitlines() == lines


def test_the_guard_filter_finds_guards_and_not_who_summons_one():
    found = CardFilter(picks={"keyword": {"guard"}}).apply(built_in())
    assert DIGGER not in found
    assert {card for card in built_in() if "guard" in card.script.keywords and not card.token} <= set(found)


def test_every_card_that_makes_another_has_it_among_its_tips():
    for card in built_in():
        assert {term.card for term in terms_on(card)} >= {effect.ref.card for effect in card.makes} - {card}


@pytest.fixture
def tipped(monkeypatch):
    """The terms that get drawn."""
    terms, tip = [], tips.tip
    monkeypatch.setattr(tips, "tip", lambda canvas, term: terms.append(term) or tip(canvas, term))
    return terms


def test_a_token_is_shown_at_a_trader_or_as_a_reward(driver, tipped):
    CardButton(DIGGER, (900, 500), 0.72, print).draw_tip(driver.app.window.canvas)
    assert tipped[-1].card is RUBBLE


def test_a_token_is_shown_in_a_list(driver, tipped):
    listing = CardList(driver.app.window.canvas.bounds, {DIGGER: 1})
    listing.hover(Vector2(100, 10))
    listing.draw_tip(driver.app.window.canvas)
    assert tipped[-1].card is RUBBLE


def test_a_token_is_shown_in_a_mulligan(driver, tipped):
    driver.open(LandscapeScene(driver.app))
    scene = driver.open(MulliganScene(driver.app, Script(p1={"hand": ["@Quarry Digger"]}).state, print, print))
    driver.move(scene.widgets[0].rect.center)
    driver.draw()
    assert tipped[-1].card is RUBBLE


def hover(driver, match, kind, key):
    table = Table(match, driver.app.audio, driver.app.settings)
    spot = next(spot for spot in table_spots(table.stage) if spot[:2] == (kind, key))
    inspector.draw_details(driver.app.window.canvas, table, spot)


def test_a_token_is_shown_in_the_hand_and_on_the_table(driver, tipped):
    sower = "1/1 On Death: Summon a Sapling."
    match = staged({"hand": [sower], "units": [sower]})
    player = match.state.players[0]
    hover(driver, match, "card", player.hand[0].uid)
    hover(driver, match, "figure", player.units[0].uid)
    assert [term.card.name for term in tipped if term.card] == ["Sapling"] * 2


def test_a_frozen_hero_is_not_said_to_strike_back(driver, tipped):
    hover(driver, staged({"frozen": True}), "figure", 0)
    assert tipped[-1].title.startswith("Frozen")
    assert "strikes back" not in tipped[-1].text


def test_a_token_is_shown_in_the_collection(driver, tipped):
    browser = driver.open(CollectionScene(driver.app)).browser
    browser.filter.search = DIGGER.name
    browser.refresh()
    driver.move(browser.cells[0].rect.center)
    driver.draw()
    assert [term.card for term in tipped] == [RUBBLE]
