"""Where the game's own data is: inside the package when installed or frozen, else beside it in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
CARDS = _DATA / "cards"
