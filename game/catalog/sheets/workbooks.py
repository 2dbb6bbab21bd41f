"""The cells of an .xlsx file."""

import datetime
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple
from zipfile import ZipFile

from game.catalog.archives import Archive, Limits
from game.catalog.card_files import MAX_CARD_NAME_LENGTH
from game.catalog.parser import MAX_TEXT_LENGTH
from game.catalog.problems import CatalogError, quoted
from game.catalog.sheets.grids import MAX_COLUMNS, MAX_ROWS, TOO_MANY_ROWS, Grid, unguarded
from game.catalog.typed_text import tidy

LIMITS = Limits(megabytes=50, files=3000)
MAX_CELL_MEGABYTES = 10  # unpacked, and without pictures
MAX_TABS = 50
DATE = "#DATE!"  # stands for a cell that the spreadsheet took for a date, as it does with 2/3

_MOST_ROWS_PASSED = 2_200_000  # blank or not: two tabs formatted to their ends
_LONGEST_CELL = 2 * MAX_TEXT_LENGTH  # one long text can be shared by a million cells
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]+(\d{1,7})"')
_UNCALCULATED = re.compile(rb'<c (?![^<>]*t="str")[^<>]*+><f[^<>]*+>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>')


class Workbook(NamedTuple):
    grids: list[Grid]
    notes: list[str]

    @property
    def as_lines(self) -> str:
        """Its first tab as it would be pasted, with long cells left out: a deck's table needs none of them."""
        rows = next((grid.rows for grid in self.grids if grid.rows), {})
        lines = [""] * max(rows, default=0)
        for number, cells in rows.items():
            lines[number - 1] = "\t".join(tidy(cell) * (len(cell) <= MAX_CARD_NAME_LENGTH) for cell in cells)
        return "\n".join(lines)


def read_workbook(content: bytes) -> Workbook:
    """Its visible tabs. A formula gives the result that was saved with it. Raises CatalogError."""
    parts = _cell_parts(Archive(content, LIMITS))
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which are of no use here
            return _read(parts)
    except CatalogError:
        raise
    except Exception as error:  # openpyxl raises a dozen kinds over a damaged file
        raise CatalogError("is damaged; open it in a spreadsheet and save it again, as .xlsx or .csv") from error


def _cell_parts(archive: Archive) -> dict[str, bytes]:
    if not any(name.startswith("xl/workbook") and name.endswith(".xml") for name in archive.sizes):
        raise CatalogError("is an archive, but no .xlsx workbook; save a spreadsheet as .xlsx or .csv")
    names = [name for name in archive.sizes if name.endswith((".xml", ".rels"))]
    if sum(archive.sizes[name] for name in names) > MAX_CELL_MEGABYTES * 10**6:
        raise CatalogError(f"its cells unpack to more than the limit of {MAX_CELL_MEGABYTES} MB; save it as .csv")
    parts = {name: archive.read(name) for name in names}
    if any(b"<!DOCTYPE" in part.replace(b"\0", b"") for part in parts.values()):  # which can grow without limit
        raise CatalogError("declares XML entities, which no spreadsheet does")
    return parts


def _read(parts: dict[str, bytes]) -> Workbook:
    from openpyxl import load_workbook  # slow to import

    measured = BytesIO()  # openpyxl would unpack without measure
    with ZipFile(measured, "w") as repacked:
        for name, part in parts.items():
            repacked.writestr(name, part)
    tabs = load_workbook(measured, read_only=True, data_only=True, keep_links=False).worksheets
    if len(tabs) > MAX_TABS:
        raise CatalogError(f"has more than the limit of {MAX_TABS} tabs")
    book, room, passed = Workbook([], []), MAX_ROWS, count()
    for tab in tabs:
        source = parts.pop(tab._worksheet_path)
        if tab.sheet_state != "visible":
            book.notes.append(f"The hidden tab {quoted(tab.title)} was left out.")
            continue
        rows = _rows(tab, room, passed)
        room -= len(rows)
        _fill_merged(rows, source)
        book.grids.append(Grid(rows, tab.title))
        if _UNCALCULATED.search(source):
            book.notes.append(f"Formulas in {quoted(tab.title)} have no result yet. Open the file and save it again.")
    return book


def _rows(tab: Any, room: int, passed: Iterator[int]) -> dict[int, list[str]]:
    tab.reset_dimensions()  # some programs state them wrongly
    rows = {}
    for number, values in enumerate(tab.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
        if values.count(None) < len(values) and any(cells := list(map(_text, values))):
            while not cells[-1]:
                cells.pop()
            rows[number] = cells
        if len(rows) > room or next(passed) > _MOST_ROWS_PASSED:
            raise CatalogError(TOO_MANY_ROWS)
    return rows


def _fill_merged(rows: dict[int, list[str]], source: bytes) -> None:
    """A cell merged downwards, such as a realm beside its cards, counts in each of its rows."""
    from openpyxl.utils import column_index_from_string

    allowance = 10 * MAX_ROWS
    for found in _MERGED.finditer(source):
        column, top = column_index_from_string(found[1].decode()) - 1, int(found[2])
        below = range(top + 1, int(found[3]) + 1)[:allowance]
        allowance -= len(below)
        if column < len(rows.get(top, ())):
            for cells in filter(None, map(rows.get, below)):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = rows[top][column]


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DATE
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else unguarded(str(value)[:_LONGEST_CELL].replace("_x000D_", "").strip())
