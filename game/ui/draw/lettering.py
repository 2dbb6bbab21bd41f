"""Text as surfaces. Sizes here are pixels."""

import math
import re
import unicodedata
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.ui.draw import typefaces
from game.ui.draw.typefaces import Typeface
from game.ui.draw.typefaces import font as font
from game.ui.rules_text import GAME_TERMS as GAME_TERMS
from game.ui.rules_text import bold_spans
from game.ui.theme import NIGHT, Colour, Face

Align = Literal["left", "center"]

_LINE_HEIGHT = 1.12
_SMALLEST_TITLE = 10  # below this its hairlines vanish, unless it is set larger and scaled down
_NARROWEST = 0.8
_LEAST_SPACE = 3  # between words, beyond any outline
_INVISIBLE = re.compile("[\u200b-\u200f\ufe00-\ufe0f\U000e0020-\U000e007f]")  # joiners, selectors and tags
_NUMBER = re.compile(r"\b([0-9]+)\b")
_FIGURES = re.compile(r"[-+(]?\d[-+/\d.,:)]*")


def _printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    # "Cn" is a character newer than this Python, as recent emoji are.
    return "".join(each if each.isprintable() or unicodedata.category(each) == "Cn" else " " for each in text)


class _Run(NamedTuple):
    text: str
    face: Typeface
    x: int


def line(text: str, face: Face, size: int, colour: Colour, outline: float = 0, max_width: int = 0) -> Surface:
    """One line. To fit `max_width` it shrinks by up to two fifths, then narrows a little, and is then cut short."""
    text = _printable(text)
    face, gap = typefaces.able_face(text, face), _LEAST_SPACE + round(outline)
    runs, width = _set(text, face, size, gap)
    smallest = _smallest(face, size)
    while max_width and width > max_width and size > smallest:
        size = max(smallest, size * max_width // width)
        runs, width = _set(text, face, size, gap)
    while max_width and len(text) > 1 and width * _NARROWEST > max_width:
        text = text[: min(len(text) - 2, len(text) * 9 // 10)].rstrip() + "…"
        runs, width = _set(text, face, size, gap)

    fine = 2 if face == "title" and size < _SMALLEST_TITLE else 1
    if fine > 1:
        runs, width = _set(text, face, size * fine, gap * fine)
    loaded = font(face, size * fine)
    surface = _blank((max(fine, width), loaded.get_height()), colour)
    _draw_runs(surface, runs, size * fine, colour, (0, loaded.get_ascent()))
    fitted = min(surface.get_width() // fine, max_width or width + 1), surface.get_height() // fine
    if fitted != surface.get_size():
        surface = pygame.transform.smoothscale(surface, fitted)
    return _outlined(surface, outline) if outline else surface


def _smallest(face: Face, size: int) -> int:
    return max(round(size * 0.6), min(size, _SMALLEST_TITLE) if face == "title" else 0)


def is_cut_short(text: str, face: Face, size: int, max_width: int) -> bool:
    """Whether `line` would have to."""
    return line_width(text, face, _smallest(face, size)) * _NARROWEST > max_width


def line_width(text: str, face: Face, size: int) -> int:
    """That of `line`, without drawing it."""
    return _set(_printable(text), face, size, _LEAST_SPACE)[1]


def _set(text: str, face: Face, size: int, least_space: int) -> tuple[list[_Run], int]:
    """The line's runs and its width. Numbers are set in the digits face: the others' 1 and 0 read as letters."""
    runs: list[_Run] = []
    is_cramped = " " in text and typefaces.width_of(" ", face, size) < least_space
    x = 0
    for word in text.split(" ") if is_cramped else [text]:
        for index, part in enumerate([word] if face == "digits" else _NUMBER.split(word)):
            more, x = _runs(part, "digits" if index % 2 else face, size, x)
            runs += more
        x += least_space
    return runs, x - least_space


def _runs(text: str, face: Face, size: int, x: int = 0) -> tuple[list[_Run], int]:
    """The text from `x` on, in as many fonts as it needs, and where it ends."""
    runs = []
    for piece, typeface in typefaces.stretches(text, face):
        if length := typefaces.width_of(piece, typeface, size):
            runs.append(_Run(piece, typeface, x))
            x += length
    return runs, x


def _blank(size: tuple[int, int], colour: Colour) -> Surface:
    """Clear, but already of the colour, so that scaled text gets no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def _draw_runs(surface: Surface, runs: list[_Run], size: int, colour: Colour, baseline: tuple[int, int]) -> None:
    for run in runs:
        picture, ascent = typefaces.inked(run.text, run.face, size, colour)
        surface.blit(picture, (baseline[0] + run.x, baseline[1] - ascent))


def _outlined(fill: Surface, outline: float) -> Surface:
    reach, shadow = max(1, round(outline)), pygame.transform.solid_overlay(fill, NIGHT, keep_alpha=True)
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


def wrap(text: str, face: Face, size: int, width: int, names: tuple[str, ...] = ()) -> Block:
    """In body text the game's own terms are set in bold."""
    rows: list[tuple[list[_Run], int]] = []
    space = max(min(_LEAST_SPACE, size // 3), round(size * 0.21))
    for paragraph in text.split("\n"):
        runs: list[_Run] = []
        x = 0
        for word, word_face in _words(_printable(paragraph), face, size, width, names):
            pieces, length = _runs(word, word_face, size)
            if runs and x + length > width:
                rows.append((runs, x - space))
                runs, x = [], 0
            if length:
                runs += [_Run(piece.text, piece.face, x + piece.x) for piece in pieces]
                x += length + space
        rows.append((runs, x - space))
    return Block(rows, size, width)


def _words(text: str, face: Face, size: int, width: int, names: tuple[str, ...]) -> list[tuple[str, Face]]:
    terms = bold_spans(text, names) if face == "body" else []
    words: list[tuple[str, Face]] = []
    face = typefaces.able_face(text, face)
    for found in re.finditer(r"\S+", text):
        word = found[0]
        word_face: Face = "bold" if any(found.start() in term for term in terms) else face
        if _FIGURES.fullmatch(word):
            word_face = "digits"
        length = _runs(word, word_face, size)[1]
        piece = len(word) if length <= width else max(1, int(len(word) * width / length * 0.9))
        words += [(word[start : start + piece], word_face) for start in range(0, len(word), piece)]
    return words


def wrap_to_fit(text: str, face: Face, size: int, width: int, height: int, names: tuple[str, ...] = ()) -> Block:
    """Each new size has to load its glyphs, so smaller type is first tried as a larger box at the first size."""
    fitting = size
    while (
        fitting > typefaces.SMALLEST
        and wrap(text, face, size, width * size // fitting, names).height * fitting > height * size
    ):
        fitting -= max(1, fitting // 14)
    while (block := wrap(text, face, fitting, width, names)).height > height and fitting > typefaces.SMALLEST:
        fitting -= 1
    return block


def render(block: Block, colour: Colour, align: Align) -> Surface:
    surface, ascent = _blank((block.width, block.height), colour), font("body", block.size).get_ascent()
    for number, (runs, length) in enumerate(block.rows):
        left = (block.width - length) // 2 if align == "center" else 0
        _draw_runs(surface, runs, block.size, colour, (left, round(number * block.size * _LINE_HEIGHT) + ascent))
    return surface
