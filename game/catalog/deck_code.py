"""A deck as one short word.

After `AE1` comes URL-safe base64 of: the number of marks (2 bytes); the marks (3 bytes each); UTF-8 lines, which are
the deck's name and then cards written out; and 3 bytes of CRC-32. A mark is 23 bits of the CRC-32 of a built-in card's
id, and a bit that means two copies. So a code outlives changes to the set, and names any custom card it needs.
"""

import base64
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache

from game.catalog.card_files import MAX_CARD_NAME_LENGTH
from game.catalog.card_finder import CardFinder
from game.catalog.decks import MAX_DECK_SIZE, TOO_MANY_CARDS, Deck, UnknownCard, deck_of
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.rules.cards import Card

CODE = re.compile(r"(?<![\w-])AE([1-9])[A-Za-z0-9_-]{6,}")
_VERSION = "1"
_MARK_BYTES = _CHECK_BYTES = 3
_MARK_AS_ID = re.compile(r"#([0-7][0-9a-f]{5})")
_DAMAGED = "the deck code is incomplete or mistyped; copy the whole of it again"


def write_code(deck: Deck) -> str:
    marks, lines = [], [deck.name]
    for card, copies in sorted(Counter(deck.cards).items(), key=lambda held: (held[0].id, held[0].name)):
        for batch in [2] * (copies // 2) + [1] * (copies % 2):
            if (mark := mark_of(card)) is None:
                lines.append(f"{batch}{card.name}")
            else:
                marks.append((mark << 1 | batch - 1).to_bytes(_MARK_BYTES))
    body = len(marks).to_bytes(2) + b"".join(marks) + "\n".join(lines).encode()
    return f"AE{_VERSION}{base64.urlsafe_b64encode(body + _check(body)).decode().rstrip('=')}"


def read_code(code: str, finder: CardFinder) -> Deck:
    """Raises CatalogError. White space, as from a wrapped line, makes no difference."""
    found = CODE.fullmatch("".join(code.split()).rstrip("="))
    if found and found[1] != _VERSION:
        raise CatalogError("the deck code is from a newer version of Aetherion")
    body = _checked_body(found[0][3:] if found else "")
    text_start = 2 + int.from_bytes(body[:2]) * _MARK_BYTES
    name, *lines = body[text_start:].decode(errors="replace").split("\n")
    if text_start > len(body) or not all(re.fullmatch(rf"[12].{{1,{MAX_CARD_NAME_LENGTH}}}", line) for line in lines):
        raise CatalogError(_DAMAGED)
    copies: Counter[Card] = Counter()
    size = 0
    for card, batch in _batches(body[2:text_start], lines, finder):
        copies[card] += batch
        if (size := size + batch) > MAX_DECK_SIZE:
            raise CatalogError(TOO_MANY_CARDS)
    return deck_of(name, copies)


def mark_of(card: Card) -> int | None:
    if isinstance(card, UnknownCard):
        return _mark_in(card.id)
    return None if card.custom else zlib.crc32(card.id.encode()) >> 9


def marked_card(card_id: str) -> Card | None:
    """The built-in card that an unknown card from a code has turned out to be, in a later version."""
    mark = _mark_in(card_id)
    return None if mark is None else _built_in_by_mark().get(mark)


def _mark_in(card_id: str) -> int | None:
    found = _MARK_AS_ID.fullmatch(card_id)
    return int(found[1], 16) if found else None


@cache
def _built_in_by_mark() -> dict[int | None, Card]:
    return {mark_of(card): card for card in built_in()}


def _batches(marks: bytes, lines: list[str], finder: CardFinder) -> Iterator[tuple[Card, int]]:
    for start in range(0, len(marks), _MARK_BYTES):
        mark, twice = divmod(int.from_bytes(marks[start : start + _MARK_BYTES]), 2)
        yield _built_in_by_mark().get(mark) or finder.card(f"Card #{mark:06x}", f"#{mark:06x}"), 1 + twice
    for line in lines:
        yield finder.card(line[1:]), int(line[0])


def _checked_body(letters: str) -> bytes:
    try:
        whole = base64.urlsafe_b64decode(letters + "==")
    except ValueError as error:
        raise CatalogError(_DAMAGED) from error
    body = whole[:-_CHECK_BYTES]
    if whole[-_CHECK_BYTES:] != _check(body):
        raise CatalogError(_DAMAGED)
    return body


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)[:_CHECK_BYTES]
