"""A thing on the table that glides to where it belongs."""

import math
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager

from pygame import Vector2

from game.ui.table.layout import Pose

_GLIDE_PER_SECOND = 15
_SWELL_STEPS = 50  # each new size is a picture to scale
_SWELLING_AT_ONCE = 2


class Sprite:
    def __init__(self, pose: Pose) -> None:
        self.goal = pose
        self.at, self.angle, self.zoom = Vector2(pose.at), pose.angle, pose.zoom
        # Choreography plays with these, on top of the glide.
        self.offset = Vector2()
        self.swell = 1.0
        self.alpha = 1.0
        self.flash = 0.0
        self.raised = False  # drawn above its neighbours
        self.held_size: float | None = None  # shown for one more frame, whatever its swell

    @property
    def place(self) -> Vector2:
        return self.at + self.offset

    @property
    def size(self) -> float:
        """Its swell as it is drawn."""
        return self.held_size or round(self.swell * _SWELL_STEPS) / _SWELL_STEPS

    @property
    def look(self) -> Hashable:
        """All that its drawing depends on."""
        at, offset = self.at, self.offset
        return (
            at.x,
            at.y,
            offset.x,
            offset.y,
            self.angle,
            self.goal.angle,
            self.zoom,
            self.size,
            self.alpha,
            self.flash,
        )

    def glide(self, seconds: float) -> None:
        if not self.flash and (self.at.x, self.at.y, self.angle, self.zoom) == (*self.goal.at, *self.goal[1:]):
            return
        goal, progress = self.goal, 1 - math.exp(-_GLIDE_PER_SECOND * seconds)
        # Arriving exactly lets the sprite be drawn from the cache.
        self.at = Vector2(goal.at) if self.at.distance_squared_to(goal.at) < 0.3 else self.at.lerp(goal.at, progress)
        self.angle = (
            goal.angle if abs(goal.angle - self.angle) < 1.2 else self.angle + (goal.angle - self.angle) * progress
        )
        self.zoom = goal.zoom if abs(goal.zoom - self.zoom) < 0.012 else self.zoom + (goal.zoom - self.zoom) * progress
        self.flash = max(0.0, self.flash - seconds * 4)


@contextmanager
def swelling_in_turns(sprites: Iterable[Sprite], *, at_once: bool) -> Iterator[None]:
    """When a whole row changes size within the block, half of it follows a frame later."""
    before = [(sprite, sprite.size) for sprite in sorted(sprites, key=lambda each: each.held_size is None)]
    yield
    overdue = sum(sprite.held_size is not None for sprite, _ in before)
    for sprite, _ in before:
        sprite.held_size = None
    changed = [] if at_once else [(sprite, size) for sprite, size in before if sprite.size != size]
    for sprite, size in changed[max(_SWELLING_AT_ONCE, overdue, len(changed) // 2) :]:
        sprite.held_size = size
