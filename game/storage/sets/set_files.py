"""A set's file: a zip archive of `set.json` and the pictures that its cards name."""

import hashlib
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec.structs import replace

from game.catalog.archives import Archive, Limits
from game.catalog.problems import CatalogError, quoted
from game.catalog.typed_text import MAX_FILE_BYTES
from game.storage.formats import Format, NewerFileError, decode, encode
from game.storage.sets.contents import Contents

SUFFIX = ".aeset"
LIMITS = Limits(megabytes=100, files=2100)
SET_FORMAT = Format("aetherion-set", 1, Contents)
MAX_INDEX_MEGABYTES = 4  # so that an installed set, with what is noted beside it, is within a stored file's limit

_INDEX = "set.json"


class SetFile:
    """Its pictures lie in a temporary folder, under names that the game makes, for as long as this object lives."""

    def __init__(self, archive: Archive) -> None:
        """Raises CatalogError."""
        contents = _index_of(archive)
        wanted = {art for table in contents.cards if (art := _art_of(table)) in archive.sizes}
        if large := next((art for art in wanted if archive.sizes[art] > MAX_FILE_BYTES), None):
            raise CatalogError(f"{quoted(large)} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB a picture")
        try:
            self.pictures = Path(tempfile.mkdtemp(prefix="aetherion-set-"))
            weakref.finalize(self, shutil.rmtree, self.pictures, ignore_errors=True)
            names = {art: self._unpack(archive.read(art)) for art in wanted}
        except OSError as error:
            raise CatalogError(f"its pictures could not be unpacked: {error.strerror}") from error
        cards = (table | {"art": names[art]} if (art := _art_of(table)) in names else table for table in contents.cards)
        self.contents = replace(contents, cards=tuple(cards))

    def _unpack(self, content: bytes) -> str:
        (self.pictures / picture_name(content)).write_bytes(content)
        return picture_name(content)


def holds_a_set(content: bytes) -> bool:
    """Of an archive. It only looks, so that each kind can be held to its own limits."""
    return b"[Content_Types].xml" not in content and _INDEX.encode() in content


def picture_name(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16] + (".png" if content.startswith(b"\x89PNG") else ".jpg")


def packed(contents: Contents, pictures: Mapping[str, bytes]) -> bytes:
    """The same set always gives the same bytes. Raises CatalogError if it is past a limit."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr(ZipInfo(_INDEX), encode(SET_FORMAT, contents), ZIP_DEFLATED)
        for name, content in sorted(pictures.items()):
            archive.writestr(ZipInfo(name), content)
    _index_of(Archive(buffer.getvalue(), LIMITS))
    return buffer.getvalue()


def _index_of(archive: Archive) -> Contents:
    if _INDEX not in archive.sizes:
        raise CatalogError(f"is not a set: there is no {_INDEX} at its top")
    if archive.sizes[_INDEX] > MAX_INDEX_MEGABYTES * 10**6:
        raise CatalogError(f"its cards and decks take more than the limit of {MAX_INDEX_MEGABYTES} MB")
    content = archive.read(_INDEX)
    try:
        return decode(content.decode("utf-8-sig"), SET_FORMAT)
    except NewerFileError as error:
        raise CatalogError("is from a newer version of Aetherion") from error
    except ValueError as error:
        raise CatalogError(f"is not a sound set: {error}") from error


def _art_of(table: dict[str, Any]) -> str:
    return art if isinstance(art := table.get("art"), str) else ""
