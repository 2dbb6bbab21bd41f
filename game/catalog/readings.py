"""What a card's text comes to. For the game's own cards that is baked, which spares every process the parser.

`build/bake_readings.py` writes the file. A text that is not in it is simply parsed.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from game.catalog.problems import quoted
from game.catalog.typed_text import tidy
from game.folders import ASSETS
from game.rules import abilities, counts, descriptions
from game.rules.abilities import Script
from game.rules.cards import CardType
from game.rules.descriptions import CardRef, Pool, Token
from game.rules.walking import parts_of_type

BAKED = ASSETS / "readings.json"
_KIND = "$"


class Reading(Struct, frozen=True):
    script: Script
    text: str = ""  # as the card shows it
    tribes: tuple[str, ...] = ()
    token_texts: tuple[str, ...] = ()  # of each token that it describes, and after each those of its own
    warnings: tuple[str, ...] = ()
    doubt: str = ""  # what is wrong with the text, if a name in it turns out to be no card's


def reading_of(text: str, card_type: CardType, name: str, names: Collection[str] = ()) -> Reading:
    """Raises TextError. Each call gives a new script, whose references are not yet linked."""
    baked = None if names else _baked().get(key_of(text, card_type, name))
    return parsed(text, card_type, name, names) if baked is None else _revived(msgspec.json.decode(baked))


def key_of(text: str, card_type: CardType, name: str) -> str:
    return f"{name}\t{card_type}\t{text}"


def parsed(text: str, card_type: CardType, name: str, names: Collection[str] = ()) -> Reading:
    """Raises TextError."""
    # Imported only now: a process that meets none but the game's own cards never loads the grammar.
    from game.catalog.language.printing.scripts import house_text
    from game.catalog.parser import error_of, understood

    script, review = understood(text, card_type, names, name)
    return Reading(
        script,
        review.house_text,
        review.tribes,
        tuple(house_text(token.script, token.type) for token in _tokens_in(script)),
        tuple(f"at {quoted(tidy(text[each.start : each.end]))}: {each.message}" for each in review.warnings),
        str(error_of(review, text)) if review.problem else "",
    )


def _tokens_in(script: Script) -> Iterator[Token]:
    for ref in parts_of_type(script, CardRef):
        if ref.token:
            yield ref.token
            yield from _tokens_in(ref.token.script)


# The file


def as_file(readings: Mapping[str, Reading]) -> bytes:
    """One card to a line."""
    lines = (msgspec.json.encode({key: _plain(readings[key])})[1:-1] for key in sorted(readings))
    return b"{\n%b\n}\n" % b",\n".join(lines)


@cache
def _baked() -> dict[str, Raw]:
    try:
        return msgspec.json.decode(BAKED.read_bytes(), type=dict[str, Raw])
    except (OSError, msgspec.DecodeError):
        return {}


def _plain(part: object) -> object:
    fields: dict[str, object] = {}
    match part:
        case tuple():
            return [_plain(each) for each in part]
        case frozenset():
            fields = {"of": tuple(sorted(part))}
        case CardRef():
            fields = {"name": part.name, "token": part.token}
        case Struct():
            usual = dict(zip(part.__struct_fields__[::-1], part.__struct_defaults__[::-1], strict=False))
            fields = {name: value for name, value in asdict(part).items() if name not in usual or value != usual[name]}
        case _ if not isinstance(part, Pool):
            return part
    return {_KIND: type(part).__name__} | {name: _plain(value) for name, value in fields.items()}


def _revived(plain: Any) -> Any:
    if isinstance(plain, list):
        return tuple(map(_revived, plain))
    if isinstance(plain, dict):
        return _MAKERS[plain.pop(_KIND)](**{name: _revived(value) for name, value in plain.items()})
    return plain


_MAKERS: dict[str, Any] = (
    vars(descriptions) | vars(counts) | vars(abilities) | {"Reading": Reading, "frozenset": lambda of: frozenset(of)}
)
