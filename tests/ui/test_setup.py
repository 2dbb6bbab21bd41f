"""Setting up a match: its rules, who goes first, and a random opposing deck."""

import random

import pytest

from game.rules.state import OFFICIAL_RULES, HouseRules
from game.storage.settings import load_settings
from game.ui.glossary import HOUSE_RULES
from game.ui.scenes.result import ResultScene
from game.ui.scenes.setup import SetupScene


@pytest.fixture
def setup(driver):
    random.seed(1)
    return driver.open(SetupScene(driver.app))


def begun(driver):
    scene = driver.scene
    driver.push_button("Begin")
    setup = next(each for each in driver.app.scenes if hasattr(each, "match")).match.setup
    driver.app.scenes.return_to(scene)
    return setup


def test_a_match_is_official_and_tossed_for_unless_the_player_says_otherwise(driver, setup):
    setups = [begun(driver) for _ in range(8)]
    assert {each.rules for each in setups} == {OFFICIAL_RULES}
    assert {each.seats[0].name for each in setups} == {"You", "The CPU"}


def test_balanced_is_an_even_start_and_a_mulligan(driver, setup):
    driver.push_button("Balanced")
    assert begun(driver).rules == HouseRules(even_start=True, mulligan=True)
    driver.push_button("Custom")
    assert [each.label for each in driver.scene.widgets[:-1] if each.value.get()] == ["Mulligan", "Even start"]


def test_every_house_rule_has_a_switch():
    assert set(HOUSE_RULES) == set(HouseRules.__struct_fields__)


def test_custom_rules_are_played_and_outlast_a_preset(driver, setup):
    custom = HouseRules(free_order=True, no_fatigue=True)
    for label in ("Custom", "Free order", "No fatigue"):
        driver.push_button(label)
    driver.draw()
    driver.push_button("Done")
    assert begun(driver).rules == custom
    driver.push_button("Official")
    assert begun(driver).rules == OFFICIAL_RULES
    assert load_settings(driver.app.folder).custom_rules == custom
    for label in ("Custom", "Done"):
        driver.push_button(label)
    assert begun(driver).rules == custom


@pytest.mark.parametrize(
    ("labels", "first"), [(["First"], "You"), (["Second"], "The CPU"), (["2 Players", "Second"], "Player 2")]
)
def test_the_order_chosen_is_the_order_played(driver, setup, labels, first):
    for label in labels:
        driver.push_button(label)
    assert {begun(driver).seats[0].name for _ in range(5)} == {first}


def test_a_rematch_keeps_the_order_chosen(driver, setup):
    for label in ("Second", "Begin"):
        driver.push_button(label)
    for _ in range(4):
        driver.settle()
        driver.scene.concede()
        driver.until(lambda: isinstance(driver.scene, ResultScene))
        driver.push_button("Rematch")
        assert driver.scene.match.people == [1]


def test_a_random_opposing_deck_is_never_ones_own_and_ends_when_one_is_picked(driver, setup):
    for label in ("First", "Random"):
        driver.push_button(label)
    driver.draw()
    others = {begun(driver).seats[1].deck.id for _ in range(15)}
    assert len(others) > 4
    assert driver.app.settings.own_deck not in others
    driver.click(setup.pickers[1].tiles[3].rect.center)
    assert {begun(driver).seats[1].deck for _ in range(3)} == {setup.pickers[1].showing[3]}
