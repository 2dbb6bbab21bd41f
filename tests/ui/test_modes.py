"""A new way of playing is one small class, given to the one match scene."""

import pygame
import pytest

from game.rules.actions import END_TURN, Attack
from game.ui.scenes.ending import VICTORY, Ending, EndingScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.title import TitleScene
from tests.matches import staged


class FirstBlood(Mode[MatchScene]):
    realm = "frost"
    confirms = False

    def begin(self):
        self.saved = []

    def objection(self, action):
        return "Strike first" if action == END_TURN else None

    def position_changed(self):
        self.saved.append(len(self.match.moves))

    def is_over(self):
        return self.match.state.players[1].hero.health < 30

    def finish(self):
        ending = Ending(VICTORY, "First Blood", {"Moves": len(self.match.moves)}, "frost")
        self.app.scenes.push(EndingScene(self.app, ending, [("Leave", self.leave, "gold")], self.leave))


@pytest.fixture
def scene(driver):
    match = staged({"units": ["2/2"], "hand": ["1/1"]})
    driver.open(TitleScene(driver.app))
    return driver.open(MatchScene(driver.app, match, FirstBlood(driver.app, match)))


def test_a_mode_sets_the_scenery_and_may_forbid_a_legal_move(driver, scene):
    driver.push_button("End Turn")
    assert (scene.stage.scenery.realm, scene.match.moves, driver.scene) == ("frost", [], scene)


def test_a_mode_hears_of_each_move_and_decides_the_ending(driver, scene):
    attacker = scene.match.state.players[0].units[0].uid
    driver.drag(driver.spot("figure", attacker), driver.spot("figure", 1))
    driver.until(lambda: isinstance(driver.scene, EndingScene))
    driver.draw()
    assert [move.action for move in scene.match.moves] == [Attack(attacker, 1)]
    assert (scene.mode.saved, driver.scene.title) == ([1], "First Blood")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, TitleScene)
