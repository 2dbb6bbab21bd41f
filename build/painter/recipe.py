"""What a recipe may say. Places and sizes are percentages; docs/art.md explains each key."""

from statistics import fmean
from typing import Literal

from msgspec import Struct, field

Point = tuple[float, float]
Side = Literal["left", "right", "top", "bottom"]
Hour = Literal["night", "dusk", "day", "storm", "deep"]
Wonder = Literal["sun", "moon", "moons", "eclipse", "aurora", "lightning", "rift", "vortex"]
Form = Literal["peaks", "spires", "mesas", "hills"]
Liquid = Literal["none", "water", "lava", "cloud"]
Weather = Literal["embers", "snow", "rain", "motes", "bubbles", "leaves", "petals", "dust"]
Aura = Literal["none", "flames", "smoke", "arcs", "echo", "speed", "shine"]
Rank = Literal["plain", "legendary", "mythic"]
Grain = Literal[
    "smooth",
    "fur",
    "feathers",
    "scales",
    "rock",
    "facets",
    "cracks",
    "folds",
    "bark",
    "hammered",
    "wisps",
    "leaves",
    "bricks",
]


def marks(text: str) -> list[list[float]]:
    return [[float(number) for number in mark.split(",")] for mark in text.split()]


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error."""


class Material(Strict, frozen=True):
    dark: str
    pale: str
    grain: Grain = "smooth"
    gloss: float = 0.15
    metal: float = 0.0
    chisel: float = 0.0
    radiance: float = 0.0
    veins: str = ""


class Figure(Strict, frozen=True):
    shape: str = ""
    pieces: str = ""
    skin: str = "steel"
    paint: dict[str, str] = field(default_factory=dict)
    trim: str = ""
    hollow: str = "shadow"
    eyes: str = ""
    glow: str = ""
    seams: float = 0.0
    weld: float = 2.6
    at: Point = (50, 50)
    size: float = 72
    turn: float = 0
    flip: bool = False
    pair: bool = False
    melt: tuple[Side, ...] = ()
    stands: bool = False
    haze: float = 0.0
    aura: Aura = "none"

    def __post_init__(self) -> None:
        if bool(self.shape) == bool(self.pieces):
            raise ValueError("A figure needs either a shape or pieces")

    @property
    def head(self) -> Point:
        """Where coats grow from: between the eyes, or else above the figure."""
        eyes = marks(self.eyes)
        return (fmean(eye[0] for eye in eyes), fmean(eye[1] for eye in eyes)) if eyes else (50.0, -10.0)


class Scatter(Strict, frozen=True):
    shape: str
    count: int
    size: float
    colour: str


class Land(Strict, frozen=True):
    form: Form
    rock: str
    cover: str
    cling: float = 0.58
    height: float = 1.0
    liquid: Liquid = "none"
    flood: float = 0.0
    volcano: float | None = None
    scatter: tuple[Scatter, ...] = ()


class Lens(Strict, frozen=True):
    """Moves and magnifies a scene's figures together, leaving the landscape as it is."""

    zoom: float = 1.0
    on: Point = (50, 50)


class Scene(Strict, frozen=True):
    land: Land
    zenith: str
    blush: str
    sunset: str
    hour: Hour = "dusk"
    horizon: float | None = None
    sun: Point | None = None
    wonders: tuple[Wonder, ...] = ()
    weather: tuple[Weather, ...] = ()
    rank: Rank = "plain"
    landmarks: tuple[Figure, ...] = ()
    behind: tuple[Figure, ...] = ()
    figure: Figure | None = None
    before: tuple[Figure, ...] = ()
    lens: Lens = Lens()
    fringe: tuple[str, ...] = ()
    seed: int = 0
