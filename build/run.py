"""Sets up .venv if need be, then opens the game or runs the tests. Needs only Python 3.11+ and pip.

python build/run.py [ARGUMENTS FOR aetherion]
python build/run.py --test [ARGUMENTS FOR pytest]
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


PYTHON = python_in(VENV)


def make_environment(folder: Path) -> list[str]:
    """Gives the command that runs pip in it."""
    # Debian's Python cannot put pip in a new environment, but its own pip can install there.
    has_own_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(folder, with_pip=has_own_pip, symlinks=os.name != "nt")
    python = str(python_in(folder))
    return [python, "-m", "pip"] if has_own_pip else [sys.executable, "-m", "pip", "--python", python]


def set_up(extras: str) -> None:
    """Installs once, and again when pyproject.toml changes, so that later runs are quick and need no network."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV} ...", file=sys.stderr)
    pip = make_environment(VENV)
    if subprocess.call([*pip, "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        raise SystemExit("The dependencies could not be installed; pip's reason is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this script is the first thing that an older Python meets)
        raise SystemExit("Aetherion needs Python 3.11 or later.")
    if arguments[:1] == ["--test"]:
        set_up("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([PYTHON, "-m", "game", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
