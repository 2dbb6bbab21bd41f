"""One side of a card at its printed size, as a picture file's bytes."""

from functools import cache
from io import BytesIO
from typing import Literal

import pygame
from pygame import Surface

from game.rules.cards import Card, Realm
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import LARGE_ZOOM, card_back, card_face
from game.ui.draw.pictures import BAKED_PIXELS_PER_UNIT, Pictures
from game.ui.theme import NIGHT

Side = Card | Realm
"""A card's face, or a realm's back."""
Encoding = Literal["JPEG", "PNG"]

CARD_MM = (63, 88)
DOTS_PER_INCH = 300
MM_PER_INCH = 25.4
PIXELS = (round(CARD_MM[0] / MM_PER_INCH * DOTS_PER_INCH), round(CARD_MM[1] / MM_PER_INCH * DOTS_PER_INCH))
BORDER = NIGHT


def proof(side: Side, encoding: Encoding) -> bytes:
    """It uses the fonts, so while a window is open it must run in another process."""
    from PIL import Image  # which the window need not load

    pygame.font.init()
    surface = Surface(PIXELS, 0, 32)
    canvas = Canvas(surface, _pictures(), BAKED_PIXELS_PER_UNIT)
    canvas.fill(BORDER)
    picture = card_face(canvas, side) if isinstance(side, Card) else card_back(canvas, side, LARGE_ZOOM)
    canvas.put(picture, canvas.bounds.center)
    file, image = BytesIO(), Image.frombytes("RGB", PIXELS, pygame.image.tobytes(surface, "RGB"))
    options = {"quality": 92, "subsampling": 0} if encoding == "JPEG" else {"compress_level": 3}
    image.save(file, encoding, dpi=(DOTS_PER_INCH,) * 2, **options)
    return file.getvalue()


@cache
def _pictures() -> Pictures:
    return Pictures(BAKED_PIXELS_PER_UNIT)
