"""Costly changes may wait for one frame, and never for two."""

from pygame import Vector2

from game.ui.table.layout import Pose
from game.ui.table.sprites import Sprite, swelling_in_turns
from game.ui.table.timeline import Clip, Timeline


def swell(sprites, to, *, at_once=False):
    with swelling_in_turns(sprites, at_once=at_once):
        for sprite in sprites:
            sprite.swell = to
    return [sprite.size for sprite in sprites]


def row(count):
    return [Sprite(Pose(Vector2())) for _ in range(count)]


def test_half_of_a_swelling_row_follows_a_frame_later():
    sprites = row(5)
    assert swell(sprites, 1.1) == [1.1, 1.1, 1, 1, 1]
    assert swell(sprites, 1.2) == [1.1, 1.1, 1.2, 1.2, 1.2]
    assert swell(sprites, 1.2) == [1.2] * 5


def test_a_pair_never_waits_and_nor_does_a_row_in_a_long_frame():
    assert swell(row(2), 1.1) == [1.1] * 2
    assert swell(row(6), 1.1, at_once=True) == [1.1] * 6


def test_a_large_clip_that_is_held_keeps_its_time():
    timeline, shown = Timeline(), {True: [], False: []}
    for large, progresses in shown.items():
        timeline.add(Clip(4, draw=lambda _, progress, seen=progresses: seen.append(progress), large=large))
    for hold in (False, True, False):
        timeline.update(1, 1, hold_large=hold)
        timeline.draw(None)
    assert shown == {True: [0.25, 0.25, 0.75], False: [0.25, 0.5, 0.75]}
