"""What spares a busy frame its work leaves the picture as it was."""

import pygame
import pytest
from pygame import FRect, Surface

from game.catalog.library import built_in
from game.ui.draw.cache import SurfaceCache
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import card_face
from tests.ui.draw.test_damage import frame, pixels


@pytest.fixture
def canvases():
    pygame.font.init()
    pair = [Canvas.filling(Surface((960, 540), 0, 32)) for _ in range(2)]
    yield pair
    for each in pair:
        each.pictures.close()


def test_a_dropped_picture_is_found_again_only_while_something_holds_it():
    cache = SurfaceCache(1)
    held = cache.keep("held", Surface((9, 9)))
    cache.keep("let go", Surface((9, 9)))
    cache.keep("latest", Surface((9, 9)))
    assert cache.find("let go") is None
    assert cache.find("held") is held
    assert held in cache.members


@pytest.mark.parametrize("zoom", [1, 0.8, 0.9, 1.1, 2.6])
def test_the_clear_margin_of_a_picture_is_not_painted(canvases, zoom):
    def draw(canvas):
        picture = canvas.sheet("boxed", 400, lambda sheet: sheet.box(FRect(150, 90, 60, 120), "white"))
        canvas.put(picture, (960, 540), zoom=zoom)

    canvas = canvases[0]
    frame(canvas, lambda _: None)
    (changed,) = frame(canvas, draw)
    assert changed.width < 30 * zoom + 14
    assert pixels(canvas.snapshot()) == pixels(canvas.photograph(draw))


def test_a_rehearsal_shows_nothing_and_leaves_the_same_card_ready(canvases):
    (canvas, unrehearsed), card, faces = canvases, next(iter(built_in())), []
    frame(canvas, lambda _: None)

    def draw(unseen):
        faces.append(card_face(unseen, card))
        unseen.put(faces[0], (960, 540))

    for _ in range(60):
        assert not frame(canvas, lambda canvas: canvas.rehearse(draw))
        assert not canvas.postponed
        canvas.pictures.wait()
    assert 0 < len(faces) < 59
    assert card_face(canvas, card) is faces[0]
    assert pygame.image.tobytes(faces[0], "RGBA") == pygame.image.tobytes(card_face(unrehearsed, card), "RGBA")
