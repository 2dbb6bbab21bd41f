"""Opening a zip archive from anyone: a workbook or a set. Nothing is unpacked under a name that the archive gives."""

import stat
import zlib
from io import BytesIO
from pathlib import PureWindowsPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.catalog.problems import CatalogError, quoted

_LISTING_MARK = b"PK\x01\x02"
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError, OSError)


class Limits(NamedTuple):
    megabytes: int  # both packed and unpacked
    files: int


def is_archive(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    def __init__(self, content: bytes, limits: Limits) -> None:
        """Raises CatalogError, having read only its list of files."""
        if len(content) > limits.megabytes * 10**6:
            raise CatalogError(f"is larger than the limit of {limits.megabytes} MB")
        if content.count(_LISTING_MARK) > limits.files:  # zipfile would take seconds to list a million
            raise CatalogError(f"holds more than the limit of {limits.files:,} files")
        try:
            self._zip = ZipFile(BytesIO(content))
        except _DAMAGE as error:
            raise CatalogError("is damaged, or was cut short") from error
        for member in self._zip.infolist():
            _check(member)
        self.sizes = {member.filename: member.file_size for member in self._zip.infolist() if not member.is_dir()}
        if sum(self.sizes.values()) > limits.megabytes * 10**6:
            raise CatalogError(f"unpacks to more than the limit of {limits.megabytes} MB")

    def read(self, name: str) -> bytes:
        """No more than the list of files promised. Raises CatalogError."""
        try:
            with self._zip.open(name) as member:
                return member.read(self.sizes[name] + 1)
        except _DAMAGE as error:
            raise CatalogError(f"is damaged at {quoted(name)}") from error


def _check(member: ZipInfo) -> None:
    path = PureWindowsPath(member.filename)  # which takes either slash
    if path.anchor or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
        raise CatalogError(f"holds a path that leads outside it: {quoted(member.filename)}")
    if not member.filename:
        raise CatalogError("is damaged: a file in it has no name")
    if member.flag_bits & 1:
        raise CatalogError("is locked with a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be unpacked by measure
        raise CatalogError("is packed by a method other than deflate")
