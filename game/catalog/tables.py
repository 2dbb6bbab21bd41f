"""Reading TOML as people write it, into checked values."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.catalog.problems import CatalogError, one_of, quoted, suggestion
from game.catalog.typed_text import name_key, read_text

T = TypeVar("T", bound=msgspec.Struct)
MAX_NESTING = 20
_PLAIN_WORDS = {
    "Object missing required field": "missing",
    "Object contains unknown field": "there is no key",
    "Invalid enum value": "there is no such value as",
    " | null`": "`",
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table of keys",
    "`": '"',
}


@contextmanager
def about(origin: object) -> Iterator[None]:
    """Puts the name of a file before each problem that is raised."""
    try:
        yield
    except CatalogError as error:
        raise CatalogError(*(f"{origin}: {problem}" for problem in error.problems)) from error


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    with about(path):
        return parse_toml(text)


def parse_toml(text: str) -> dict[str, Any]:
    text = text.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ")
    if fenced := re.fullmatch(r"\s*+```\w*+(\n.*)```\s*+", text, re.DOTALL):  # as copied from a chat
        text = fenced[1]
    # tomllib takes quadratic time over a long dotted key, and recurses over brackets.
    if re.search(rf"^[ \t\[]*+(?:[\w\"' -]++\.){{{MAX_NESTING}}}[\w\"' .-]*+[=\]]", text, re.MULTILINE):
        raise CatalogError(f"a key is nested deeper than the limit of {MAX_NESTING}")
    try:
        return folded_keys(tomllib.loads(text))
    except RecursionError as error:
        raise CatalogError("values are nested too deeply") from error
    except ValueError as error:
        raise CatalogError(f"is not valid TOML: {error}{_offending_line(text, error)}") from error


def _offending_line(text: str, error: ValueError) -> str:
    found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    if not found:
        return ""
    line = text.split("\n")[int(found[1]) - 1].strip()
    advice = "; put values in straight quotes" if re.search("= *[“”„‘’]", line) else ""
    return f": {quoted(line)}{advice}"


def folded_keys(table: dict[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for key, value in table.items():
        name = key.strip().lower()
        if name not in folded:
            folded[name] = value
        elif isinstance(value, list) and isinstance(folded[name], list):
            folded[name] = folded[name] + value
        else:
            raise ValueError(f"the key {quoted(name)} is given twice")
    return folded


def checked(table: dict[str, Any], shape: type[T], *, strict: bool = False) -> T:
    """Raises ValueError, with a reason that names the key. Unless `strict`, a number may stand in quotes."""
    fields = _field_types(shape)
    table = folded_keys(table)
    for key, value in table.items():
        if key not in fields:
            raise ValueError(f"{quoted(key)} is not a key{suggestion(key, fields)}; the keys are {', '.join(fields)}")
        if isinstance(kind := fields[key], msgspec.inspect.LiteralType) and isinstance(value, str):
            table[key] = name_key(value)
            if table[key] not in kind.values:
                raise ValueError(f"{key} {quoted(value)} should be {one_of(map(str, kind.values))}")
    try:
        return msgspec.convert(table, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise ValueError(plainly(error)) from error


def plainly(error: msgspec.ValidationError) -> str:
    """msgspec's message, with the key first and without its notation."""
    reason, _, place = str(error).partition(" - at ")
    for theirs, ours in _PLAIN_WORDS.items():
        reason = reason.replace(theirs, ours)
    place = place.strip("`$.")
    return f"{place}: " * bool(place) + reason[0].lower() + reason[1:]


@cache
def _field_types(shape: type) -> dict[str, msgspec.inspect.Type]:
    info = msgspec.inspect.type_info(shape)
    assert isinstance(info, msgspec.inspect.StructType)
    return {field.name: field.type for field in info.fields}
