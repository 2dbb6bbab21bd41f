"""Card text split into the words that the grammar reads, each with its place in the text."""

import re
from collections.abc import Collection, Iterator
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from game.catalog.language.vocabulary import EMOJI, FILLERS, ILLUSTRATES, SPELLED_OUT, SYNONYMS, TELLING_ADVERBS

MAX_TEXT_LENGTH = 1000
MAX_NUMBER = 999
QUOTE, NAME = '"', "<name>"

_PIECE = re.compile(
    r"""(?P<markup></?(?:b|i|u|em|strong|br|p)[ ]?/?>|\[/?[biu]\]|\[x\]|\\n)
    | (?P<quote>"[^"]*"|(?<![\w'])'(?=\w).{3,}?'(?!\w))
    | (?P<signed>[+-](?:[ ](?=[0-9]+[ ]?/))?[0-9]+(?![0-9])|(?<=/)[ ]?[+-][ ][0-9]+|[+-][xX]\b)
    | (?P<word>[0-9](?:st|nd|rd)\b|[0-9]+|[^\W\d_]+(?:'[^\W\d_]+)*|~)
    | (?P<mark>->|=>|\S)""",
    re.VERBOSE,
)
_MARKS = {
    "!": ".", "|": ".", "-": ":", "=": ":", "→": ":", "->": ":", "=>": ":", "➡": ":", "·": "•", "&": "and", "+": "and",
    "[": "(", "]": ")", "@": "at", "×": "x", "≤": "< :", "≥": "> :", "#": "number",
}  # fmt: skip
_AFTER_ON = ("play", "attack", "death", "hit", "kill", "damage", "summon", "equip", "break", "draw", "discard", "enter")
_ABBREVIATED = re.compile(r"\b(?:adj|rand|opp|vs|dmg|atk|dur|max|min|ea|approx)$", re.IGNORECASE)
_KEPT_MARKS = frozenset('.,:;/()%•{}<>"?')


class Word(Struct, frozen=True):
    key: str  # what the grammar sees
    text: str  # as written
    start: int
    end: int
    opens_line: bool = False
    is_picture: bool = False


def split(text: str, names: Collection[str] = ()) -> list[Word]:
    """`text` is tidy but for its line breaks. Each of `names` is one word, whatever it holds."""
    words: list[Word] = []
    position = 0
    for start, end in _places_of(names, text):
        words += [*_words(text, position, start), Word(NAME, text[start:end], start, end)]
        position = end
    words = _joined_up(_without_repeating_pictures([*words, *_words(text, position, len(text))]))
    return [word for word in words if word.key not in FILLERS and not _is_a_manner(word)]


def _is_a_manner(word: Word) -> bool:
    """As in "angrily deals 2 damage"."""
    return (
        word.text.islower()
        and word.key.endswith(("ily", "ally", "ously", "fully", "ingly", "ely", "tly", "kly", "dly", "wly"))
        and word.key not in TELLING_ADVERBS
    )


def _places_of(names: Collection[str], text: str) -> Iterator[tuple[int, int]]:
    if names:
        spellings = (r"\s".join(map(re.escape, name.split())) for name in sorted(names, key=len, reverse=True))
        pattern = rf"\b(?:summon|add)\s(?:an?|[0-9]+)\s({'|'.join(spellings)})(?!\w)"
        outside_quotes = (
            found for found in re.finditer(pattern, text, re.IGNORECASE) if text.count('"', 0, found.start()) % 2 == 0
        )
        yield from (found.span(1) for found in outside_quotes)


def _words(text: str, start: int, end: int) -> Iterator[Word]:
    for found in _PIECE.finditer(text, start, end):
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        keys = _keys(found, before, after, text[found.end() :].lstrip())
        for key in keys:
            yield Word(key, found[0], found.start(), found.end(), before == "\n", found[0] in EMOJI)


