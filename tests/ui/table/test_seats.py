"""Who sits at the table: two people, or a CPU whose worker may fail."""

import pygame

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.cpu.worker import Job
from game.play.match import Match, Seat, Setup
from game.rules.actions import END_TURN, Mulligan
from game.rules.state import HouseRules
from game.ui.scenes.cover import CoverScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mulligan import MulliganScene
from tests.matches import staged


def two_people(driver, **rules):
    seats = tuple(Seat(f"Player {number}", starter_decks()[number]) for number in (1, 2))
    scene = MatchScene(driver.app, Match(Setup(seats, 5, HouseRules(**rules)), built_in()))
    driver.open(scene)
    return scene


def uncover(driver, scene):
    driver.until(lambda: isinstance(driver.scene, CoverScene))
    assert not scene.stage.sees_hand(0)
    assert not scene.stage.sees_hand(1)
    driver.draw()
    driver.push_button("I'm Ready")


def test_a_cover_hides_both_hands_between_two_peoples_turns(driver):
    scene = two_people(driver)
    for seat in (0, 1, 0):
        uncover(driver, scene)
        driver.settle()
        assert [scene.stage.sees_hand(each) for each in (seat, 1 - seat)] == [True, False]
        assert scene.stage.side(seat) is scene.stage.zones.near
        driver.push_button("End Turn")


def test_each_person_takes_a_mulligan_behind_the_cover(driver):
    scene = two_people(driver, mulligan=True)
    first_card = scene.match.state.players[0].hand[0].uid
    uncover(driver, scene)
    driver.until(lambda: isinstance(driver.scene, MulliganScene))
    driver.click(driver.scene.widgets[0].rect.center)
    driver.draw()
    driver.push_button("Redraw 1")
    uncover(driver, scene)
    driver.until(lambda: isinstance(driver.scene, MulliganScene))
    driver.push_button("Keep All")
    uncover(driver, scene)
    assert [move.action for move in scene.match.moves] == [Mulligan((first_card,)), Mulligan()]


def test_the_match_goes_on_if_the_worker_fails(driver, monkeypatch):
    def fail(*_):
        job = Job(b"")
        job.settle("The worker died")
        return job

    monkeypatch.setattr(driver.app.worker, "submit", fail)
    scene = driver.open(MatchScene(driver.app, staged({}, {"units": ["4/4"]}, level="master")))
    driver.key(pygame.K_e)
    driver.settle()
    assert (scene.match.state.active, scene.match.state.players[0].hero.health) == (0, 26)


def test_the_cpu_thinks_while_the_last_action_is_shown_but_waits_to_act(driver):
    seats = Seat("You", starter_decks()[0]), Seat("CPU", starter_decks()[1], "normal")
    scene = MatchScene(driver.app, Match(Setup(seats, 5, HouseRules()), built_in()))
    driver.open(scene)
    driver.settle()
    driver.app.settings.speed = "normal"
    scene.do(END_TURN)
    driver.tick(2)
    assert not scene.table.director.idle
    assert scene.opponent.job.done()
    assert [move.action for move in scene.match.moves] == [END_TURN]
    driver.until(lambda: len(scene.match.moves) > 1)
