"""What a card's face says, and how well it can be read."""

import pygame
import pytest
from pygame import Surface

from game.rules.cards import CARD_TYPES, Card
from game.ui.draw import lettering
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import art_of, card_face
from game.ui.draw.pictures import load
from game.ui.theme import CAPTION

SENTENCES = "On Play: Deal 2 damage to an enemy unit. If it dies, draw a card and give your other units +1/+1. " * 11


def card(name="Wolf", type="unit", **fields):
    return Card(id="not-baked", name=name, type=type, cost=1, **fields)


@pytest.fixture
def canvas():
    pygame.font.init()
    canvas = Canvas.filling(Surface((1280, 720), 0, 32))
    yield canvas
    canvas.pictures.close()


@pytest.fixture
def written(canvas, monkeypatch):
    """The pieces of text on a card's face, each with its typeface and size."""
    pieces, inked = [], lettering.typefaces.inked
    monkeypatch.setattr(lettering.typefaces, "inked", lambda *piece: pieces.append(piece[:3]) or inked(*piece))
    return lambda card, zoom=0.9: card_face(canvas, card, zoom) and pieces


@pytest.mark.parametrize("zoom", [0.5, 0.9])
def test_a_long_name_is_whole_and_in_the_typeface_of_a_short_one(written, zoom):
    name = "Archmagister Velloria of the Seven Tides"
    assert " ".join(text for text, face, _ in written(card(name), zoom) if face == "title") == name


@pytest.mark.parametrize("zoom", [0.5, 0.54, 0.56])
@pytest.mark.parametrize("name", ["Mighty Whiteout Yeti", "Queen Ilyra the Serene", "Wintry Sphinx of Stillness"])
def test_a_name_is_whole_and_keeps_its_typeface_on_a_small_card(written, name, zoom):
    assert name in " ".join(text for text, face, _ in written(card(name), zoom) if face == "title")


@pytest.mark.parametrize(("length", "least"), [(160, 12), (300, 11), (500, 11), (1000, 7)])
@pytest.mark.parametrize("type", ["unit", "world"])
def test_long_text_takes_room_from_the_picture_to_stay_readable(written, length, least, type):
    assert min(size for _, face, size in written(card(type=type, text=SENTENCES[:length])) if face == "body") >= least


@pytest.mark.parametrize("type", CARD_TYPES)
def test_only_a_world_says_that_it_serves_both_players(written, type):
    words = " ".join(text for text, _, _ in written(card(type=type)))
    assert ("Serves both players" in words) == (type == "world")


def test_a_face_shows_every_tribe(written):
    assert "BEAST · SPIRIT" in " ".join(text for text, _, _ in written(card(tribes=("Beast", "Spirit"))))


@pytest.mark.parametrize("size", [14, 18, 21])
def test_small_outlined_text_keeps_its_spaces(canvas, size):
    line = canvas.lettered("0 of 2 in deck", CAPTION.sized(size))
    width, height = line.get_size()
    inked = "".join("#" if any(min(line.get_at((x, y))) > 80 for y in range(height)) else " " for x in range(width))
    assert len([word for word in inked.strip().split("    ") if word.strip()]) == 5


@pytest.mark.parametrize("type", CARD_TYPES)
def test_a_card_with_no_art_gets_its_own_picture_and_always_the_same(type):
    def picture(name, realm):
        return pygame.transform.smoothscale(load(art_of(card(name, type, realm=realm))), (24, 24))

    def likeness(one, other):
        return pygame.mask.from_threshold(one, (0, 0, 0), (8, 8, 8, 255), other).count() / 24**2

    wolf = picture("Wolf", "wild")
    assert likeness(wolf, picture("Wolf", "wild")) == 1
    assert likeness(wolf, picture("Wolves", "wild")) < 0.3
    assert likeness(wolf, picture("Wolf", "tide")) < 0.3
