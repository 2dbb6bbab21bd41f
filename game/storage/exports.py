"""Writing a file that the player will take elsewhere."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from game.catalog.problems import CatalogError
from game.catalog.typed_text import slug

FOLDER = "exports"


def write_export(path: Path, content: bytes) -> Path:
    """Any file that was there stays whole if this fails. Raises CatalogError."""
    unfinished = path.parent / f".{path.name}.part"
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
            path.write_bytes(content)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(content)
            unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise CatalogError(f"{path}: cannot be written: {error.strerror}") from error
    return path


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """`name` may be anything that a player typed."""
    stem = f"aetherion-{slug(name)[:40]}"  # Windows forbids some bare names, such as CON
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())
