"""A sheet, row by row: which rows are cards, and which are its title, its headers or its headings."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from game.catalog.card_files import MAX_CARDS_IN_FILE, Entry
from game.catalog.problems import CatalogError, quoted
from game.catalog.sheets.columns import Header
from game.catalog.sheets.grids import DELIMITERS, MAX_COLUMNS, Grid, grid_of, records
from game.catalog.sheets.rows import RowReader
from game.catalog.sheets.values import REALM_WORDS, TYPES, is_nothing, word
from game.catalog.sheets.workbooks import Workbook
from game.catalog.tables import about
from game.catalog.typed_text import name_key, slug
from game.rules.cards import RARITIES

NO_HEADER = 'has no header with a Name column; put one above the cards, such as "Name, Cost, Attack, Health, Text"'
_MOST_ROWS_ABOVE_A_HEADER = 50
_MOST_NAMED = 6
_TOTALS = {"total", "totals", "sum", "average", "averages", "avg", "count"}
_HEADINGS: dict[str, tuple[str, Any]] = {
    **{name: ("realm", realm) for name, realm in REALM_WORDS.items()},
    **{name: ("type", kind) for name, kind in TYPES.items()},
    **{rarity: ("rarity", rarity) for rarity in RARITIES},
    "token": ("token", True),
}
_SUPPOSED = {
    "type": "There is no Type column, so a card's stats tell its type.",
    "realm": "There is no Realm column, so cards are of the Veil, which is neutral.",
    "rarity": "There is no Rarity column, so cards are Common.",
    "text": "There is no Text column, so cards have no abilities.",
}


class Row(NamedTuple):
    place: str  # "row 4", after its tab if there are several
    name: str
    entry: Entry | None
    table: dict[str, Any]  # what the sheet says of the card, without defaults
    problem: str = ""
    notes: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.place}: card {quoted(self.name)}" if self.name else self.place


class Sheet(NamedTuple):
    origin: str
    rows: list[Row]
    notes: list[str]
    keys: set[str]  # of its columns

    @property
    def entries(self) -> list[Entry]:
        return [row.entry for row in self.rows if row.entry]

    @property
    def problems(self) -> list[str]:
        return [f"{self.origin}: {row.label}: {row.problem}" for row in self.rows if row.problem]

    @property
    def all_notes(self) -> list[str]:
        of_rows = [f"{row.label}: {note}" for row in self.rows for note in row.notes]
        return [f"{self.origin}: {note}" for note in (*self.notes, *of_rows)]


def cells_in(text: str) -> Workbook | None:
    """None unless the text has a header of cards. Raises CatalogError past a limit."""
    start = text[:50_000]
    widths = {delimiter: _widest_header(start, delimiter) for delimiter in DELIMITERS if delimiter in start}
    if not any(widths.values()):
        return None
    return Workbook([grid_of(text, max(widths, key=widths.__getitem__))], [])


def read_sheet(book: Workbook, origin: str) -> Sheet:
    """Raises CatalogError if it has no header or no cards, or is past a limit. A bad row only has its problem."""
    sheet = Sheet(origin, [], list(book.notes), set())
    headed = [grid for grid in book.grids if any(Header(cells).is_one for cells in _top(grid))]
    if not headed:
        raise CatalogError(NO_HEADER)
    left_out = [grid.tab for grid in book.grids if grid.rows and grid not in headed]
    sheet.notes.extend(f"The tab {quoted(tab)} has no header of cards, and was left out." for tab in left_out)
    for grid in headed:
        _GridReader(grid, sheet, f"tab {quoted(grid.tab)}, " * (len(headed) > 1)).read()
    if not sheet.rows:
        raise CatalogError("has no cards below its header")
    return sheet._replace(rows=list(_without_repeats(sheet.rows)), notes=list(dict.fromkeys(sheet.notes)))


def _without_repeats(rows: list[Row]) -> Iterator[Row]:
    first: dict[str, Row] = {}
    for row in rows:
        earlier = first.setdefault(name_key(row.name), row) if row.entry else row
        yield row if earlier is row else Row(row.place, row.name, None, {}, f"{earlier.place} has that name already")


def _top(grid: Grid) -> list[list[str]]:
    return list(islice(grid.rows.values(), _MOST_ROWS_ABOVE_A_HEADER))


def _widest_header(text: str, delimiter: str) -> int:
    filled = (cells for cells in records(text, delimiter) if any(cells))
    headers = (Header(cells[:MAX_COLUMNS]) for cells in islice(filled, _MOST_ROWS_ABOVE_A_HEADER))
    return next((len(header.keys) for header in headers if header.is_one), 0)


class _GridReader:
    def __init__(self, grid: Grid, sheet: Sheet, prefix: str) -> None:
        self._grid, self._sheet, self._prefix = grid, sheet, prefix
        self._header: Header | None = None
        self._of_tab = _heading(grid.tab)
        self._headed = self._of_tab
        self._strays: list[int] = []

    def read(self) -> None:
        for number, cells in self._grid.rows.items():
            place, filled = f"{self._prefix}row {number}", [cell for cell in cells if not is_nothing(cell)]
            if len(filled) == 1:
                self._read_heading(number, filled[0])
            elif not any(map(str.isdecimal, cells)) and (header := Header(cells)).is_one:
                with about(place):
                    header.check()
                self._header = header
            elif self._header:
                self._read_card(place, cells, self._header)
        if self._strays:
            rows = ", ".join(map(str, self._strays[:_MOST_NAMED])) + ", ..." * (len(self._strays) > _MOST_NAMED)
            self._sheet.notes.append(f"Rows with just one cell filled are not cards: {self._prefix}{rows}.")

    def _read_heading(self, number: int, cell: str) -> None:
        """A realm lasts until the next; a type, a rarity or "Tokens" only until the next heading of any kind."""
        if said := _heading(cell):
            self._headed = self._of_tab | {key: value for key, value in self._headed.items() if key == "realm"} | said
        elif self._header and slug(cell) and not cell.isdecimal():
            self._strays.append(number)

    def _read_card(self, place: str, row: list[str], header: Header) -> None:
        cells = header.cells(row)
        name = " ".join(cells["name"][0].split())
        has = {key for key, each in cells.items() if not all(map(is_nothing, each))}
        if (not slug(name) and not has & {"cost", "text"}) or (slug(name) in _TOTALS and not has & {"type", "text"}):
            return
        if len(self._sheet.rows) == MAX_CARDS_IN_FILE:
            raise CatalogError(f"has more than the limit of {MAX_CARDS_IN_FILE:,} cards")
        headed = _heading(header.head_of("name")) | self._headed
        self._note_columns(header, headed)
        reader = RowReader(cells, headed)
        try:
            if self._grid.delimiter in (",", ";") and any(row[len(header.heads) :]):
                raise ValueError(f'it has more cells than the header; put quotes round a "{self._grid.delimiter}"')
            entry = reader.entry(f"{self._sheet.origin}: {place}")
            self._sheet.rows.append(Row(place, name, entry, reader.table, notes=tuple(reader.notes)))
        except ValueError as error:
            self._sheet.rows.append(Row(place, name, None, {}, str(error)))

    def _note_columns(self, header: Header, headed: dict[str, Any]) -> None:
        keys = header.keys | ({"text"} if "keywords" in header.keys else set())
        notes = [note for key, note in _SUPPOSED.items() if key not in keys and key not in headed]
        notes += [f"A heading or a tab's name gives the {key}." for key in sorted(headed.keys() - keys - {"token"})]
        if unused := header.unused:
            named = ", ".join(map(quoted, unused[:_MOST_NAMED])) + ", ..." * (len(unused) > _MOST_NAMED)
            notes.append(f"Columns that were left out: {named}.")
        self._sheet.notes.extend(notes)
        self._sheet.keys.update(header.keys)


def _heading(cell: str) -> dict[str, Any]:
    """What `Ember Weapons (12)` says of the cards below it. `Ember Drake` says nothing."""
    words = [each for each in word(cell).split("-") if each not in ("card", "cards", "realm", "the", "name")]
    meanings = [_HEADINGS.get(each) or _HEADINGS.get(each.removesuffix("s")) for each in words if not each.isdecimal()]
    return dict(filter(None, meanings)) if all(meanings) else {}
