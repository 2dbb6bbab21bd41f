"""The builder's Improve button. Games are decided at once, by how many Caravan Camels a side drew."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.catalog.decks import deck_of, deck_problems, starter_decks
from game.catalog.library import built_in
from game.cpu.brewing import brew
from game.ui.scenes.decks import improving, trial
from game.ui.scenes.decks.builder import BuilderScene
from game.ui.scenes.decks.improving import ImproveScene

STARTER = starter_decks()[0]


def dealt_and_decided(decks, _levels, seed, _rules):
    drawn = [tuple(card.id for card in Random(seed).sample(deck, 10)) for deck in decks]
    first, second = (cards.count("caravan-camel") for cards in drawn)
    return SimpleNamespace(drawn=drawn, winner=int(second > first), health=(10 * first, 10 * second))


@pytest.fixture
def builder(driver, monkeypatch):
    monkeypatch.setattr(improving, "GAMES", 200)
    monkeypatch.setattr(brew, "play_game", dealt_and_decided)
    deck = driver.app.collection.shelf.add(deck_of("Mine", Counter(STARTER.cards)))
    return driver.open(BuilderScene(driver.app, deck, trial.Tester(driver.app)))


def searched(driver):
    driver.until(lambda: not driver.scene.brew.running)
    driver.draw()
    return driver.scene


def test_the_ticked_swaps_are_made_saved_and_undone(driver, builder):
    driver.push_button("Improve")
    scene = searched(driver)
    kept = scene.swaps[1:]
    assert kept
    assert {swap.into.realm for swap in scene.swaps} <= {STARTER.realm, "veil"}
    assert f"{scene.brew.after.rate:.0%} with every swap" in scene.verdict()[0]
    driver.click(scene.rows[0].tick.rect.center)
    driver.push_button("Make the Swaps")
    assert driver.scene is builder
    wanted = Counter(STARTER.cards) - Counter(swap.out for swap in kept) + Counter(swap.into for swap in kept)
    assert Counter(driver.app.collection.shelf.current(builder.deck).cards) == wanted
    assert deck_problems(builder.deck.cards) == []
    driver.push_button("Undo")
    assert builder.copies == Counter(STARTER.cards)


def test_leaving_changes_nothing(driver, builder):
    driver.push_button("Improve")
    assert searched(driver).swaps
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is builder
    assert builder.copies == Counter(STARTER.cards)


def test_it_can_look_in_any_realm_and_search_again(driver, builder):
    driver.push_button("Improve")
    scene, wolf = driver.scene, built_in()["rimefang-wolf"]
    assert wolf not in scene.brew.recipe.pool
    driver.click(scene.widgets[2].stops()[1].center)
    first = searched(driver).brew.recipe
    assert wolf in first.pool
    driver.push_button("Search Again")
    assert scene.brew.recipe.seed != first.seed


def test_an_unfinished_deck_is_refused(driver, builder):
    builder.remove(STARTER.cards[0])
    driver.push_button("Improve")
    assert not isinstance(driver.scene, ImproveScene)
