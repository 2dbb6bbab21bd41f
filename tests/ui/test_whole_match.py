"""From the title screen to the result, by mouse alone."""

import random

import pytest

from game.cpu.levels import choose
from game.rules.view import view_of
from game.ui.scenes.match import MatchScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.title import TitleScene


def play_to_the_end(driver):
    scene = driver.scene
    driver.settle()
    while driver.scene is scene:
        state, moves = scene.match.state, len(scene.match.moves)
        action = choose(view_of(state, state.active), "normal")
        driver.perform(action)
        assert type(scene.match.moves[moves].action) is type(action)
        driver.draw()
        if driver.scene is scene:
            driver.settle()


@pytest.mark.parametrize("seed", [1, 2])
def test_a_newcomer_plays_a_match_and_asks_for_a_rematch(driver, seed):
    random.seed(seed)
    driver.open(TitleScene(driver.app))
    driver.push_button("Play")
    assert isinstance(driver.scene, SetupScene)
    driver.push_button("Begin")
    first = driver.scene.match

    play_to_the_end(driver)

    assert isinstance(driver.scene, ResultScene)
    assert driver.scene.outcome == ("victory" if first.state.winner in first.people else "defeat")
    driver.draw()
    driver.push_button("Rematch")
    assert isinstance(driver.scene, MatchScene)
    assert driver.scene.match.setup.seed != first.setup.seed
    assert {seat.deck.id for seat in driver.scene.match.setup.seats} == {seat.deck.id for seat in first.setup.seats}
