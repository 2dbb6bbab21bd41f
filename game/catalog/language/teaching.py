"""Errors that teach: which phrase is at fault, whether the game can do it at all, and a text that would read."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache

from game.catalog.language.grammar import GRAMMAR
from game.catalog.language.matching import TooMuchWorkError
from game.catalog.language.phrasebook import EXAMPLES
from game.catalog.language.printing.scripts import house_text
from game.catalog.language.problems import MisfitError, Problem
from game.catalog.language.reading import Reader, UnreadError, plain
from game.catalog.language.unsupported import impossibility
from game.catalog.language.vocabulary import SYNONYMS
from game.catalog.language.words import split

REWORD, CANNOT = "say it another way", "the game cannot do this"
_ENDINGS = (" draw a card", " an enemy unit", " a card", " +1/+1", " 1/1 Wisp", ", draw a card", " 2 damage", " 1")
_MOST_WORDS_DROPPED = 4
_FILLERS = ("to", "a", "damage", "unit", "for", "and", "1", "card")
_TOO_COMMON = frozenset(["a", "to", "the", "your", "of", ".", ",", ":", "/", "on", "play", "and", "for", "passive"])


def problem_of(failure: UnreadError | MisfitError, text: str, reader: Reader) -> Problem:
    text = plain(text)
    return _unread(failure, text, reader) if isinstance(failure, UnreadError) else _misfit(failure, text, reader)


def place_of(phrase: str, text: str) -> tuple[int, int]:
    """The whole text, if the author put it otherwise."""
    found = re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE) if phrase else None
    return found.span() if found else (0, len(text.rstrip()))


def _misfit(misfit: MisfitError, text: str, reader: Reader) -> Problem:
    start, end = place_of(misfit.phrase, text)
    if found := impossibility(text, 0, len(text)) if misfit.impossible else None:
        return Problem(f"{CANNOT}: {found[2]}", *found[:2], impossible=True)
    fix = _first_that_reads([text[:start] + misfit.instead + text[end:]], reader) if misfit.instead else None
    message = f"{CANNOT if misfit.impossible else REWORD}: {misfit.reason}"
    return Problem(message + _offer(fix), start, end, fix and fix[0], misfit.impossible)


def _unread(failure: UnreadError, text: str, reader: Reader) -> Problem:
    matcher, offset = failure.matcher, failure.offset
    words, keys = matcher.words, matcher.keys
    if not any(key not in ".;•" for key in keys[failure.passage :]):
        return Problem(f"{REWORD}: it says nothing that the game knows", *place_of("", text))
    stuck = max(matcher.furthest, failure.passage)
    stop = next(place for place in range(min(stuck, len(words)), len(keys)) if keys[place] in (".", ""))
    stop = max(stop, failure.passage + 1)
    stuck = min(stuck, stop)
    while stop > failure.passage + 1 and keys[stop - 1] == ".":
        stop = stuck = stop - 1
    first, last = offset + words[failure.passage].start, offset + words[max(stop - 1, failure.passage)].end
    if found := impossibility(text, first, last):
        return Problem(f"{CANNOT}: {found[2]}", *found[:2], impossible=True)
    spans = [(offset + word.start, offset + word.end) for word in words]
    strange = [place for place in range(failure.passage, stop) if place >= stuck - 1 and _respelled(words[place].text)]
    if strange:
        (start, end), reason = spans[strange[0]], "the game does not know this word"
    elif stop == failure.passage + 1:
        (start, end), reason = (first, last), "this is no keyword; say what it does in a sentence, or name a tribe"
    elif stuck == stop:
        (start, end), reason = spans[stop - 1], "the sentence stops too soon"
    else:
        (start, end), reason = (spans[stuck][0], last), "the game cannot follow the sentence from here"
    # The sentences after it may have faults of their own, so they are left out of the trial.
    if offset == 0:
        last = spans[stop][0] if stop < len(spans) else len(text.rstrip())
    tail = last if offset == 0 else len(text)
    sentence = [*spans[failure.passage : stop - 1], (spans[stop - 1][0], last)]
    trials = _repairs(text[:tail], sentence, stuck - failure.passage, matcher.expected(stuck))
    fix = _first_that_reads(trials, reader)
    return Problem(f"{REWORD}: {reason}{_offer(fix)}", start, end, fix and fix[0] + text[tail:])


def _offer(fix: tuple[str, str] | None) -> str:
    return f". Try: {fix[1]}" if fix else ""


def _first_that_reads(trials: Iterator[str] | list[str], reader: Reader) -> tuple[str, str] | None:
    """The text, and its house style."""
    for trial in trials:
        try:
            return trial, house_text(reader.read(trial).script, reader.card_type) or trial
        except (UnreadError, MisfitError):
            continue
        except TooMuchWorkError:
            break
    return None


def _repairs(text: str, spans: list[tuple[int, int]], stuck: int, expected: set[str]) -> Iterator[str]:
    """Small changes first. `spans` are the words of the sentence, and `stuck` is the first that was not followed."""
    first, last = spans[0][0], spans[-1][1]
    # A capital may be a name, so it is respelled only where the reading stopped.
    suspects = [start for start, _ in spans[max(stuck - 1, 0) : stuck + 1]]
    respellings = (
        _with_respellings(text, first, last, starts) for starts in ([], *([each] for each in reversed(suspects)))
    )
    yield from (each for each in dict.fromkeys(respellings) if each != text)
    if len(spans) == 1:
        yield f"{text[:first]}Tribe: {text[first:]}"
    elif stuck == len(spans):
        yield from (text[:last] + ending + text[last:] for ending in _ENDINGS)
    else:
        here = spans[stuck][0]
        yield from (f"{text[:here]}{word} {text[here:]}" for word in _FILLERS if word in expected or word == "1")
        yield from (text[:here] + text[end:].lstrip() for _, end in spans[stuck : stuck + 2])
        if len(spans) - stuck <= _MOST_WORDS_DROPPED:
            yield from (text[:start].rstrip(" ,") + text[last:] for start, _ in spans[stuck : max(stuck - 2, 1) : -1])
    example = _nearest_example(text[first:last])
    opening = re.match(r"[^.:]{3,20}:\s*|(?:when|at|after|on)[^.,]{3,60},\s*", text[first:last], re.IGNORECASE)
    if opening and ":" not in example and not example.startswith("When"):
        yield text[: first + opening.end()] + example + text[last:]
    yield text[:first] + example + text[last:]


def _with_respellings(text: str, first: int, last: int, capitals: list[int]) -> str:
    def mended(word: re.Match[str]) -> str:
        may_change = word[0].islower() or first + word.start() in capitals
        return (may_change and _respelled(word[0])) or word[0]

    sentence = re.sub(r"[^\W\d_]+", mended, text[first:last])
    return text[:first] + re.sub(r"\b(\w+) \1\b", r"\1", sentence) + text[last:]


@lru_cache(maxsize=512)
def _respelled(word: str) -> str | None:
    """What a slip of the keyboard was meant to be. A word that merely looks like another is left alone."""
    lower = word.lower()
    if (
        not lower.isalpha()
        or len(lower) < 3
        or SYNONYMS.get(lower, lower) in GRAMMAR.words
        or [each.key for each in split(lower)] != [lower]
    ):
        return None
    alike = [each for each in _spellings().get(lower[0], ()) if abs(len(each) - len(lower)) <= 1]
    near = [each for each in alike if sorted(each) == sorted(lower)] or get_close_matches(lower, alike, 1, 0.74)
    return (near[0].title() if word[0].isupper() else near[0]) if near else None


@cache
def _spellings() -> dict[str, list[str]]:
    by_initial: dict[str, list[str]] = {}
    for word in sorted({*GRAMMAR.words, *(each for each in SYNONYMS if len(each) > 3)}):
        by_initial.setdefault(word[0], []).append(word)
    return by_initial


@cache
def _example_words() -> dict[str, set[str]]:
    return {each: {word.key for word in split(each)} - _TOO_COMMON for each in EXAMPLES}


def _nearest_example(sentence: str) -> str:
    said, known = {word.key for word in split(sentence)}, _example_words()
    return max(known, key=lambda each: len(known[each] & said) - len(known[each] - said) / 4).removesuffix(".")
