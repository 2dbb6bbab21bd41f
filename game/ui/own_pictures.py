"""A player's picture as a surface."""

from pathlib import Path

import pygame

from game.catalog.picture_files import decode_picture


def read_own_picture(path: Path) -> pygame.Surface:
    """Upright, and in the screen's colours. It may run on any thread. Raises ValueError."""
    pixels, size = decode_picture(path)
    return pygame.image.frombuffer(pixels, size, "RGBA")
