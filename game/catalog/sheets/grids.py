"""Cells as text, whatever held them."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.catalog.problems import CatalogError

MAX_ROWS = 10_000  # that are not blank
MAX_COLUMNS = 100
TOO_MANY_ROWS = f"has more than the limit of {MAX_ROWS:,} rows"
DELIMITERS = ("\t", ",", ";", "|")

_MOST_LINES_A_ROW = 40
# Also after whatever a spreadsheet in another language would take for the end of a cell.
_BEFORE_A_FORMULA = r"(^|[;\t\r\n])"
_FORMULA = r"(?='*+[ \"]*+[-=+@＝＋－＠])"


class Grid(NamedTuple):
    rows: dict[int, list[str]]  # by the number that a spreadsheet shows; blank ones are left out
    tab: str = ""
    delimiter: str = ""


def grid_of(text: str, delimiter: str) -> Grid:
    """Raises CatalogError."""
    rows = {}
    for number, cells in enumerate(records(text, delimiter), 1):
        if any(map(str.strip, cells)):
            rows[number] = [unguarded(cell.strip()) for cell in cells[:MAX_COLUMNS]]
        if len(rows) > MAX_ROWS or number > 10 * MAX_ROWS:
            raise CatalogError(TOO_MANY_ROWS)
    return Grid(rows, delimiter=delimiter)


def records(text: str, delimiter: str) -> Iterator[list[str]]:
    """A stray quote spoils its own row at most, where one csv.reader would swallow all that follow."""
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff").rstrip(f"\r\n {delimiter}"))
    start = 0
    while start < len(lines):
        following = (f"{line}\n" for line in lines[start : start + _MOST_LINES_A_ROW])
        reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            yield next(reader)
            start += reader.line_num
        except csv.Error:
            yield _loosely_split(lines[start], delimiter)
            start += 1


def guarded(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would take for a formula."""
    return re.sub(_BEFORE_A_FORMULA + _FORMULA, r"\1'", cell)


def unguarded(cell: str) -> str:
    return re.sub(f"{_BEFORE_A_FORMULA}'{_FORMULA}", r"\1", cell)


def _loosely_split(line: str, delimiter: str) -> list[str]:
    if delimiter == "\t" or line.count('"') % 2:  # copied cells keep their quotes as they were typed
        return line.split(delimiter)
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True))
