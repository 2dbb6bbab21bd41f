"""A deck list, line by line: which lines are cards, and which are its title, its headings or its sideboard."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.catalog.card_finder import CardFinder
from game.catalog.deck_exports import is_layout, is_main_section, is_side_card, is_side_section, uncommented
from game.catalog.deck_lines import Reading, is_heading, read_line, without_comment
from game.catalog.deck_tables import Row, Table, table_headed
from game.catalog.deck_titles import LABEL, comment_title, unlabelled
from game.catalog.decks import MAX_DECK_SIZE, MIN_DECK_SIZE, TOO_MANY_CARDS, Deck, deck_of, size_problem
from game.catalog.problems import CatalogError, counted, quoted
from game.catalog.tables import about
from game.catalog.typed_text import slug, tidy
from game.rules.cards import Card

CUSTOM_MARK = "# custom card"
_MOST_TITLE_LINES = 5
_LIKELY_COUNT = re.compile(r"[-+]?\d(\D.*)?")


class Listed(NamedTuple):
    deck: Deck
    problems: list[str]  # of lines that could not be read
    lines_of: dict[Card, list[int]]
    custom: set[Card]  # those that the list marks so


def read_list(lines: list[str], finder: CardFinder, untitled: str) -> Listed:
    """Raises CatalogError if it has no cards, or is past a limit."""
    return _ListReader(uncommented(lines, finder), finder).read(untitled)


class _ListReader:
    def __init__(self, lines: list[str], finder: CardFinder) -> None:
        self._lines = lines
        self._finder = finder
        self._held: dict[int, tuple[Card, int]] = {}  # by line
        self._size = 0
        self._unread: list[str] = []
        self._titles: list[tuple[int, str]] = []
        self._starts_bare = False
        self._table: Table | None = None
        self._in_sideboard = False
        self._left_out = 0

    def read(self, untitled: str) -> Listed:
        for row in range(len(self._lines)):
            if self._table:
                self._table.join_wrapped(self._lines, row)
            with about(f"line {row + 1}"):
                self._read_line(row + 1, self._lines[row])
        if not self._held:
            advice = "only a sideboard was found" if self._left_out else "no cards were found"
            raise CatalogError(*self._unread, f'{advice}; write one to a line, as in "2 Cinder Whelp"')
        copies: Counter[Card] = Counter()
        lines_of = defaultdict(list)
        for number, (card, count) in self._held.items():
            copies[card] += count
            lines_of[card].append(number)
        title = unlabelled(self._titles[0][1]) if self._titles else comment_title(self._lines, min(self._held) - 1)
        if self._starts_bare and self._titles and size_problem(self._size):
            self._unread.append(f"line {self._titles[0][0]}: {quoted(title)} is no card, so it was read as the title")
        custom = {card for number, (card, _) in self._held.items() if CUSTOM_MARK in self._lines[number - 1]}
        deck = replace(deck_of(title or untitled, copies), advice=self._advice())
        return Listed(deck, self._unread, lines_of, custom)

    def _read_line(self, number: int, line: str) -> None:
        if not slug(line):
            return
        is_comment = not slug(without_comment(line))
        reading = Reading("") if is_comment else read_line(line, self._finder)
        is_card = not is_comment and self._finder.known(reading.name) is not None
        if not is_card and self._read_structure(line):
            return
        if is_comment:
            return
        row = self._table.read(line, self._finder) if self._table else None
        if self._in_sideboard or is_side_card(line) or (row and row.is_aside):
            self._left_out += is_card or not is_heading(line)
        elif row and (is_card or not is_heading(line)):
            self._read_row(number, row)
        elif is_card:
            self._count(number, reading)
        elif not is_heading(line) or (LABEL.match(line.strip()) and self._is_title(line, reading) and _names(line)):
            self._read_stranger(number, line, reading)

    def _read_structure(self, line: str) -> bool:
        """Whether the line says how those after it are to be read."""
        if is_side_section(line):
            self._in_sideboard = True
        elif is_main_section(line) and not _names(line):
            self._in_sideboard = False
        elif table := table_headed(line, self._finder):
            self._table = table
        else:
            return is_layout(line)
        return True

    def _read_row(self, number: int, row: Row) -> None:
        name = row.reading.name
        if not self._finder.known(name) and (not slug(name) or is_heading(name)):
            return  # a total, or a heading among the rows
        if row.problem:
            self._unread.append(f"line {number}: {row.problem}")
        else:
            self._count(number, row.reading)

    def _read_stranger(self, number: int, line: str, reading: Reading) -> None:
        if number > 1 and slug(self._lines[number - 2]) == "about" and slug(line).startswith("name-"):
            self._titles.append((number, f"Name: {line.strip()[len('name') :].lstrip(' :=')}"))
        elif self._is_title(line, reading):
            words = line if LABEL.match(line.strip()) and not _names(without_comment(line)) else without_comment(line)
            self._titles.append((number, tidy(words).strip(',;"=*- ')))
        else:
            self._count(number, reading)

    def _is_title(self, line: str, reading: Reading) -> bool:
        if self._held or self._unread or len(self._titles) == _MOST_TITLE_LINES:
            return False
        if LABEL.match(line.strip()):
            return True
        # A number at the end, as in "Burn 2", is part of a title, unless it stands in a column or after an x.
        is_numbered_title = tidy(line).strip(',;" ') == f"{reading.name} {reading.copies}" and "\t" not in line.strip()
        is_counted = _LIKELY_COUNT.fullmatch(reading.copies) and not is_numbered_title
        return not is_counted and not self._finder.looks_misspelt(reading.name)

    def _count(self, number: int, reading: Reading) -> None:
        if not reading.copies and not self._held:
            # In a list of bare names, only the first line can be told from a card.
            self._starts_bare = True
            strays, self._titles = self._titles[1:], self._titles[:1]
            for stray, name in strays:
                self._add(stray, name, 1)
        whole = re.fullmatch(r"\+?(\d+)(?:[.,]00?)?", reading.copies or "1")
        if whole:
            self._add(number, reading.name, int(whole[1]))
        else:
            self._unread.append(f"line {number}: the count should be one whole number, not {quoted(reading.copies)}")

    def _add(self, number: int, name: str, count: int) -> None:
        self._size += count
        if self._size > MAX_DECK_SIZE:
            raise CatalogError(TOO_MANY_CARDS)
        if count:
            self._held[number] = self._finder.card(name), count

    def _advice(self) -> str:
        if self._left_out:
            return f"The sideboard ({counted(self._left_out, 'line')}) was left out, since the game has none."
        # Some programs set a sideboard off by nothing but a blank line.
        gaps = [
            later
            for earlier, later in pairwise(self._held)
            if later > earlier + 1 and not "".join(self._lines[earlier : later - 1]).strip()
        ]
        if len(gaps) == 1 and sum(count for line, (_, count) in self._held.items() if line < gaps[0]) >= MIN_DECK_SIZE:
            return f'The cards from line {gaps[0]} on are in the deck. To leave them out, write "Sideboard" above them.'
        return ""


def _names(line: str) -> bool:
    """Whether it gives a title, as `Deck: Weapons` does and `Deck: 30 cards` does not."""
    title = unlabelled(line.strip().lstrip("#/ "))
    return title != line.strip().lstrip("#/ ") and not re.fullmatch(r"\W*\d*( cards)?\W*", title, re.IGNORECASE)
