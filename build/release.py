"""Builds the download for this system into dist/. Needs only Python 3.11+ and pip."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from freezing.archives import archive_name, pack
from run import ROOT, make_environment, python_in

RECIPE = ROOT / "build/freezing/aetherion.spec"
PINS = ROOT / "build/freezing/requirements.txt"
WORK = ROOT / ".cache" / f"release-{sys.platform}"
VENV = WORK / "venv"
DIST = ROOT / "dist"


def step(doing: str, *command: str | Path) -> None:
    print(f"{doing} ...", flush=True)
    if subprocess.call(command, cwd=WORK):
        raise SystemExit(f"{doing} failed; the reason is above.")


def set_up() -> None:
    """The pins, installed afresh whenever they or Python change, and the game as it stands now."""
    stamp, wanted = VENV / "installed", sys.version + PINS.read_text(encoding="utf-8")
    if not (stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        shutil.rmtree(VENV, ignore_errors=True)
    pip = make_environment(VENV)
    install = [*pip, "install", "--quiet", "--no-deps", "--no-compile"]
    if not stamp.exists():
        step("Installing the pinned packages", *install, "--requirement", PINS)
        stamp.write_text(wanted, encoding="utf-8")
    step("Installing the game", *install, "--no-build-isolation", "--force-reinstall", ROOT)
    step("Checking that the pins meet every requirement", *pip, "check")


def freeze(*, one_file: bool) -> Path:
    """Gives the folder that a player gets: the program, and the notices beside it."""
    frozen, folder = WORK / "frozen", DIST / ("aetherion-onefile" if one_file else "aetherion")
    for stale in (frozen, WORK / "pyinstaller", folder):
        if stale.exists():
            shutil.rmtree(stale)
    places: list[str | Path] = ["--distpath", frozen, "--workpath", WORK / "pyinstaller"]
    pyinstaller: list[str | Path] = [python_in(VENV), "-m", "PyInstaller", "--log-level=WARN", *places]
    step("Freezing", *pyinstaller, RECIPE, *["--", "--onefile"] * one_file)
    if one_file:
        programs = list(frozen.glob("aetherion*"))
    else:
        programs = list(frozen.glob("*.app")) or list((frozen / "aetherion").iterdir())
    folder.mkdir(parents=True)
    for path in [*programs, *(frozen / "notices").iterdir()]:
        shutil.move(path, folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="a single executable, which is slower to start")
    one_file = parser.parse_args().onefile
    if sys.version_info < (3, 11):  # noqa: UP036  (this script is the first thing that an older Python meets)
        raise SystemExit("Aetherion needs Python 3.11 or later.")
    import tomllib

    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    set_up()
    archive = DIST / archive_name(version, one_file=one_file)
    pack(freeze(one_file=one_file), archive)
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
