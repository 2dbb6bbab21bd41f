"""All that can be said of a text: its script and house style, or its problem; its warnings; and what could follow."""

import re
from collections.abc import Collection

from msgspec import Struct

from game.catalog.language import strict
from game.catalog.language.completing import Completion as Completion
from game.catalog.language.completing import completed
from game.catalog.language.matching import Allowance, TooMuchWorkError
from game.catalog.language.naming import has_plain_names, names_in
from game.catalog.language.no_ops import no_ops
from game.catalog.language.printing.scripts import house_text
from game.catalog.language.problems import MisfitError
from game.catalog.language.problems import Problem as Problem
from game.catalog.language.reading import Reader, Reading, UnreadError, plain
from game.catalog.language.teaching import REWORD, place_of, problem_of
from game.catalog.language.words import MAX_NUMBER, MAX_TEXT_LENGTH
from game.catalog.typed_text import name_key, tidy
from game.rules.abilities import Script
from game.rules.cards import CardType

# Work is counted, not timed, so that a text reads alike on every machine.
_STEPS_TO_READ = 16_000
_STEPS_TO_COMPLETE = 60_000
_FLAVOUR = "this says nothing that the game knows, so it is left off the card"


class Review(Struct, frozen=True):
    script: Script | None = None
    house_text: str = ""
    problem: Problem | None = None
    warnings: tuple[Problem, ...] = ()
    tribes: tuple[str, ...] = ()  # that the text gives the card itself


def review(text: str, card_type: CardType, names: Collection[str] = (), name: str = "") -> Review:
    """`names` are cards that the text may name, whatever words they hold, and `name` is the card's own."""
    text = re.sub(r"\s{3,}", lambda gap: "\n" if "\n" in gap[0] else " ", text) if len(text) > MAX_TEXT_LENGTH else text
    if problem := _past_a_limit(text):
        return Review(problem=problem)
    reader = Reader(card_type, Allowance(_STEPS_TO_READ), name, names)
    try:
        script, tribes, flavour = _reading(text, reader)
    except (UnreadError, MisfitError) as failure:
        return Review(problem=problem_of(failure, text, reader))
    except TooMuchWorkError:
        return Review(
            problem=Problem(f"{REWORD}: the text is too tangled; use fewer and shorter sentences", 0, len(text))
        )
    warnings = tuple(_warning(plain(text), *each) for each in dict.fromkeys(no_ops(script)))
    warnings += tuple(Problem(_FLAVOUR, *place_of(each.said, plain(text))) for each in flavour)
    return Review(script, _shown(script, text, reader), None, warnings, tribes)


def completions(text: str, caret: int, card_type: CardType, names: Collection[str] = ()) -> list[Completion]:
    typed = text[:caret]
    return [] if _past_a_limit(typed) else completed(typed, Reader(card_type, Allowance(_STEPS_TO_COMPLETE), "", names))


def _reading(text: str, reader: Reader) -> Reading:
    line = tidy(text)
    known = {name_key(each) for each in reader.names}
    is_clear = has_plain_names(line) or all(name_key(each) in known for each in names_in(line))
    script = strict.read(line, reader.card_type) if is_clear else None
    return Reading(script) if script else reader.read(text)


def _past_a_limit(text: str) -> Problem | None:
    if len(text) > 3 * MAX_TEXT_LENGTH or len(tidy(text)) > MAX_TEXT_LENGTH:
        return Problem(f"the text is longer than the limit of {MAX_TEXT_LENGTH} characters", 0, len(text))
    for number in re.finditer("[0-9]{4,}", plain(text)):
        if int(number[0]) > MAX_NUMBER:
            start, end = number.span()
            return Problem(f"numbers go up to {MAX_NUMBER}", start, end, f"{text[:start]}{MAX_NUMBER}{text[end:]}")
    return None


def _shown(script: Script, written: str, reader: Reader) -> str:
    """A card never shows a text that means something else: if house style would, it keeps its author's words."""
    printed, written = house_text(script, reader.card_type), tidy(written)
    try:
        is_faithful = printed == written or _reading(printed, reader).script == script
    except (UnreadError, MisfitError, TooMuchWorkError):
        is_faithful = False
    return printed if is_faithful else written


def _warning(text: str, phrase: str, reason: str, instead: str | None) -> Problem:
    start, end = place_of(phrase, text)
    is_marked = text[start:end].lower() == phrase.lower()
    fix = text[:start] + instead + text[end:] if instead and is_marked else None
    return Problem(f"this can never do anything: {reason}", start, end, fix)
