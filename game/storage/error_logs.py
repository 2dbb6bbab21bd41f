"""What is written down when the game meets an error that nobody expected."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.play.match import Match
from game.storage.folder import DataFolder, Format
from game.storage.matches import stamp
from game.storage.records import MatchRecord, from_version_1, record_of
from game.version import game_version


class ErrorLog(Struct, frozen=True):
    game: str
    system: str
    traceback: list[str]
    replay: MatchRecord | None


def _from_version_1(data: Any) -> Any:
    return data | {"replay": data["replay"] and from_version_1(data["replay"])}


ERROR_LOG = Format("aetherion-error-log", 2, ErrorLog, migrations={1: _from_version_1})


def write_error_log(folder: DataFolder, error: BaseException, match: Match | None) -> Path | None:
    """Gives where it went: the data folder, or failing that a temporary one."""
    system = f"{platform.platform()}, Python {platform.python_version()}"
    text = "".join(traceback.format_exception(error)).encode(errors="backslashreplace").decode()
    log = ErrorLog(game_version(), system, text.splitlines(), _replay(match))
    name = f"logs/error-{stamp()}.json"
    if folder.save(name, ERROR_LOG, log):
        return folder.root / name
    with suppress(OSError):
        spare = DataFolder(Path(tempfile.mkdtemp(prefix="aetherion-")))
        if spare.save(name, ERROR_LOG, log):
            return spare.root / name
    return None


def _replay(match: Match | None) -> MatchRecord | None:
    with suppress(Exception):  # recording may be the very thing that failed
        return record_of(match) if match else None
    return None
