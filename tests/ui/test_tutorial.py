import pygame
import pytest

from game.play.tutorial.lessons import lessons
from game.rules.actions import END_TURN
from game.storage.learning import load_learning
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.puzzles.outcome import OutcomeScene
from game.ui.scenes.tutorial.guided import LessonScene
from game.ui.scenes.tutorial.lessons import LessonsScene, offer_tutorial
from game.ui.scenes.tutorial.pointing import places_named


def wait_for_the_learner(driver, scene):
    def is_their_move():
        return scene.caught_up and scene.table.may_act and scene.table.director.idle

    driver.until(lambda: driver.scene is not scene or is_their_move())
    driver.tick()
    return driver.scene is scene


def follow_by_mouse(driver, scene):
    walk = scene.walkthrough
    while wait_for_the_learner(driver, scene):
        before = walk.index, len(scene.match.moves)
        assert len(places_named(scene.stage, scene.spots, scene.match.state, walk.step.point)) == len(walk.step.point)
        if walk.index % 3 == 0:  # drawing is most of this test's time
            driver.draw()
        if walk.is_reading:
            driver.push_button("Continue")
        else:
            driver.perform(next(iter(walk.expected(scene.match.state))))
        assert (walk.index, len(scene.match.moves)) != before, walk.step.say


def test_a_newcomer_is_offered_the_tutorial_and_plays_all_of_it_by_mouse(driver):
    home = driver.open(LandscapeScene(driver.app))
    offer_tutorial(driver.app)
    driver.push_button("Teach Me")
    for lesson in lessons():
        assert driver.scene.lesson is lesson
        follow_by_mouse(driver, driver.scene)
        assert isinstance(driver.scene, OutcomeScene)
        driver.draw()
        driver.push_button("Main Menu" if lesson is lessons()[-1] else "Next Lesson")

    assert driver.scene is home
    assert driver.open(LessonsScene(driver.app)).finished == sorted(lesson.id for lesson in lessons())
    driver.draw()
    driver.push_button("Start Again")
    assert driver.scene.lesson is lessons()[0]


def test_the_offer_can_be_skipped_and_is_made_only_once(driver):
    home = driver.open(LandscapeScene(driver.app))
    offer_tutorial(driver.app)
    assert isinstance(driver.scene, Dialog)
    driver.push_button("Skip")
    offer_tutorial(driver.app)
    assert driver.scene is home


@pytest.mark.parametrize("steps_read", [0, 3])
def test_a_wrong_move_gets_a_nudge_and_changes_nothing(driver, monkeypatch, steps_read):
    scene = driver.open(LessonScene(driver.app, lessons()[0]))
    for _ in range(steps_read):
        driver.push_button("Continue")
    nudges = []
    monkeypatch.setattr(scene, "refuse", nudges.append)

    driver.perform(END_TURN)

    assert nudges == [scene.walkthrough.step.nudge or "One moment: read the note, then press Continue."]
    assert not scene.match.moves
    follow_by_mouse(driver, scene)
    assert load_learning(driver.app.folder).lessons == [lessons()[0].id]


def test_a_lesson_can_be_played_with_enter_alone_since_the_keyboard_is_led_to_each_step(driver):
    scene = driver.open(LessonScene(driver.app, lessons()[-1]))
    for _ in range(60):
        if wait_for_the_learner(driver, scene):
            if not scene.aided:
                driver.key(pygame.K_h)
            driver.key(pygame.K_RETURN)
    assert scene.match.state.winner == 0


def test_a_lesson_can_be_started_again_or_left_from_its_menu(driver):
    listing = driver.open(LessonsScene(driver.app))
    driver.push_button("Begin")
    scene = driver.scene
    driver.push_button("Continue")
    driver.key(pygame.K_ESCAPE)
    driver.push_button("Start Again")
    assert (driver.scene, scene.walkthrough.index) == (scene, 0)
    driver.key(pygame.K_ESCAPE)
    driver.push_button("Leave")
    assert (driver.scene, listing.finished) == (listing, [])
