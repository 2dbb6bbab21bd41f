"""The arrow that aims an attack or an effect."""

from pygame import Vector2

from game.ui.draw.canvas import Canvas, Point
from game.ui.theme import Colour

_SPACING = 34
_HEAD = 92
_TURN_STEP = 4  # degrees; coarse enough that the turned pictures stay cached


def draw_arrow(
    canvas: Canvas, start: Point, end: Point, colour: Colour, march: float = 0, alpha: float = 1, weight: float = 1
) -> None:
    """`march` is a clock, by which the links flow towards the head."""
    start, end = Vector2(start), Vector2(end)
    length = start.distance_to(end)
    if length < 40:
        return
    sideways = abs(end.x - start.x) / length
    bend = start.lerp(end, 0.5) - Vector2(0, min(150.0, length * 0.3) * sideways)

    def place(picture: str, size: float, distance: float, opacity: float) -> None:
        progress = distance / length
        near, far = start.lerp(bend, progress), bend.lerp(end, progress)
        angle = round((far - near).angle_to((1, 0)) / _TURN_STEP) * _TURN_STEP
        at = near.lerp(far, progress)
        canvas.draw("fx/glow", at, size * weight * 1.7, tint=colour, alpha=opacity * 0.55)
        canvas.put(
            canvas.turned(canvas.picture(picture, size * weight, colour), angle, resting=True), at, alpha=opacity
        )

    last, spacing = length - _HEAD * weight * 0.72, _SPACING * weight
    distance = march * 110 % spacing
    while distance < last:
        size = 38 + 8 * round(2 * distance / length)
        place("fx/arrow-link", size, distance, alpha * min(1.0, distance / 70, (last - distance) / 14))
        distance += spacing
    place("fx/arrow-head", _HEAD, length - _HEAD * weight * 0.3, alpha)
