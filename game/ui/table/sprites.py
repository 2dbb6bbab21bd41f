"""A thing on the table that glides to where it belongs."""

import math
from collections.abc import Hashable

from pygame import Vector2

from game.ui.table.layout import Pose

_GLIDE_PER_SECOND = 15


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

    @property
    def place(self) -> Vector2:
        return self.at + self.offset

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
            self.swell,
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
