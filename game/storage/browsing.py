"""Looking through the player's own folders for a file."""

import os
import sys
from collections.abc import Collection
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import platformdirs

MOST_ENTRIES = 20_000


class Listing(NamedTuple):
    folders: list[Path]
    files: list[Path]
    problem: str = ""


def usual_places() -> dict[str, Path]:
    """Those that this computer has."""
    return {name: path for name, path in named_places().items() if os.path.isdir(path)}  # noqa: PTH112 (Path.is_dir may raise)


@cache
def named_places() -> dict[str, Path]:
    """On Linux they are read from a file."""
    places = {
        "Pictures": platformdirs.user_pictures_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Home": Path.home(),
    }
    if sys.platform == "win32":
        places |= {f"Drive {letter}": Path(f"{letter}:\\") for letter in "CDEFGH"}
    else:
        places["Computer"] = Path("/")
    return places


def listing_of(folder: Path, suffixes: Collection[str]) -> Listing:
    """Hidden entries are left out."""
    try:
        with os.scandir(folder) as found:
            entries = list(islice(found, MOST_ENTRIES))
    except OSError as error:
        return Listing([], [], f"This folder cannot be opened: {error.strerror}.")
    listing = Listing([], [], f"Only the first {MOST_ENTRIES:,} entries are listed." * (len(entries) == MOST_ENTRIES))
    for entry in sorted(entries, key=lambda entry: entry.name.casefold()):
        try:
            if entry.name.startswith((".", "$")):
                continue
            if entry.is_dir():
                listing.folders.append(Path(entry))
            elif entry.name.lower().endswith(tuple(suffixes)) and entry.is_file():
                listing.files.append(Path(entry))
        except OSError:  # a link that leads nowhere, or in a ring
            continue
    return listing
