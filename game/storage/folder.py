"""The player's data folder, and the one way that files in it are read and written."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

import platformdirs

from game.catalog.typed_text import MAX_FILE_BYTES, slug
from game.storage import disk
from game.storage.claims import Claim
from game.storage.formats import Format, NewerFileError, encode
from game.storage.known_files import KnownFiles

__all__ = ["DataFolder", "Format", "default_root"]

T = TypeVar("T")
U = TypeVar("U")

_LOCK_PATIENCE_SECONDS = 2
_MOST_NOTICES_A_FOLDER = 6
_LONGEST_CAUSE = 160


def default_root() -> Path:
    override = os.environ.get("AETHERION_HOME")
    return Path(override).expanduser() if override else platformdirs.user_data_path("Aetherion", appauthor=False)


class DataFolder:
    """Never raises over a file: what goes wrong is added to `notices`, for the player to read."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.notices: list[str] = []
        self._known = KnownFiles()
        self._told: dict[Path, set[str]] = {}
        self._bad_files_in = Counter[Path]()
        self._background = ThreadPoolExecutor(1, "storage")
        self._to_back_up: dict[Path, bytes] = {}
        self._backing_up = threading.Lock()
        self._failed_saves: list[Callable[[], object]] = []

    # Reading

    def load(self, name: str, form: Format[T]) -> T | None:
        """The file, or else its last good copy. A damaged one is set aside and a newer one left alone."""
        return self.load_as(name, form, lambda value: value)

    def load_as(self, name: str, form: Format[T], convert: Callable[[T], U]) -> U | None:
        """As `load`. A file for which `convert` raises ValueError is damaged too."""
        path = self._path(name)
        for candidate in (path, _backup_of(path)):
            try:
                return convert(self._known.read(candidate, form))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerFileError:
                self._tell_of_bad_file(path, _is_newer(path))
                break
            except OSError as error:
                self._tell_of_bad_file(candidate, f"{candidate.name} could not be read: {error.strerror}.")
            except ValueError as error:
                self._set_aside(candidate, error)
        return None

    def last_good_copy(self, name: str, form: Format[T]) -> T | None:
        """Only looks: whatever is wrong with it, nothing is moved or told."""
        with suppress(OSError, ValueError, NewerFileError):
            return self._known.read(_backup_of(self._path(name)), form)
        return None

    def keep_at_hand(self, form: Format[T], *names: str) -> None:
        """Parses these now, and only looks. Loading a file of this format then parses it only if it has changed."""
        self._known.at_hand.add(form)
        for path in map(self._path, names):
            for each in (path, _backup_of(path)):
                with suppress(OSError, ValueError, NewerFileError):
                    self._known.read(each, form)

    def names(self, subfolder: str) -> list[str]:
        """The stored files there, sorted, as `load` takes them. One that has only its last good copy counts."""
        folder = self._path(subfolder)
        try:
            found = disk.patiently(folder, partial(os.listdir, folder))  # thousands of Paths are slow to make
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._tell(folder, f"The folder {folder} could not be read: {error.strerror}.")
            return []
        stored = {each.removesuffix(".bak") for each in found}
        return sorted(f"{subfolder}/{each}" for each in stored if each.endswith(".json"))

    def saved_at(self, name: str) -> float | None:
        """None if there is no such file."""
        path = self._path(name)
        for candidate in (path, _backup_of(path)):
            with suppress(OSError):
                return disk.patiently(candidate, candidate.stat).st_mtime
        return None

    # Writing

    def save(self, name: str, form: Format[T], value: T) -> bool:
        """Waits for the disk. What the file held before becomes its last good copy."""
        path = self._path(name)
        backup = _backup_of(path)

        def write(content: bytes) -> None:
            self._make_way(backup, form)
            if self._make_way(path, form):
                disk.replace(backup, disk.patiently(path, path.read_bytes), durably=True)
                self._known.note_copy(path, form, backup)
            disk.replace(path, content, durably=True)
            self._known.note(path, form, content.decode(), value)

        return self._attempt(path, encode(form, value), write)

    def save_quickly(self, name: str, form: Format[T], value: T) -> bool:
        """Safe from a kill on return. A moment later it is also the last good copy, and safe from a power cut."""
        path = self._path(name)

        def write(content: bytes) -> None:
            if not self._make_way(path, form):
                self._make_way(_backup_of(path), form)
            disk.replace(path, content, durably=False)
            self._known.note(path, form, content.decode(), value)
            self._to_back_up[path] = content
            self.later(lambda: self._back_up(path, form))

        return self._attempt(path, encode(form, value), write)

    def retry_at_exit(self, save: Callable[[], object], *, unless_changed: str | None = None) -> None:
        """For a save that failed. It is dropped if the file so named is written or removed in the meantime."""
        as_it_was = unless_changed and self.saved_at(unless_changed)

        def retry() -> None:
            if as_it_was == (unless_changed and self.saved_at(unless_changed)):
                save()

        self._failed_saves.append(retry)

    def retry_failed_saves(self) -> None:
        """There may be room on the disk by now. The latest go first, so that they outdate the earlier."""
        waiting, self._failed_saves = self._failed_saves, []
        for retry in reversed(waiting):
            retry()

    def remove(self, name: str) -> bool:
        path = self._path(name)
        try:
            with self._backing_up:
                self._to_back_up.pop(path, None)
                for each in (_backup_of(path), path):  # in that order, or a kill here would bring an older copy back
                    disk.patiently(each, partial(each.unlink, missing_ok=True))
        except OSError as error:
            self._tell(path, f"{path.name} could not be removed from {path.parent}: {error.strerror}.")
            return False
        return True

    def _back_up(self, path: Path, form: Format[T]) -> None:
        backup = _backup_of(path)

        def write(content: bytes) -> None:
            self._make_way(backup, form)
            disk.replace(backup, content, durably=True)

        with self._backing_up:
            if newest := self._to_back_up.pop(path, None):
                self._attempt(backup, newest, write)

    def _attempt(self, path: Path, content: bytes, write: Callable[[bytes], None]) -> bool:
        if len(content) > MAX_FILE_BYTES:
            self._tell(path, f"{path.name} was not saved: it is larger than {MAX_FILE_BYTES // 10**6} MB.")
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write(content)
        except NewerFileError:
            self._tell(path, _is_newer(path))
            return False
        except OSError as error:
            self._tell(path, f"{path.name} could not be saved in {path.parent}: {error.strerror}.")
            return False
        self._told.pop(path, None)
        return True

    def _make_way(self, path: Path, form: Format[T]) -> bool:
        """Whether a sound file is there. Raises if what is there must not be written over."""
        try:
            self._known.check(path, form)
        except FileNotFoundError:
            return False
        except ValueError as error:
            if not self._set_aside(path, error):
                raise PermissionError(0, "the damaged file there cannot be moved") from error
            return False
        return True

    def _set_aside(self, path: Path, error: ValueError) -> bool:
        aside = next(each for n in count(1) if not (each := path.with_name(f"{path.name}.damaged-{n}")).exists())
        cause = str(error).removeprefix(f"{path}: ").partition("\n")[0][:_LONGEST_CAUSE]
        try:
            disk.patiently(path, lambda: path.rename(aside))
        except FileNotFoundError:
            return True  # another copy of the game was quicker
        except OSError:
            self._tell_of_bad_file(path, f"{path.name} is damaged ({cause}), and was left as it is.")
            return False
        self._tell_of_bad_file(path, f"{path.name} is damaged ({cause}). It was kept as {aside.name}.")
        return True

    # Other threads and other copies of the game

    def later(self, work: Callable[[], T]) -> Future[T]:
        """Off the window's thread, after all that was put off before."""
        return self._background.submit(work)

    def flush(self) -> None:
        self.later(lambda: None).result()

    def claim(self, name: str, patience: float = 0) -> Claim:
        return Claim(self.root / "locks" / f"{slug(name)}.lock", patience)

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """For reading, changing and saving a file with no other copy of the game in between, unless that one hangs."""
        claim = self.claim(name, _LOCK_PATIENCE_SECONDS)
        try:
            yield
        finally:
            claim.release()

    # Names and notices

    def _path(self, name: str) -> Path:
        if Path(name).anchor or ".." in Path(name).parts:
            raise ValueError(f"{name!r} is outside the data folder")  # a bug: players' words never name a file
        return self.root / name

    def _tell_of_bad_file(self, path: Path, notice: str) -> None:
        self._bad_files_in[path.parent] += path not in self._told
        if self._bad_files_in[path.parent] > _MOST_NOTICES_A_FOLDER and path.parent != self.root:
            self._tell(path.parent, f"More files in {path.parent} cannot be opened. None was deleted.")
        else:
            self._tell(path, notice)

    def _tell(self, about: Path, notice: str) -> None:
        if notice not in (told := self._told.setdefault(about, set())):
            told.add(notice)
            self.notices.append(notice)


def _backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _is_newer(path: Path) -> str:
    return f"{path.name} is from a newer version of Aetherion, and was left alone."
