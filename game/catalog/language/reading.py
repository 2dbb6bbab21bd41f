"""From card text to its script."""

import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple, cast

from game.catalog.language.asides import without_asides
from game.catalog.language.assembly import assembled
from game.catalog.language.chatter import without_reasons
from game.catalog.language.drafts import Flavour, Quality, Tribe
from game.catalog.language.grammar import GRAMMAR
from game.catalog.language.matching import Allowance, Matcher
from game.catalog.language.passages import Passages
from game.catalog.language.printing.scripts import worded
from game.catalog.language.problems import MisfitError
from game.catalog.language.vocabulary import SOFT_WORDS
from game.catalog.language.words import Word, split, without_decoration
from game.catalog.script_rules import check_fit
from game.catalog.typed_text import tidy
from game.rules.abilities import Script
from game.rules.cards import CardType

MAX_QUOTE_DEPTH = 2


class UnreadError(Exception):
    """The grammar stops following the words."""

    def __init__(self, matcher: Matcher, passage: int, offset: int) -> None:
        super().__init__()
        self.matcher, self.passage, self.offset = matcher, passage, offset


class Reading(NamedTuple):
    script: Script
    tribes: tuple[str, ...] = ()
    flavour: tuple[Flavour, ...] = ()


def plain(text: str) -> str:
    """As `tidy`, but each character stays where it is, and so do line breaks."""
    return "".join(each if each.isascii() and each.isprintable() else _plain(each) for each in text)


def _plain(character: str) -> str:
    if character in "\n\r\u2028":
        return "\n"
    tidied = tidy(character)
    return tidied if len(tidied) == 1 else character if tidied or unicodedata.combining(character) else " "


def _attempts(words: list[Word]) -> Iterator[list[Word]]:
    """As written; then without its decorative pictures; then without the words that only set a tone."""
    yield words
    if (bare := without_decoration(words)) and bare != words:
        yield bare
    if (blunt := [word for word in words if word.key not in SOFT_WORDS]) and blunt != words:
        yield blunt


def finished(draft: tuple[Quality, ...], card_type: CardType) -> Script:
    """Raises MisfitError."""
    script = assembled(draft, card_type)
    check_fit(script, card_type)
    return worded(script, card_type)


class Reader:
    """Reads any number of texts for one card, on one allowance of work."""

    def __init__(self, card_type: CardType, allowance: Allowance, name: str = "", names: Collection[str] = ()) -> None:
        self.card_type, self.allowance, self.names = card_type, allowance, names
        self._own_name = tuple(word.key for word in split(tidy(name)))
        self._failure_in_quotes: UnreadError | MisfitError | None = None

    def read(self, text: str) -> Reading:
        """Raises UnreadError, MisfitError or TooMuchWorkError."""
        self._failure_in_quotes = None
        return self._read(plain(text), self.card_type, 0, 0)

    def matcher(self, text: str) -> Matcher:
        return self._matcher(text, self._words(text), 0, 0)

    def _words(self, text: str) -> list[Word]:
        self.allowance.steps -= len(text) // 2
        return without_reasons(without_asides(split(text, self.names)))

    def _read(self, text: str, card_type: CardType, depth: int, offset: int) -> Reading:
        words = self._words(text)
        failures = []
        for attempt in _attempts(words):
            matcher = self._matcher(text, attempt, depth, offset)
            passages = Passages(matcher, card_type)
            if (draft := passages.read()) is not None:
                tribes = tuple(each.name for each in draft if isinstance(each, Tribe))
                flavour = tuple(each for each in draft if isinstance(each, Flavour))
                return Reading(finished(draft, card_type), tribes, flavour)
            failures.append(UnreadError(matcher, passages.reached, offset))
        raise self._failure_in_quotes or failures[0]

    def _matcher(self, text: str, words: list[Word], depth: int, offset: int) -> Matcher:
        def read_quoted(word: Word, card_type: str) -> Script | None:
            if depth >= MAX_QUOTE_DEPTH:
                raise MisfitError(word.text, f"quotations go at most {MAX_QUOTE_DEPTH} deep")
            try:
                return self._read(
                    word.text[1:-1], cast("CardType", card_type), depth + 1, offset + word.start + 1
                ).script
            except (UnreadError, MisfitError) as failure:
                self._failure_in_quotes = self._failure_in_quotes or failure
                return None

        return Matcher(GRAMMAR, text, words, self.allowance, read_quoted, () if depth else self._own_name)
