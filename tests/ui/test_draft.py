"""A draft played with the mouse, from the title to its end."""

import random
import shutil
from collections import Counter

import pygame
import pytest

from game.cpu.levels import choose
from game.play.draft import run
from game.rules.actions import Concede
from game.rules.view import view_of
from game.storage.drafts import DraftResult, draft_results, waiting_draft
from game.storage.folder import DataFolder
from game.storage.history import list_matches
from game.ui.scenes.draft.bout import BoutScene
from game.ui.scenes.draft.ladder import LadderScene
from game.ui.scenes.draft.lobby import LobbyScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.scenes.title import TitleScene
from tests.storage.keeping import picture
from tests.storage.test_sets import install, switch
from tests.ui.test_monkey import Monkey, go_home


@pytest.fixture(autouse=True)
def lobby(driver, monkeypatch):
    monkeypatch.setattr(run, "LADDER", [rung._replace(level="easy") for rung in run.LADDER])
    random.seed(1)
    driver.open(TitleScene(driver.app))
    driver.push_button("Draft")


def pick(driver, count=30):
    for _ in range(count):
        driver.click(driver.scene.cards[0].rect.center)


def fight(driver):
    driver.push_button("Fight")
    scene = driver.scene if isinstance(driver.scene, BoutScene) else list(driver.app.scenes)[-2]
    driver.until(lambda: isinstance(driver.scene, MulliganScene))
    driver.push_button("Keep All")
    driver.settle()
    return scene


def decide(driver, *, won):
    scene = fight(driver)
    scene.do(Concede(scene.stage.viewer ^ won))
    driver.until(lambda: isinstance(driver.scene, EndingScene))
    driver.push_button("Continue")


def kill(driver, tmp_path):
    """The game starts again on what was on disk, with no chance to save."""
    app = driver.app
    app.folder.flush()
    shutil.copytree(app.folder.root, copy := tmp_path / f"after-{random.random()}")
    app.scenes.home()
    app.folder = DataFolder(copy)
    driver.push_button("Draft")
    driver.push_button("Continue")


def test_a_draft_from_its_first_pick_to_its_seventh_win(driver):
    app = driver.app
    driver.push_button("Begin")
    driver.push_button("Advice")
    advised = []
    for _ in range(30):
        advised.append(driver.scene.advised)
        driver.push_button(advised[-1].name)

    scene = fight(driver)
    while driver.scene is scene and scene.match.state.winner is None:
        driver.perform(choose(view_of(scene.match.state, scene.stage.viewer), "normal"))
        if driver.scene is scene:
            driver.settle()
    driver.until(lambda: isinstance(driver.scene, EndingScene))
    driver.push_button("Review")
    assert isinstance(driver.scene, ReviewScene)
    driver.push_button("Back")
    driver.push_button("Continue")
    draft = driver.scene.draft
    while not draft.is_over:
        decide(driver, won=draft.losses == 2)
    driver.draw()
    driver.push_button("Keep the Deck")
    driver.push_button("Deck Kept")
    driver.push_button("Finish")

    assert isinstance(driver.scene, LobbyScene)
    assert (draft_results(app.folder), waiting_draft(app.folder)) == ([DraftResult(7, 2)], None)
    assert [Counter(deck.cards) for deck in app.collection.shelf.legal_decks()] == [Counter(advised)]
    assert [each.own.deck for each in list_matches(app.folder)] == ["Drafted Deck"] * 9
    driver.push_button("Back")
    driver.push_button("History")
    driver.until(lambda: driver.scene.matches)
    driver.push_button("Review")
    assert isinstance(driver.scene, ReviewScene)


def test_a_kill_changes_no_offer_loses_no_move_and_undoes_no_loss(driver, tmp_path):
    driver.push_button("Begin")
    pick(driver, 7)
    before = driver.scene.draft, [each.card for each in driver.scene.cards]
    kill(driver, tmp_path)
    assert (driver.scene.draft, [each.card for each in driver.scene.cards]) == before

    pick(driver, 23)
    scene = fight(driver)
    driver.push_button("End Turn")
    driver.settle()
    kill(driver, tmp_path)
    driver.push_button("Resume Match")
    assert picture(driver.scene.match) == picture(scene.match)

    driver.scene.concede()
    kill(driver, tmp_path)
    assert (driver.scene.draft.losses, len(list_matches(driver.app.folder))) == (1, 1)
    assert driver.widget("Fight").enabled


def test_the_title_goes_back_to_the_draft_in_one_click(driver):
    driver.push_button("Begin")
    pick(driver, 2)
    draft = driver.scene.draft
    driver.app.scenes.home()
    driver.push_button("Continue Draft")
    assert driver.scene.draft == draft
    driver.push_button("Back")
    assert driver.widget("Continue").enabled


def test_a_double_click_or_a_held_key_picks_once(driver):
    driver.push_button("Begin")
    driver.double_click(driver.scene.cards[1].rect.center)
    third = driver.scene.cards[2].card
    driver.hesitate()
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_3, mod=0)
    assert driver.scene.draft.picks[1:] == [third.id]


def test_a_set_is_the_pool_and_the_draft_waits_while_it_is_switched_off(driver):
    collection = driver.app.collection
    installed, _ = install(collection)
    driver.scene.shown()
    driver.tick()
    driver.push_button("Built-in cards")
    assert not driver.widget("Begin").enabled
    driver.push_button(installed.contents.name)
    driver.push_button("Begin")
    for _ in range(30):
        driver.click(max(driver.scene.cards, key=lambda each: each.card.custom).rect.center)
    assert any(card.custom for card in driver.scene.draft.picked(collection.library))

    for on in (False, True):
        driver.push_button("Back")
        switch(collection, installed, on)
        driver.push_button("Continue")
        driver.draw()
        assert driver.widget("Fight").enabled == driver.widget("Keep the Deck").enabled == on


def test_retiring_keeps_the_wins_and_frees_the_slot(driver):
    for picks in (3, 30):
        driver.push_button("Begin")
        pick(driver, picks)
        if isinstance(driver.scene, LadderScene):
            decide(driver, won=True)
        driver.push_button("Retire")
        driver.push_button("Retire")
    driver.push_button("Finish")
    assert draft_results(driver.app.folder) == [DraftResult(1, 0)]
    assert driver.widget("Begin").enabled


@pytest.mark.parametrize("picks", [0, 28, 30])
def test_a_monkey_breaks_no_draft(driver, picks):
    driver.push_button("Begin")
    pick(driver, picks)
    monkey = Monkey(driver, picks)
    monkey.play_a_while(60)
    assert monkey.visited
    go_home(driver)
    assert not driver.app.folder.notices
