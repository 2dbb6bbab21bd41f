"""Pictures on the clipboard. SDL can read only its text."""

import os
import re
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.workshop import pictures

if TYPE_CHECKING:
    from PIL.Image import Image

_PATIENCE_SECONDS = 5


def copied_picture() -> "Image | Path | None":
    """Not for the window's thread, which may be the one that has to hand the clipboard over."""
    from PIL import ImageGrab

    found: list[Image | Path] = []

    def grab() -> None:
        with suppress(Exception):  # on Linux it needs xclip or wl-paste, and they fail in many ways
            if copied := ImageGrab.grabclipboard():
                found.append(Path(copied[0]) if isinstance(copied, list) else pictures.reduced(copied))

    grabbing = threading.Thread(target=grab, daemon=True)
    grabbing.start()
    grabbing.join(_PATIENCE_SECONDS)
    return found[0] if found else None


def picture_named_in(text: str) -> Path | None:
    """By its path, or as a file manager copies a file."""
    written = text.strip().partition("\n")[0].strip("\"'\r")
    if written.startswith("file://"):
        escaped = re.sub(r"^file://(/(?=\w:))?", "", written).encode(errors="replace")
        written = os.fsdecode(re.sub(rb"%([0-9a-fA-F]{2})", lambda found: bytes.fromhex(found[1].decode()), escaped))
    return Path(written) if written.lower().endswith(pictures.SUFFIXES) else None
