"""Pictures given to the Workshop. The whole picture is kept, and beside it the square of it that a card shows.

The square's file name says where it was cut, so that a card file needs only its `art`, and can be framed again.
"""

import hashlib
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.catalog.problems import CatalogError
from game.catalog.typed_text import read_text
from game.storage import disk

if TYPE_CHECKING:
    from PIL.Image import Image

FOLDER = "pictures"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
MOST_BYTES = 50_000_000
MOST_PIXELS = 64_000_000
MOST_ZOOM = 4.0
KEPT_SIDE = 2048
_SQUARE_SIDE = 768
_SQUARE_NAME = re.compile(r"([0-9a-f]{12})-(\d{1,4})-(\d{1,4})-(\d{3})")


class Framing(NamedTuple):
    """A square within a picture. Its middle is in shares of the width and height; at zoom 1 it is the largest."""

    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0

    def square(self, size: tuple[float, float]) -> tuple[float, float, float]:
        """Its left, top and side, moved if need be to lie within the picture."""
        width, height = size
        side = min(size) / min(max(self.zoom, 1), MOST_ZOOM)
        left = min(max(self.x * width - side / 2, 0), width - side)
        return left, min(max(self.y * height - side / 2, 0), height - side), side

    def within(self, size: tuple[float, float]) -> "Framing":
        left, top, side = self.square(size)
        return Framing((left + side / 2) / size[0], (top + side / 2) / size[1], min(size) / side)


def open_picture(path: Path, side: int = KEPT_SIDE, read_webp: Callable[[Path], "Image"] | None = None) -> "Image":
    """Upright, and no larger than `side`. The download's Pillow has no WebP, hence `read_webp`. Raises ValueError."""
    from PIL import Image, ImageOps, UnidentifiedImageError  # slow to import, and most players have no pictures

    try:
        if not path.is_file():
            raise ValueError("there is no such file")
        if path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it is larger than the limit of {MOST_BYTES // 10**6} MB")
        if read_webp and (pixels := _pixels_of_webp(path)):
            if pixels > MOST_PIXELS:
                raise Image.DecompressionBombError
            return reduced(read_webp(path), side)
        with Image.open(path, formats=("PNG", "JPEG", "GIF", "BMP")) as stored:
            if stored.width * stored.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            stored.draft(None, (side, side))
            return reduced(ImageOps.exif_transpose(stored), side)
    except UnidentifiedImageError:
        raise ValueError("it is not a PNG, JPEG, WebP, GIF or BMP picture") from None
    except Image.DecompressionBombError:
        raise ValueError(f"it has more than the limit of {MOST_PIXELS // 10**6} million pixels") from None
    except ValueError:
        raise
    except Exception as error:  # Pillow raises a dozen kinds over a damaged file
        raise ValueError(getattr(error, "strerror", None) or f"it is damaged ({error})") from error


def _pixels_of_webp(path: Path) -> int:
    """As its header says; 0 for any other kind of file."""
    with path.open("rb") as file:
        header = file.read(30)

    def number(start: int, length: int) -> int:
        return int.from_bytes(header[start : start + length], "little")

    match header[:4] + header[8:16]:
        case b"RIFFWEBPVP8 ":
            return (number(26, 2) & 0x3FFF) * (number(28, 2) & 0x3FFF)
        case b"RIFFWEBPVP8L":
            return ((number(21, 4) & 0x3FFF) + 1) * ((number(21, 4) >> 14 & 0x3FFF) + 1)
        case b"RIFFWEBPVP8X":
            return (number(24, 3) + 1) * (number(27, 3) + 1)
    return 0


def reduced(picture: "Image", side: int = KEPT_SIDE) -> "Image":
    """In RGB, or in RGBA if some of it is clear."""
    if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
        picture = picture.point(lambda level: level / 257)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((side, side))
    is_opaque = picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] == 255
    return picture.convert("RGB") if is_opaque else picture


def keep_square(folder: Path, picture: "Image", framing: Framing, whole: Path | None = None) -> Path:
    """`whole` is the picture's file, if it is kept already. Raises OSError."""
    from PIL.Image import Resampling

    if whole is None:
        suffix = ".png" if picture.mode == "RGBA" else ".jpg"
        content = _encoded(picture, suffix)
        whole = _kept(folder / FOLDER / f"{hashlib.sha256(content).hexdigest()[:12]}{suffix}", content)
    x, y, zoom = framing.within(picture.size)
    left, top, side = framing.square(picture.size)
    box = (left, top, min(left + side, picture.width), min(top + side, picture.height))
    square = picture.resize((_SQUARE_SIDE, _SQUARE_SIDE), Resampling.LANCZOS, box)
    name = f"{whole.stem}-{round(x * 1000)}-{round(y * 1000)}-{round(zoom * 100)}"
    return _kept(whole.with_stem(name), _encoded(square, whole.suffix))


def origin_of(square: Path) -> tuple[Path, Framing] | None:
    """The whole picture that `keep_square` cut it from, if that is still there."""
    found = _SQUARE_NAME.fullmatch(square.stem)
    if found is None or not (whole := square.with_stem(found[1])).is_file():
        return None
    return whole, Framing(int(found[2]) / 1000, int(found[3]) / 1000, int(found[4]) / 100)


def discard_unused(folder: Path, squares: Iterable[Path], spared: Iterable[str] = ()) -> None:
    """Those that `keep_square` made and nothing mentions, not even a deleted or broken card file or a `spared` text.

    A whole picture goes with the last square of it.
    """
    if not (origins := {square: origin[0] for square in squares if (origin := origin_of(square))}):
        return
    with suppress(OSError, CatalogError):  # if a file cannot be read, it may mention any of them
        texts = [*spared, *(read_text(path) for path in folder.rglob("*.[tT][oO][mM][lL]*") if path.is_file())]
        mentions = "\n".join(texts).lower()
        for square, whole in origins.items():
            if square.name not in mentions:
                square.unlink()
                if whole.name not in mentions and not any(square.parent.glob(f"{whole.stem}-*")):
                    whole.unlink()


def _encoded(picture: "Image", suffix: str) -> bytes:
    picture.info.clear()  # a photograph's notes may say where it was taken, and cards get shared
    buffer = BytesIO()
    if suffix == ".png":
        picture.save(buffer, "PNG", compress_level=3)
    else:
        picture.convert("RGB").save(buffer, "JPEG", quality=92)
    return buffer.getvalue()


def _kept(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.replace(path, content, durably=True)
    return path
