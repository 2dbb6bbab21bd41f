"""Every stored file is JSON that names its format and that format's version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.catalog.typed_text import read_text
from game.storage.disk import patiently

T = TypeVar("T")

Migration = Callable[[Any], Any]
"""From a file's `data` in one version to the same in the next, both as plain JSON values."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """`shape` is that of the latest version. An older file is brought up to it as it is read, and stays as it is."""

    name: str
    version: int
    shape: type[T]
    indented: bool = True
    migrations: Mapping[int, Migration] = field(default_factory=dict, hash=False)  # by the version that each reads


class NewerFileError(Exception):
    pass


class _Envelope(msgspec.Struct):
    format: str
    version: int
    data: msgspec.Raw = msgspec.Raw(b"null")


def encode(form: Format[T], value: T) -> bytes:
    content = msgspec.json.encode({"format": form.name, "version": form.version, "data": value})
    return msgspec.json.format(content) if form.indented else content


def read(path: Path, form: Format[T]) -> T:
    """Raises OSError if the file cannot be opened, ValueError if it is damaged, or NewerFileError."""
    return decode(text_of(path), form)


def text_of(path: Path) -> str:
    """Raises OSError if the file cannot be opened, or ValueError if it is not text."""
    return patiently(path, lambda: _text(path))


def decode(text: str, form: Format[T]) -> T:
    """Raises ValueError if the text is damaged, or NewerFileError."""
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.format != form.name:
            raise ValueError(f"it is not {form.name}")
        if envelope.version > form.version:
            raise NewerFileError
        return msgspec.json.decode(_up_to_date(envelope, form), type=form.shape)
    except RecursionError as error:
        raise ValueError("its values are nested too deeply") from error


def _text(path: Path) -> str:
    try:
        return read_text(path)
    except ValueError as error:
        if isinstance(error.__cause__, OSError):  # a file that will not open is not thereby damaged
            raise error.__cause__ from None
        raise


def _up_to_date(envelope: _Envelope, form: Format[T]) -> msgspec.Raw | bytes:
    due = [migrate for version, migrate in sorted(form.migrations.items()) if version >= envelope.version]
    if not due:
        return envelope.data
    data = msgspec.json.decode(envelope.data)
    try:
        for migrate in due:
            data = migrate(data)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"it lacks the shape of version {envelope.version}") from error
    return msgspec.json.encode(data)
