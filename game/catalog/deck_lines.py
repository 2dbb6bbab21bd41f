"""One line of a deck list, in the forms that people type and spreadsheets save."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.catalog.card_finder import CardFinder
from game.catalog.deck_exports import without_printing
from game.catalog.typed_text import slug, tidy

_NUMBER = r"([-+]?\d+(?:[.,]\d+)?)"
_COUNT_CELL = re.compile(rf"[x×]? ?{_NUMBER} ?[x×]?", re.IGNORECASE)
_COUNT_FIRST = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (rf"[x×]?{_NUMBER} ?[x×*] (.+)", rf"[x×]?{_NUMBER}(?: ?[:-])? (.+)", rf"{_NUMBER} ?[x×](.+)")
)
_COUNT_LAST = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(.+?)(?: [x*]| ?×) ?{_NUMBER}",
        rf"(.+) \([x×]?{_NUMBER}\)",
        rf"(.+?)(?: ?[:=-])? {_NUMBER}[x×]?",
    )
)
_BULLET = re.compile(r"[-*•] ")
_COMMENT = re.compile(r"(?:^|[\s,;])\"?(?:#|//)")
_COUNT_WORDS = {"count", "copies", "qty", "quantity", "amount", "number", "num", "n", "x"}
_HEADING_WORDS = _COUNT_WORDS | {
    *("name", "card", "cards", "title", "of", "cost", "type", "realm", "rarity", "notes", "total", "sum"),
    *("deck", "list", "decklist", "main", "unit", "units", "weapon", "weapons", "relic", "relics", "world", "worlds"),
}


class Reading(NamedTuple):
    """`copies` is as it was written, and empty if there was none."""

    name: str
    copies: str = ""


def read_line(line: str, finder: CardFinder, count_column: int | None = None) -> Reading:
    """The first way of reading it that names a card, or else the likeliest."""
    bare = without_comment(line)
    readings = [reading for text in dict.fromkeys((line, bare)) for reading in _readings(text, finder, count_column)]
    known = (reading for reading in readings if finder.known(reading.name))
    return next(known, None) or next(_readings(bare, finder, count_column))


def count_in(cell: str) -> str:
    """The number in a cell such as `2` or `x2`, or nothing."""
    found = _COUNT_CELL.fullmatch(cell)
    return found[1] if found else ""


def without_comment(line: str) -> str:
    return _COMMENT.split(line, 1)[0]


def is_heading(line: str) -> bool:
    """Such as `Count,Name`, `Units (20):` or `Total: 30 cards`, or the `sep=;` that Excel reads."""
    words = {word for word in slug(without_comment(line)).split("-") if not word.isdecimal()}
    return bool(words) and (words <= _HEADING_WORDS or words == {"sep"})


def count_column_of(header: str) -> int | None:
    for cells in _rows(header):
        for column, cell in enumerate(cells):
            if _COUNT_WORDS.intersection(slug(cell).split("-")):
                return column
    return None


def _readings(line: str, finder: CardFinder, count_column: int | None) -> Iterator[Reading]:
    for cells in _rows(line):
        numbers = {column: count for column, cell in enumerate(cells) if (count := count_in(cell))}
        words = [cell for column, cell in enumerate(cells) if cell and column not in numbers]
        if count_column in numbers and count_column is not None:
            numbers = {count_column: numbers[count_column]}
        if words and numbers:
            # Of several numbers none is picked: all of them make a count that the reader will refuse.
            count = " or ".join(numbers.values())
            joined = ", ".join(words)
            yield Reading(joined if finder.known(joined) else next(filter(finder.known, words), words[0]), count)
    text = tidy(line).strip(',;" ')
    text = text[2:] if _BULLET.match(text) else text
    first = [Reading(found[2], found[1]) for form in _COUNT_FIRST if (found := form.fullmatch(text))]
    first = [each if finder.known(each.name) else each._replace(name=without_printing(each.name)) for each in first]
    last = [Reading(found[1], found[2]) for form in _COUNT_LAST if (found := form.fullmatch(text))]
    whole = [Reading(text)]
    yield from first + (whole + last if finder.known(text) else last + whole)


def _rows(line: str) -> Iterator[list[str]]:
    for delimiter in "\t;,|":
        if delimiter in line:
            yield [tidy(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
