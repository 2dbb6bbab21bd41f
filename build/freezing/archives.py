"""The archive that players download, and its checksum."""

import hashlib
import platform
import shutil
import sys
import tarfile
from pathlib import Path

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_PROCESSORS = {"amd64": "x86_64", "aarch64": "arm64"}


def archive_name(version: str, *, one_file: bool) -> str:
    system, processor = _SYSTEMS.get(sys.platform, sys.platform), platform.machine().lower()
    stem = f"aetherion-{version}-{system}-{_PROCESSORS.get(processor, processor)}" + "-onefile" * one_file
    return stem + (".zip" if system == "windows" else ".tar.gz")


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_ownerless)
    _checksum_file(archive).write_bytes(_checksum_line(archive))


def is_intact(archive: Path) -> bool:
    return _checksum_file(archive).read_bytes() == _checksum_line(archive)


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _checksum_file(archive: Path) -> Path:
    return archive.with_name(f"{archive.name}.sha256")


def _checksum_line(archive: Path) -> bytes:
    """As `sha256sum --check` reads it."""
    return f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n".encode()
