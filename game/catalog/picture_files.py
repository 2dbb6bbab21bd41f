"""A player's picture: finding it, checking it, and decoding it."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from game.catalog.typed_text import MAX_FILE_BYTES

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_SIDE = 4096


def picture_in(folder: Path, start: Path, written: str, called: str = "cards folder") -> Path:
    """Raises ValueError unless it leads from `start` to a PNG or JPEG file of a sensible size inside `folder`."""
    relative = PureWindowsPath(written.strip())  # which takes either slash
    try:
        path = _in_any_case(start, relative.parts).resolve()
        if relative.anchor or not path.is_relative_to(folder.resolve()):
            raise ValueError(f"a picture must be inside the {called}")
        if not path.is_file():
            raise ValueError(f"there is no such file in the {called}")
    except (OSError, RuntimeError) as error:  # the second is a loop of links
        raise ValueError(f"the file cannot be read: {getattr(error, 'strerror', error)}") from error
    _opened(path).close()
    return path


def decode_picture(path: Path) -> tuple[bytes, tuple[int, int]]:
    """Its RGBA pixels and its size, turned the way the camera was held. Raises ValueError."""
    from PIL.ImageOps import exif_transpose

    with _opened(path) as stored, _blaming_the_picture():
        picture = exif_transpose(stored)
        if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            picture = picture.point(lambda level: level / 257)
        return picture.convert("RGBA").tobytes(), picture.size


def _opened(path: Path) -> "Image":
    """Only its header is read, so one past a limit costs nothing."""
    from PIL import JpegImagePlugin, PngImagePlugin  # slow to import, and most players have no pictures

    try:
        with path.open("rb") as source:
            content = source.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"the file cannot be read: {error.strerror}") from error
    if len(content) > MAX_FILE_BYTES:
        raise ValueError(f"the file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    if not content.startswith((b"\x89PNG", b"\xff\xd8")):
        raise ValueError("the file is not a PNG or JPEG picture")
    with _blaming_the_picture():
        reader = PngImagePlugin.PngImageFile if content.startswith(b"\x89PNG") else JpegImagePlugin.JpegImageFile
        picture = reader(BytesIO(content))
    if max(picture.size) > MAX_PICTURE_SIDE:
        width, height = picture.size
        raise ValueError(f"the picture is {width} by {height} pixels, and the limit is {MAX_PICTURE_SIDE} a side")
    return picture


@contextmanager
def _blaming_the_picture() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Pillow raises a dozen kinds over a damaged file
        raise ValueError(f"the picture is damaged ({error})") from error


def _in_any_case(folder: Path, parts: tuple[str, ...]) -> Path:
    """So that a card file made on Windows works everywhere."""
    for part in parts:
        if (folder / part).exists() or not folder.is_dir():
            folder /= part
        else:
            folder = next((each for each in folder.iterdir() if each.name.casefold() == part.casefold()), folder / part)
    return folder
