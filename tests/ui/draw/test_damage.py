"""Painting only what changed gives the same pixels as painting everything."""

import random

import pygame
import pytest
from pygame import FRect, Surface

from game.ui.draw.afterimage import Afterimage
from game.ui.draw.canvas import Canvas
from game.ui.draw.damage import Repainter, merged
from game.ui.draw.strokes import paint, shaken, whole
from game.ui.theme import BODY


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def noise(chance, size, flags=pygame.SRCALPHA):
    bytes_ = chance.randbytes(size[0] * size[1] * 4)
    return pygame.image.frombytes(bytes_, size, "BGRA").convert(Surface((1, 1), flags, 32))


@pytest.fixture
def canvas():
    pygame.font.init()
    canvas = Canvas.filling(Surface((640, 360), 0, 32))
    yield canvas
    canvas.pictures.close()


def frame(canvas, draw):
    canvas.begin_frame()
    canvas.record()
    draw(canvas)
    return canvas.end_frame()


@pytest.mark.parametrize("seed", range(6))
def test_strokes_that_come_go_move_swap_and_repeat(seed):
    chance, size = random.Random(seed), (200, 150)
    ground, pictures = whole(noise(chance, size, 0)), [noise(chance, (chance.randint(1, 40),) * 2) for _ in range(5)]

    def any_stroke():
        corner = chance.randint(-30, 210), chance.randint(-30, 160)
        look = chance.choice([(255, 0), (90, 0), (255, pygame.BLEND_RGB_ADD)])
        return whole(chance.choice(pictures), corner, *look)

    strokes, repainter = [any_stroke() for _ in range(30)], Repainter()
    shown, expected = Surface(size, 0, 32), Surface(size, 0, 32)
    for _ in range(150):
        here, there = chance.randrange(len(strokes)), chance.randrange(len(strokes))
        match chance.randrange(4):
            case 0:
                strokes[here] = any_stroke()
            case 1:
                strokes.insert(there, strokes.pop(here))
            case 2:
                strokes[here] = strokes[there]
            case 3:
                strokes.insert(here, strokes[there]) if len(strokes) < 31 else strokes.pop(here)
        before = shown.copy()
        changed = repainter.repaint(shown, [ground, *strokes], chance.choice([(0, 0)] * 8 + [(3, -2)]))
        paint(expected, [ground, *strokes])
        before.blits([(shown, part, part) for part in changed])
        assert pixels(shown) == pixels(expected) == pixels(before)


@pytest.mark.parametrize("seed", range(20))
def test_large_regions_that_are_cut_still_hold_every_box(seed):
    chance, screen = random.Random(seed), pygame.Rect(0, 0, 900, 700)
    boxes = {(*(chance.randint(-200, 700) for _ in "xy"), *(chance.randint(1, 600) for _ in "wh")) for _ in range(8)}
    unpainted = Surface(screen.size, pygame.SRCALPHA)
    for colour, rects in (("red", boxes), ((0, 0, 0, 0), merged(boxes, screen))):
        for rect in rects:
            unpainted.fill(colour, screen.clip(rect))
    assert not unpainted.get_bounding_rect()


def test_where_two_large_boxes_cross_is_painted_once():
    regions = merged({(0, 400, 1000, 200), (400, 0, 200, 1000)}, pygame.Rect(0, 0, 1000, 1000))
    assert sum(each.width * each.height for each in regions) == 2 * 1000 * 200 - 200 * 200


def test_every_step_of_a_shake_gives_the_same_pixels_as_a_full_paint():
    size, repainter = (256, 1100), Repainter()  # four rows are a page of memory, so some slides go in bands
    ground, shown, expected = whole(noise(random.Random(1), size, 0)), Surface(size, 0, 32), Surface(size, 0, 32)
    for shake in [(0, 0), (3, 4), (5, -4), (-2, 0), (4, 0), (4, 8)]:
        strokes = shaken([ground], shown.get_rect(), *shake)
        repainter.repaint(shown, strokes, shake)
        paint(expected, strokes)
        assert pixels(shown) == pixels(expected)


@pytest.mark.parametrize("name", ["fx/ring", "fx/rays", "fx/glow"])
def test_a_large_swelling_picture_looks_as_it_would_in_one_piece(canvas, name):
    frame(canvas, lambda canvas: canvas.draw(name, (700, 540), 1500, zoom=0.9))
    whole_picture = canvas.photograph(lambda canvas: canvas.draw(name, (700, 540), 1350))
    in_pieces = canvas.snapshot()
    assert pygame.transform.threshold(None, in_pieces, None, (80, 80, 80), None, 0, whole_picture) == 640 * 360
    assert pygame.transform.average_color(in_pieces)[0] == pytest.approx(
        pygame.transform.average_color(whole_picture)[0], abs=1
    )


def test_a_large_window_stands_still_until_its_afterimage_is_whole():
    canvas = Canvas.filling(Surface((2560, 1440), 0, 32))
    ground = pygame.transform.scale(noise(random.Random(1), (64, 36), 0), canvas.resolution)
    frame(canvas, lambda canvas: canvas.backdrop(ground))
    old, changes = Afterimage(canvas), []
    while not any(changes):
        changes.append(frame(canvas, lambda canvas: (old.copy_more(), canvas.fill("red"))))
    assert len(changes) == 4
    frame(canvas, lambda _: old.draw())
    assert pixels(canvas.snapshot()) == pixels(ground)


def test_a_frame_like_the_last_paints_nothing_and_a_small_change_paints_little(canvas):
    def words_at(x):
        return lambda canvas: (canvas.fill("#203040"), canvas.text("Here", (x, 500), BODY))

    assert frame(canvas, words_at(900)) == [pygame.Rect(0, 0, 640, 360)]
    assert frame(canvas, words_at(900)) == []
    assert 0 < sum(each.width * each.height for each in frame(canvas, words_at(906))) < 600


