"""The sets in `sets/` of the data folder: a file for each, and a folder of its pictures."""

import hashlib
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.catalog.problems import CatalogError
from game.catalog.typed_text import name_key
from game.storage import disk
from game.storage.folder import DataFolder
from game.storage.formats import Format
from game.storage.sets.contents import Contents

_FOLDER = "sets"
_ID = re.compile(r"set-[0-9a-f]{8}")


class Installation(Struct, frozen=True):
    contents: Contents
    order: int  # an earlier set keeps a name that a later one has too
    on: bool = True
    shared: tuple[str, ...] = ()  # the ids of cards that the player had already, and that do not load twice


INSTALLED_SET = Format("aetherion-installed-set", 1, Installation, indented=False)


class InstalledSet(NamedTuple):
    id: str
    installation: Installation
    pictures: Path

    @property
    def contents(self) -> Contents:
        return self.installation.contents

    @property
    def on(self) -> bool:
        return self.installation.on


class InstalledSets:
    """It remembers nothing, so it may be used from any thread. Changes raise CatalogError, and then change nothing."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def all(self) -> list[InstalledSet]:
        ids = (PurePosixPath(name).stem for name in self._folder.names(_FOLDER))
        found = (self._read(each) for each in ids if _ID.fullmatch(each))
        return sorted(filter(None, found), key=lambda each: (each.installation.order, each.id))

    def free_id(self, contents: Contents) -> str:
        """It comes from the set's title, so decks find their cards again when a removed set is installed anew."""
        digests = (hashlib.sha256(f"{name_key(contents.title)} {number}".encode()) for number in count(1))
        ids = (f"set-{digest.hexdigest()[:8]}" for digest in digests)
        return next(each for each in ids if self._folder.saved_at(_file(each)) is None)

    def install(self, new: InstalledSet) -> InstalledSet:
        """Its pictures are copied from where they lie. It takes the place of any set with its id."""
        home, names = self._pictures(new.id), {path.name for path in new.pictures.iterdir()}
        with self._folder.locked(_FOLDER):
            before = {path.name for path in home.glob("*")}
            try:
                for name in names:
                    home.mkdir(parents=True, exist_ok=True)
                    disk.replace(home / name, (new.pictures / name).read_bytes(), durably=False)
                self._save(new)
            except (OSError, CatalogError) as error:
                _keep_only(before, home)
                cause = f"{error.strerror}, in {home}" if isinstance(error, OSError) else "it could not be saved"
                raise CatalogError(f"{new.contents.title} was not installed: {cause}") from error
            _keep_only(names, home)
        return new._replace(pictures=home)

    def switch(self, set_id: str, *, on: bool) -> None:
        with self._folder.locked(_FOLDER):
            if (found := self._read(set_id)) is None:
                raise CatalogError("that set is no longer installed")
            self._save(found._replace(installation=replace(found.installation, on=on)))

    def remove(self, installed: InstalledSet) -> None:
        with self._folder.locked(_FOLDER):
            if not self._folder.remove(_file(installed.id)):
                raise CatalogError(f"{installed.contents.title} could not be removed")
            shutil.rmtree(self._pictures(installed.id), ignore_errors=True)

    def _read(self, set_id: str) -> InstalledSet | None:
        installation = self._folder.load(_file(set_id), INSTALLED_SET)
        return InstalledSet(set_id, installation, self._pictures(set_id)) if installation else None

    def _save(self, installed: InstalledSet) -> None:
        if not self._folder.save(_file(installed.id), INSTALLED_SET, installed.installation):
            raise CatalogError(f"{installed.contents.title} could not be saved")

    def _pictures(self, set_id: str) -> Path:
        return self._folder.root / _FOLDER / set_id


def _file(set_id: str) -> str:
    return f"{_FOLDER}/{set_id}.json"


def _keep_only(names: set[str], folder: Path) -> None:
    with suppress(OSError):
        for path in folder.iterdir():
            if path.name not in names:
                path.unlink()
        folder.rmdir()  # if it is empty
