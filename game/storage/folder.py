"""The player's data folder, and the one way that files in it are read and written."""

import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
import platformdirs

from game.catalog.typed_text import MAX_FILE_BYTES, read_text

T = TypeVar("T")


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    version: int
    shape: type[T]


class _Envelope(msgspec.Struct):
    format: str
    version: int
    data: msgspec.Raw


class _NewerFileError(Exception):
    pass


def default_root() -> Path:
    override = os.environ.get("AETHERION_HOME")
    return Path(override).expanduser() if override else platformdirs.user_data_path("Aetherion", appauthor=False)


class DataFolder:
    """Never raises over a file: what goes wrong is added to `notices`, for the player to read."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.notices: list[str] = []
        self._told: set[str] = set()

    def load(self, name: str, form: Format[T]) -> T | None:
        """The file, or else its last good copy. A damaged one is set aside and a newer one left alone."""
        path = self.root / name
        for candidate in (path, _backup_of(path)):
            try:
                if candidate.exists():
                    return _read(candidate, form)
            except _NewerFileError:
                self._tell(f"{path.name} is from a newer version of Aetherion, and was left alone.")
                break
            except OSError as error:
                self._tell(f"{candidate.name} could not be read: {error.strerror}.")
            except (ValueError, RecursionError) as error:
                self._set_aside(candidate, error)
        return None

    def save(self, name: str, form: Format[T], value: T) -> bool:
        path = self.root / name
        envelope = {"format": form.name, "version": form.version, "data": value}
        content = msgspec.json.format(msgspec.json.encode(envelope))
        if len(content) > MAX_FILE_BYTES:
            self._tell(f"{path.name} was not saved: it is larger than {MAX_FILE_BYTES // 10**6} MB.")
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._keep_last_good(path, form)
            _replace(path, content)
        except _NewerFileError:
            self._tell(f"{path.name} is from a newer version of Aetherion, and was left alone.")
            return False
        except OSError as error:
            self._tell(f"{path.name} could not be saved in {path.parent}: {error.strerror}.")
            return False
        return True

    def names(self, subfolder: str) -> list[str]:
        """The stored files there, sorted, as `load` takes them. One that has only its last good copy counts."""
        try:
            found = os.listdir(self.root / subfolder)  # noqa: PTH208 - thousands of Paths are slow to make
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._tell(f"The folder {self.root / subfolder} could not be read: {error.strerror}.")
            return []
        stored = {each.removesuffix(".bak") for each in found}
        return sorted(f"{subfolder}/{each}" for each in stored if each.endswith(".json"))

    def remove(self, name: str) -> bool:
        path = self.root / name
        try:
            _backup_of(path).unlink(missing_ok=True)  # first, or a kill here would bring an older copy back
            path.unlink(missing_ok=True)
        except OSError as error:
            self._tell(f"{path.name} could not be removed from {path.parent}: {error.strerror}.")
            return False
        return True

    def _keep_last_good(self, path: Path, form: Format[T]) -> None:
        if not path.exists():
            return
        try:
            _read(path, form)
        except (ValueError, RecursionError) as error:
            if not self._set_aside(path, error):
                raise PermissionError(0, "the damaged file there cannot be moved") from error
        else:
            _replace(_backup_of(path), path.read_bytes())

    def _set_aside(self, path: Path, error: Exception) -> bool:
        aside = next(each for n in count(1) if not (each := path.with_name(f"{path.name}.damaged-{n}")).exists())
        cause = str(error).removeprefix(f"{path}: ")
        try:
            shutil.move(path, aside)
        except OSError:
            self._tell(f"{path.name} is damaged ({cause}), and was left as it is.")
            return False
        self._tell(f"{path.name} is damaged ({cause}). It was kept as {aside.name}.")
        return True

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def _backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _read(path: Path, form: Format[T]) -> T:
    path.open("rb").close()  # a file that cannot be opened is not thereby damaged
    envelope = msgspec.json.decode(read_text(path), type=_Envelope)
    if envelope.format != form.name:
        raise ValueError(f"it is not {form.name}")
    if envelope.version > form.version:
        raise _NewerFileError
    return msgspec.json.decode(envelope.data, type=form.shape)


def _replace(path: Path, content: bytes) -> None:
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(temporary).replace(path)
    finally:
        with suppress(OSError):
            Path(temporary).unlink()
