"""Rewriting a file that a person may have typed, in the form in which they keep it."""

import codecs
import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from game.catalog.typed_text import MAX_FILE_BYTES
from game.storage import disk

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def rewrite(path: Path, text: str) -> None:
    """Its byte order mark, line ends and permissions stay, and a link stays a link. Raises OSError."""
    path = path.resolve()
    mode = stat.S_IMODE(path.stat().st_mode)
    if not mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "it is read-only")
    content = _encoded_like(disk.patiently(path, path.read_bytes), text)
    if len(content) > MAX_FILE_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    disk.replace(path, content, durably=True)
    with suppress(OSError):  # some drives keep no permissions
        path.chmod(mode)


def _encoded_like(old: bytes, text: str) -> bytes:
    """With no mark it becomes UTF-8, which can hold whatever was typed."""
    mark, encoding = next((each for each in _MARKS.items() if old.startswith(each[0])), (b"", "utf-8"))
    has_returns = b"\r\n" in old.replace(b"\0", b"")
    return mark + (text.replace("\n", "\r\n") if has_returns else text).encode(encoding)
