"""Checking a player's picture before anything decodes it."""

import struct
from pathlib import Path, PureWindowsPath

from game.catalog.typed_text import MAX_FILE_BYTES

MAX_PICTURE_SIDE = 4096
_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def picture_in(folder: Path, start: Path, written: str) -> Path:
    """Raises ValueError unless it leads from `start` to a PNG or JPEG file of a sensible size inside `folder`."""
    relative = PureWindowsPath(written.strip())  # which takes either slash
    try:
        path = _in_any_case(start, relative.parts).resolve()
        if relative.anchor or not path.is_relative_to(folder.resolve()):
            raise ValueError("a picture must be inside the cards folder")
        if not path.is_file():
            raise ValueError("there is no such file in the cards folder")
        with path.open("rb") as source:
            content = source.read(MAX_FILE_BYTES + 1)
    except (OSError, RuntimeError) as error:  # the second is a loop of links
        raise ValueError(f"the file cannot be read: {getattr(error, 'strerror', error)}") from error
    if len(content) > MAX_FILE_BYTES:
        raise ValueError(f"the file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    if not (size := _size(content)) or not all(size):
        raise ValueError("the file is not a PNG or JPEG picture")
    if max(size) > MAX_PICTURE_SIDE:
        raise ValueError(f"the picture is {size[0]} by {size[1]} pixels, and the limit is {MAX_PICTURE_SIDE} a side")
    return path


def _in_any_case(folder: Path, parts: tuple[str, ...]) -> Path:
    """So that a card file made on Windows works everywhere."""
    for part in parts:
        if (folder / part).exists() or not folder.is_dir():
            folder /= part
        else:
            folder = next((each for each in folder.iterdir() if each.name.casefold() == part.casefold()), folder / part)
    return folder


def _size(content: bytes) -> tuple[int, int] | None:
    if content.startswith(_PNG) and content[12:16] == b"IHDR":
        return int.from_bytes(content[16:20]), int.from_bytes(content[20:24])
    at = len(_JPEG)
    while content.startswith(_JPEG) and at + 9 <= len(content) and content[at] == 0xFF:
        marker, length, _, height, width = struct.unpack_from(">BHBHH", content, at + 1)
        if marker in _JPEG_FRAMES:
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    return None
