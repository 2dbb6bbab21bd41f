"""Replacing a file all at once, and waiting for one that another program holds."""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_SUFFIX = ".aetherion-tmp"
_ABANDONED_SECONDS = 3600
_RETRY_PAUSES = (0.002, 0.008, 0.04, 0.1, 0.1, *[0.25] * 7)  # two seconds in all
_MOST_VAIN_WAITS_A_FOLDER = 2
_waited_in_vain: dict[Path, set[str]] = {}


def patiently(path: Path, attempt: Callable[[], T]) -> T:
    """Tries again while access is refused, as it is while a virus scanner or a backup reads the file.

    A refusal that outlasts the wait is not waited for again, or a locked folder would stall the game at every step.
    """
    refused = _waited_in_vain.get(path.parent, set())
    hopeless = path.name in refused or len(refused) >= _MOST_VAIN_WAITS_A_FOLDER
    pauses = iter(() if hopeless else _RETRY_PAUSES)
    while True:
        try:
            return attempt()
        except PermissionError:
            if (pause := next(pauses, None)) is None:
                _waited_in_vain.setdefault(path.parent, set()).add(path.name)
                raise
            time.sleep(pause)


def replace(path: Path, content: bytes, *, durably: bool) -> None:
    """A kill at any moment leaves the old file or the new. Done `durably`, so does a power cut, but it is slow."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, suffix=_SUFFIX)
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        patiently(path, lambda: temporary.replace(path))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durably:
        _flush_folder(path.parent)


def sweep(root: Path) -> None:
    """Deletes what writes that were killed half-way left behind."""
    with suppress(OSError):
        for path in (*root.glob(f"*{_SUFFIX}"), *root.glob(f"*/*{_SUFFIX}")):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
