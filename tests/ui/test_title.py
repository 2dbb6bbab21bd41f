"""What the title suggests, and that its menu has room to grow."""

from itertools import combinations

import pytest
from pygame import FRect

from game.play.tutorial.lessons import lessons
from game.storage.learning import record_lesson
from game.storage.matches import is_in_play, unfinished
from game.ui.scenes.menu import MODES, TOOLS
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import TitleScene, mode_places
from game.ui.scenes.tutorial.guided import LessonScene
from tests.matches import staged
from tests.storage.keeping import finished, keep


def suggested(driver):
    driver.app.scenes.clear()
    title = driver.open(TitleScene(driver.app))
    labels = [widget.label for widget in title.widgets]
    assert all(labels.count(row.label) == 1 for row in MODES + TOOLS)
    [green] = [widget.label for widget in title.widgets if getattr(widget, "finish", "") == "green"]
    return green


def test_a_newcomer_is_led_through_the_lessons_and_then_to_a_match(driver):
    for lesson in lessons():
        assert suggested(driver) == "Learn to Play"
        driver.push_button("Learn to Play")
        assert isinstance(driver.scene, LessonScene)
        assert driver.scene.mode.lesson is lesson
        record_lesson(driver.app.folder, lesson.id)
    assert suggested(driver) == "Play"


def test_whoever_has_played_is_led_to_play_or_to_continue(driver):
    keep(driver.app.folder, finished(1, loser=0))
    assert suggested(driver) == "Play"
    keep(driver.app.folder, staged())
    assert suggested(driver) == "Continue"


def test_a_match_that_is_read_after_the_player_has_moved_on_is_let_go(driver):
    app = driver.app
    keep(app.folder, staged())
    suggested(driver)
    driver.widget("Continue").on_click()
    settings = driver.open(SettingsScene(app))
    assert driver.scene is settings
    assert not is_in_play(app.folder, *unfinished(app.folder))


@pytest.mark.parametrize("count", range(5, 10))
def test_up_to_nine_modes_fit_between_the_cards(count):
    places = mode_places(count)
    assert len(places) == count
    assert all(FRect(590, 630, 740, 280).contains(place) and place.width > 220 for place in places)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
