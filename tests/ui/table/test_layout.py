import pygame
import pytest
from pygame import FRect

from game.catalog.library import built_in
from game.folders import ASSETS
from game.rules.cards import Card
from game.ui.draw import lettering
from game.ui.draw.cache import SurfaceCache
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.draw.faces import LARGE_ZOOM, RULES_TEXT, TEXT_BOX, unit_token
from game.ui.maps import MapError
from game.ui.scenes.match import MatchScene
from game.ui.table.zones import load_zones
from tests.matches import staged

SIZES = [(1280, 720), (1366, 768), (1920, 1200), (2560, 1080), (3840, 2160)]


def test_the_zones_come_from_the_map(tmp_path):
    moved = tmp_path / "table.tmx"
    moved.write_text(
        (ASSETS / "maps/table.tmx").read_text().replace('name="near_row" x="445"', 'name="near_row" x="400"')
    )
    assert (load_zones().near.row.x, load_zones(moved).near.row.x) == (445, 400)


@pytest.mark.parametrize(
    ("old", "new", "cause"), [('"far_deck"', '"deck"', "far_deck"), ('"zones"', '"z"', "zones"), ("</map>", "", "XML")]
)
def test_a_broken_map_is_named_with_its_fault(tmp_path, old, new, cause):
    broken = tmp_path / "table.tmx"
    broken.write_text((ASSETS / "maps/table.tmx").read_text().replace(old, new))
    with pytest.raises(MapError, match=rf"table\.tmx.*{cause}"):
        load_zones(broken)


@pytest.mark.parametrize("size", SIZES)
def test_the_whole_design_screen_fits_every_window_at_its_real_resolution(size):
    canvas = Canvas.filling(pygame.Surface(size))
    shown = canvas.area(SCREEN)
    assert canvas.surface.get_rect().contains(shown)
    assert shown.width == size[0] or shown.height == size[1]
    assert canvas.to_units(canvas.place((700, 300))).distance_to((700, 300)) < 1


def test_every_card_of_a_hand_of_25_can_be_picked_out(driver):
    scene = driver.open(MatchScene(driver.app, staged({"hand": ["(100) 999/999"] * 25, "units": ["999/999"] * 5})))
    for piece in scene.stage.board.sides[0].hand:
        driver.move(driver.spot("card", piece.uid))
        assert scene.spot.key == piece.uid
        assert scene.spot.rect.width > 30
        assert not any(scene.spot.rect.colliderect(widget.rect) for widget in scene.widgets)
    driver.draw()


def test_no_button_overlaps_another_or_a_zone_that_can_be_pointed_at(driver):
    scene = driver.open(MatchScene(driver.app, staged({"units": ["1/1"] * 5}, {"units": ["1/1"] * 5})))
    rects = [widget.rect for widget in scene.widgets] + [spot.rect for spot in scene.spots]
    assert all(SCREEN.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)


def test_every_cards_text_fits_its_frame_at_a_readable_size(driver):
    box = FRect((0, 0), pygame.Vector2(TEXT_BOX.size) * LARGE_ZOOM * 2 / 3)  # a hovered card at 1280x720
    for card in built_in():
        block = lettering.wrap_to_fit(card.text, "body", round(RULES_TEXT.size * 0.6), int(box.width), int(box.height))
        assert block.height <= box.height, card
        assert block.size >= 13, card


@pytest.mark.parametrize("text", ["W" * 1000, "word " * 200, "\0\u202e<b>{x}</b>\u200b"])
def test_any_text_stays_within_its_room(driver, text):
    assert lettering.line(text, "title", 27, "#ffffff", 0, 280).get_width() <= 280 * 1.04
    assert all(length <= 280 for _, length in lettering.wrap(text, "body", 20, 280).rows)


def test_the_surface_cache_drops_what_was_used_longest_ago():
    cache = SurfaceCache(90_000)
    for key in ("a", "b", "a", "c"):
        cache.get(key, lambda: pygame.Surface((100, 100), pygame.SRCALPHA))
    assert [cache.find(key) is not None for key in "abc"] == [True, False, True]


@pytest.mark.parametrize("name", ["own.jpg", "own.png"])
def test_a_players_own_picture_is_drawn(driver, tmp_path, name):
    picture = pygame.Surface((300, 200))
    picture.fill("#ff00ff")
    pygame.image.save(picture, tmp_path / name)
    card = Card(id="own", name="Own", type="unit", cost=1, health=1)
    card.picture = tmp_path / name
    token = unit_token(driver.app.window.canvas, card, guard=False)
    assert tuple(token.get_at(token.get_rect().center)) == pytest.approx((255, 0, 255, 255), abs=12)
