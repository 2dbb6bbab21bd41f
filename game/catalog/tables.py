"""Reading TOML as people write it, into checked values."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.catalog.problems import CatalogError, one_of, suggestion
from game.catalog.typed_text import read_text

T = TypeVar("T", bound=msgspec.Struct)
MAX_NESTING = 20


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    # tomllib takes quadratic time over a long dotted key, and recurses over brackets.
    if re.search(rf"^[ \t\[]*(?:[\w\"' -]+\.){{{MAX_NESTING}}}[\w\"' .-]*[=\]]", text, re.MULTILINE):
        raise CatalogError(f"{path}: a key is nested deeper than the limit of {MAX_NESTING}")
    try:
        return folded_keys(tomllib.loads(text))
    except RecursionError as error:
        raise CatalogError(f"{path}: values are nested too deeply") from error
    except ValueError as error:
        raise CatalogError(f"{path}: is not valid TOML: {error}") from error


def folded_keys(table: dict[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for key, value in table.items():
        name = key.strip().lower()
        if name not in folded:
            folded[name] = value
        elif isinstance(value, list) and isinstance(folded[name], list):
            folded[name] = folded[name] + value
        else:
            raise ValueError(f'the key "{name}" is given twice')
    return folded


def checked(table: dict[str, Any], shape: type[T]) -> T:
    """Raises ValueError, with a reason that names the key."""
    fields = _field_types(shape)
    table = folded_keys(table)
    for key, value in table.items():
        if key not in fields:
            raise ValueError(f'"{key}" is not a key{suggestion(key, fields)}; the keys are {", ".join(fields)}')
        if isinstance(kind := fields[key], msgspec.inspect.LiteralType) and isinstance(value, str):
            table[key] = value.strip().lower()
            if table[key] not in kind.values:
                raise ValueError(f'{key} "{value}" should be {one_of(map(str, kind.values))}')
    try:
        return msgspec.convert(table, shape, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(plainly(error)) from error


def plainly(error: msgspec.ValidationError) -> str:
    """msgspec's message, with the key first and without its notation."""
    reason, _, place = str(error).partition(" - at ")
    for theirs, ours in (("`int`", "a whole number"), ("`str`", "text"), ("`int | null`", "a whole number")):
        reason = reason.replace(theirs, ours)
    reason = reason.replace("Object missing required field", "missing").replace("`", '"')
    place = place.strip("`$.")
    return f"{place}: " * bool(place) + reason[0].lower() + reason[1:]


@cache
def _field_types(shape: type) -> dict[str, msgspec.inspect.Type]:
    info = msgspec.inspect.type_info(shape)
    assert isinstance(info, msgspec.inspect.StructType)
    return {field.name: field.type for field in info.fields}
