"""Reads the notation for modelled figures, which fill a square of 100 from back to front.

A line is one piece: `material manners: form | form`. The materials `skin` and `trim` stand for the figure's own.

    x,y x,y x,y...   a smooth outline; `!` after a point makes a corner
    x,y,radius...    a ball, or a limb through several
    x,y,rx,ry        an ellipse; a fifth number makes it a hoop of that radius
    7* A > B > C     seven forms that pass from A through B to C
    7@x,y A          seven copies round a point

A line's forms melt together unless it says `each`. The other manners are `pair` (mirrored), `sharp` (all corners),
`far` (in shade), `flat`, `swell` (grows out of what is under it), `stain` (colour alone), `mist` and `cut`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from painter.maths import Array

MANNERS = frozenset({"pair", "each", "sharp", "far", "flat", "stain", "swell", "mist", "cut"})
SAMPLES = 12
REPEAT = re.compile(r"(\d+)(?:\*|@(\S+))\s+(.*)")


@dataclass(frozen=True)
class Piece:
    material: str
    manners: frozenset[str]
    forms: tuple[Array, ...]
    """Each is a filled outline (rows of x, y) or a tube (rows of x, y, radius)."""


def _curve(points: Array, corners: Array, places: Array, *, closed: bool = False) -> Array:
    """Places along a smooth line through the points, where place 1 is the second point."""
    ends = (points[-1:], points[:2]) if closed else (2 * points[:1] - points[1:2], 2 * points[-1:] - points[-2:-1])
    padded = np.concatenate([ends[0], points, ends[1]])
    slopes = (padded[2:] - padded[:-2]) / 2
    slopes[np.resize(corners, len(slopes))] = 0
    return np.asarray(CubicHermiteSpline(np.arange(len(slopes)), padded[1:-1], slopes)(places))


def _form(points: Array, corners: Array) -> Array:
    count, numbers = points.shape
    if numbers == 2:
        return _curve(points, corners, np.linspace(0, count, count * SAMPLES), closed=True)
    if numbers == 3:
        return points if count == 1 else _curve(points, corners, np.linspace(0, count - 1, count * SAMPLES))
    x, y, width, height, *thickness = points[0]
    turns = np.linspace(0, 2 * np.pi, 6 * SAMPLES)
    return np.column_stack([x + width * np.cos(turns), y + height * np.sin(turns), *(turns * 0 + t for t in thickness)])


def _points(text: str) -> Array:
    return np.array([[float(number) for number in point.rstrip("!").split(",")] for point in text.split()])


def _turned(form: Array, centre: Array, turns: float) -> Array:
    cos, sin = np.cos(turns * 2 * np.pi), np.sin(turns * 2 * np.pi)
    return np.column_stack([(form[:, :2] - centre) @ [[cos, sin], [-sin, cos]] + centre, form[:, 2:]])


def _forms(text: str, *, sharp: bool) -> list[Array]:
    repeat = REPEAT.fullmatch(text)
    keys = (repeat[3] if repeat else text).split(">")
    corners = np.array([sharp or point.endswith("!") for point in keys[0].split()])
    if not repeat:
        return [_form(_points(text), corners)]
    count = int(repeat[1])
    if repeat[2]:
        form = _form(_points(keys[0]), corners)
        return [_turned(form, _points(repeat[2])[0], index / count) for index in range(count)]
    places = np.linspace(0, len(keys) - 1, count)
    return [_form(points, corners) for points in _curve(np.array([*map(_points, keys)]), np.array([False]), places)]


def _mirrored(form: Array) -> Array:
    return np.column_stack([100 - form[:, 0], form[:, 1:]])


def _line(line: str) -> Iterator[Piece]:
    heading, body = line.split(":")
    material, *words = heading.split()
    manners = frozenset(words)
    if unknown := manners - MANNERS:
        raise ValueError(f"unknown manner {', '.join(sorted(unknown))}")
    forms = [form for text in body.split("|") for form in _forms(text.strip(), sharp="sharp" in manners)]
    for group in [[form] for form in forms] if "each" in manners else [forms]:
        yield Piece(material, manners, (*group, *(map(_mirrored, group) if "pair" in manners else ())))


def read_pieces(text: str) -> list[Piece]:
    found: list[Piece] = []
    for line in filter(str.strip, text.splitlines()):
        try:
            found += _line(line)
        except ValueError as error:
            raise ValueError(f"Bad piece `{line.strip()}`: {error}") from error
    return found
