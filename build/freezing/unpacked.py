"""A download unpacked in the least friendly place that a player might put it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

PATIENCE_SECONDS = 600
DISPLAY_VARIABLES = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_FRAMEBUFFER_ACCELERATION")

_FOLDER_NAME = "Téléchargé 遊戯"
_PROGRAMS = ("aetherion", "aetherion.exe", "Aetherion.app/Contents/MacOS/aetherion")
_PASSED_ON = (*DISPLAY_VARIABLES, "SYSTEMROOT", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")


class CheckError(Exception):
    pass


class Unpacked:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder = folder
        self.scratch = scratch
        self.program = next(folder / name for name in _PROGRAMS if (folder / name).is_file())
        self.needs_wine = self.program.suffix == ".exe" and sys.platform != "win32"
        self._command = [*_bound_by_permissions(), *([tool("wine")] if self.needs_wine else []), str(self.program)]

    def environment(self, home: Path) -> dict[str, str]:
        """With nothing on the path, and no audio device."""
        return {name: value for name, value in os.environ.items() if name in _PASSED_ON} | {
            **dict.fromkeys(("HOME", "TEMP", "TMPDIR", "XDG_RUNTIME_DIR"), str(self.scratch)),
            "PATH": str(self.scratch / "nothing"),
            "AETHERION_HOME": f"Z:{home}" if self.needs_wine else str(home),
            "LANG": "C.UTF-8" if self.needs_wine else "C",  # Wine reads file names by the locale
            "SDL_AUDIODRIVER": "none",
        }

    def start(self, home: Path, *arguments: str) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*self._command, *arguments],
            cwd=self.folder,
            env=self.environment(home),
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *arguments: str, given: str = "") -> str:
        """What a command prints. It has to succeed, and to leave the player's data alone."""
        home = self.scratch / "untouched"
        with self.start(home, *arguments) as process:
            try:
                output = process.communicate(given, PATIENCE_SECONDS)[0]
            finally:
                process.kill()
        if process.returncode:
            raise CheckError(f"aetherion {' '.join(arguments)} exited with {process.returncode}:\n{output}")
        if home.exists():
            raise CheckError(f"aetherion {' '.join(arguments)} wrote in the player's data folder")
        return output


@contextmanager
def unpacked(archive: Path) -> Iterator[Unpacked]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        place, scratch = Path(temporary, _FOLDER_NAME), Path(temporary, f"{_FOLDER_NAME} data")
        scratch.mkdir()
        shutil.unpack_archive(archive, place)
        (folder,) = place.iterdir()
        before = _listing(place)
        for path in before:
            path.chmod(path.stat().st_mode & ~0o222)
        # Windows has no read-only folders of this kind, so there the listing is the only proof.
        if sys.platform != "win32":
            probe = subprocess.run([*_bound_by_permissions(), "touch", folder / "probe"], capture_output=True)
            if probe.returncode == 0:
                raise CheckError("the folder could not be made read-only")
        yield Unpacked(folder, scratch)
        if _listing(place) != before:
            raise CheckError("the game wrote in its own folder")


def tool(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise CheckError(f"{name} is needed, and is not installed")


def _listing(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


def _bound_by_permissions() -> list[str]:
    """Root may write anywhere until it gives up that right."""
    if sys.platform == "linux" and os.geteuid() == 0:
        return [tool("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return []
