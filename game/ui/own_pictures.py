"""A player's picture as a surface."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.catalog.picture_files import decode_picture
from game.storage.workshop import pictures

if TYPE_CHECKING:
    from PIL.Image import Image


def read_own_picture(path: Path) -> pygame.Surface:
    """Upright, and in the screen's colours. It may run on any thread. Raises ValueError."""
    pixels, size = decode_picture(path)
    return pygame.image.frombuffer(pixels, size, "RGBA")


def open_picture(path: Path, side: int = pictures.KEPT_SIDE) -> "Image":
    """Any picture that the Workshop takes. It may run on any thread. Raises ValueError."""
    return pictures.open_picture(path, side, _read_by_sdl)


def _read_by_sdl(path: Path) -> "Image":
    from PIL.Image import frombytes

    surface = pygame.image.load(path, "webp")
    return frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def surface_of(picture: "Image") -> pygame.Surface:
    return pygame.image.frombytes(picture.convert("RGBA").tobytes(), picture.size, "RGBA")
