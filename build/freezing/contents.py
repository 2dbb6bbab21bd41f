"""What goes into the download, and what stays out."""

import re
from fnmatch import fnmatch
from pathlib import PurePath

FONT_PACKAGES = ("fontpkg_alegreya_sans", "fontpkg_cinzel", "fontpkg_spectral")

# Under the LGPL, so they stay outside the executable, where a player can put other versions.
REPLACEABLE_PACKAGES = ("pygame", "pytmx")

# Libraries import these only in code that the game never reaches.
UNUSED_MODULES = [
    *("numpy", "setuptools", "pkg_resources", "packaging", "pygments", "markdown_it", "mdurl"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "bz2", "lzma", "_uuid", "readline", "curses", "tkinter"),
    *("unittest", "doctest", "pdb", "pydoc"),
    # Players' pictures are PNG or JPEG, and Pillow's other native parts would double its size.
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk", "PIL._imagingmath"),
]

_UNWANTED_FILES = (
    # Every Linux desktop has these, and its graphics drivers fail to load beside older copies.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows since Windows 10.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
    # pygame's default font, which the game never asks for.
    "freesansbold.ttf",
    # pip's note of the folder that the game was built in.
    "direct_url.json",
)


def is_wanted(file: str) -> bool:
    name = PurePath(file).name.lower()
    return not any(fnmatch(name, pattern) for pattern in _UNWANTED_FILES)


def version_numbers(version: str) -> tuple[int, ...]:
    """The four that Windows wants: 1.2rc1 is 1.2.0.0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]
