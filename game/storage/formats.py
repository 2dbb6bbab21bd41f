"""Every stored file is JSON that names its format and that format's version."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.catalog.typed_text import read_text

T = TypeVar("T")


@dataclass(frozen=True)
class Format(Generic[T]):
    """`shape` must read the files of every earlier version too."""

    name: str
    version: int
    shape: type[T]
    indented: bool = True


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
    path.open("rb").close()  # read_text would call this a ValueError
    try:
        envelope = msgspec.json.decode(read_text(path), type=_Envelope)
        if envelope.format != form.name:
            raise ValueError(f"it is not {form.name}")
        if envelope.version > form.version:
            raise NewerFileError
        return msgspec.json.decode(envelope.data, type=form.shape)
    except RecursionError as error:
        raise ValueError("its values are nested too deeply") from error
