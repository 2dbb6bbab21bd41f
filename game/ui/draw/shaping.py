"""Surfaces made from other surfaces. Sizes here are pixels."""

from collections.abc import Sequence
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface
from pygame.transform import gaussian_blur, smoothscale

from game.ui.draw.pictures import Pixels, multiply
from game.ui.theme import Colour


def nine_slice(source: Surface, size: Pixels, corner: int) -> Surface:
    corner = min(corner, size[0] // 2, size[1] // 2)
    return _sliced(source, size, (corner, corner))


def three_slice(source: Surface, size: Pixels, tint: Colour | None) -> Surface:
    source = smoothscale(source, (round(source.get_width() * size[1] / source.get_height()), size[1]))
    surface = _sliced(source, size, (min(size[1] // 2, size[0] // 2), 0))
    return multiply(surface, tint) if tint else surface


def _sliced(source: Surface, size: Pixels, margins: Pixels) -> Surface:
    def cells(whole: Pixels) -> list[Rect]:
        columns, rows = (pairwise((0, edge, side - edge, side)) for edge, side in zip(margins, whole, strict=True))
        return [Rect(left, top, right - left, bottom - top) for (left, right), (top, bottom) in product(columns, rows)]

    surface = Surface(size, pygame.SRCALPHA)
    for piece, place in zip(cells(source.get_size()), cells(size), strict=True):
        if piece.width * piece.height > 0 and place.width * place.height > 0:
            surface.blit(smoothscale(source.subsurface(piece), place.size), place)
    return surface


def halo(shape: Surface, size: Pixels, colour: Colour, reach: int) -> Surface:
    """Blurred at a fraction of its size, which is many times quicker and looks the same."""
    shrink, margin = max(1.0, reach / 3), 6
    inner = (max(1, round(size[0] / shrink)), max(1, round(size[1] / shrink)))
    small = Surface((inner[0] + 2 * margin, inner[1] + 2 * margin), pygame.SRCALPHA)
    small.blit(smoothscale(shape, inner), (margin, margin))
    small = gaussian_blur(small, 2)
    small.blit(small.copy(), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    small = pygame.transform.solid_overlay(small, colour, keep_alpha=True)
    return smoothscale(small, (round(small.get_width() * shrink), round(small.get_height() * shrink)))


def rounded_box(size: Pixels, colour: Colour, corner: int, width: int) -> Surface:
    fine = 2 if corner else 1
    surface = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.rect(surface, colour, surface.get_rect(), width * fine, corner * fine)
    return smoothscale(surface, size) if corner else surface


def flat(size: Pixels, colour: Colour) -> Surface:
    surface = Surface(size, 0, 32)
    surface.fill(colour)
    return surface


def veil(size: Pixels, colour: Colour, opacity: int) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], opacity))
    return surface


def rim(size: Pixels, colour: Colour, turn: int) -> Surface:
    """Fades away from its top edge, before it is turned anticlockwise."""
    column = Surface((1, size[1]), pygame.SRCALPHA)
    for row in range(size[1]):
        column.set_at((0, row), (*pygame.Color(colour)[:3], round(255 * (1 - row / size[1]) ** 1.5)))
    return pygame.transform.rotate(pygame.transform.scale(column, size), turn)


def gradient(size: Pixels, colours: Sequence[Colour]) -> Surface:
    """From the top down."""
    column = Surface((1, len(colours)), 0, 32)
    for row, colour in enumerate(colours):
        column.set_at((0, row), colour)
    return smoothscale(column, size)


def dimmed(screen: Surface, *, in_place: bool = False) -> Surface:
    """Blurred and darkened, to stand behind a dialog. Fresh memory for a copy costs more than the work."""
    width, height = screen.get_size()
    small = gaussian_blur(smoothscale(screen, (320, max(1, 320 * height // width))), 1)
    small.fill((104, 100, 118), special_flags=pygame.BLEND_RGB_MULT)
    return smoothscale(small, (width, height), screen if in_place else screen.copy())
