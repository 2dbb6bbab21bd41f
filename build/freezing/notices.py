"""The read-me, credits and licences that go beside the program. What docs/credits.md does not name is refused."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CREDITS = ROOT / "docs/credits.md"

_LIBRARY = re.compile(r"\.(dll|dylib|so(\.\d+)*)$", re.IGNORECASE)
_PYTHON_EXTENSION = re.compile(r"\.(cpython-|abi3)")
_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS|LGPL")


def write(folder: Path, modules: Iterable[str], files: list[str]) -> None:
    """For a build that holds these modules inside the executable and these files beside it."""
    packages = packages_of([*modules, *files])
    if unknown := uncredited(packages, files):
        raise SystemExit(
            f"The build holds what {CREDITS.name} does not name: {', '.join(unknown)}.\n"
            "Credit it there and add its licence to build/freezing/licences, or leave it out in contents.py."
        )
    licences = folder / "licences"
    shutil.copytree(HERE / "licences", licences)
    shutil.copy(ROOT / "assets/sound/FluidR3-LICENSE.txt", licences / "fluidr3.txt")
    shutil.copy(_python_licence(), licences / "python.txt")
    for name in packages:
        (licences / f"{name}.txt").write_text(_licence_of(name), encoding="utf-8")
    shutil.copy(CREDITS, folder / "CREDITS.md")
    game = distribution("aetherion")
    read_me = (HERE / "README.txt").read_text(encoding="utf-8")
    read_me = read_me.format(version=game.version, summary=game.metadata["Summary"])
    (folder / "README.txt").write_text(read_me, encoding="utf-8")
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets/ui/app-icon.png", folder / "aetherion.png")
        shutil.copy(HERE / "aetherion.desktop", folder)
        shutil.copy(HERE / "add-to-menu.sh", folder)


def packages_of(modules_and_files: Iterable[str]) -> set[str]:
    """The installed packages that they come from, apart from the game."""
    owners = packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name in modules_and_files} - {"game"}
    return {re.sub(r"[_.]", "-", owner).lower() for top in tops for owner in owners.get(top, ())}


def uncredited(packages: Iterable[str], files: Iterable[str]) -> list[str]:
    """The credits give, in backticks, each package's name and the start of each native library's file name."""
    named = tuple(re.findall(r"`([^`]+)`", CREDITS.read_text(encoding="utf-8").lower()))
    names = {PurePath(file).name.lower() for file in files}
    libraries = {name for name in names if _LIBRARY.search(name) and not _PYTHON_EXTENSION.search(name)}
    unknown = [name for name in libraries if not name.removeprefix("lib").startswith(named)]
    return sorted([*unknown, *(set(packages) - set(named))])


def _licence_of(package: str) -> str:
    installed = distribution(package)
    texts = [file.read_text(encoding="utf-8") for file in installed.files or () if _LICENCE.match(file.name)]
    if not texts:
        raise SystemExit(f"The package {package} comes with no licence file.")
    return "\n\n".join([f"{installed.name} {installed.version}", *dict.fromkeys(texts)])


def _python_licence() -> Path:
    base = Path(sys.base_prefix)
    for path in (base / "LICENSE_PYTHON.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), base / "LICENSE.txt"):
        if path.is_file():
            return path
    raise SystemExit(f"The Python in {base} comes with no licence file.")
