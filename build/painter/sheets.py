"""Contact sheets, for judging many pictures at once."""

import math
from collections.abc import Sequence

import pygame

SHEET_WIDTH = 1600
CAPTION = 16


def contact_sheet(pictures: Sequence[tuple[str, pygame.Surface]], cell_width: int) -> pygame.Surface:
    """The named pictures in rows, each scaled to the same width."""
    pygame.font.init()
    font = pygame.font.Font(None, CAPTION + 2)
    cells = [pygame.transform.smoothscale_by(image, cell_width / image.width) for _, image in pictures]
    columns, row_height = max(1, SHEET_WIDTH // cell_width), max(cell.height for cell in cells) + CAPTION
    sheet = pygame.Surface((columns * cell_width, math.ceil(len(cells) / columns) * row_height))
    for index, ((name, _), cell) in enumerate(zip(pictures, cells, strict=True)):
        left, top = index % columns * cell_width, index // columns * row_height
        sheet.blit(cell, (left, top))
        sheet.blit(font.render(name, True, "white"), (left + 2, top + cell.height + 1))
    return sheet