def _keys(found: re.Match[str], before: str, after: str, rest: str) -> list[str]:
    piece = found[0].lower()
    if found.lastgroup == "markup":
        return []
    if found.lastgroup == "quote":
        ends_the_sentence = piece[-2] == "." and (not rest or rest[0].isupper() or rest[0] in "([")
        return [QUOTE, "."] if ends_the_sentence else [QUOTE]
    if found.lastgroup == "signed":
        return ["to", piece[1:]] if before.isdigit() and piece[0] == "-" else [piece.replace(" ", "")]
    if found.lastgroup == "word":
        return _word_keys(piece)
    if piece == "." and _ABBREVIATED.search(found.string, 0, found.start()) and rest[:1].islower():
        return []
    if piece == "-" and before.isalnum() and after.isalnum():
        return []
    if piece == "|" and before.isdigit() and after in "+-0123456789" and after:
        return ["/"]
    if piece == "+" and before.isdigit():
        return ["or", "more"]
    if piece == "/" and before.lower() == "w" and (not after.isalnum() or rest.lower().startswith("o ")):
        return []
    key = EMOJI.get(piece) or _MARKS.get(piece) or (piece if piece in _KEPT_MARKS or piece.isalnum() else None)
    return key.split() if key else []


def _word_keys(piece: str) -> list[str]:
    if piece.isascii() and piece.isdigit():
        return [piece.lstrip("0") or "0"]
    if piece.startswith("on") and SYNONYMS.get(piece[2:], piece[2:]) in _AFTER_ON:
        return ["on", *_word_keys(piece[2:])]
    if piece.endswith("'s") and piece not in SYNONYMS and piece not in SPELLED_OUT:
        return [*_word_keys(piece[:-2]), "'s"]
    return SPELLED_OUT.get(piece, SYNONYMS.get(piece, piece)).split()


def _without_repeating_pictures(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for place, word in enumerate(words):
        if word.is_picture:
            beside = [each.key for each in words[max(0, place - 1) : place + 2] if not each.is_picture]
            follows_number = bool(kept) and is_number(kept[-1].key.lstrip("+-"))
            precedes_number = any(is_number(each.key.lstrip("+-")) for each in words[place + 1 : place + 2])
            if precedes_number and not follows_number:
                beside += [each.key for each in words[place + 2 : place + 3] if not each.is_picture]
            if not {word.key, *ILLUSTRATES.get(word.key, ())}.isdisjoint(beside):
                continue
            if word.key == "guard" and follows_number:
                word = replace(word, key="durability")
        kept.append(word)
    return kept


def _joined_up(words: list[Word]) -> list[Word]:
    """`(2)` and `{2}` are numbers, `{T}` is a word, and `can not` is one."""
    joined: list[Word] = []
    for word in words:
        last = [each.key for each in joined[-2:]]
        if word.key in ")}" and len(last) == 2 and last[0] in "({" and (is_number(last[1]) or last[1] in ("t", "x")):
            joined[-2:] = [replace(joined[-1], key="tap" if last[1] == "t" else last[1], end=word.end)]
        elif word.key == "o" and last[-1:] == ["with"]:
            joined[-1] = replace(joined[-1], key="without", end=word.end)
        elif word.key == "round" and last[-1:] in (["this"], ["last"], ["next"]):
            joined.append(replace(word, key="turn"))
        elif word.key == "not" and last[-1:] == ["can"]:
            joined[-1] = replace(joined[-1], key="cannot", end=word.end)
        else:
            joined.append(word)
    return joined


def without_decoration(words: list[Word]) -> list[Word]:
    """Without the pictures that stand before a capital letter or end a sentence, but for what a number counts."""
    kept: list[Word] = []
    for word, after in zip_longest(words, words[1:]):
        is_ornament = after is None or after.key == "." or after.text[0].isupper()
        if not (word.is_picture and is_ornament) or (kept and is_number(kept[-1].key.lstrip("+-"))):
            kept.append(word)
    return kept


def is_number(key: str) -> bool:
    return key.isascii() and key.isdigit()
