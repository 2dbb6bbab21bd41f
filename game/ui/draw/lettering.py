"""Text as surfaces. Sizes here are pixels."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_alegreya_sans
import fontpkg_cinzel
import fontpkg_spectral
import pygame
from pygame import Font, Surface

from game.ui.theme import NIGHT, Colour, Face

Align = Literal["left", "center"]

_FILES: dict[Face, Path] = {
    "title": fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf",
    "body": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-Medium.ttf",
    "bold": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-ExtraBold.ttf",
    "italic": fontpkg_alegreya_sans.ROOT / "files/AlegreyaSans-MediumItalic.ttf",
    "digits": fontpkg_spectral.ROOT / "files/Spectral-ExtraBold.ttf",
}
_LINE_HEIGHT = 1.12
_SMALLEST = 6
_SMALLEST_TITLE = 10  # below this its hairlines vanish
_FIGURES = re.compile(r"[-+(]?\d[-+/\d.,:)]*")

GAME_TERMS = re.compile(
    r"\b(?:On (?:Play|Attack|Death):?|(?:Start|End) of Turn:?|Ability \(\d+\):|Passive:"
    r"|Guard|Haste|Stealth|Echo|Burn(?:ed|ing)?|Freeze|Frozen|Void(?:ed)?|Silenced?|Destroy|Summon)(?!\w)"
)


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> Font:
    if not font.cache_info().currsize:
        pygame.register_quit(font.cache_clear)  # a Font does not survive pygame.quit
    loaded = Font(str(_FILES[face]), max(_SMALLEST, size))
    loaded.bold = face == "title"  # a variable font loads at its default weight only
    return loaded


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


def line(text: str, face: Face, size: int, colour: Colour, outline: float = 0, max_width: int = 0) -> Surface:
    """One line. To fit `max_width` it shrinks by up to two fifths, and is then cut short."""
    text = _printable(text)
    width = font(face, size).size(text)[0]
    if max_width and width > max_width:
        size = max(round(size * 0.6), size * max_width // width)
    if face == "title" and size < _SMALLEST_TITLE:
        return line(text, "bold", size + 2, colour, outline, max_width)
    if max_width and width > max_width:
        while len(text) > 1 and font(face, size).size(text)[0] > max_width * 1.04:
            text = text[: min(len(text) - 2, len(text) * 9 // 10)] + "…"
    if not font(face, size).size(text)[0]:
        return Surface((1, font(face, size).get_height()), pygame.SRCALPHA)
    fill = font(face, size).render(text, True, colour)
    return _outlined(fill, font(face, size).render(text, True, NIGHT), outline) if outline else fill


def _outlined(fill: Surface, shadow: Surface, outline: float) -> Surface:
    reach = max(1, round(outline))
    surface = Surface((fill.get_width() + 2 * reach, fill.get_height() + 2 * reach), pygame.SRCALPHA)
    turns = [step * math.tau / 12 for step in range(12)]
    offsets = {(reach + round(reach * math.cos(turn)), reach + round(reach * math.sin(turn))) for turn in turns}
    surface.fblits([(shadow, offset) for offset in offsets])
    surface.blit(fill, (reach, reach))
    return surface


class _Run(NamedTuple):
    text: str
    face: Face
    x: int


class Block(NamedTuple):
    """Wrapped text, measured but not yet drawn."""

    rows: list[tuple[list[_Run], int]]
    size: int
    width: int

    @property
    def height(self) -> int:
        return round(self.size * (_LINE_HEIGHT * len(self.rows) + 0.12))


def wrap(text: str, face: Face, size: int, width: int) -> Block:
    """In body text the game's own terms are set in bold."""
    rows: list[tuple[list[_Run], int]] = []
    space = font(face, size).size(" ")[0]
    for paragraph in text.split("\n"):
        runs: list[_Run] = []
        x = 0
        for word, word_face in _words(_printable(paragraph), face, size, width):
            length = font(word_face, size).size(word)[0]
            if runs and x + length > width:
                rows.append((runs, x - space))
                runs, x = [], 0
            if length:
                runs.append(_Run(word, word_face, x))
                x += length + space
        rows.append((runs, x - space))
    return Block(rows, size, width)


def _words(text: str, face: Face, size: int, width: int) -> list[tuple[str, Face]]:
    terms = [range(*found.span()) for found in GAME_TERMS.finditer(text)] if face == "body" else []
    words: list[tuple[str, Face]] = []
    for found in re.finditer(r"\S+", text):
        word = found[0]
        word_face: Face = "bold" if any(found.start() in term for term in terms) else face
        if face == "body" and _FIGURES.fullmatch(word):
            word_face = "digits"  # the body face's old-style 1 and 0 read as letters
        length = font(word_face, size).size(word)[0]
        piece = len(word) if length <= width else max(1, int(len(word) * width / length * 0.9))
        words += [(word[start : start + piece], word_face) for start in range(0, len(word), piece)]
    return words


def wrap_to_fit(text: str, face: Face, size: int, width: int, height: int) -> Block:
    """Each new size has to load its glyphs, so smaller type is first tried as a larger box at the first size."""
    fitting = size
    while fitting > _SMALLEST and wrap(text, face, size, width * size // fitting).height * fitting > height * size:
        fitting -= max(1, fitting // 14)
    while (block := wrap(text, face, fitting, width)).height > height and fitting > _SMALLEST:
        fitting -= 1
    return block


def render(block: Block, colour: Colour, align: Align) -> Surface:
    surface = Surface((block.width, block.height), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    for number, (runs, length) in enumerate(block.rows):
        left = (block.width - length) // 2 if align == "center" else 0
        baseline = round(number * block.size * _LINE_HEIGHT) + font("body", block.size).get_ascent()
        for run in runs:
            face = font(run.face, block.size)
            surface.blit(face.render(run.text, True, colour), (left + run.x, baseline - face.get_ascent()))
    return surface
