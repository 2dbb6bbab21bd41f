"""The game as pip installs it, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

CHECK = """
import sys
from game.cli.main import main
from game.folders import ASSETS
assert ASSETS.is_relative_to(sys.argv[1]), ASSETS
assert main(["cards", "check"]) == 0

from game.storage.folder import DataFolder, default_root
from game.ui.app import App
from game.ui.scenes.title import TitleScene
app = App(DataFolder(default_root()))
app.scenes.push(TitleScene(app))
app.frame(0)
app.close()
"""


def test_the_wheel_carries_its_data_and_opens_the_title_screen(tmp_path):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[1])).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "AETHERION_HOME": str(tmp_path / "home")}
    done = subprocess.run(
        [sys.executable, "-c", CHECK, site], cwd=site, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