def test_a_still_layer_is_drawn_only_when_its_key_changes(canvas):
    calls = []
    for colour in ("red", "red", "blue", "blue"):

        def layer(colour=colour):
            calls.append(colour)
            canvas.box(FRect(0, 0, 90, 90), colour)

        frame(canvas, lambda canvas, colour=colour, layer=layer: canvas.still(colour, layer))
        assert canvas.snapshot().get_at((5, 5)) == pygame.Color(colour)
    assert calls == ["red", "blue"]


def test_a_still_layer_follows_a_shake_without_being_drawn_again(canvas):
    calls = []

    def layer():
        calls.append(canvas.origin.x)
        canvas.box(FRect(0, 0, 30, 30), "red")

    def draw(canvas, across):
        with canvas.shifted((across, 0)):
            canvas.still("box", layer)

    for across in (0, 60, 30):
        frame(canvas, lambda canvas, across=across: draw(canvas, across))
        assert [x for x in (5, 15, 25) if canvas.snapshot().get_at((x, 5)).r] == [5 + across // 3]
    assert calls == [0]


@pytest.mark.parametrize("cover", [Canvas.fill, Canvas.vignette])
def test_a_shake_under_a_veil_paints_only_the_edges(canvas, monkeypatch, cover):
    ground, painted = noise(random.Random(1), canvas.resolution, 0), []

    def counted(target, strokes):
        painted.append(target.get_clip().width * target.get_clip().height)
        paint(target, strokes)

    monkeypatch.setattr("game.ui.draw.damage.paint", counted)
    for jolt in ((0, 0), (9, -6), (-12, 9)):

        def draw(canvas, jolt=jolt):
            canvas.backdrop(ground, jolt)
            cover(canvas, "red", alpha=0.5)

        painted.clear()
        frame(canvas, draw)
        assert pixels(canvas.snapshot()) == pixels(canvas.photograph(draw)) != pixels(ground)
    assert 0 < sum(painted) < 640 * 360 * 0.2


def test_drawing_straight_on_the_surface_keeps_its_place_in_the_order(canvas):
    def draw(canvas):
        canvas.box(FRect(0, 0, 90, 30), "red")
        with canvas.clipped(FRect(30, 0, 60, 30)):
            canvas.surface.fill("green")
        canvas.box(FRect(60, 0, 30, 30), "blue")

    for _ in range(2):
        frame(canvas, draw)
        assert [canvas.snapshot().get_at((x, 5)) for x in (5, 15, 25)] == list(
            map(pygame.Color, ("red", "green", "blue"))
        )
    frame(canvas, lambda canvas: canvas.box(FRect(0, 0, 30, 30), "red"))
    assert canvas.snapshot().get_at((15, 5)) == pygame.Color("black")


def test_a_surface_that_its_owner_changes_is_shown_changed(canvas):
    own = Surface((20, 20))
    for colour in ("red", "blue"):
        own.fill(colour)
        frame(canvas, lambda canvas: canvas.put(own, (0, 0), "topleft"))
        assert canvas.snapshot().get_at((5, 5)) == pygame.Color(colour)


def test_a_slow_picture_can_be_left_for_a_later_frame(canvas):
    def draw(canvas, after):
        with canvas.postponing(after):
            canvas.still("layer", lambda: canvas.put(canvas.sheet("red", 90, lambda sheet: sheet.fill("red")), (0, 0)))

    frame(canvas, lambda canvas: draw(canvas, -1))
    assert (canvas.postponed, canvas.snapshot().get_at((5, 5))) == (True, pygame.Color("black"))
    frame(canvas, lambda canvas: draw(canvas, 60))
    assert (canvas.postponed, canvas.snapshot().get_at((5, 5))) == (False, pygame.Color("red"))


def test_a_picture_that_must_be_read_from_disk_is_left_to_the_loader(canvas):
    def draw(canvas):
        with canvas.postponing(60):
            canvas.draw("panel/round", (960, 540), 200)

    frame(canvas, draw)
    assert canvas.postponed
    for _ in range(2):
        canvas.pictures.wait()
        frame(canvas, draw)
    assert not canvas.postponed
    assert canvas.snapshot().get_at((320, 180)) != pygame.Color("black")


def test_motes_and_pulses_do_not_stir_a_frame_but_a_large_thing_that_moves_does(canvas):
    def stirs(mote_at, alpha, panel_at):
        def draw(canvas):
            canvas.draw("fx/glow", (mote_at, 50), 20)
            canvas.draw("panel/round", (panel_at, 500), 200, alpha=alpha)

        assert frame(canvas, draw)
        return canvas.stirred

    assert [stirs(10, 1, 500), stirs(40, 1, 500), stirs(40, 0.7, 500), stirs(40, 0.7, 510)] == [1, 0, 0, 1]


def test_every_picture_in_a_busy_frame_is_stretched_and_turned_smoothly(canvas):
    def stripes(sheet):
        sheet.fill("black")
        for x in range(0, 900, 6):
            sheet.box(FRect(x, 0, 3, 900), "white")

    def has_greys(surface):
        return any(40 < surface.get_at((x, surface.get_height() // 2)).r < 215 for x in range(60, 200))

    cards = [canvas.sheet(number, 900, stripes) for number in range(4)]
    assert not has_greys(cards[0])
    assert all(has_greys(canvas.stretched(card, 0.8, 0.8)) for card in cards)
    assert all(has_greys(canvas.turned(card, 7, resting=False)) for card in cards)
