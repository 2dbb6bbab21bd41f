"""What a resting pointer may not cover."""

from game.rules.actions import Attack
from game.ui.scenes.match import MatchScene
from game.ui.table import view
from tests.matches import staged
from tests.play.expedition.runs import at_a
from tests.ui.test_expedition import enter
from tests.ui.test_tutorial import places_put


def test_a_units_details_leave_the_hint_readable(driver):
    wordy = "2/2 Guard. On Death: Void a random enemy unit."
    scene = driver.open(MatchScene(driver.app, staged({"units": [wordy, "1/1", "1/1"]}, {"health": 2})))
    driver.push_button("Hint")
    driver.move(driver.spot("figure", scene.match.state.players[0].units[0].uid))
    driver.tick(4, 0.5)
    canvas = driver.app.window.canvas
    covered = places_put(canvas, lambda: scene.view.draw_details(canvas))
    assert covered
    assert scene.stage.zones.advice.collidelist(covered) == -1


def test_no_details_open_over_the_last_blow(driver, monkeypatch):
    driver.app.settings.speed, opened = "slow", []
    monkeypatch.setattr(view, "draw_details", lambda *given: opened.append(given))
    scene = driver.open(MatchScene(driver.app, staged({"units": ["3/3"]}, {"health": 2})))
    driver.settle()
    driver.perform(Attack(scene.match.state.players[0].units[0].uid, 1))
    while not scene.table.director.idle:
        scene.view.draw_details(driver.app.window.canvas)
        driver.tick(1, 0.1)
    assert not opened


def test_no_flash_is_left_behind_an_instant_ending(driver, monkeypatch):
    scene, fills = driver.open(MatchScene(driver.app, staged({"units": ["3/3"]}, {"health": 2}))), []
    canvas = driver.app.window.canvas
    monkeypatch.setattr(type(canvas), "fill", lambda *given, **_: fills.append(given))
    scene.do(Attack(scene.match.state.players[0].units[0].uid, 1))
    driver.until(lambda: scene not in driver.app.scenes)
    scene.stage.timeline.draw(canvas)
    assert not fills


def test_no_card_is_raised_behind_the_mulligan(driver):
    enter(driver, at_a("fight", "ember-1"))
    driver.push_button("Fight")
    driver.tick(5)
    scene = next(each for each in driver.app.scenes if isinstance(each, MatchScene))
    scene.pointer_moved(next(spot.rect.center for spot in scene.spots if spot.kind == "card"))
    assert scene.spot is None
