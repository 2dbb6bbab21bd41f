import math
import shutil

import pygame
import pytest

from game.ui.campaign_map.loading import MAPS, map_file
from game.ui.campaign_map.terrain import Terrain
from game.ui.campaign_map.view import MapView
from game.ui.draw.canvas import Canvas
from game.ui.maps import MapError
from game.ui.scene import Scene
from game.ui.theme import NIGHT


class MapScene(Scene):
    def __init__(self, app, states, map_id="ember", at="ember-start"):
        super().__init__(app)
        self.arrivals = []

        def status(place):
            return "done" if place.kind == "start" else states.get(place.id, "locked")

        self.view = MapView(app, map_id, "frost", at, status, lambda place: self.arrivals.append(place.id))
        self.widgets = list(self.view.widgets)

    def update(self, seconds):
        super().update(seconds)
        self.view.update(seconds)

    def draw(self, canvas):
        self.view.draw(canvas)
        super().draw(canvas)


def click(driver, place_id):
    place = driver.scene.view.map.places[place_id]
    driver.click((place.x, place.y))
    driver.tick()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def drawn_when_loaded(driver):
    driver.draw()
    driver.app.window.canvas.pictures.wait()
    return driver.draw()


def test_the_hero_takes_time_to_walk_and_arrives_once(driver):
    driver.app.settings.speed = "normal"
    scene = driver.open(MapScene(driver.app, {"ember-1": "done", "ember-2": "open"}))
    click(driver, "ember-2")
    driver.tick(20)
    assert (scene.arrivals, scene.view.heading.id) == ([], "ember-2")
    driver.tick(300)
    assert (scene.arrivals, scene.view.at.id) == (["ember-2"], "ember-2")


def test_a_second_click_ends_the_walk(driver):
    driver.app.settings.speed = "normal"
    scene = driver.open(MapScene(driver.app, {"ember-1": "open"}))
    click(driver, "ember-1")
    click(driver, "ember-1")
    assert scene.arrivals == ["ember-1"]


def test_locked_places_and_those_behind_an_opponent_are_out_of_reach(driver):
    scene = driver.open(MapScene(driver.app, {"ember-1": "open", "ember-2": "open"}))
    click(driver, "ember-boss")
    click(driver, "ember-2")
    assert scene.arrivals == []


def test_open_gates_do_not_bar_the_way(driver):
    gates = {f"{realm}-gate": "open" for realm in ("shade", "wild", "tide")}
    scene = driver.open(MapScene(driver.app, gates, "overworld", "a place that is gone"))
    assert scene.view.at.kind == "start"
    click(driver, "tide-gate")
    assert scene.arrivals == ["tide-gate"]


def test_the_keyboard_starts_at_an_open_place(driver):
    scene = driver.open(MapScene(driver.app, {"ember-1": "open"}))
    driver.key(pygame.K_RETURN)
    assert scene.arrivals == ["ember-1"]


def test_the_map_moves_unless_motion_is_reduced(driver):
    driver.app.settings.reduced_motion = True
    driver.open(MapScene(driver.app, {"ember-1": "open"}))
    before = pixels(drawn_when_loaded(driver))
    driver.tick(30)
    assert pixels(driver.draw()) == before
    driver.app.settings.reduced_motion = False
    driver.tick(30)
    assert pixels(driver.draw()) != before


@pytest.mark.parametrize("size", [(640, 360), (1280, 360), (400, 700)])
def test_terrain_fills_any_window_and_its_tiles_are_animated(driver, size):
    surface = pygame.Surface(size)
    terrain = Terrain(map_file("tide"), Canvas.filling(surface))
    terrain.draw(surface, 0)
    for corner in ((0, 0), (size[0] - 20, size[1] - 20)):
        assert math.dist(pygame.transform.average_color(surface, (corner, (20, 20)))[:3], pygame.Color(NIGHT)[:3]) > 20
    before = pixels(surface)
    terrain.draw(surface, 0.5)
    assert pixels(surface) != before


def test_a_missing_picture_is_named(driver, tmp_path):
    for path in (*MAPS.glob("ember*"), *MAPS.glob("motion*")):
        if path.name != "ember-props.png":
            shutil.copy(path, tmp_path)
    with pytest.raises(MapError, match=r"ember\.tmx: the picture ember-props\.png cannot be read"):
        Terrain(tmp_path / "ember.tmx", driver.app.window.canvas)
