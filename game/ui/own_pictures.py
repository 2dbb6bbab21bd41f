"""A player's picture as a surface."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.catalog.picture_files import decode_picture

if TYPE_CHECKING:
    from PIL.Image import Image


def read_own_picture(path: Path) -> pygame.Surface:
    """Upright, and in the screen's colours. It may run on any thread. Raises ValueError."""
    pixels, size = decode_picture(path)
    return pygame.image.frombuffer(pixels, size, "RGBA")


def surface_of(picture: "Image") -> pygame.Surface:
    return pygame.image.frombytes(picture.convert("RGBA").tobytes(), picture.size, "RGBA")
