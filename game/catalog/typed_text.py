"""Text as people type and save it."""

import codecs
import re
import unicodedata
from pathlib import Path

from game.catalog.problems import CatalogError

MAX_FILE_BYTES = 5_000_000
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’‚‛ʼ´`", "'") | dict.fromkeys("“”„‟", '"')
) | dict.fromkeys(map(ord, "\u200b\u00ad\ufeff"))
_ENCODINGS = ((codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"), (codecs.BOM_UTF8, "utf-8-sig"))


def tidy(text: str) -> str:
    """Plain dashes and quotes, and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).split())


def printable(text: str, length: int) -> str:
    """One line of at most `length` characters, all of which can be shown and stored."""
    shown = "".join(each if each.isprintable() else " " for each in text.strip()[: 10 * length])
    return " ".join(shown.split())[:length].rstrip()


def name_key(name: str) -> str:
    """Equal for two spellings of one name."""
    return tidy(name).casefold()


def slug(name: str) -> str:
    """The id a name gets by default: `Oracle's Eye` gives `oracles-eye`."""
    return re.sub(r"[\W_]+", "-", name_key(name).replace("'", "")).strip("-")


def read_text(path: Path) -> str:
    return decoded(read_bytes(path, MAX_FILE_BYTES), path)


def read_bytes(path: Path, limit: int) -> bytes:
    """One byte more than `limit` at most, which shows that it is past it."""
    try:
        with path.open("rb") as source:
            return source.read(limit + 1)
    except OSError as error:
        raise CatalogError(f"{path}: cannot be read: {error.strerror}") from error


def decoded(raw: bytes, path: Path) -> str:
    """UTF-16 by its mark or its zero bytes, else UTF-8, else Windows' own; with plain line ends."""
    if len(raw) > MAX_FILE_BYTES:
        raise CatalogError(f"{path}: is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    for encoding in _encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise CatalogError(f"{path}: is not text; save it as UTF-8")


def _encodings(raw: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _ENCODINGS if raw.startswith(mark)]:
        return marked
    start = raw[:64]
    for high_bytes, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if len(high_bytes) > 8 and high_bytes.count(0) > 0.8 * len(high_bytes):
            return [encoding]
    return ["utf-8", "cp1252"]
