"""Replacing a file all at once."""

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

_SUFFIX = ".aetherion-tmp"
_ABANDONED_SECONDS = 3600
_RETRY_PAUSES = (0.002, 0.01, 0.05) if sys.platform == "win32" else ()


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
        _rename(temporary, path)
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


def _rename(source: Path, target: Path) -> None:
    for pause in _RETRY_PAUSES:  # Windows refuses for as long as another program is reading the target
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
