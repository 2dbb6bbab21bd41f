"""What drifts through the air in front of the scene."""

import cmath
from dataclasses import dataclass

from artkit.fields import rgb
from painter.canvas import Canvas
from painter.maths import soften, step
from painter.recipe import Weather
from painter.strokes import Strokes


@dataclass(frozen=True)
class Drift:
    count: int
    radius: float
    length: float = 0.0
    heading: float = 0.0
    scatter: float = 0.0
    colour: str = ""
    power: float = 1.0
    hollow: bool = False


DRIFTS: dict[Weather, Drift] = {
    "embers": Drift(70, 0.0017, length=0.016, heading=-1.1, scatter=0.5, colour="ff9030", power=2.4),
    "snow": Drift(190, 0.0024, colour="f0f8ff", power=0.8),
    "rain": Drift(190, 0.0006, length=0.06, heading=1.85, scatter=0.03, colour="b0c4ff", power=0.4),
    "motes": Drift(55, 0.0022, power=2.0),
    "bubbles": Drift(36, 0.008, colour="c0ffff", power=0.5, hollow=True),
    "leaves": Drift(22, 0.005, length=0.026, scatter=3, colour="b8c840", power=0.55),
    "petals": Drift(28, 0.0048, length=0.019, scatter=3, colour="ffc8d4", power=0.8),
    "dust": Drift(90, 0.0012, length=0.006, heading=0.2, scatter=0.3, power=0.8),
}
# Share of the particles, their magnification and their blur, from far to near.
PLANES = ((1.0, 1.0, 0.0007), (0.07, 3.0, 0.005))


def paint_weather(canvas: Canvas, weather: Weather) -> None:
    drift = DRIFTS[weather]
    colour = rgb(drift.colour) if drift.colour else canvas.palette.glow + 0.1
    clear_of_the_face = 0.2 + 0.8 * step(canvas.polar((canvas.aspect / 2, 0.42))[0], 0.14, 0.34)
    for share, zoom, blur in PLANES:
        marks = Strokes(canvas)
        for across, down, size, strength in canvas.rng.random((int(drift.count * share * canvas.aspect), 4)):
            scale = (0.4 + size) * zoom / canvas.aspect
            centre, radius = complex(across * canvas.aspect, down), drift.radius * scale
            if drift.length:
                heading = cmath.rect(1, drift.heading + canvas.between(-drift.scatter, drift.scatter))
                half = drift.length * scale / 2
                corners = [centre + heading * corner for corner in (-half, radius * 1j, half, radius * -1j)]
                marks.polygon([(corner.real, corner.imag) for corner in corners], 0.3 + strength * 0.7)
            else:
                marks.disc((centre.real, centre.imag), radius, 0.3 + strength * 0.7)
            if drift.hollow:
                marks.disc((centre.real + radius * 0.1, centre.imag + radius * 0.1), radius * 0.82, 0.08)
        canvas.add(colour * drift.power / zoom**0.6, soften(marks.mask(), blur * canvas.height) * clear_of_the_face)


def paint_ground_mist(canvas: Canvas) -> None:
    """Low mist in front of the figures, which ties them to the land."""
    wisps = step(canvas.noise(canvas.x * 0.3, canvas.y * 1.1), -0.8, 2)
    canvas.cover(canvas.palette.sky * 0.55 + canvas.palette.blush * 0.16, wisps * step(canvas.y, 0.72, 0.95) * 0.26)
