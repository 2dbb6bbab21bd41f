"""What could come next in a text that is being typed."""

import re
from collections.abc import Iterator

from msgspec import Struct

from game.catalog.language.matching import Matcher, TooMuchWorkError
from game.catalog.language.passages import Passages
from game.catalog.language.phrasebook import ENDINGS, LINKS, OPENINGS, PHRASES
from game.catalog.language.problems import MisfitError
from game.catalog.language.reading import Reader, UnreadError, plain
from game.catalog.problems import capitalised

_WORDS_BACK = 5
_NEED_A_TARGET = ("burn", "freeze", "void", "silence")
_NEEDS_A_CONTEXT = re.compile(r"\b(it|that unit|this unit|the defender|the attacker|adjacent units)\b")
_AFTER = {
    "steps": (":", ",", "may", "and", "or", "then"), "conditional": (), "events": ("when",),
    "condition": ("if", "while", "unless"), "each": ("each",),
}  # fmt: skip
"""Parts that are offered only after these words, and then in place of the smaller parts that they could begin with."""


class Completion(Struct, frozen=True):
    label: str
    start: int  # `text` replaces what lies between here and the caret
    text: str


def completed(typed: str, reader: Reader) -> list[Completion]:
    typed = plain(typed)
    starts = [word.start() for word in re.finditer(r"\S+", typed)][-_WORDS_BACK:]
    is_mid_word = bool(re.search(r"[^\W\d]$", typed))
    found: dict[str, Completion] = {}
    try:
        for start in starts:
            found |= {each.label: each for each in _at(typed, start, reader) if each.label not in found}
        if not (is_mid_word and found) or _reads(typed, reader):
            found |= {each.label: each for each in _at(typed, len(typed), reader) if each.label not in found}
    except TooMuchWorkError:
        pass
    return list(found.values())


def _at(typed: str, start: int, reader: Reader) -> Iterator[Completion]:
    before, begun = typed[:start], typed[start:].lower()
    if begun and not any(each.lower().startswith(begun) for each in _everything(reader)):
        return
    matcher = _after(before, reader)
    if matcher.furthest < len(matcher.words) and matcher.keys[len(matcher.words) - 1] != ".":
        return
    opens = not before.strip() or before.rstrip()[-1] in ".:"
    space = " " * bool(before and not before[-1].isspace())
    is_whole = (
        not opens
        and len(matcher.words) > 1
        and matcher.keys[len(matcher.words) - 1] not in _NEED_A_TARGET
        and _reads(before, reader)
    )
    if is_whole and not begun:
        yield Completion(".", len(before.rstrip()), ". ")
    for phrase in ENDINGS if is_whole else _phrases(before, matcher, reader):
        if phrase.endswith("hand") and is_whole and "return" not in matcher.keys[-9:]:
            continue
        if not phrase.lower().startswith(begun) or phrase.lower() == begun.rstrip():
            continue
        if (
            _reads(f"{before} {phrase} {ENDINGS[phrase]}", reader)
            if is_whole
            else _suits(before + space, phrase, reader)
        ):
            yield Completion(shown := capitalised(phrase) if opens else phrase, start, f"{space}{shown} ")


def _everything(reader: Reader) -> list[str]:
    return [*OPENINGS[reader.card_type], *(each for phrases in PHRASES.values() for each in phrases), *LINKS, *ENDINGS]


def _phrases(before: str, matcher: Matcher, reader: Reader) -> Iterator[str]:
    end = len(matcher.words)
    if end == 0 or matcher.keys[end - 1] == ".":
        yield from OPENINGS[reader.card_type]
        if re.search(r"(:|^When).*\.\s*$", re.split(r"Passive:[^.]*\.", before)[-1].strip()):
            yield from PHRASES["steps"]
        return
    tried = [part for part in PHRASES if matcher.tried(part, end)]
    if "target" in tried and "boons" in tried:
        tried.remove("boons")
    leading = [part for part in tried if matcher.keys[end - 1] in _AFTER.get(part, ())]
    tried = [part for part in tried if part not in _AFTER]
    is_a_passive = before.rstrip().lower().endswith("passive:") or bool(
        re.search(r"while [^.]*,\s*$", before, re.IGNORECASE)
    )
    if "health_amount" in tried and "target" in tried:
        tried.remove("health_amount")
    if _ends_a_first_option(matcher):
        yield "or"
        return
    for part in ["conditional"] if is_a_passive else leading[:1] or tried:
        yield from PHRASES[part]
    if not leading and not is_a_passive:
        yield from LINKS


def _ends_a_first_option(matcher: Matcher) -> bool:
    keys, end = matcher.keys, len(matcher.words)
    starts = [place + 3 for place in range(end) if keys[place : place + 3] == ["choose", "1", ":"]]
    return bool(starts) and keys[end - 1] not in _NEED_A_TARGET and end in matcher.read("mode", starts[-1])


def _after(text: str, reader: Reader) -> Matcher:
    matcher = reader.matcher(text)
    Passages(matcher, reader.card_type).read()
    return matcher


def _suits(before: str, phrase: str, reader: Reader) -> bool:
    """The grammar follows it to its end, and nobody that it names is missing."""
    sentence = before.rpartition(". ")[2]
    if not sentence.strip():
        return True
    matcher = _after(sentence + phrase, reader)
    if matcher.furthest < len(matcher.words):
        return False
    if not _NEEDS_A_CONTEXT.search(phrase):
        return True
    if re.match(r"it\b", phrase):
        return bool(re.search(r"\b(an?|another) [^.,]*\b(unit|enemy|character)\b", re.split(r":", before)[-1]))
    endings = (" draw a card",) if phrase.endswith(",") else ("", " +1/+1", " for 1")
    return not any(_misfits(before + phrase + ending, reader) for ending in endings)


def _reads(text: str, reader: Reader) -> bool:
    try:
        reader.read(text)
    except (UnreadError, MisfitError):
        return False
    return True


def _misfits(text: str, reader: Reader) -> bool:
    try:
        reader.read(text)
    except (UnreadError, MisfitError) as failure:
        return isinstance(failure, MisfitError)
    return False
