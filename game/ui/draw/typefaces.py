"""The fonts, and which of them sets each character. Sizes here are pixels."""

import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import fontpkg_alegreya_sans
import fontpkg_cinzel
import fontpkg_spectral
import pygame
from pygame import Font, Surface

from game.ui.theme import Colour, Face

Typeface = Face | Path
"""One of the game's own faces, or the file of a system font."""

SMALLEST = 6
_FILES: dict[Face, Path] = {
    "title": fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf",
    "body": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-Medium.ttf",
    "bold": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-ExtraBold.ttf",
    "italic": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-MediumItalic.ttf",
    "digits": fontpkg_spectral.ROOT / "files/Spectral-ExtraBold.ttf",
}
_SYSTEM_FAMILIES = (
    *("Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji"),
    *("Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI", "Segoe UI Symbol"),
    *("PingFang SC", "Hiragino Sans GB", "Hiragino Sans", "Apple SD Gothic Neo", "Arial Unicode MS", "Apple Symbols"),
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "Source Han Sans", "WenQuanYi Micro Hei", "Droid Sans Fallback"),
    *("Noto Sans", "DejaVu Sans", "Noto Emoji", "Symbola"),
)
_IN_NO_FONT = "\U0010ffff"
_PROBE_SIZE = 20
_STAND_IN = "?"
_BITMAP_HEIGHT = 1.1  # of the type size
_BITMAP_ASCENT = 0.8  # of that height


@lru_cache(maxsize=56)
def font(face: Typeface, size: int) -> Font:
    if not font.cache_info().currsize:
        pygame.register_quit(font.cache_clear)  # a Font does not survive pygame.quit
    loaded = Font(str(face if isinstance(face, Path) else _FILES[face]), max(SMALLEST, size))
    loaded.bold = face == "title"  # a variable font loads at its default weight only
    return loaded


def able_face(text: str, face: Face) -> Face:
    """`face`, unless the body family has letters of `text` that it lacks: a name looks best all in one face."""
    if text.isascii() or face not in ("title", "digits"):
        return face
    return "bold" if any(not has(face, each) and has("bold", each) for each in text) else face


def stretches(text: str, face: Face) -> Iterator[tuple[str, Typeface]]:
    """The text in pieces, each with a typeface that can show it. A character that none can becomes a question mark."""
    if text.isascii():
        yield text, face
        return
    for typeface, characters in groupby(text, lambda each: _typeface_for(each, face)):
        piece = "".join(characters)
        yield (piece, typeface) if typeface else (_STAND_IN * len(piece), face)


def _typeface_for(character: str, face: Face) -> Typeface | None:
    for own in (face, "bold" if face in ("title", "digits") else "body"):
        if character.isascii() or has(own, character):
            return own
    return next((file for file in system_fonts() if has(file, character)), None)


@cache
def system_fonts() -> tuple[Path, ...]:
    """Listing them is slow, so it waits for the first character that needs one."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns on a machine that cannot list its fonts
        found = [pygame.font.match_font(family) for family in _SYSTEM_FAMILIES]
    return tuple(dict.fromkeys(Path(file) for file in found if file))


@lru_cache(maxsize=8192)
def has(face: Typeface, character: str) -> bool:
    """pygame cannot ask a font, so this compares the character's picture with that of one it surely lacks."""
    picture = _probe(face, character)
    return any(picture) and picture != _probe(face, _IN_NO_FONT)


def _probe(face: Typeface, character: str) -> bytes:
    try:
        return pygame.image.tobytes(font(face, _PROBE_SIZE).render(character, True, "white"), "RGBA")[3::4]
    except (pygame.error, OSError):  # a glyph of no width, or a system font that cannot be read
        return b""


def width_of(text: str, face: Typeface, size: int) -> int:
    return round(font(face, size).size(text)[0] * _correction(face, size))


def inked(text: str, face: Typeface, size: int, colour: Colour) -> tuple[Surface, int]:
    """The text's picture, and how far down it the baseline lies."""
    loaded, correction = font(face, size), _correction(face, size)
    surface = loaded.render(text, True, colour)
    if correction == 1:
        return surface, loaded.get_ascent()
    surface = pygame.transform.smoothscale_by(surface, correction)
    return surface, round(surface.get_height() * _BITMAP_ASCENT)


def _correction(face: Typeface, size: int) -> float:
    """Colour emoji are often bitmaps, which load at their own size whatever is asked for."""
    if not isinstance(face, Path):
        return 1
    height, size = font(face, size).get_height(), max(SMALLEST, size)
    return size * _BITMAP_HEIGHT / height if height == font(face, size * 2).get_height() or height > size * 2 else 1
