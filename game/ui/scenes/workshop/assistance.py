"""Help with a card's text: what is wrong with it, and what may come next."""

import re
from collections.abc import Collection
from typing import NamedTuple

from game.catalog.library import built_in
from game.catalog.parser import parse
from game.catalog.problems import TextError
from game.catalog.typed_text import tidy
from game.rules.abilities import Script
from game.rules.cards import CardType


class Problem(NamedTuple):
    message: str
    start: int
    end: int
    fix: str | None = None
    impossible: bool = False


class Review(NamedTuple):
    script: Script | None
    house_text: str = ""
    problem: Problem | None = None
    warnings: tuple[Problem, ...] = ()


class Completion(NamedTuple):
    label: str
    start: int
    text: str


def review(text: str, card_type: CardType, names: Collection[str] = ()) -> Review:
    try:
        return Review(parse(text, card_type), tidy(text))
    except TextError as error:
        start = max(0, text.rfind(error.word))
        end, meant = start + len(error.word), re.search(r'did you mean "(.+)"', str(error))
        return Review(
            None, "", Problem(str(error), start, end, text[:start] + meant[1] + text[end:] if meant else None)
        )


def completions(text: str, caret: int, card_type: CardType, names: Collection[str] = ()) -> list[Completion]:
    """Clauses of the built-in cards that begin as the one under the caret does."""
    begun = text[:caret].rpartition(".")[2].lstrip()
    clauses = {each.strip() + "." for card in built_in() if card.type == card_type for each in card.text.split(".")[:1]}
    fitting = [each for each in clauses if each.casefold().startswith(begun.casefold()) and len(each) > 1]
    space = " " * (not begun and text[:caret].endswith("."))
    return [
        Completion(each, caret - len(begun), space + each)
        for each in sorted(fitting, key=lambda each: (len(each), each))
    ]
