"""A deck as a table, whose header says which column is which."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from game.catalog.card_finder import CardFinder
from game.catalog.deck_exports import is_side_section
from game.catalog.deck_lines import Reading, count_in, without_comment
from game.catalog.problems import CatalogError, quoted
from game.catalog.typed_text import slug, tidy

_MOST_LINES_A_ROW = 20
_SPACES = "  "
_DELIMITERS = ("\t", ";", ",", "|", _SPACES)
_NAME_HEADS = ("card-name", "cardname", "name", "card", "title", "cards")  # likeliest first
_COUNT_WORDS = {"count", "copies", "qty", "quantity", "amount", "anzahl", "cantidad", "quantité"}
_VAGUE_COUNT_HEAD = re.compile(r"(number|num|no|n|x|#)(-of-cards|-in-deck)?|in-deck|how-many")
_SECTION_HEADS = {"board", "section", "zone", "category"}
_NEVER_A_COUNT = {
    *("cost", "mana", "energy", "cmc", "attack", "atk", "power", "health", "hp", "toughness", "durability"),
    *("id", "collector", "card", "set", "edition", "price", "value", "rating", "notes", "text", "sideboard"),
}


class Row(NamedTuple):
    reading: Reading
    is_aside: bool = False  # in a sideboard
    problem: str = ""


class Table:
    def __init__(self, delimiter: str, heads: list[str]) -> None:
        """Raises CatalogError if two columns could be the count."""
        self._delimiter, self._heads = delimiter, heads
        keys = [slug(head) or head for head in heads]
        self._name = next((keys.index(head) for head in _NAME_HEADS if head in keys), None)
        self._sections = [column for column, key in enumerate(keys) if key in _SECTION_HEADS]
        self._unexplained = [column for column, key in enumerate(keys) if _NEVER_A_COUNT.isdisjoint(key.split("-"))]
        counts = _count_columns(keys)
        if len(counts) > 1:
            rivals = " and ".join(quoted(heads[column]) for column in counts[:2])
            raise CatalogError(f"both {rivals} could be the number of copies; rename one of these columns")
        self._count = counts[0] if counts else None

    def join_wrapped(self, lines: list[str], start: int) -> None:
        """A quoted cell may hold line breaks. Moves the rest of the row that begins at `start` up to that line."""
        if self._delimiter != _SPACES and lines[start].count('"') % 2:
            following = lines[start : start + _MOST_LINES_A_ROW]
            rows = csv.reader(following, delimiter=self._delimiter, skipinitialspace=True, strict=True)
            with suppress(csv.Error):  # a stray quote
                next(rows)
                taken = rows.line_num
                lines[start : start + taken] = [" ".join(following[:taken]), *[""] * (taken - 1)]

    def read(self, line: str, finder: CardFinder) -> Row | None:
        """None if the line is not in columns."""
        if self._delimiter not in (line.strip() if self._delimiter == _SPACES else line):
            return None
        cells = _cells(line, self._delimiter)
        column = self._name_column(cells, finder)
        cells = self._rejoined(cells, column, finder)
        is_askew = self._delimiter == _SPACES and len(_cells(without_comment(line), _SPACES)) != len(self._heads)
        cells += [""] * (len(self._heads) - len(cells))
        name = cells[column] if finder.known(cells[column]) else without_comment(cells[column]).strip()
        if is_askew or (not finder.known(name) and any(map(finder.known, cells))):
            misfit = next(filter(finder.known, cells), name)
            return Row(Reading(misfit), problem=f"the row of {quoted(misfit)} does not line up with the header")
        if any(is_side_section(cells[each]) for each in self._sections):
            return Row(Reading(name), is_aside=True)
        return self._counted(name, [without_comment(cell).strip() for cell in cells])

    def _counted(self, name: str, cells: list[str]) -> Row:
        if self._count is None:
            if doubts := [self._heads[column] for column in self._unexplained if count_in(cells[column])]:
                problem = f'if the column {quoted(doubts[0])} holds the number of copies, head it "Count"'
                return Row(Reading(name), problem=problem)
            return Row(Reading(name, "1"))
        if written := cells[self._count]:
            return Row(Reading(name, count_in(written) or written))
        problem = f"{quoted(name)} has nothing under {quoted(self._heads[self._count])}; write its copies, or 0"
        return Row(Reading(name), problem=problem)

    def _name_column(self, cells: list[str], finder: CardFinder) -> int:
        if self._name is not None:
            return self._name
        worded = [column for column, cell in enumerate(cells) if cell and not count_in(cell)]
        return next((column for column in worded if finder.known(cells[column])), worded[0] if worded else 0)

    def _rejoined(self, cells: list[str], column: int, finder: CardFinder) -> list[str]:
        """A name with a comma in it, typed without quotes."""
        end = column + 1 + len(cells) - len(self._heads)
        if end > column + 1 and finder.known(name := ", ".join(cells[column:end])):
            return [*cells[:column], name, *cells[end:]]
        return cells


def table_headed(line: str, finder: CardFinder) -> Table | None:
    """Raises CatalogError if the line is a header, and is ambiguous."""
    for delimiter in _DELIMITERS:
        heads = _cells(line, delimiter)
        keys = [slug(head) or head for head in heads]
        is_comment = len(heads[0]) > 1 and not without_comment(heads[0])
        if is_comment or sum(map(bool, heads)) < 2 or any(finder.known(head) or count_in(head) for head in heads):
            continue
        if not set(keys).isdisjoint(_NAME_HEADS) or not _COUNT_WORDS.isdisjoint(keys):
            return Table(delimiter, heads)
    return None


def _count_columns(keys: list[str]) -> list[int]:
    """`Count` is likelier than `Tradelist Count`, and that than `No.`"""
    exact = [column for column, key in enumerate(keys) if key in _COUNT_WORDS]
    worded = [
        column
        for column, key in enumerate(keys)
        if _COUNT_WORDS & (words := set(key.split("-"))) and not words & (_NEVER_A_COUNT - {"card"})
    ]
    return exact or worded or [column for column, key in enumerate(keys) if _VAGUE_COUNT_HEAD.fullmatch(key)]


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == _SPACES:
        return [tidy(cell) for cell in re.split(r" {2,}", line.strip())]
    return [tidy(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))] or [""]
