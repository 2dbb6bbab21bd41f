"""Decks as people pass them round: a list of cards, a code, or a starter deck's file."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.catalog.card_finder import CardFinder
from game.catalog.deck_code import CODE, read_code
from game.catalog.deck_lines import Reading, count_column_of, is_heading, read_line, without_comment
from game.catalog.decks import (
    MAX_DECK_SIZE,
    TOO_MANY_CARDS,
    Deck,
    UnknownCard,
    card_problem,
    deck_of,
    in_order,
    read_written_deck,
    size_problem,
)
from game.catalog.library import Library
from game.catalog.problems import CatalogError, quoted
from game.catalog.typed_text import MAX_FILE_BYTES, read_text, slug, tidy
from game.rules.cards import Card

MAX_LINES = 5000
MAX_LINE_LENGTH = 300  # before any comment
_MOST_TITLE_LINES = 5
_LIKELY_COUNT = re.compile(r"[-+]?\d(\D.*)?")
_TITLE_LABEL = re.compile(r"(?:deck ?name|deck|name|title)\s*[:=]\s*(?=\S)", re.IGNORECASE)
_LINES_NAMED = 5


class ReadDeck(NamedTuple):
    """All that could be read, and everything that keeps it from being a legal deck."""

    deck: Deck
    problems: list[str]


def card_lines(deck: Deck) -> list[str]:
    """The canonical form: by cost, then by name."""
    copies = Counter(deck.cards)
    return [f"{copies[card]} {card.name}" for card in in_order(copies)]


def write_text(deck: Deck) -> str:
    return "\n".join([f"# {deck.name}", *card_lines(deck), ""])


def read_deck(path: Path, library: Library) -> ReadDeck:
    """Raises CatalogError, which names the file, if there is no deck in it. A deck with no title takes the file's."""
    if path.suffix.lower() == ".toml":
        written, finder = read_written_deck(path), CardFinder(library)
        copies: Counter[Card] = Counter()
        for name, count in written.cards.items():
            copies[finder.card(name)] += count
        return examined(deck_of(written.name, copies), finder)
    text = read_text(path)
    try:
        return parse_deck(text, library, path.stem)
    except CatalogError as error:
        raise CatalogError(*(f"{path}: {problem}" for problem in error.problems)) from error


def parse_deck(text: str, library: Library, untitled: str = "") -> ReadDeck:
    """Raises CatalogError if there is no deck in the text, or it is past a limit."""
    if len(text) > MAX_FILE_BYTES:
        raise CatalogError(f"the text is longer than the limit of {MAX_FILE_BYTES // 10**6} MB")
    lines = re.split(r"\r\n?|\n", text.rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise CatalogError(f"{TOO_MANY_CARDS}, in a list of at most {MAX_LINES:,} lines")
    finder = CardFinder(library)
    if deck := _coded_deck(lines, finder):
        return examined(deck, finder)
    reader = _ListReader(finder)
    for number, line in enumerate(lines, 1):
        reader.read(number, line)
    return reader.finish(untitled)


def examined(deck: Deck, finder: CardFinder, lines_of: dict[Card, list[int]] | None = None) -> ReadDeck:
    problems = []
    for card, copies in Counter(deck.cards).items():
        if problem := card_problem(card, copies):
            lines = lines_of[card] if lines_of else []
            advice = finder.nearest(card.name) if isinstance(card, UnknownCard) and not card.id else ""
            problems.append((lines, f"{_place(lines)}{problem}{advice}"))
    in_sequence = [problem for _, problem in sorted(problems)]
    return ReadDeck(deck, in_sequence + [problem for problem in [size_problem(len(deck.cards))] if problem])


def _place(lines: list[int]) -> str:
    listed = ", ".join(map(str, lines[:_LINES_NAMED])) + ", ..." * (len(lines) > _LINES_NAMED)
    return f"line{'s' * (len(lines) > 1)} {listed}: " if lines else ""


def _coded_deck(lines: list[str], finder: CardFinder) -> Deck | None:
    """A code may stand in a sentence, or be wrapped over several lines. One in a comment is only a comment."""
    text = "\n".join(map(without_comment, lines)).replace("\ufeff", "")
    if not (found := CODE.search(text)):
        return None
    with suppress(CatalogError):
        return read_code(text[found.start() :], finder)
    return read_code(found[0], finder)


class _ListReader:
    def __init__(self, finder: CardFinder) -> None:
        self._finder = finder
        self._copies: Counter[Card] = Counter()
        self._lines_of: dict[Card, list[int]] = defaultdict(list)
        self._unread: list[str] = []
        self._titles: list[tuple[int, str]] = []
        self._first_comment = ""
        self._starts_bare = False
        self._count_column: int | None = None

    def read(self, number: int, line: str) -> None:
        if len(without_comment(line)) > MAX_LINE_LENGTH:
            raise CatalogError(f"line {number}: is longer than the limit of {MAX_LINE_LENGTH:,} characters")
        line = line[:MAX_LINE_LENGTH].replace("\ufeff", "")
        if not slug(without_comment(line)):
            if slug(line) and not (self._first_comment or self._copies or is_heading(line.lstrip("#/ "))):
                self._first_comment = line.strip('#/ \t,;"')
            return
        reading = read_line(line, self._finder, self._count_column)
        if self._finder.known(reading.name):
            self._count(number, reading)
        elif is_heading(line):
            if (column := count_column_of(line)) is not None:
                self._count_column = column
        elif self._is_title(line, reading):
            self._titles.append((number, tidy(without_comment(line)).strip(',;"=*- ')))
        else:
            self._count(number, reading)

    def _is_title(self, line: str, reading: Reading) -> bool:
        if self._copies or self._unread or len(self._titles) == _MOST_TITLE_LINES:
            return False
        if _TITLE_LABEL.match(line.strip()):
            return True
        # A number at the end, as in "Burn 2", is part of a title, unless it stands in a column or after an x.
        is_numbered_title = tidy(line).strip(',;" ') == f"{reading.name} {reading.copies}" and "\t" not in line.strip()
        is_counted = _LIKELY_COUNT.fullmatch(reading.copies) and not is_numbered_title
        return not is_counted and not self._finder.looks_misspelt(reading.name)

    def _count(self, number: int, reading: Reading) -> None:
        if not reading.copies and not self._copies:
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
        if self._copies.total() + count > MAX_DECK_SIZE:
            raise CatalogError(f"line {number}: {TOO_MANY_CARDS}")
        if count:
            card = self._finder.card(name)
            self._copies[card] += count
            self._lines_of[card].append(number)

    def finish(self, untitled: str) -> ReadDeck:
        if not self._copies:
            raise CatalogError(*self._unread, 'no cards were found; write one to a line, as in "2 Cinder Whelp"')
        title = self._titles[0][1] if self._titles else self._first_comment
        label = _TITLE_LABEL.match(title)
        name = title[label.end() :] if label else title or untitled
        deck, problems = examined(deck_of(name, self._copies), self._finder, self._lines_of)
        if self._starts_bare and self._titles and size_problem(len(deck.cards)):
            problems.insert(0, f"line {self._titles[0][0]}: {quoted(title)} is no card, so it was read as the title")
        return ReadDeck(deck, self._unread + problems)
