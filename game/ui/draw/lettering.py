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
_NUMBER = re.compile(r"\b([0-9]+)\b")
_FIGURES = re.compile(r"[-+(]?\d[-+/\d.,:)]*")

GAME_TERMS = re.compile(
    r"\b(?:On (?:Play|Attack|Death):?|(?:Start|End) of Turn:?|Ability \(\d+\):|Passive:"
    r"|Guard|Haste|Stealth|Echo|Burn(?:ed|ing)?|Freeze|Frozen|Void(?:ed)?|Silenced?|Destroy|Summon)(?!\w)"
)


@lru_cache(maxsize=56)
def font(face: Face, size: int) -> Font:
    if not font.cache_info().currsize:
        pygame.register_quit(font.cache_clear)  # a Font does not survive pygame.quit
    loaded = Font(str(_FILES[face]), max(_SMALLEST, size))
    loaded.bold = face == "title"  # a variable font loads at its default weight only
    return loaded


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


class _Run(NamedTuple):
    text: str
    face: Face
    x: int


def line(text: str, face: Face, size: int, colour: Colour, outline: float = 0, max_width: int = 0) -> Surface:
    """One line. To fit `max_width` it shrinks by up to two fifths, and is then cut short."""
    text = _printable(text)
    runs, width = _set(text, face, size)
    smallest = round(size * 0.6)
    while max_width and width > max_width and size > smallest:
        size = max(smallest, size * max_width // width)
        runs, width = _set(text, face, size)
    if face == "title" and size < _SMALLEST_TITLE:
        return line(text, "bold", size + 2, colour, outline, max_width)
    while max_width and len(text) > 1 and width > max_width * 1.04:
        text = text[: min(len(text) - 2, len(text) * 9 // 10)] + "…"
        runs, width = _set(text, face, size)

    def inked(ink: Colour) -> Surface:
        surface = _blank((max(1, width), font(face, size).get_height()), ink)
        _draw_runs(surface, runs, size, ink, (0, font(face, size).get_ascent()))
        return surface

    return _outlined(inked(colour), inked(NIGHT), outline) if outline else inked(colour)


def _set(text: str, face: Face, size: int) -> tuple[list[_Run], int]:
    """The line's runs and its width. Numbers are set in the digits face: the others' 1 and 0 read as letters."""
    runs, x = [], 0
    for index, part in enumerate([text] if face == "digits" else _NUMBER.split(text)):
        part_face = "digits" if index % 2 else face
        if length := font(part_face, size).size(part)[0]:
            runs.append(_Run(part, part_face, x))
            x += length
    return runs, x


def _blank(size: tuple[int, int], colour: Colour) -> Surface:
    """Clear, but already of the colour, so that scaled text gets no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def _draw_runs(surface: Surface, runs: list[_Run], size: int, colour: Colour, baseline: tuple[int, int]) -> None:
    for run in runs:
        face = font(run.face, size)
        surface.blit(face.render(run.text, True, colour), (baseline[0] + run.x, baseline[1] - face.get_ascent()))


def _outlined(fill: Surface, shadow: Surface, outline: float) -> Surface:
    reach = max(1, round(outline))
    surface = Surface((fill.get_width() + 2 * reach, fill.get_height() + 2 * reach), pygame.SRCALPHA)
    turns = [step * math.tau / 12 for step in range(12)]
    offsets = {(reach + round(reach * math.cos(turn)), reach + round(reach * math.sin(turn))) for turn in turns}
    surface.fblits([(shadow, offset) for offset in offsets])
    surface.blit(fill, (reach, reach))
    return surface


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
    space = max(2, round(size * 0.21))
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
        if _FIGURES.fullmatch(word):
            word_face = "digits"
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
    surface, ascent = _blank((block.width, block.height), colour), font("body", block.size).get_ascent()
    for number, (runs, length) in enumerate(block.rows):
        left = (block.width - length) // 2 if align == "center" else 0
        _draw_runs(surface, runs, block.size, colour, (left, round(number * block.size * _LINE_HEIGHT) + ascent))
    return surface
