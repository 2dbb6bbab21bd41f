"""The PyInstaller recipe. build/release.py runs it, in an environment where the game's wheel is installed."""

import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

HERE = Path(SPECPATH)
sys.path.insert(0, str(HERE.parent))

from freezing import contents, notices  # noqa: E402
from game.folders import ASSETS  # noqa: E402

GAME = distribution("aetherion")
ICON = str(ASSETS / "ui/app-icon.png")
ONE_FILE = "--onefile" in sys.argv
STRIP = sys.platform == "linux"  # where a Python often carries 25 MB of debugging symbols


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = contents.version_numbers(GAME.version)
    strings = {
        "ProductName": "Aetherion",
        "FileDescription": "Aetherion",
        "Comments": GAME.metadata["Summary"],
        "ProductVersion": GAME.version,
        "FileVersion": GAME.version,
        "InternalName": "aetherion",
        "OriginalFilename": "aetherion.exe",
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*each) for each in strings.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), translation])


data = copy_metadata("aetherion") + collect_data_files("game")
for package in contents.FONT_PACKAGES:
    data += collect_data_files(package, includes=["files/*"])

found = Analysis(
    [str(HERE / "entry.py")],
    datas=data,
    excludes=contents.UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE_PACKAGES, "pyc"),
)
binaries = [each for each in found.binaries if contents.is_wanted(each[0])]
data = [each for each in found.datas if contents.is_wanted(each[0])]
modules = [each[0] for each in found.pure] + ["PyInstaller"]  # whose bootloader starts the game
notices.write(Path(DISTPATH) / "notices", modules, [each[0] for each in binaries + data])

program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],  # whatever the locale, pipes and file names are UTF-8
    binaries + data if ONE_FILE else [],
    exclude_binaries=not ONE_FILE,
    name="aetherion",
    console=sys.platform == "darwin" and ONE_FILE,  # macOS keeps windowed programs for bundles
    strip=STRIP,
    upx=False,
    icon=None if sys.platform == "linux" else ICON,
    version=windows_details() if sys.platform == "win32" else None,
)
if not ONE_FILE:
    folder = COLLECT(program, binaries, data, name="aetherion", strip=STRIP, upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name="Aetherion.app",
            icon=ICON,
            bundle_identifier="game.aetherion",
            version=GAME.version,
            info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
        )
