"""A thing on the table that glides to where it belongs."""

import math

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

    def glide(self, seconds: float) -> None:
        goal, progress = self.goal, 1 - math.exp(-_GLIDE_PER_SECOND * seconds)
        # Arriving exactly lets the sprite be drawn from the cache.
        self.at = Vector2(goal.at) if self.at.distance_squared_to(goal.at) < 0.3 else self.at.lerp(goal.at, progress)
        self.angle = (
            goal.angle if abs(goal.angle - self.angle) < 1.2 else self.angle + (goal.angle - self.angle) * progress
        )
        self.zoom = goal.zoom if abs(goal.zoom - self.zoom) < 0.012 else self.zoom + (goal.zoom - self.zoom) * progress
        self.flash = max(0.0, self.flash - seconds * 4)
