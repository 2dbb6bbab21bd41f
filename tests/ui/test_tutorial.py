from unittest.mock import patch

import pygame
import pytest

from game.play.tutorial.lessons import lessons
from game.play.tutorial.names import uid_named
from game.rules.actions import END_TURN, TAKE_AETHER, Attack, Choose, Play, Use
from game.storage.learning import load_learning
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.puzzles.outcome import OutcomeScene
from game.ui.scenes.puzzles.plaque import PLAQUE
from game.ui.scenes.tutorial.guided import LessonScene
from game.ui.scenes.tutorial.lessons import LessonsScene, offer_tutorial
from game.ui.scenes.tutorial.pointing import places_named
from game.ui.table import inspector

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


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


@pytest.mark.parametrize("number", [4, 5])
def test_a_lesson_can_be_played_with_enter_alone_since_the_keyboard_is_led_to_each_step(driver, number):
    scene = driver.open(LessonScene(driver.app, lessons()[number]))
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


def moves_that_glow(scene):
    options = scene.table.options
    kinds = ((Play, options.plays), (Use, options.uses), (Attack, options.attacks))
    moves = {kind(source, target) for kind, offered in kinds for source in offered for target in offered[source]}
    moves |= {TAKE_AETHER} if options.spare_aether else set()
    moves |= {
        Choose(index) for index, answer in scene.chooser.answers.items() if answer.rect == scene.mode.first_stop()
    }
    return moves | ({END_TURN} if scene.end_turn_button.finish == "green" else set())


def each_step(driver, lesson):
    """Pauses wherever the learner is to act, and then follows the lesson by mouse."""
    scene = driver.open(LessonScene(driver.app, lesson))
    while wait_for_the_learner(driver, scene):
        yield scene
        if scene.walkthrough.is_reading:
            driver.push_button("Continue")
        else:
            driver.perform(next(iter(scene.walkthrough.expected(scene.match.state))))


@each_lesson
def test_at_every_step_just_the_moves_that_the_lesson_accepts_glow(driver, lesson):
    for scene in each_step(driver, lesson):
        assert moves_that_glow(scene) == set(scene.walkthrough.expected(scene.match.state)), scene.walkthrough.step.say


def test_a_card_that_is_held_back_by_the_lesson_alone_gets_the_nudge(driver, monkeypatch):
    scene, nudges = driver.open(LessonScene(driver.app, lessons()[3])), []
    monkeypatch.setattr(scene.gestures, "_refuse", nudges.append)
    driver.click(driver.spot("card", uid_named(scene.match.state, "Cinder Whelp")))
    assert (nudges, scene.gestures.current) == ([scene.walkthrough.step.nudge], None)


@each_lesson
def test_a_pointer_left_still_opens_no_details_over_a_new_step(driver, monkeypatch, lesson):
    opened = []
    monkeypatch.setattr(inspector, "draw_beside", lambda *given: opened.append(given))
    for scene in each_step(driver, lesson):
        step = scene.walkthrough.step
        if scene.spot and len(scene.walkthrough.expected(scene.match.state)) == len(step.do):
            driver.tick(4, 0.5)
            driver.draw()
            assert not opened, step.say


def test_details_that_are_asked_for_cover_neither_the_words_nor_what_they_name(driver):
    scene = next(scene for scene in each_step(driver, lessons()[0]) if scene.walkthrough.index == 8)
    driver.app.settings.reduced_motion = True
    driver.tick(10, 0.5)
    state, canvas = scene.match.state, driver.app.window.canvas
    wolf = next(spot for spot in scene.spots if spot[:2] == ("figure", uid_named(state, "Grove Wolf")))
    covered = places_put(canvas, lambda: inspector.draw_details(canvas, scene.table, wolf))
    assert covered
    for wanted in (PLAQUE, *places_named(scene.stage, scene.spots, state, ["Sapling", "their hero"])):
        assert wanted.collidelist(covered) == -1


def places_put(canvas, draw):
    with patch.object(canvas, "put") as put:
        draw()
    return [pygame.FRect(call.args[1], canvas.size_of(call.args[0])) for call in put.call_args_list]
