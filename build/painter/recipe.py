"""What a recipe may say. Places are percentages of the picture's width and height, and sizes of its height."""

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
    """In hundredths of the unturned shape.

    `x,y` is the connected part at that point, `x,y,radius` a soft disc, and `left,top,right,bottom` a box.
    """
    return [[float(number) for number in mark.split(",")] for mark in text.split()]


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error."""


class Material(Strict, frozen=True):
    dark: str
    pale: str
    grain: Grain = "smooth"
    gloss: float = 0.15  # from 0 to 1, as are metal and chisel
    metal: float = 0.0
    chisel: float = 0.0  # cut facets in place of a round swell
    radiance: float = 0.0  # the light that it gives
    veins: str = ""  # the colour that shines from its cracks or windows


class Figure(Strict, frozen=True):
    shape: str = ""  # in drawings.toml, or else a game-icons.net name; look at an icon first, for names mislead
    pieces: str = ""  # a model in place of a shape, in the notation of pieces.py
    skin: str = "steel"  # the main material
    paint: dict[str, str] = field(default_factory=dict)  # more materials, each with its marks, in order
    trim: str = ""  # the material of the edges
    hollow: str = "shadow"  # the material of enclosed holes; "" leaves them open
    eyes: str = ""  # marks: x,y lights the nearest small hole or part, and x,y,radius draws an eye
    glow: str = ""  # the colour of eyes, seams and aura; by default the realm's
    seams: float = 0.0  # how brightly grooves shine
    weld: float = 2.6  # gaps up to twice this wide close into grooves
    at: Point = (50, 50)  # the centre
    size: float = 72
    turn: float = 0  # degrees clockwise
    flip: bool = False
    pair: bool = False  # adds a mirror image on the other side; not for the main figure
    melt: tuple[Side, ...] = ()  # the sides that fade out
    stands: bool = False  # casts a contact shadow
    haze: float = 0.0  # distance, from 0 to 1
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
    rock: str  # the colour of steep ground
    cover: str  # the colour of level ground
    cling: float = 0.58  # how level ground must be for cover, from 0 to 1
    height: float = 1.0
    liquid: Liquid = "none"
    flood: float = 0.0  # the liquid's level
    volcano: float | None = None  # how far across the picture one stands
    scatter: tuple[Scatter, ...] = ()  # strewn over the ground


class Lens(Strict, frozen=True):
    """Moves and magnifies a scene's figures together, leaving the landscape as it is."""

    zoom: float = 1.0
    on: Point = (50, 50)  # the place that comes to the centre


class Scene(Strict, frozen=True):
    land: Land
    zenith: str  # sky colours beyond those in assets/realms.toml: overhead,
    blush: str  # low down,
    sunset: str  # and low down at dusk
    hour: Hour = "dusk"  # "deep" is under water
    horizon: float | None = None  # its height; random if left out
    sun: Point | None = None  # the place of the light and the wonders; random if left out
    wonders: tuple[Wonder, ...] = ()
    weather: tuple[Weather, ...] = ()
    rank: Rank = "plain"
    landmarks: tuple[Figure, ...] = ()  # in the landscape
    behind: tuple[Figure, ...] = ()  # behind the main figure
    figure: Figure | None = None
    before: tuple[Figure, ...] = ()  # in front of it
    lens: Lens = Lens()
    fringe: tuple[str, ...] = ()  # shapes for the blurred foreground
    seed: int = 0  # another number gives another sky and land
