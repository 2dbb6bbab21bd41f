"""Decks as people pass them round: a list of cards, a code, or a starter deck's file. The text tells which."""

import re
from collections import Counter
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.catalog.card_finder import SET_CARD_ID, CardFinder
from game.catalog.deck_code import CODE, mark_of, read_code
from game.catalog.deck_lines import without_comment
from game.catalog.deck_list import CUSTOM_MARK, read_list
from game.catalog.deck_titles import title_line
from game.catalog.decks import (
    TOO_MANY_CARDS,
    Deck,
    UnknownCard,
    card_problem,
    deck_of,
    in_order,
    parse_written_deck,
    size_problem,
)
from game.catalog.library import Library
from game.catalog.problems import CatalogError
from game.catalog.tables import about
from game.catalog.typed_text import MAX_FILE_BYTES, read_text
from game.rules.cards import Card

MAX_LINES = 5000
MAX_LINE_LENGTH = 300  # before any comment
_LINES_NAMED = 5
_CARD_TABLE = re.compile(r"^[^\S\n]*+(?:\[\[ *+\"?card\"? *+\]\]|\[card\]|card *+= *+\[)", re.IGNORECASE | re.MULTILINE)
_DECK_TABLE = re.compile(r"^[^\S\n]*+(?:\[ *+cards *+\]|cards *+= *+\{)", re.IGNORECASE | re.MULTILINE)


class ReadDeck(NamedTuple):
    """All that could be read, and everything that keeps it from being a legal deck.

    The deck's `advice` tells of what is no problem but may surprise, such as a sideboard that was left out.
    """

    deck: Deck
    problems: list[str]


def card_lines(deck: Deck) -> list[str]:
    """The canonical form: by cost, then by name."""
    copies = Counter(deck.cards)
    return [f"{copies[card]} {card.name}" for card in in_order(copies)]


def write_text(deck: Deck) -> str:
    marks = (f"  {CUSTOM_MARK}" * card.custom for card in in_order(Counter(deck.cards)))
    lines = (line + mark for line, mark in zip(card_lines(deck), marks, strict=True))
    return "\n".join([title_line(deck.name), *lines, ""])


def holds_cards(text: str) -> bool:
    """Whether it is a card file, sound or not."""
    return bool(_CARD_TABLE.search(text.removeprefix("\ufeff")))


def read_deck(path: Path, library: Library) -> ReadDeck:
    """Raises CatalogError, which names the file, if there is no deck in it. A deck with no title takes the file's."""
    text = read_text(path)
    with about(path):
        return parse_deck(text, library, path.stem)


def parse_deck(text: str, library: Library, untitled: str = "") -> ReadDeck:
    """Raises CatalogError if there is no deck in the text, or it is past a limit."""
    if len(text) > MAX_FILE_BYTES:
        raise CatalogError(f"the text is longer than the limit of {MAX_FILE_BYTES // 10**6} MB")
    if holds_cards(text):
        raise CatalogError('this is a card file, not a deck; "aetherion cards check" reads it')
    if text.lstrip("\ufeff \r\n").startswith("<?xml"):
        raise CatalogError("this is XML; export the deck from the other program as plain text")
    lines = re.split(r"\r\n?|\n", text.rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise CatalogError(f"{TOO_MANY_CARDS}, in a list of at most {MAX_LINES:,} lines")
    finder = CardFinder(library)
    if _DECK_TABLE.search(text) and "=" in text:
        return examined(_written_deck("\n".join(lines), finder), finder)
    if deck := _coded_deck(lines, finder):
        return examined(deck, finder, missing=deck.cards)
    listed = read_list(_within_limit(lines), finder, untitled)
    return ReadDeck(
        listed.deck, listed.problems + examined(listed.deck, finder, listed.lines_of, listed.custom).problems
    )


def examined(
    deck: Deck, finder: CardFinder, lines_of: dict[Card, list[int]] | None = None, missing: Container[Card] = ()
) -> ReadDeck:
    """An unknown card that is among `missing` was named by the game, so it is no misspelling."""
    problems = []
    for card, copies in Counter(deck.cards).items():
        if problem := card_problem(card, copies):
            lines = lines_of[card] if lines_of else []
            advice = _advice(card, finder, missing) if isinstance(card, UnknownCard) else ""
            problems.append((lines, f"{_place(lines)}{problem}{advice}"))
    in_sequence = [problem for _, problem in sorted(problems)]
    return ReadDeck(deck, in_sequence + [problem for problem in [size_problem(len(deck.cards))] if problem])


def _advice(card: UnknownCard, finder: CardFinder, missing: Container[Card]) -> str:
    if mark_of(card) is not None:
        return ": it is from a later version of the game"
    if SET_CARD_ID.match(card.id):
        return ": its set is switched off, or was removed"
    if card.id:
        return ": it is a custom card whose file is missing, or is from a later version of the game"
    return ": it is a custom card whose file is missing" if card in missing else finder.nearest(card.name)


def _place(lines: list[int]) -> str:
    listed = ", ".join(map(str, lines[:_LINES_NAMED])) + ", ..." * (len(lines) > _LINES_NAMED)
    return f"line{'s' * (len(lines) > 1)} {listed}: " if lines else ""


def _within_limit(lines: list[str]) -> list[str]:
    for number, line in enumerate(lines, 1):
        if len(without_comment(line)) > MAX_LINE_LENGTH:
            raise CatalogError(f"line {number}: is longer than the limit of {MAX_LINE_LENGTH:,} characters")
    return [line[:MAX_LINE_LENGTH].replace("\ufeff", "") for line in lines]


def _coded_deck(lines: list[str], finder: CardFinder) -> Deck | None:
    """A code may stand in a sentence, or be wrapped over several lines. One in a comment is only a comment."""
    text = "\n".join(map(without_comment, lines)).replace("\ufeff", "")
    if not (found := CODE.search(text)):
        return None
    with suppress(CatalogError):
        return read_code(text[found.start() :], finder)
    return read_code(found[0], finder)


def _written_deck(text: str, finder: CardFinder) -> Deck:
    written = parse_written_deck(text)
    copies: Counter[Card] = Counter()
    for name, count in written.cards.items():
        copies[finder.card(name)] += count
    return deck_of(written.name, copies)
